"""The fixture is an export made by the first release, halfway through a score sheet and a puzzle."""

from pathlib import Path

import pytest

import hearts_learn as hl
from hearts_learn.store import exports, this_learner
from tests.screens.driving import picture, send

FIXTURE = Path(__file__).parent / "fixtures/sheet-and-practice-1.json"


@pytest.fixture(autouse=True)
def released_progress(home):
    exports.import_into(this_learner(), exports.read(FIXTURE.read_bytes()))


def test_its_sheet_opens_whole_and_outlasts_a_visit_to_other_rules():
    sheet = hl.Scoreboard(keep="score-sheet")
    assert sheet.totals == (4, 6, 9, 13) and picture(sheet)["sheet"]["columns"][2] == "رؤیا"
    send(sheet, "rules", name="classic")
    assert hl.Scoreboard(keep="score-sheet").totals == (0, 0, 0, 0)
    assert hl.Scoreboard("omnibus", keep="score-sheet").totals == (4, 6, 9, 13)


def test_its_puzzle_comes_back_with_its_hints():
    drawn = picture(hl.Practice())
    assert (drawn["run"]["topic"], drawn["puzzle"]["id"]) == ("stay_under", "97d1c698710d")
    assert len(drawn["puzzle"]["hints"]) == 2

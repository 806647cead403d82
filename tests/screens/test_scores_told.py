"""What the table says about charges and points is what the rules do."""

import json

import pytest

import hearts_learn as hl
from tests.rules.tables import act, play, table
from tests.screens.driving import picture

HANDS = ("AH QS JD TC", "2H 2S 2D 2C", "3H 3S 3D 3C", "4H 4S 4D 4C")
CHARGES = {"bonus": "JD", "doubler": "TC", "charging": "any"}


def test_each_charge_is_told_with_its_own_effect():
    match = table(*HANDS, **CHARGES)
    assert picture(hl.Table(match=match))["decision"]["prompt"].endswith(
        "10♣ multiplies its taker’s score by four, J♦ counts double for its taker, A♥ doubles every heart "
        "and Q♠ counts double for its taker."
    )
    seat = picture(hl.Table(match=act(match, HANDS[0], "", "", "")))["felt"]["seats"][0]
    assert [tag["text"] for tag in seat["tags"]] == ["10♣×4", "J♦×2", "A♥ (♥×2)", "Q♠×2"]


@pytest.mark.parametrize(
    ("dummy", "note"),
    [("AS", "The dummy took 14 points, which count for no one."), ("2S", "The dummy took no points.")],
)
def test_the_summary_accounts_for_the_dummys_points(dummy, note):
    match = act(table("3S", "QS", "2H", dummy, dummy="auction"), 0, 0, 0)
    while match.deal.phase == "play":
        match = play(match, match.deal.legal)
    match = match.act("add") if match.deal.phase == "moon" else match
    assert note in picture(hl.Table(match=match))["summary"]["notes"]
    assert "بازیکن فرضی" in json.dumps(picture(hl.Table(match=match, lang="fa"))["summary"], ensure_ascii=False)

import json
import time

import pytest

import hearts_learn as hl
from hearts_learn.cli.main import main
from hearts_learn.screens.context import Context
from hearts_learn.store import Database, PastMatch, exports, this_learner, visitors
from hearts_learn.store.columns import COLUMNS
from hearts_learn.store.rows import KINDS, MOST_VERSIONS
from tests.screens.driving import picture, send, upload
from tests.store.test_store import FIXTURES, GOOD, LATER_TABLES, imported

ROYAS = (FIXTURES / "export-1.json").read_bytes()


@pytest.mark.parametrize("mine", ["a name", "work without a name"])
@pytest.mark.parametrize("agreed", [False, True])
def test_anothers_file_is_merged_only_when_asked(mine, agreed):
    this_learner().rename("Ava") if mine == "a name" else this_learner().note_stars("mine", 1)
    progress = hl.Progress()
    assert upload(progress, "import", ROYAS) is None and not this_learner().matches()
    assert "رؤیا" in picture(progress)["question"] and ("Ava" in picture(progress)["question"]) == (mine == "a name")
    assert send(progress, "merge", agreed=agreed).startswith("Imported" if agreed else "Nothing")
    assert bool(this_learner().matches()) == agreed and not picture(progress)["question"]


@pytest.mark.parametrize(("name", "part"), [("", ""), ("رؤیا", "-رؤیا"), ("../Ava O'Neil: <b>", "-Ava-O-Neil-b")])
def test_an_export_has_the_learners_name_in_its_own(name, part):
    progress = hl.Progress()
    send(progress, "name", name=name)
    send(progress, "export")
    assert progress.picture["file"]["name"] == f"hearts-progress{part}.json"


def test_imports_in_a_loop_have_to_wait(monkeypatch):
    progress = hl.Progress()
    assert ["Wait a minute" in upload(progress, "import", ROYAS) for _ in range(7)] == [False] * 5 + [True] * 2
    monkeypatch.setattr(time, "monotonic", lambda now=time.monotonic: now() + 61)
    assert "already here" in upload(progress, "import", ROYAS.ljust(5 * 10**6))
    assert "Wait a minute" in upload(progress, "import", ROYAS)


def test_a_file_that_is_too_large_or_has_a_gap_is_refused():
    progress = hl.Progress()
    assert "100 MB" in send(progress, "import", piece="AAAA", at=0, size=exports.MOST_BYTES + 1)
    assert send(progress, "import", piece="AAAA", at=0, size=9) is None
    assert "did not arrive" in send(progress, "import", piece="AAAA", at=6, size=9)
    for piece in ("A" * 240_004, "not base 64", "A" * 16):
        assert "not be understood" in send(progress, "import", piece=piece, at=0, size=10**6 if piece[16:] else 9)


def test_an_erase_shows_on_every_open_page_and_says_that_the_code_is_gone():
    context = Context(visitors.visitor(Database(), visitors.new_token()), "en")
    here, there = hl.Progress(context=context), hl.Progress(context=context)
    assert "code will stop working" in picture(here)["words"]["erase-question"]
    send(here, "erase")
    assert "has been erased" in send(there, "name", name="Ben")
    assert picture(here) == picture(there) and "no longer works" in picture(here)["erased"]


def test_a_past_match_gives_its_total_in_points():
    imported(this_learner(), json.dumps(GOOD | {"matches": [GOOD["matches"][0] | {"total": 25, "place": 4}]}).encode())
    assert picture(hl.Progress())["matches"][0]["text"].endswith("place 4, with 25 points")


def test_a_past_match_under_house_rules_says_so():
    record = hl.dumps(hl.Match.new(hl.variant("omnibus").but(max_deals=1), 1))
    for at, text in enumerate((record, "damaged")):
        this_learner().note_match(PastMatch(f"m{at}", at, text, 0, "omnibus", 3, 1))
    names = [row["text"].partition(":")[0] for row in picture(hl.Progress())["matches"]]
    assert names == ["Omnibus", "Omnibus, with 1 change"]


def full_export(longest):
    """Every table full, with the longest matches; and with `longest`, every text as long as it may be."""

    def entry(table, number):
        sample = (GOOD | LATER_TABLES)[table][0] | {"id": f"{number:016}", "at": 1e9 + number + 1 / 3}
        for field, value in sample.items():
            if field == "versions":
                sample[field] = " ".join([f"{number:010}"] * (MOST_VERSIONS if longest else 1))
            elif (longest or table == "matches") and isinstance(value, str):
                most = COLUMNS[field]["maxLength"]
                sample[field] = (value * most)[:most]
        return sample

    tables = {table: [entry(table, number) for number in range(kind.most)] for table, kind in KINDS.items()}
    return GOOD | {"format": exports.FORMAT} | tables


@pytest.mark.parametrize("longest", [False, pytest.param(True, marks=pytest.mark.slow)])
@pytest.mark.long
def test_an_export_at_the_limits_imports_by_page_and_by_command(tmp_path, longest):
    full, file = full_export(longest), tmp_path / "full.json"
    assert "Imported" in upload(hl.Progress(), "import", json.dumps(full))
    assert main(["progress", "export", str(file)]) == 0 and json.loads(file.read_bytes()) == full
    assert main(["progress", "import", str(file)]) == 0


def test_an_export_that_would_not_import_is_not_made(monkeypatch):
    imported(this_learner(), ROYAS)
    monkeypatch.setattr(exports, "MOST_BYTES", len(exports.export(this_learner())) - 1)
    progress = hl.Progress()
    assert "could not be imported" in send(progress, "export") and not progress.picture["file"]

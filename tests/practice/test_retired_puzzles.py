"""The fixtures were made with the first release's code: 16 answers, and a hint on a puzzle that was left unanswered."""

import json
import shutil
from pathlib import Path

import pytest

import hearts_learn as hl
from hearts_learn.coach.concepts import CONCEPTS
from hearts_learn.practice.puzzles import choosing, puzzle
from hearts_learn.practice.report import report
from hearts_learn.store import exports, this_learner
from tests.screens.driving import picture, send
from training import puzzle_pool
from training.puzzles import write

FIXTURES = Path(__file__).parent / "fixtures"
EXPORT = (FIXTURES / "export.json").read_bytes()
RELEASED = json.loads((FIXTURES / "as-released.json").read_text(encoding="utf-8"))
MET = {attempt["puzzle"] for attempt in json.loads(EXPORT)["attempts"]} | {RELEASED["unanswered"]}


def forget_the_collection():
    for read in (puzzle.shipped, puzzle.retired, choosing._shipped_topics):
        read.cache_clear()


@pytest.fixture(autouse=True)
def hasty_coach(monkeypatch):
    monkeypatch.setattr("hearts_learn.practice.puzzles.round.EFFORT", 0.1)


@pytest.fixture
def ship(tmp_path, monkeypatch):
    """Puts another collection in the package's place, made from its entries by a function."""

    def ship(change):
        entries, paths = puzzle_pool.read(puzzle.SHIPPED), (tmp_path / "puzzles.jsonl", tmp_path / "retired.jsonl")
        write(change(entries.values()), puzzle_pool.read(puzzle.RETIRED) | entries, *paths)
        for name, path in zip(("SHIPPED", "RETIRED"), paths, strict=True):
            monkeypatch.setattr(puzzle, name, path)
        forget_the_collection()

    yield ship
    forget_the_collection()


@pytest.fixture(params=["store", "export"])
def learner(request, home, ship):
    """Every puzzle that they have met is retired."""
    ship(lambda entries: [entry for entry in entries if entry["id"] not in MET])
    if request.param == "store":
        home.mkdir()
        shutil.copy(FIXTURES / "progress.sqlite3", home)
    else:
        exports.import_into(this_learner(), exports.read(EXPORT))
    return this_learner()


def answer_rightly(practice):
    round_ = practice._round
    assert send(practice, "answer", action=next(iter(round_.puzzle.answers), str(round_.advice.best))) is None
    assert picture(practice)["puzzle"]["verdict"]["tone"] == "right"


def test_every_released_puzzle_is_shipped_or_retired_as_the_same_position():
    ids = RELEASED["ids"].split()
    assert not {each.id for each in puzzle.shipped()} & {each.id for each in puzzle.retired()}
    found = puzzle.with_ids(set(ids), [])
    assert len(found) == len(ids) == 522
    assert all(puzzle.puzzle_at(each.match, each.match.deal, ()).id == each.id for each in found[::5])


def test_the_rating_strengths_counts_and_export_are_as_they_were(learner):
    figures = report(learner)
    assert {name: figures[name] for name in RELEASED["report"]} == RELEASED["report"]
    assert hl.Practice().rating == RELEASED["report"]["rating"]
    assert len(picture(hl.Progress())["concepts"]) == len(RELEASED["report"]["concepts"])
    assert json.loads(exports.export(learner))["attempts"] == json.loads(EXPORT)["attempts"]


def test_the_missed_ones_come_back_and_then_no_retired_one_does(learner):
    (step,) = [step for step in picture(hl.Progress())["next"] if "missed" in step["label"]]
    assert str(len(RELEASED["missed"])) in step["label"]
    practice, met = hl.Practice("missed"), []
    for _ in RELEASED["missed"]:
        met.append(practice._round.puzzle.id)
        assert "earlier collection" in picture(practice)["run"]["note"]
        answer_rightly(practice)
        send(practice, "next")
    assert sorted(met) == RELEASED["missed"] and not practice._round.puzzle.is_retired
    assert learner.standing().tries == RELEASED["report"]["puzzles_tried"] + len(met)


def test_the_unanswered_one_comes_back_with_its_hint_and_counts_but_not_for_the_rating(learner):
    practice, before = hl.Practice(), learner.standing()
    drawn = picture(practice)["puzzle"]
    assert (drawn["id"], len(drawn["hints"])) == (RELEASED["unanswered"], 1)
    answer_rightly(practice)
    after = learner.standing()
    assert (after.skills["bids"][0], after.rating) == (before.skills["bids"][0] + 1, before.rating)


def test_an_unanswered_one_comes_back_though_it_is_now_filed_elsewhere(ship):
    left = hl.Practice("stay_under")._round.puzzle.id
    ship(lambda entries: [entry | {"concepts": ["lead_low"]} if entry["id"] == left else entry for entry in entries])
    practice = hl.Practice("stay_under")
    assert practice._round.puzzle.id == left
    answer_rightly(practice)
    assert list(this_learner().standing().skills) == ["lead_low"]


def test_a_link_to_a_released_topic_finds_a_puzzle():
    for topic in RELEASED["topics"]:
        practice = hl.Practice()
        assert send(practice, "visit", query="", anchor=topic) is None
        assert practice._focus.topic == topic and practice._round, topic


def test_a_link_to_a_concept_with_no_puzzle_left_says_so(ship):
    ship(lambda entries: [entry for entry in entries if "bids" not in entry["concepts"]])
    for name in CONCEPTS.keys() - set(choosing.topics()):
        drawn = picture(hl.Practice(name))
        assert drawn["puzzle"] is None and name in [topic["value"] for topic in drawn["run"]["topics"]]
    assert "bids" not in [topic["value"] for topic in picture(hl.Practice("stay_under"))["run"]["topics"]]


def test_the_retired_ones_are_not_read_for_a_learner_who_has_met_none():
    forget_the_collection()
    practice = hl.Practice("stay_under")
    send(practice, "answer", action=str(practice._round.advice.options[-1].action))
    send(practice, "next")
    hl.Practice(), hl.Progress()
    assert not puzzle.retired.cache_info().currsize

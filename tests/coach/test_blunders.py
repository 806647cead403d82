"""`python -m benchmarks.blunders --save tests/coach/blunders` writes the saved positions."""

import json
from pathlib import Path

import pytest

import hearts_learn as hl
from benchmarks.blunders import KINDS, LAST_TRICKS, SAVED, by_search, early_and_late, follows, is_avoided
from benchmarks.endings import layouts, losses

HERE = Path(__file__).parent
each_kind = pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.__name__)


def lines_of(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def saved(name):
    return [(hl.loads(case["record"]), hl.Cards(case["good"])) for case in lines_of(HERE / f"blunders/{name}.jsonl")]


def view_of(match):
    return match.view(match.deal.to_act)


REPORTED = lines_of(HERE / "positions.jsonl")


@pytest.mark.parametrize("case", REPORTED, ids=lambda case: case["kind"])
def test_a_reported_blunder_is_avoided(case):
    assert hl.advise(hl.loads(case["record"]).view(case["seat"])).best in hl.Cards(case["good"])


def missed(cases):
    return [view_of(match) for match, good in cases if not is_avoided(match, good)]


@each_kind
@pytest.mark.long
def test_so_is_a_sample_of_its_kind(kind):
    cases = saved(kind.__name__)
    late = [(view_of(match), good) for match, good in cases if len(view_of(match).hand) <= LAST_TRICKS]
    assert len(cases) > SAVED and len(late) >= SAVED and all(kind(view_of(match)) for match, _ in cases)
    view, good = min(late, key=lambda case: len(case[0].hand) * 4 - len(case[0].trick))
    assert set(by_search(view)) <= set(good)
    assert len(missed(cases)) <= 1


@pytest.mark.slow
@each_kind
def test_and_its_whole_kind(kind):
    early, late = early_and_late(kind)
    assert len(missed(early + late)) <= max(1, 0.02 * len(early + late))


def test_a_shooter_has_to_be_stopped_from_more_than_one_place():
    shapes = {(len(view.trick) == 3, follows(view)) for view in (view_of(match) for match, _ in saved("stop_moon"))}
    assert len(shapes) == 4


def ending(rules, hand, trick, out):
    return hl.position(rules, hand, trick, gone=hl.variant(rules).pack.without([hand, trick, out]))


def test_the_search_averages_over_every_layout():
    # Seat 0 keeps Q♠ or 2♦ for the last trick, which the winner of this one leads with 3♠, 5♦ or 6♦.
    view = ending("classic", "QS 2D", "9C 2C 3C", out="3S 5D 6D")
    assert len(list(layouts(view))) == 6
    assert losses(view) == pytest.approx({"QS": 0, "2D": 13 / 3})


def test_the_search_knows_when_the_queen_is_safe_to_keep():
    assert losses(ending("classic", "QS AD", "9C 2C 3C", out="4D 5D 6D")) == pytest.approx({"QS": 0, "AD": 0})
    assert losses(ending("classic", "QS AD", "9C 2C 3C", out="4D 5D 6H")) == pytest.approx({"QS": 2 / 3, "AD": 0})


def test_the_search_counts_a_partners_points_and_the_bonus_card():
    view = ending("partnership", "QS 2D", "2C 9C 3C", out="4D 5D 6D")
    assert losses(view) == pytest.approx({"QS": 13 * 2 / 3, "2D": 0})
    assert losses(ending("omnibus", "KC 4C", "TC JD 2C", out="4S 5S 6S")) == pytest.approx({"KC": 0, "4C": 10})

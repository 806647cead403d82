"""Records that were not made by this project's rules module."""

import json
from pathlib import Path

import pytest

import hearts_learn as hl
from hearts_learn.rules.options import OPTIONS

HERE = Path(__file__).parent
# Other projects' data, which may lie beside a checkout and never inside it.
OUTSIDE = HERE.parents[2] / "shared" / "outside"


def cases(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def outside(name):
    if not (OUTSIDE / name).is_file():
        pytest.skip(f"{name} is another project's data, and is not in ../shared/outside")
    found = cases(OUTSIDE / name)
    assert found
    return found


MATCHES = cases(HERE / "matches.jsonl")


@pytest.mark.parametrize("number", range(len(MATCHES)))
def test_a_second_implementation_has_the_same_tricks_scores_and_winners(number):
    case = MATCHES[number]
    match = hl.loads(case["record"])
    assert [[trick.winner for trick in deal.tricks] for deal in match.deals] == case["trick_winners"]
    assert [list(deal.scores) for deal in match.deals] == case["scores"]
    assert list(match.totals) == case["totals"]
    assert list(match.winners) == case["winners"]
    assert hl.loads(hl.dumps(match)) == match


def test_those_matches_cover_every_variant_and_option():
    played = {hl.loads(case["record"].partition("[[deal]]")[0]).rules for case in MATCHES}
    assert played >= set(hl.VARIANTS.values())
    assert {option for rules in played for option in rules.changes_from(hl.Rules())} == set(OPTIONS)


def test_openspiels_deals_load_and_are_over():
    for case in outside("openspiel.jsonl"):
        assert hl.loads(case["record"]).deal.phase == "over"


def test_gong_zhu_arenas_deals_have_its_scores():
    for case in outside("gong-zhu.jsonl"):
        assert list(hl.loads(case["record"]).deal.scores) == case["scores"]

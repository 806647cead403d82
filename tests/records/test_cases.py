"""Records that were not made by this project's rules module."""

import json
from pathlib import Path

import pytest

import hearts_learn as hl
from hearts_learn.records.writing import _HASHED as FIRST_OPTIONS

MATCHES = list(map(json.loads, Path(__file__).with_name("matches.jsonl").read_text(encoding="utf-8").splitlines()))


@pytest.mark.parametrize("number", range(len(MATCHES)))
def test_a_second_implementation_has_the_same_tricks_scores_and_winners(number):
    case = MATCHES[number]
    match = hl.loads(case["record"])
    assert [[trick.winner for trick in deal.tricks] for deal in match.deals] == case["trick_winners"]
    assert [list(deal.scores) for deal in match.deals] == case["scores"]
    assert list(match.totals) == case["totals"]
    assert list(match.winners) == case["winners"]
    assert hl.loads(hl.dumps(match)) == match


def test_those_matches_cover_every_variant_and_each_option_of_the_first_release():
    played = {hl.loads(case["record"].partition("[[deal]]")[0]).rules for case in MATCHES}
    assert played >= set(hl.VARIANTS.values())
    assert {option for rules in played for option in rules.changes_from(hl.Rules())} == set(FIRST_OPTIONS)

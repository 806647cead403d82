"""A match saved at any step loads to an equal one, and goes on the same way."""

import random
import tomllib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import hearts_learn as hl
from hearts_learn.rules.options import OPTIONS
from tests.records.samples import SAVED, TYPED
from tests.rules.strategies import playable_rules, random_action, random_states, seeds


def goes_on(match, seed, steps=12):
    rng = random.Random(seed)
    for _ in range(steps):
        if match.winners:
            break
        is_over = match.deal.phase == "over"
        match = match.next_deal() if is_over else match.act(random_action(match.view(match.deal.to_act), rng))
    return match


def check(match, seed=0):
    text = hl.dumps(match)
    loaded = hl.loads(text)
    assert loaded == match
    assert (loaded.totals, loaded.winners, hl.dumps(loaded)) == (match.totals, match.winners, text)
    assert goes_on(loaded, seed) == goes_on(match, seed)


@settings(max_examples=80)
@given(playable_rules(), seeds())
def test_any_rules_at_a_step_of_each_phase(rules, seed):
    by_phase = {}
    for match in random_states(rules, seed, deals=2):
        by_phase.setdefault(match.deal.phase, []).append(match)
    for matches in by_phase.values():
        check(random.Random(seed).choice(matches), seed)


@pytest.mark.slow
@settings(max_examples=100)
@given(playable_rules(), seeds())
def test_any_rules_at_every_step(rules, seed):
    for match in random_states(rules, seed, deals=2):
        check(match, seed)


@pytest.mark.parametrize("text", [SAVED, TYPED], ids=["saved", "typed"])
def test_every_step_of_a_loaded_match(text):
    for match in hl.loads(text).states():
        check(match)


@given(st.lists(st.text(st.characters()), min_size=2, max_size=2), st.integers(-(2**128) + 1, 2**128 - 1))
def test_any_names_and_any_seed(names, seed):
    match = hl.Match.new("huse", seed, names=names, totals=[-5, 10**15])
    assert hl.loads(hl.dumps(match)) == match


def test_every_option_is_written_so_the_variants_name_decides_nothing():
    match = hl.Match.new("omnibus", seed=1)
    text = hl.dumps(match)
    assert tuple(tomllib.loads(text)["options"]) == tuple(OPTIONS)
    assert hl.loads(text.replace('"omnibus"', '"gong-zhu"')) == match


def test_the_layout_is_a_hand_and_a_trick_to_a_line():
    assert hl.dumps(hl.loads(SAVED)).partition("[[deal]]")[2] == SAVED.partition("[[deal]]")[2]

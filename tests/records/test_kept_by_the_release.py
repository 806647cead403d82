"""Links, saved matches and puzzle ids that release 0.1.0 made, with its own code, still mean the same."""

import json
from dataclasses import replace
from pathlib import Path
from urllib.parse import parse_qsl

import pytest

import hearts_learn as hl
from hearts_learn.practice.links import table_bookmark
from hearts_learn.practice.puzzles.puzzle import puzzle_at
from hearts_learn.rules.typed_options import with_typed_options
from hearts_learn.store import this_learner

KEPT = (Path(__file__).parent / "fixtures" / "kept-0.1.0.jsonl").read_text(encoding="utf-8").splitlines()


@pytest.mark.parametrize("kept", list(map(json.loads, KEPT)), ids=lambda kept: kept["link"][:30])
def test_a_link_finds_its_saved_match_and_a_puzzle_keeps_its_id(kept):
    rules = hl.variant(kept["variant"]).but(**kept["changes"])
    (_, name), *options, (_, seed) = parse_qsl(kept["link"])
    linked, seed = with_typed_options(hl.variant(name), options), int(seed)
    assert (linked, seed) == (rules, 7)
    assert table_bookmark("play", rules, seed) == table_bookmark("play", linked, seed) == kept["bookmark"]
    this_learner().set_bookmark(kept["bookmark"], kept["state"])
    match = hl.Table(rules, seed=seed, keep="play").match
    assert (match, len(match.deal.steps)) == (hl.loads(kept["state"]["record"]), kept["steps"])
    for built in (rules, linked):
        assert puzzle_at(replace(match, rules=built), match.deal, ()).id == kept["puzzle"]

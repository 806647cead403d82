"""A position typed as a hand, a trick and a heap: what had to be assumed, and what cannot arise."""

import json

import pytest

import hearts_learn as hl
from hearts_learn.cli.main import main
from hearts_learn.coach.assumptions import assumptions_behind
from hearts_learn.rules.doubts import why_it_cannot_arise
from tests.rules.strategies import random_states
from tests.screens.driving import picture, send
from tests.study.games import HAND, RULES

# In each, this seat has taken every point so far, and only the last card keeps its moon alive.
MOONS = [
    (
        "KC QH KH AH 5S TS",
        "4S",
        "2C AC 6C 4C 3D AD TD 9D 2D QD 5D 8D 6D 4D JD 7D 3C 7C QS 5C 2S 6S AS KS 8C JC 9C JS",
        "5S",
    ),
    ("QD AD TH JH KH AH 8S KS", "JS QS TC", "2C 4C JC 5C AC AS QC 9C 3S TS 9S 6S 5S 4S QH 7S 6D 9D 7D 4D", "KS"),
]


@pytest.mark.parametrize(("hand", "trick", "played", "answer"), MOONS)
def test_a_moon_puzzle_entered_as_a_heap_comes_with_a_warning_and_the_answer(hand, trick, played, answer):
    advice = hl.advise(hl.position("classic", hand, trick, gone=played), effort=0.3)
    assert hl.advise(hl.position("classic", hand, trick, played), effort=0.3).grade(advice.best) == "blunder"
    found = assumptions_behind(advice)
    first = found.each[0]
    assert (found.could_change_the_answer, first.kind, first.loss > 4) == (True, "points", True)
    assert f"If they all went to you, {hl.Card(answer).label} is better than {advice.best.label}" in first.say("en")
    assert found.verdict.say("en").startswith("This could change the answer")


def kinds(*cards, rules="classic", knows=False, **facts):
    advice = hl.advise(hl.position(rules, *cards, **facts), effort=0.02)
    found = assumptions_behind(advice, knows_totals=knows, knows_passing=knows)
    assert all(each.say("en") != each.say("fa") for each in found.each)
    return {each.kind: each.tried for each in found.each}


def test_only_what_was_left_out_is_called_an_assumption():
    twelve = HAND.replace("9742", "974")
    assert kinds("KS JS 4H 9D", "2S") == {"points": 4, "queen": 1, "voids": 2, "pass": 3, "totals": 3}
    assert set(kinds(twelve, gone="2C 3C 5C 6C")) == {"voids", "pass", "totals"}
    assert kinds(twelve, history="2C 3C 5C 6C", knows=True) == {}
    assert kinds(HAND, passing="left") == {"direction": 2, "totals": 3}
    assert kinds("KS JS", rules="partnership", knows=True)["points"] == 2
    assert set(kinds("KS JS", rules="gong-zhu", knows=True)) == {"points", "queen", "voids", "charges"}


@pytest.mark.parametrize(
    ("hand", "trick", "gone", "said"),
    [
        (
            HAND.replace("9742", "972"),
            "",
            "",
            "2♣ opens the first trick, so it cannot still be in your hand on trick 2",
        ),
        ("AS 4H", "2C", "", "cannot be played to trick 12"),
        (HAND.replace("9742", "974"), "", "3C 5C 6C 8C", "not among the cards played earlier"),
        (HAND.replace("9742", "974"), "5D", "2C 4D 6D 9D", "in whatever order"),
    ],
)
def test_a_position_that_cannot_arise_is_accepted_with_a_warning(hand, trick, gone, said):
    assert said in why_it_cannot_arise(hl.position("classic", hand, trick, gone=gone)).say("en")


@pytest.mark.parametrize("name", ["classic", "kitty", "exchange", "five-player", "black-maria", "windows"])
def test_a_position_that_did_arise_gets_none(name):
    tried = 0
    for match in random_states(RULES[name], 3):
        view = match.view(match.deal.to_act or 0)
        if view.phase == "play" and view.tricks:
            heap = hl.position(view.rules, view.hand, view.trick.cards, gone=[each.cards for each in view.tricks])
            assert why_it_cannot_arise(heap) is None
            tried += 1
    assert tried > 40


def test_the_editor_and_the_command_show_both(capsys):
    editor = hl.PositionEditor("classic", "AS 4S 2C", "2S KS 5S")
    assert "cannot arise" in picture(editor)["warning"] and picture(editor)["assumptions"] is None
    assert send(editor, "ask") is None
    assert any("who took the points" in each["text"] for each in picture(editor)["assumptions"]["each"])
    send(editor, "put", place="hand", card="2C")
    assert (picture(editor)["warning"], picture(editor)["assumptions"]) == (None, None)
    words = ["hint", "--hand", "AS 4S 2C", "--trick", "2S KS 5S", "--effort", "0.02"]
    assert main(words) == 0
    printed = capsys.readouterr().out
    assert printed.startswith("This position cannot arise") and "What the coach had to assume" in printed
    assert main([*words, "--json", "--totals", "1 2 3 4"]) == 0
    printed = json.loads(capsys.readouterr().out)
    assert printed["warning"] and {each["kind"] for each in printed["assumptions"]} == {
        "points",
        "queen",
        "voids",
        "pass",
    }

"""The games of the first lessons."""

import json
import re

import pytest

import hearts_learn as hl
from hearts_learn.course.exercises.small_game import STEPS
from hearts_learn.rules import CLASSIC
from tests.exercises.learner import answer, task_of
from tests.feedback.oracle import cost, plain, top
from tests.screens.driving import picture, send

# The words of what each step adds, which no earlier one may use.
WORDS = {
    "tricks": r"trick|\bled\b|\blead|follow|discard|دست|زمینه|رد بد",
    "leads": r"broken|lowest club|شکست",
    "passing": r"pass|پاس(?!خ)",
    "moon": r"moon|\bماه",
}


def text_in(drawn):
    """Less the fixed labels, of which a game draws only some."""
    if isinstance(drawn, dict):
        return " ".join(text_in(each) for name, each in drawn.items() if name not in ("words", "tone"))
    return " ".join(map(text_in, drawn)) if isinstance(drawn, list) else drawn if isinstance(drawn, str) else ""


def play(game):
    """Each picture, and each finished trick."""
    pictures, tricks = [picture(game)], []
    while "again" not in (task := task_of(game)).options:
        view = task.scene.view
        assert {*re.findall(r'"card": "(\w\w)"', json.dumps(pictures[-1]))} <= {*view.hand, *view.board.played}
        tricks += view.tricks[-1:] * task.scene.finished
        assert answer(game, *task.solution())[0] != "notice"
        pictures.append(picture(game))
    return pictures, tricks


@pytest.mark.parametrize("lang", ["en", "fa"])
@pytest.mark.parametrize("step", STEPS[:-1])
def test_a_game_keeps_to_its_rules_and_ends_with_the_right_scores(step, lang):
    game = hl.exercises.small_game("…", step, seed=len(lang + step), lang=lang)
    pictures, tricks = play(game)
    said = text_in(pictures)
    assert [later for later in STEPS[STEPS.index(step) + 1 :] if re.search(WORDS[later], said, re.I)] == []
    assert step == "cards" or re.search(WORDS[step], said, re.I)
    scores = [0] * 4
    for trick in tricks:
        taker = next(play.holder for play in trick.plays if play.card == top(plain(trick)))
        scores[taker] += sum(cost(hl.variant("classic"), card) for card in trick)
    rows = pictures[-1]["scene"]["rows"]
    assert [int(re.search(r"\d+", row["label"])[0]) for row in rows] == scores
    assert (pictures[-1]["feedback"]["tone"] == "good") == (scores[0] == min(scores))
    answer(game, "again")
    assert picture(game)["stage"]["key"] == 0 and picture(game)["feedback"] is None


def test_the_last_game_can_be_won_by_shooting_the_moon():
    """On lesson 5's first deal, by its advice alone."""
    game = hl.exercises.small_game("Shoot.", "moon", seed=0)
    while "add" not in (task := task_of(game)).options:
        view = task.scene.view
        cards = sorted(view.hand)[:3] if task.size else sorted(view.legal)[-1:]
        if view.legal and view.trick and not view.legal.of_suit(view.trick.suit):
            cards = [min(card for card in view.legal if card not in view.rules.points)]
        assert answer(game, *(["next"] if task.is_pause else cards))[0] == "going"
    told = "You shot the moon, and chose to take 26 off your score. Yours is the lowest score: −26."
    assert answer(game, "subtract") == ("good", told)


def test_the_last_game_says_once_that_the_moon_is_lost_on_the_trick_that_loses_it():
    pictures, tricks = play(hl.exercises.small_game("Shoot.", "moon", seed=2))
    first = next(at for at, trick in enumerate(tricks) if trick.taker and {*trick.cards} & {*CLASSIC.points})
    after_tricks = [text_in(each["stage"]["told"]) for each in pictures if "It holds" in text_in(each["stage"]["told"])]
    assert [at for at, told in enumerate(after_tricks) if "cannot shoot" in told] == [first]
    assert "See the scores" in text_in(pictures[-2]["options"])


def test_a_game_refuses_an_illegal_card_with_the_rule_and_goes_on_after_a_reload():
    game = hl.exercises.small_game("Play.", "tricks", seed=1, id="week-1")
    while not (dimmed := [card for card in picture(game)["scene"]["hand"]["cards"] if "why" in card]):
        answer(game, *task_of(game).solution())
    assert "must follow suit" in send(game, "answer", answer=[dimmed[0]["id"]])
    assert picture(hl.exercises.small_game("Play.", "tricks", seed=1, id="week-1")) == picture(game)
    assert picture(hl.exercises.small_game("Play.", "leads", seed=1, id="week-1"))["stage"]["key"] == 0


def test_an_unknown_step_is_refused():
    with pytest.raises(hl.RulesError, match="Did you mean “tricks”"):
        hl.exercises.small_game("Play.", "trick")


def test_a_leader_who_has_taken_the_queen_is_not_said_to_have_led_her():
    pictures, _ = play(hl.exercises.small_game("Play.", "tricks", seed=5))
    tags = [[tag["text"] for tag in seat["tags"]] for each in pictures[:-1] for seat in each["scene"]["felt"]["seats"]]
    assert ["Q♠", "led"] in tags and ["led", "Q♠"] not in tags

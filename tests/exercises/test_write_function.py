"""The exercise in which a learner writes a function: right ones, the usual slips, and nonsense."""

import re
import sys

import numpy as np
import pytest

import hearts_learn as hl
from hearts_learn.course.functions.goals import FUNCTION_GOALS
from hearts_learn.store import this_learner
from hearts_learn.text import LANGUAGES, message_ids
from tests.screens.driving import picture, send

each_goal = pytest.mark.parametrize("goal", FUNCTION_GOALS)


def defined(source):
    exec(source, names := {"hl": hl})
    return names[re.match(r"def (\w+)", source)[1]]


def check(function, goal, **words):
    return hl.exercises.write_function("Write it.", function, goal, **{"id": f"try-{goal}"} | words)


def facts(screen):
    return {fact["label"]: fact["code"] for fact in picture(screen)["facts"]}


@each_goal
def test_the_solution_on_show_earns_three_stars(goal):
    done = check(defined(FUNCTION_GOALS[goal].solution), goal)
    assert (done.solved, done.stars, this_learner().stars()) == (True, 3, {done.id: 3}), facts(done)
    assert len(FUNCTION_GOALS[goal].cases) >= 15 and picture(done)["solution"]


@each_goal
def test_a_stub_is_shown_an_example_and_nothing_is_recorded(goal):
    def unfinished(*_):
        raise NotImplementedError

    heard = []
    stop = hl.exercises.on_result(heard.append)
    for stub in (lambda *_: None, lambda *_: ..., unfinished):
        drawn = picture(screen := check(stub, goal))
        assert drawn["feedback"]["tone"] == "going" and drawn["scene"] and not screen.solved
        assert [*facts(screen)] == ["The call", "The answer"] and facts(screen)["The answer"] not in ("None", "False")
    stop()
    assert heard == [] and this_learner().stars() == {}


# One edit to a solution, and the reason that the learner is then given.
SLIPS = [
    ("shape", '"CDHS"', "{card.suit for card in hand}", " 0"),
    ("shape", ", reverse=True", "", "By suit"),
    ("all follow", "size = len(view.hand)", "size = 13", "still out"),
    ("all follow", "len(hl.knowledge(view).out.of_suit(suit))", "13 - len(view.hand.of_suit(suit))", "still out"),
    ("all follow", " - 3 * comb(size, out)", "", "still out"),
    ("smoke out", "view.trick or ", "", "not leading"),
    ("smoke out", "view.legal", "view.hand", "first lead"),
    ("smoke out", 'max(spades) >= hl.Card("QS")', '"QS" in spades', "You hold [KA]♠"),
    ("smoke out", ">= hl", "> hl", "You hold Q♠"),
    ("smoke out", "in view.tricks", "in view.tricks[-1:]", "has gone already"),
    ("smoke out", "return max", "return min", "The highest is"),
    ("win high", "< 3", "< 1", "do not play last"),
    ("win high", " or view.legal[0].suit != view.trick.suit", "", "cannot follow"),
    ("win high", "min(view.legal) <", "max(view.legal) <", "need not win"),
    ("win high", '.without("QS")', "", "need not take the queen"),
    ("win high", " or view.legal)", ")", "only legal card"),
    ("throw", "view.rules.points", 'hl.variant("classic").points', "Under these rules"),
    ("throw", "max(view.legal", "max(view.hand", "None of your legal cards"),
    ("throw", ", card.rank)", ", 0)", "highest|higher rank"),
    ("moon", "rules.points", 'hl.variant("classic").points', "7♣ costs points"),
    ("moon", "all(card in cards for card in rules.points)", "set(cards) == set(rules.points)", "Every card"),
    ("could be", "if any(", "if False and any(", "has shown out"),
    ("could be", "if len(hand) != len(view.hand) - has_played", "if False", "must have"),
    ("could be", " - has_played", "", "very hands"),
    ("could be", "hl.Cards(hands).sorted() == known.out.sorted()", "set(hl.Cards(hands)) <= set(known.out)", "two"),
    ("worth trying", " + view.trick.cards", "", "in this trick"),
    ("worth trying", " and points.get(low) == points.get(high)", "", "the queen costs"),
    ("worth trying", "not between", "high.rank - low.rank == 1", "earlier tricks"),
]


@pytest.mark.parametrize(("goal", "right", "wrong", "reason"), SLIPS)
def test_a_slip_is_shown_a_position_that_brings_it_out_and_a_call_that_repeats_it(goal, right, wrong, reason):
    source = FUNCTION_GOALS[goal].solution
    assert right in source
    function = defined(source.replace(right, wrong))
    drawn, told = picture(screen := check(function, goal)), facts(screen)
    assert drawn["feedback"]["tone"] == "wrong" and not screen.solved and this_learner().stars() == {}
    assert re.search(reason, drawn["because"]), told
    if "It returned" in told:
        assert repr(eval(told["The call"], {"hl": hl, function.__name__: function})) == told["It returned"]
        assert told["It returned"] != told["The answer"]


def test_every_reason_is_given_in_some_case_and_can_be_said_in_each_language():
    reasons = [case.because for goal in FUNCTION_GOALS.values() for case in goal.cases]
    assert {reason.id for reason in reasons} == {name for name in message_ids("function") if "-because-" in name}
    for goal in FUNCTION_GOALS.values():
        reasons += map(goal.words, ("ask", "idea", "names"))
    assert all(reason.say(lang).count("`") % 2 == 0 for reason in reasons for lang in LANGUAGES)


def test_the_wrong_card_and_the_right_one_are_marked():
    drawn = picture(
        check(defined(FUNCTION_GOALS["smoke out"].solution.replace("return max", "return min")), "smoke out")
    )
    marks = {card["glow"]: hl.Card(card["card"]) for card in drawn["scene"]["hand"]["cards"] if "glow" in card}
    assert marks["bad"] < marks["good"]


def test_a_chance_may_be_estimated_and_answers_may_be_numpys():
    def by_dealing(view, suit):
        out = len(hl.knowledge(view).out.of_suit(suit))
        splits = np.random.default_rng(0).multivariate_hypergeometric([len(view.hand)] * 3, out, size=10_000)
        return (splits.min(axis=1) > 0).mean()

    assert check(by_dealing, "all follow").solved
    assert check(lambda hand: -np.sort([-len(hand.of_suit(suit)) for suit in "CDHS"]), "shape").solved
    assert check(lambda cards, rules: np.isin([*rules.points], cards).all(), "moon").solved


def test_an_error_is_shown_with_its_line_and_with_only_what_that_call_printed(capsys):
    def win_high(view):
        print("thinking", len(view.trick))
        return view.trick.winning.card if len(view.trick) < 1 else None

    told = facts(check(win_high, "win high"))
    assert told["It printed"] == "thinking 0" and capsys.readouterr().out == ""
    assert told["The error"].startswith("return view.trick.winning.card") and "AttributeError" in told["The error"]
    for broken, error in [
        (lambda: 1, "TypeError"),
        (lambda view: hl.Card("ZZ"), "CardError"),
        (sys.exit, "SystemExit"),
    ]:
        assert error in facts(check(broken, "win high"))["The error"]


@each_goal
def test_nonsense_is_called_that_whatever_it_is(goal):
    endless = iter(object, None)
    for value in ("banana", {"QS": 1}, float("nan"), 10**5000, np.eye(2), object(), print, "<b>" * 999, endless):
        drawn = picture(check(lambda *_, value=value: value, goal))
        assert "wrong sort of thing" in drawn["feedback"]["lines"][0]
        assert max(len(fact["code"]) for fact in drawn["facts"]) < 500
    assert "ZeroDivisionError" in facts(check(lambda *_: (1 / 0 for _ in "x"), goal))["The error"]


def test_hints_cost_stars_and_outlive_the_cell_and_the_tally_sees_a_later_run():
    first = check(lambda hand: None, "shape", id="week-shape")
    tally = hl.exercises.stars("week-shape")
    send(first, "hint")
    second = check(lambda hand: (13, 0, 0, 0), "shape", id="week-shape")
    assert len(picture(second)["hints"]) == 1 and picture(second)["solution"] is None
    solved = check(defined(FUNCTION_GOALS["shape"].solution), "shape", id="week-shape")
    assert solved.stars == 2 and picture(tally)["done"] and this_learner().stars() == {"week-shape": 2}

    other = check(lambda cards, rules: None, "moon")
    for _ in range(4):
        send(other, "hint")
    assert check(defined(picture(other)["solution"]), "moon").stars == 1


def test_what_is_no_function_or_no_goal_is_refused():
    with pytest.raises(hl.RulesError, match="no brackets"):
        check((4, 3, 3, 3), "shape")
    with pytest.raises(hl.RulesError, match="smoke out"):
        check(len, "smoke")

"""A goal judges one choice among those still in the running, and says why. Goals apply one after another."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from hearts_learn.course.exercises.task import bad_exercise, look_up, one_or_more
from hearts_learn.rules import View
from hearts_learn.text import Sayable

Judgement = tuple[bool, Sayable | None]


class Running(NamedTuple):
    """The choices that have met every goal so far."""

    choices: list[Any]
    met: str  # the idea of the last of those goals


@dataclass(frozen=True)
class Goal:
    judge: Callable[[View, Any, Running], Judgement]
    idea: str  # names its first hint


# How a choice differs from those that fit, which is all that can be said for a test that gives no reasons.
Difference = Callable[[View, Any, list[Any]], Sayable]


def _own(test: Callable[[Any], object], difference: Difference) -> Goal:
    fitting: list[Any] = []

    def judge(view: View, choice: Any, running: Running) -> Judgement:
        if not fitting:
            fitting.extend(filter(test, running.choices))
        if not fitting:
            raise bad_exercise("unsolvable")
        return (True, None) if choice in fitting else (False, difference(view, choice, fitting))

    return Goal(judge, "own")


def read_goals(given: object, known: Mapping[str, Goal], difference: Difference) -> list[Goal]:
    """From a goal's name, a teacher's own test of the choice, or a list of those."""
    if not (listed := one_or_more(given)):
        raise bad_exercise("unsolvable")
    return [_own(goal, difference) if callable(goal) else look_up(goal, known) for goal in listed]


def sift(view: View, choices: list[Any], goals: list[Goal]) -> tuple[list[Any], dict[Any, list[Sayable]]]:
    """The choices that meet each goal in turn; and for every choice, why it did or what stopped it."""
    reasons: dict[Any, list[Sayable]] = {choice: [] for choice in choices}
    running = Running(choices, "shown")
    for goal in goals:
        judged = {choice: goal.judge(view, choice, running) for choice in running.choices}
        for choice, (is_met, reason) in judged.items():
            said = [reason] if reason and not (is_met and reason in reasons[choice]) else []
            reasons[choice] = reasons[choice] + said if is_met else said
        running = Running([choice for choice, (is_met, _) in judged.items() if is_met], goal.idea)
    if not running.choices:
        raise bad_exercise("unsolvable")
    return running.choices, reasons

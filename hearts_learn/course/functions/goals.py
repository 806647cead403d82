"""The functions that can be asked for: what each returns, and what it is tried on."""

import operator
import tomllib
from collections.abc import Callable, Iterable, Mapping, Set
from dataclasses import dataclass
from functools import cached_property
from numbers import Real
from pathlib import Path
from typing import Any

from hearts_learn.cards import Card, Cards
from hearts_learn.course.exercises.task import is_several
from hearts_learn.course.functions import of_counting, of_play
from hearts_learn.course.functions.cases import Case
from hearts_learn.text import Message

_NEAR_ENOUGH = 0.02  # four standard errors, for a chance that is estimated from 10,000 deals


def _card(value: object) -> Card | None:
    if value is not None and not isinstance(value, str):
        raise TypeError
    return None if value is None else Card(value)


def _cards(value: object) -> Cards:
    return Cards(value).sorted()


def _chance(value: object) -> float:
    if not isinstance(value, Real) or not 0 <= float(value) <= 1:
        raise TypeError
    return float(value)


def _counts(value: Any) -> tuple[int, ...]:
    if not is_several(value) or isinstance(value, Mapping | Set):
        raise TypeError
    return tuple(map(operator.index, value))  # type: ignore[arg-type]


def _truth(value: object) -> bool:
    if type(value).__name__ != "bool":  # NumPy's has the same name
        raise TypeError
    return bool(value)


# Each reads what a function has returned, and raises TypeError or ValueError for what is not that sort of thing.
_READERS: dict[str, Callable[[object], object]] = {
    "card": _card,
    "cards": _cards,
    "chance": _chance,
    "counts": _counts,
    "truth": _truth,
}


@dataclass(frozen=True)
class Goal:
    name: str
    returns: str
    find_cases: Callable[[], Iterable[Case]]

    @cached_property
    def cases(self) -> list[Case]:
        return list(self.find_cases())

    def read(self, value: object) -> object:
        return _READERS[self.returns](value)

    def accepts(self, case: Case, answer: Any) -> bool:
        return bool(
            abs(answer - case.expected) <= _NEAR_ENOUGH if self.returns == "chance" else answer == case.expected
        )

    def words(self, part: str) -> Message:
        return Message(f"function-{part}-{self.name.replace(' ', '-')}")

    @cached_property
    def solution(self) -> str:
        """To be read and pasted. The cases' answers do not come from it, so a test holds each to the other."""
        return str(tomllib.loads(Path(__file__).with_name("solutions.toml").read_text("utf-8"))[self.name]).strip()


FUNCTION_GOALS = {
    goal.name: goal
    for goal in (
        Goal("shape", "counts", of_counting.shape),
        Goal("all follow", "chance", of_counting.all_follow),
        Goal("smoke out", "card", of_play.smoke_out),
        Goal("win high", "card", of_play.win_high),
        Goal("throw", "card", of_play.throw),
        Goal("moon", "truth", of_counting.moon),
        Goal("could be", "truth", of_counting.could_be),
        Goal("worth trying", "cards", of_play.worth_trying),
    )
}

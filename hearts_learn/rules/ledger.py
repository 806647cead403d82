"""A deal's scores, and the lines that they add up from."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from hearts_learn.shown import Shown
from hearts_learn.text import Message, say


@dataclass(frozen=True)
class Line:
    """One part of a score: its `points`, and a `label` that says what they are for."""

    points: int
    label: Message

    def say(self, lang: str | None = None) -> str:
        """As text in a language: "en" or "fa", or else the current one."""
        return say("ledger-line", lang, label=self.label, points=self.points)

    def __str__(self) -> str:
        return self.say()

    def __repr__(self) -> str:
        return repr(self.say())


def line(points: int, name: str, /, **values: object) -> Line:
    return Line(points, Message(f"ledger-{name}", **values))


class Scores(Shown, tuple[int, ...]):
    """A score for each seat."""

    ledger: tuple[tuple[Line, ...], ...]  # for each seat, lines whose points add up to its score
    adjustments: tuple[Line | None, ...]  # what landing exactly on the target did to each total
    totals: tuple[int, ...]  # after the deal
    winners: tuple[int, ...]  # empty unless the deal ended the match
    shooters: tuple[int, ...]  # the seat, or pooled partners, that shot the moon

    def __new__(cls, scores: Iterable[int], **details: object) -> Self:
        made = super().__new__(cls, scores)
        vars(made).update(details)
        return made

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("scores cannot be changed")

    def __delattr__(self, name: str) -> None:
        raise AttributeError("scores cannot be changed")

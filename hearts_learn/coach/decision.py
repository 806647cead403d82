"""One of a seat's turns, with the coach's verdict on it."""

from dataclasses import dataclass
from functools import cached_property

from hearts_learn.coach.advice import Advice, advise
from hearts_learn.coach.options import Grade, Option, grade_label
from hearts_learn.coach.reasons.phrases import named, points
from hearts_learn.coach.reasons.reason import Reason
from hearts_learn.rules import Action, View
from hearts_learn.text import Message, say

Turn = tuple[int, View, Action]  # the deal's number, what the seat saw, and what it did


@dataclass(frozen=True, repr=False)
class Decision:
    """One choice that a seat made: `action`, taken on seeing `view` in deal number `deal`, and the coach's `advice`."""

    deal: int  # counted from 1
    view: View
    action: Action
    advice: Advice

    @property
    def trick(self) -> int | None:
        """Counted from 1; None outside the play."""
        return len(self.view.tricks) + 1 if self.view.phase == "play" else None

    @cached_property
    def option(self) -> Option:
        return self.advice.option(self.action)

    @property
    def best(self) -> Action:
        """The coach's own choice."""
        return self.advice.best

    @property
    def loss(self) -> float:
        """How much worse the action was than the best, in points of a pack worth 26."""
        return self.option.loss

    @property
    def error(self) -> float:
        """The loss's standard error."""
        return self.option.error

    @property
    def grade(self) -> Grade:
        """From "best" to "blunder"."""
        return self.option.grade

    @cached_property
    def why(self) -> Reason:
        """What is wrong with a slip; for a sound choice, the coach's reason for its own."""
        return self.advice.reasons[0] if self.option.is_sound else self.advice.why_worse(self.action)

    @property
    def concept(self) -> str:
        """The concept of `why`."""
        return self.why.concept

    @property
    def place(self) -> Message:
        return Message("review-place", phase=self.view.phase, trick=self.trick or 0)

    def say(self, lang: str | None = None) -> str:
        """As text in a language: "en" or "fa", or else the current one."""
        chosen, best = (named(self.view, action) for action in (self.action, self.best))
        values = {"place": self.place, "chosen": chosen, "grade": grade_label(self.grade)}
        if self.option.is_sound:
            return say("review-sound", lang, **values)
        return say("review-slip", lang, best=best, loss=points(self.loss), why=self.why, **values)

    def __repr__(self) -> str:
        return f"Decision(deal={self.deal}, trick={self.trick}, action={str(self.action)!r}, grade={self.grade!r})"


def judge(turn: Turn, seed: int = 0, effort: float = 1.0) -> Decision:
    """All of a turn's searching, and none of its words. Taken in order, no turn is searched twice."""
    decision = Decision(*turn, advise(turn[1], seed, effort=effort))
    outlook = decision.advice.outlook
    # A plan looks back at the turn before, whose search is still at hand now.
    earlier = None if decision.view.phase in ("call", "moon") else outlook.earlier
    _ = decision.option, outlook.aim, earlier and earlier.aim
    return decision

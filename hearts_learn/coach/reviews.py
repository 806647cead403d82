"""One seat's decisions, each graded by what the player could see, with luck kept apart from skill."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean
from typing import overload

from hearts_learn.coach.advice import Advice, advise, read_effort
from hearts_learn.coach.options import GRADES, Grade, Option, grade_label, has_choice
from hearts_learn.coach.progress_bar import ProgressReport, reported
from hearts_learn.coach.reasons.explaining import Reason
from hearts_learn.coach.reasons.phrases import named, points
from hearts_learn.coach.situation import scale_of
from hearts_learn.errors import RulesError
from hearts_learn.rules import Action, Deal, Match, View, read_seat
from hearts_learn.rules.match import read_seed
from hearts_learn.shown import Shown
from hearts_learn.text import Joined, Message, quoted, say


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


@dataclass(frozen=True)
class DealReview:
    """Loss and luck are in points of a pack worth 26. Luck is above 0 when it was good, and None until the end."""

    number: int
    decisions: tuple[Decision, ...]
    score: int | None
    luck_of_cards: float | None  # how much better than the table's average this hand promised to do
    luck_in_play: float | None  # how the hidden cards lay, and what the others did with them

    @property
    def loss(self) -> float:
        return sum(decision.loss for decision in self.decisions)

    @property
    def luck(self) -> float | None:
        if self.luck_of_cards is None or self.luck_in_play is None:
            return None
        return self.luck_of_cards + self.luck_in_play

    @property
    def summary(self) -> Message:
        figures = {"loss": points(self.loss), "score": self.score or 0, "luck": _luck(self.luck)}
        return Message("review-deal", deal=self.number, over=self.score is not None, **figures)


@dataclass(frozen=True, repr=False)
class MatchReview(Shown, Sequence[Decision]):
    """What `review` returns: the sequence of a seat's decisions, with their totals."""

    seat: int
    deals: tuple[DealReview, ...]

    @cached_property
    def decisions(self) -> tuple[Decision, ...]:
        return tuple(decision for deal in self.deals for decision in deal.decisions)

    @property
    def slips(self) -> tuple[Decision, ...]:
        """The inaccuracies, mistakes and blunders, worst first."""
        return tuple(sorted((each for each in self if not each.option.is_sound), key=lambda each: -each.loss))

    @property
    def counts(self) -> dict[Grade, int]:
        """How many decisions got each grade, best first."""
        counts = Counter(decision.grade for decision in self)
        return {grade: counts[grade] for grade in GRADES}

    @property
    def loss(self) -> float:
        """What all the choices cost together, in points of a pack worth 26."""
        return sum(deal.loss for deal in self.deals)

    @property
    def luck(self) -> float:
        """What the choices do not explain of the finished deals' results. Above 0 when it was good."""
        return sum(deal.luck or 0.0 for deal in self.deals)

    @property
    def summary(self) -> list[Message]:
        if not self.decisions:
            return [Message("review-nothing")]
        counts = Joined(Message(f"review-count-{grade}", count=count) for grade, count in self.counts.items() if count)
        luck = [Message("review-luck", luck=_luck(self.luck))] * any(deal.luck is not None for deal in self.deals)
        skill = Message("review-skill", loss=points(self.loss))
        return [Message("review-counts", count=len(self), counts=counts), skill, *luck]

    def say(self, lang: str | None = None) -> str:
        """As text in a language: "en" or "fa", or else the current one."""
        lines = []
        for deal in self.deals:
            slips = [f"  {decision.say(lang)}" for decision in deal.decisions if not decision.option.is_sound]
            lines += [deal.summary.say(lang), *slips, ""]
        return "\n".join([*lines, *(line.say(lang) for line in self.summary)])

    @overload
    def __getitem__(self, at: int) -> Decision: ...
    @overload
    def __getitem__(self, at: slice) -> tuple[Decision, ...]: ...
    def __getitem__(self, at: int | slice) -> Decision | tuple[Decision, ...]:
        return self.decisions[at]

    def __len__(self) -> int:
        return len(self.decisions)

    def __repr__(self) -> str:
        return self.say()


def review(
    match: Match | Deal, seat: int = 0, *, seed: int = 0, effort: float = 1.0, progress: ProgressReport = True
) -> MatchReview:
    """Grade every decision in which this seat had a choice. `progress` may be a function of `(done, total)`.

    >>> match = hl.Match.new(seed=1)
    >>> match = match.act(match.view(0).hand[:3])
    >>> [(each.deal, each.view.phase) for each in hl.review(match, seat=0, effort=0.1)]
    [(1, 'pass')]
    """
    asked, seed, effort = decisions_of(match, seat), read_seed(seed), read_effort(effort)
    graded = (Decision(number, view, action, advise(view, seed, effort=effort)) for number, view, action in asked)
    return review_of(match, seat, reported(graded, len(asked), progress, "review-grading"))


def decisions_of(match: Match | Deal, seat: int) -> list[tuple[int, View, Action]]:
    """The deal's number, what the seat saw and what it did, wherever it had a choice."""
    deals = _deals_of(match)
    seat = read_seat(match.rules, seat)
    return [
        (number, view, step.action)
        for number, deal in enumerate(deals, 1)
        for before, step in zip(deal.states(), deal.steps, strict=False)
        if step.seat == seat and has_choice(view := before.view(seat))
    ]


def review_of(match: Match | Deal, seat: int, decisions: Iterable[Decision]) -> MatchReview:
    deals, graded = _deals_of(match), list(decisions)
    seat = read_seat(match.rules, seat)
    reviews = (
        _deal_review(number, deal, seat, tuple(each for each in graded if each.deal == number))
        for number, deal in enumerate(deals, 1)
    )
    return MatchReview(seat, tuple(each for each in reviews if each.decisions))


def _deals_of(match: object) -> tuple[Deal, ...]:
    if not isinstance(match, Match | Deal):
        raise RulesError(Message("review-not-a-match", given=quoted(match)))
    deals = match.deals if isinstance(match, Match) else (match,)
    if deals[0].setup.guess:
        raise RulesError(Message("line-not-played"))
    return deals


def _deal_review(number: int, deal: Deal, seat: int, decisions: tuple[Decision, ...]) -> DealReview:
    """The result is what the hand promised, plus what the choices gave away, less the luck in the play."""
    rules = deal.rules
    with_cards = [decision for decision in decisions if decision.view.phase != "call"]
    if deal.scores is None or not with_cards:
        return DealReview(number, decisions, None if deal.scores is None else deal.scores[seat], None, None)

    def behind(scores: Sequence[float]) -> float:
        """Against the table's average, so that a moon counts the same whichever way it is scored."""
        return (fmean(scores[member] for member in rules.side(seat)) - fmean(scores)) * scale_of(rules)

    def expected(option: Option) -> float:
        return behind(option.evidence.points_by_seat)

    promised = expected(with_cards[0].advice.groups[0])
    given_away = sum(expected(each.option) - expected(each.advice.groups[0]) for each in with_cards)
    return DealReview(number, decisions, deal.scores[seat], -promised, promised + given_away - behind(deal.scores))


def _luck(luck: float | None) -> Message:
    way = "even" if luck is None or abs(luck) < 0.5 else "good" if luck > 0 else "bad"
    return Message("review-luck-amount", way=way, amount=points(abs(luck or 0.0)))

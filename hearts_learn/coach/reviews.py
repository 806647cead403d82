"""One seat's decisions, each graded by what the player could see, with luck kept apart from skill."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from statistics import fmean
from typing import overload

from hearts_learn.coach.advice import read_effort
from hearts_learn.coach.decision import Decision, Turn, judge
from hearts_learn.coach.options import GRADES, Grade, Option, has_choice
from hearts_learn.coach.progress_bar import ProgressReport, reported
from hearts_learn.coach.reasons.phrases import points
from hearts_learn.coach.situation import STANDARD_PACK, scale_of
from hearts_learn.coach.story.story import Story, story_of
from hearts_learn.errors import RulesError
from hearts_learn.rules import Deal, Match, read_seat
from hearts_learn.rules.match import read_seed
from hearts_learn.shown import Shown
from hearts_learn.study import SeatDeal, Study
from hearts_learn.text import Joined, Message, quoted

Played = Match | Deal | Study


@dataclass(frozen=True)
class DealReview:
    """One deal of a review.

    Loss and luck are in points of a pack worth 26. Luck is above 0 when it was good, and None until the end.
    """

    number: int
    decisions: tuple[Decision, ...]
    score: int | None
    luck_of_cards: float | None  # how much better than the table's average this hand promised to do
    luck_in_play: float | None  # how the hidden cards lay, and what the others did with them
    played: Deal | SeatDeal = field(repr=False)
    turns: tuple[Decision, ...] = field(repr=False)  # the decisions, and the forced cards between them

    @cached_property
    def story(self) -> Story:
        """What the hand set out to do, how its aim changed, the turning point, and how it ended."""
        return story_of(self.played, self.turns)

    @property
    def loss(self) -> float:
        """What the choices cost together."""
        return sum(decision.loss for decision in self.decisions)

    @property
    def luck(self) -> float | None:
        """What the choices do not explain of the result."""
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
        """Those of all the deals, in order."""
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
        pack = self[0].view.rules.total_points
        scale = [Message("review-scale", pack=pack, standard=STANDARD_PACK)] * (pack != STANDARD_PACK)
        return [Message("review-counts", count=len(self), counts=counts), skill, *luck, *scale]

    def place_of(self, decision: Decision | None) -> int | None:
        return next((at for at, each in enumerate(self) if each is decision), None)

    def say(self, lang: str | None = None) -> str:
        """As text in a language: "en" or "fa", or else the current one."""
        lines = []
        for deal in self.deals:
            slips = [f"  {decision.say(lang)}" for decision in deal.decisions if not decision.option.is_sound]
            lines += [deal.summary.say(lang), deal.story.say(lang), *slips, ""]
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
    match: Played, seat: int | None = None, *, seed: int = 0, effort: float = 1.0, progress: ProgressReport = True
) -> MatchReview:
    """Grade every decision in which this seat had a choice. `progress` may be a function of `(done, total)`.

    The seat is 0 unless given, or that from which a study was written down.

    >>> match = hl.Match.new(seed=1)
    >>> match = match.act(match.view(0).hand[:3])
    >>> [(each.deal, each.view.phase) for each in hl.review(match, seat=0, effort=0.1)]
    [(1, 'pass')]
    """
    turns, seed, effort = turns_of(match, seat), read_seed(seed), read_effort(effort)
    done: list[Decision] = []

    def choices() -> Iterator[Turn]:
        for turn in turns:
            done.append(judge(turn, seed, effort))
            if has_choice(turn[1]):
                yield turn

    list(reported(choices(), sum(has_choice(view) for _, view, _ in turns), progress, "review-grading"))
    return review_of(match, seat, done)


def turns_of(match: Played, seat: int | None) -> list[Turn]:
    """Wherever the seat had a choice, or played a card."""
    deals = _deals_of(match)
    seat = seat_in(match, seat)
    return [
        (number, view, step.action)
        for number, deal in enumerate(deals, 1)
        for before, step in zip(list[Deal | SeatDeal](deal.states()), deal.steps, strict=False)
        if step.seat == seat and (has_choice(view := before.view(seat)) or step.phase == "play")
    ]


def review_of(match: Played, seat: int | None, turns: Iterable[Decision]) -> MatchReview:
    deals, graded = _deals_of(match), list(turns)
    seat = seat_in(match, seat)
    reviews = (
        _deal_review(number, deal, seat, tuple(each for each in graded if each.deal == number))
        for number, deal in enumerate(deals, 1)
    )
    return MatchReview(seat, tuple(each for each in reviews if each.decisions))


def seat_in(match: Played, seat: object) -> int:
    if isinstance(match, Study):
        match.deal.check_seat(seat)
        return match.seat
    return read_seat(match.rules, 0 if seat is None else seat)


def _deals_of(match: object) -> tuple[Deal | SeatDeal, ...]:
    if isinstance(match, Study):
        if match.deals[0].board.unknown_rounds:
            raise RulesError(Message("study-no-review"))
        return match.deals
    if not isinstance(match, Match | Deal):
        raise RulesError(Message("review-not-a-match", given=quoted(match)))
    deals = match.deals if isinstance(match, Match) else (match,)
    if deals[0].setup.guess:
        raise RulesError(Message("line-not-played"))
    return deals


def _deal_review(number: int, deal: Deal | SeatDeal, seat: int, turns: tuple[Decision, ...]) -> DealReview:
    """The result is what the hand promised, plus what the choices gave away, less the luck in the play."""
    rules, decisions = deal.rules, tuple(turn for turn in turns if has_choice(turn.view))
    with_cards = [decision for decision in decisions if decision.view.phase != "call"]
    if deal.scores is None or not with_cards:
        return DealReview(
            number, decisions, None if deal.scores is None else deal.scores[seat], None, None, deal, turns
        )

    def behind(scores: Sequence[float]) -> float:
        """Against the table's average, so that a moon counts the same whichever way it is scored."""
        return (fmean(scores[member] for member in rules.side(seat)) - fmean(scores)) * scale_of(rules)

    def expected(option: Option) -> float:
        return behind(option.evidence.points_by_seat)

    promised = expected(with_cards[0].advice.groups[0])
    given_away = sum(expected(each.option) - expected(each.advice.groups[0]) for each in with_cards)
    luck_in_play = promised + given_away - behind(deal.scores)
    return DealReview(number, decisions, deal.scores[seat], -promised, luck_in_play, deal, turns)


def _luck(luck: float | None) -> Message:
    way = "even" if luck is None or abs(luck) < 0.5 else "good" if luck > 0 else "bad"
    return Message("review-luck-amount", way=way, amount=points(abs(luck or 0.0)))

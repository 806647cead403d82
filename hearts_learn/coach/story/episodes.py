"""The runs of turns at which a hand had some other aim than ducking: how each began, and how it ended."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from hearts_learn.cards import Card
from hearts_learn.coach.decision import Decision
from hearts_learn.coach.holdings import is_unbeatable
from hearts_learn.coach.plan.aims import Aim
from hearts_learn.coach.reasons.phrases import often, percent, points
from hearts_learn.coach.story.events import Events, when
from hearts_learn.coach.story.sentences import Player
from hearts_learn.text import Joined, Message

_CLEAR_CHANGE = 0.1  # in a chance
_MOST_NAMED = 3
# Roughly what hangs on each aim, in points of a pack worth 26.
_STAKES: dict[Aim, float] = {"shoot": 26, "stop": 20, "match": 10, "bonus": 10}


@dataclass(frozen=True)
class Episode:
    events: Events
    aim: Aim
    before: Decision | None  # None if the hand began with this aim
    turns: tuple[Decision, ...]
    after: Decision | None

    @property
    def weight(self) -> float:
        return _STAKES[self.aim] * max(map(self._chance, self.turns))

    @property
    def shooter(self) -> int:
        shooter = self.turns[0].advice.outlook.shooter
        assert shooter is not None
        return shooter

    @cached_property
    def settled_in(self) -> int | None:
        """The trick that put an end to the aim, if one did."""
        events, rules = self.events, self.events.rules
        tricks = events.between(self.turns[-1], self.after)
        if self.aim == "bonus":
            return next((number for number in tricks if rules.bonus in events.cards_in(number)), None)
        if self.aim == "match":
            return None
        number = events.moon_ended(rules.side(events.seat) if self.aim == "shoot" else (self.shooter,))
        return number if number in tricks else None

    @property
    def beginning(self) -> Message | None:
        first, before, rules = self.turns[0], self.before, self.events.rules
        if before is None:
            return None
        if self.aim == "stop":
            threat = {"side": len(rules.scorer(self.shooter)) > 1, "hearts": rules.moon == "reverse"}
            values = {"who": Player(self.shooter), "chance": often(self._chance(first)), **threat}
            return Message("story-threat", when=when(first), **values)
        figures = {"what": self._what, "aim": self.aim, "now": percent(self._chance(first))}
        if self._chance(first) - self._chance(before) < _CLEAR_CHANGE:
            return Message("story-stood", when=when(first), **figures)
        since = self._cause(before, first, has_risen=True)
        return Message("story-rose", when=since, before=percent(self._chance(before)), **figures)

    @property
    def ending(self) -> Message | None:
        """Nothing where the aim lasted, or a greater one took its place."""
        events, last, after = self.events, self.turns[-1], self.after
        if number := self.settled_in:
            if self.aim == "bonus":
                return Message("story-bonus-went", trick=number, card=self._bonus, who=Player(events.taker(number)))
            return Message(f"story-{self.aim}-ended", trick=number, took=events.spoiler(number))
        if after is None or self._chance(after) >= self._chance(last):
            return None
        if (then := after.advice.outlook.aim) != "duck" and self._chance(after) >= _CLEAR_CHANGE:
            return None
        figures = {"what": self._what, "now": percent(self._chance(after)), "ducks": then == "duck"}
        return Message("story-fell", when=self._cause(last, after, has_risen=False), **figures)

    def _chance(self, turn: Decision) -> float:
        return turn.advice.outlook.chance(self.aim)

    @property
    def _bonus(self) -> Card | None:
        return Card(self.events.rules.bonus) if self.aim == "bonus" else None

    @property
    def _what(self) -> Message:
        return Message("story-chance-of", aim=self.aim, card=self._bonus)

    def _cause(self, before: Decision, now: Decision, has_risen: bool) -> Message:
        """What happened between the two turns that most likely moved the chance, or else only when it moved."""
        events, view = self.events, now.view
        whose = Player(events.seat, "whose")
        if not has_risen and self.aim in ("shoot", "bonus"):
            measure = "shoots" if self.aim == "shoot" else "takes_bonus"
            given_up = self._chance(before) - getattr(before.option.evidence, measure)
            is_own_card = before.trick and before.view.holder == events.seat
            if is_own_card and 2 * given_up >= self._chance(before) - self._chance(now):
                return Message("story-after-card", when=when(now), whose=whose, card=before.action, trick=before.trick)
        if before.view.phase == "pass" and view.received:
            return Message("story-after-pass", passed=Joined(view.passed), cards=Joined(view.received))
        if has_risen and self.aim != "match":
            was, here = before.advice.outlook.here, now.advice.outlook.here
            held = view.hand.of_suit(self._bonus.suit) if self._bonus else view.hand.sorted()
            promoted = [card for card in held.unique() if is_unbeatable(here, card) and not is_unbeatable(was, card)]
            if promoted and view.holder == view.seat == before.view.holder:
                cards = Joined(promoted[-_MOST_NAMED:])
                return Message("story-after-promotion", when=when(now), whose=whose, cards=cards)
        number = max(events.between(before, now), key=events.penalty, default=None)
        if number and events.penalty(number) and (self.aim == "match" or (self.aim == "shoot" and has_risen)):
            taker, what = events.taker(number), points(events.penalty(number))
            took = Message("story-took", who=Player(taker), you=Player(taker, "is_you"), what=what)
            return Message("story-after-trick", took=took, trick=number)
        return when(now)


def episodes_of(events: Events) -> Iterator[Episode]:
    runs = [(aim, tuple(run)) for aim, run in groupby(events.turns, lambda turn: turn.advice.outlook.aim)]
    for at, (aim, run) in enumerate(runs):
        is_resumed = aim == "match" and any(earlier == aim for earlier, _ in runs[:at])
        if aim != "duck" and not is_resumed:
            before, after = runs[at - 1][1][-1] if at else None, runs[at + 1][1][0] if runs[at + 1 :] else None
            yield Episode(events, aim, before, run, after)

"""What happened in a deal, with the turns of the seat that the story is about."""

from dataclasses import dataclass
from functools import cached_property

from hearts_learn.cards import Cards
from hearts_learn.coach.decision import Decision
from hearts_learn.coach.situation import Situation
from hearts_learn.coach.story.sentences import Player
from hearts_learn.rules import Deal, Rules, Trick
from hearts_learn.rules.scoring import moon_cards, points_of
from hearts_learn.study import SeatDeal
from hearts_learn.text import Joined, Message


@dataclass(frozen=True)
class Events:
    """Tricks are numbered from 1."""

    deal: Deal | SeatDeal
    seat: int
    turns: tuple[Decision, ...]  # forced ones too, from the first at which the seat saw its cards

    @property
    def rules(self) -> Rules:
        return self.deal.rules

    @cached_property
    def here(self) -> Situation:
        """For what the cards are worth."""
        return Situation(self.deal.view(self.seat))

    @property
    def expected(self) -> int:
        """The score that the hand promised."""
        return round(self.turns[0].advice.groups[0].points)

    @cached_property
    def taken(self) -> dict[int, Trick]:
        """The tricks that someone took."""
        return {number: trick for number, trick in enumerate(self.deal.tricks, 1) if trick.taker is not None}

    def taker(self, number: int) -> int:
        taker = self.taken[number].taker
        assert taker is not None
        return taker

    def cards_in(self, number: int) -> Cards:
        return self.taken[number].carried + self.taken[number].cards

    def penalty(self, number: int) -> int:
        return points_of(self.rules, self.deal.board.charged, self.cards_in(number))

    def between(self, before: Decision, after: Decision | None) -> list[int]:
        """The tricks taken after one turn and before another, or before the end."""
        last = len((after.view if after else self.deal).tricks)
        return [number for number in self.taken if len(before.view.tricks) < number <= last]

    def moon_ended(self, seats: tuple[int, ...]) -> int | None:
        """The trick after which none of these seats could shoot."""
        left = set(seats)
        for number in self.taken:
            if self._needed_in(number):
                left = {seat for seat in left if self.taker(number) in self.rules.scorer(seat)}
                if not left:
                    return number
        return None

    def spoiler(self, number: int) -> Message:
        """As in "Ben took 4♥", of the cards that a shooter needed."""
        needed, taker = self._needed_in(number).sorted(), self.taker(number)
        what = Joined(needed) if len(needed) <= 2 else Message("story-penalty", points=self.penalty(number))
        return Message("story-took", who=Player(taker), you=Player(taker, "is_you"), what=what)

    def _needed_in(self, number: int) -> Cards:
        needed = moon_cards(self.rules)
        return Cards([card for card in self.cards_in(number) if card in needed])


def when(turn: Decision) -> Message:
    """As in "by trick 5". A kitty is put down between tricks, and so by the next."""
    return Message("story-by", trick=(len(turn.view.tricks) + 1) * (turn.view.phase in ("play", "discard")))

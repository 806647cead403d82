"""Who is likely to take the trick, and what will be in it, if everyone plays under the winning card when they can."""

from collections.abc import Iterable
from math import prod

from hearts_learn.cards import SUITS, Card
from hearts_learn.coach.situation import Situation
from hearts_learn.rules import Play

# A player who can put a penalty card under the winning one nearly always does.
_EAGERNESS_TO_DUMP = 1.5


class Forecast:
    def __init__(self, here: Situation) -> None:
        self.here = here
        self._shares = {holder: self._shares_of(holder) for holder in here.still_to_play}
        self._costly = sorted(
            ((worth, card) for card in (here.out if self._shares else ()) if (worth := here.worth(card)) > 0),
            key=lambda each: -each[0],
        )
        self._discards: dict[str, float] = {}

    def takers(self, best: Play) -> dict[int, float]:
        """The chance that each holder takes the trick in which this play is winning."""
        here = self.here
        below, above = here.out_below(best.card), here.out_above(best.card)
        wants_it = here.worth(*here.on_table, best.card) < 0
        holds, overtakes = 1.0, {}
        for holder in here.still_to_play:
            must = 1.0 if wants_it else self.chance_of_none(holder, below)
            overtakes[holder] = must * (1 - self.chance_of_none(holder, above))
            holds *= 1 - overtakes[holder]
        if (wants_it or not below) and here.rules.packs == 1:  # then any higher card overtakes, whoever has it
            holds = prod(max(1 - sum(shares.get(card, 0.0) for shares in self._shares.values()), 0.0) for card in above)
        chances = {here.taker(best): holds}
        for holder, chance in overtakes.items():
            if chance:
                taker = self._taker_for(holder)
                chances[taker] = chances.get(taker, 0.0) + (1 - holds) * chance / sum(overtakes.values())
        return chances

    def points_to_come(self, winning: Card) -> float:
        """What those still to play are likely to add, by discarding or by playing under the winning card."""
        here, suit, later = self.here, winning.suit, self.here.still_to_play
        if suit not in self._discards:
            elsewhere = [(worth, card) for worth, card in self._costly if card.suit != suit]
            self._discards[suit] = sum(
                self.chance_of_none(holder, here.out_in[suit]) * self._likely_gift(holder, elsewhere)
                for holder in later
            )
        under = [(worth, card) for worth, card in self._costly if card.suit == suit and card.rank < winning.rank]
        if here.view.charged and suit not in here.view.board.suits_led:
            under = [(worth, card) for worth, card in under if card not in here.view.charged]
        return self._discards[suit] + _EAGERNESS_TO_DUMP * sum(self._likely_gift(holder, under) for holder in later)

    def chance_of_none(self, holder: int, cards: Iterable[Card]) -> float:
        """That a holder who is still to play has none of these cards."""
        shares = self._shares[holder]
        return prod([1 - shares.get(card, 0.0) for card in cards])

    def _taker_for(self, holder: int) -> int:
        """A shared dummy wins for whoever did not lead."""
        here = self.here
        if here.rules.dummy != "shared" or holder != here.rules.players:
            return holder
        return next(seat for seat in range(here.rules.players) if seat != here.view.board.leader)

    def _shares_of(self, holder: int) -> dict[Card, float]:
        """Roughly the chance that this holder has each card that is still out."""
        here = self.here
        if holder in here.open_hands:
            return dict.fromkeys(here.open_hands[holder], 1.0)
        hidden = [voids for other, voids in here.voids.items() if other != here.holder and other not in here.open_hands]
        suits = [suit for suit in SUITS if suit not in here.voids[holder]]
        by_suit = {suit: 1 / sum(suit not in voids for voids in hidden) for suit in suits}
        return {card: by_suit.get(card.suit, 0.0) for card in here.unseen}

    def _likely_gift(self, holder: int, dearest_first: list[tuple[int, Card]]) -> float:
        """The expected cost of the dearest of these cards that the holder has."""
        shares, expected, has_no_dearer = self._shares[holder], 0.0, 1.0
        for worth, card in dearest_first:
            share = shares.get(card, 0.0)
            expected += has_no_dearer * share * worth
            has_no_dearer *= 1 - share
        return expected

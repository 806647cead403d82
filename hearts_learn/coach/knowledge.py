"""What a seat can work out about the cards that it cannot see."""

from functools import cached_property

import numpy as np

from hearts_learn.cards import SUITS, Card, Cards
from hearts_learn.coach.hidden.likely_deals import likely_sample
from hearts_learn.coach.hidden.sampling import Sample
from hearts_learn.coach.hidden.weighted_deals import weighted_deals
from hearts_learn.coach.playout.masks import BIT, PLACE, Array
from hearts_learn.coach.playout.threads import one_thread
from hearts_learn.coach.reading.choosing import clues_worth_saying
from hearts_learn.coach.reading.clue import Clue
from hearts_learn.coach.reading.reader import Reader
from hearts_learn.coach.reading.weighing import Weighing
from hearts_learn.errors import RulesError
from hearts_learn.rules import View
from hearts_learn.rules.clues import Clues
from hearts_learn.text import Message, quoted

_DEALS = 1500


class Knowledge:
    """`out` and `voids` are certain. `chances` also weigh how the others have played, and `clues` say how."""

    def __init__(self, view: View) -> None:
        self._clues = Clues(view)
        self._reader = Reader(self._clues)

    @property
    def out(self) -> Cards:
        """The cards that this seat has not seen played and does not see now."""
        return self._clues.out

    @cached_property
    def voids(self) -> tuple[tuple[str, ...], ...]:
        """For each seat, the suits that it is known not to hold."""
        return tuple(map(self._voids, range(self._clues.rules.players)))

    def chances(self, card: str) -> tuple[float, ...]:
        """For each seat, the chance that it holds this card now."""
        drawn, weights = self._deals
        holds = drawn.hands[0, : self._clues.rules.players] & BIT[PLACE[Card(card)]] != 0
        return tuple(round(float(chance), 3) for chance in holds @ weights)

    @cached_property
    def clues(self) -> tuple[Clue, ...]:
        """What can be inferred and still matters, the most useful first. Each is certain, or only likely.

        >>> view = hl.position("classic", "♠AQ4 ♥K92 ♦873 ♣974", history="2C 3C KD AC")
        >>> clue = hl.knowledge(view).clues[0]
        >>> clue.seat, clue.trick, clue.card.label, clue.is_certain
        (3, 1, 'K♦', True)
        >>> print(clue)
        The player on your right could not follow suit in trick 1, so has no clubs.
        """
        return clues_worth_saying(self._reader, lambda: Weighing(self._clues, *self._deals))

    def must_hold(self, seat: int, card: Card) -> bool:
        return any((item.card, item.places) == (card, (seat,)) for item in self._reader.unseen)

    def __repr__(self) -> str:
        return f"Knowledge(voids={self.voids}, out={str(self.out)!r})"

    def _voids(self, seat: int) -> tuple[str, ...]:
        clues = self._clues
        possible = clues.shown[seat] if seat in clues.shown else set(clues.rules.pack) - clues.lacks(seat)
        return tuple(suit for suit in SUITS if not any(card.suit == suit for card in possible))

    @cached_property
    def _deals(self) -> tuple[Sample, Array]:
        drawn = likely_sample(self._clues, _DEALS, np.random.default_rng(0))
        with one_thread():
            weights = weighted_deals(self._clues, drawn).weights if self._clues.plays else drawn.weights
        return drawn, weights / weights.sum()


def knowledge(view: View) -> Knowledge:
    """Who is void in what, what is still out, and the chance that each player holds a card.

    >>> known = hl.knowledge(hl.position("classic", hand="AS 4H 9D", trick="2S 7C"))
    >>> known.voids, "QS" in known.out, known.chances("AS")
    ((('C',), (), (), ('S',)), True, (1.0, 0.0, 0.0, 0.0))
    """
    if not isinstance(view, View):
        raise RulesError(Message("coach-not-a-view", given=quoted(view)))
    return Knowledge(view)

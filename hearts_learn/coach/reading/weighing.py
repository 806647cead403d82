"""How likely a reading is, on the coach's sampled deals."""

from functools import cached_property

import numpy as np

from hearts_learn.coach.hidden.sampling import Sample, sample
from hearts_learn.coach.hidden.weighted_deals import at_the_start
from hearts_learn.coach.playout.masks import BIT, PLACE, Array, mask_of
from hearts_learn.coach.playout.policy import policy_for
from hearts_learn.coach.playout.threads import one_thread
from hearts_learn.coach.reading.clue import Claim, Plunge
from hearts_learn.rules.clues import Clues

_DEALS_BY_CHANCE = 600
_SLIP = 0.05  # what is left of a deal's weight if, with those cards, a plunge was a slip


class Weighing:
    def __init__(self, clues: Clues, drawn: Sample, weights: Array) -> None:
        self._clues, self._drawn = clues, drawn
        self._weights: dict[Plunge | None, Array] = {None: weights}

    def by_play(self, holder: int, claim: Claim) -> float:
        """Its chance, given how the others have chosen."""
        if claim.plunge not in self._weights:
            assert claim.plunge
            self._weights[claim.plunge] = self._weights[None] * np.where(self._is_meant(claim.plunge), 1, _SLIP)
        return float(np.average(claim.holds(self._drawn.hands[0, holder]), weights=self._weights[claim.plunge]))

    def by_chance(self, holder: int, claim: Claim) -> float:
        """Its chance, if their choices meant nothing."""
        return float(np.average(claim.holds(self._plain.hands[0, holder]), weights=self._plain.weights))

    @cached_property
    def _plain(self) -> Sample:
        return sample(self._clues, _DEALS_BY_CHANCE, np.random.default_rng(0))

    def _is_meant(self, plunge: Plunge) -> Array:
        """The deals in which the networks make such a play too.

        The usual weights put a share of all plays down to whim. That would drown a rare hand, such as a bare K♠,
        though hardly anyone walks into points on a whim.
        """
        deals = at_the_start(self._clues, self._drawn)
        for play in self._clues.plays[: plunge.step]:
            deals.play(np.full(len(deals), PLACE[play.card]))
        with one_thread():
            is_meant: Array = BIT[policy_for(deals.game).next_cards(deals)] & mask_of(plunge.cards) != 0
        return is_meant

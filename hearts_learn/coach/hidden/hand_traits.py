"""What the networks that read hands give odds for: each card, each suit's length, and the length of spades with Q♠."""

import numpy as np

from hearts_learn.cards import SUITS
from hearts_learn.coach.playout.deals import ALL_SPADES, QUEEN
from hearts_learn.coach.playout.masks import BIT, Array, count, lanes
from hearts_learn.coach.playout.policy import Network

_LENGTHS = np.eye(8, dtype=np.uint8)  # the last stands for any longer suit too
TRAITS = len(BIT) + (len(SUITS) + 1) * len(_LENGTHS)


def hand_traits(hands: Array) -> Array:
    """One more axis, of noughts and ones."""
    by_suit = _LENGTHS.take(count(lanes(hands)), axis=0, mode="clip").reshape(*hands.shape, -1)
    return np.concatenate([bits_of(hands), by_suit, _LENGTHS.take(_with_queen(hands), axis=0)], axis=-1)


def bits_of(masks: Array) -> Array:
    return np.unpackbits(lanes(masks).view(np.uint8), axis=-1, bitorder="little")


def likings_by(network: Network, inputs: Array) -> Array:
    """(hands, traits): the logarithm of the odds for each trait."""
    first, last = network.layers
    likings: Array = np.maximum(inputs @ first.T, 0) @ last.T
    return likings


def for_lengths(liking: Array, lane: int, lengths: Array) -> Array:
    return liking[len(BIT) :].reshape(-1, len(_LENGTHS))[lane].take(lengths, mode="clip")


def for_the_queen(likings: Array, hands: Array) -> Array:
    """For each deal, of `hands` as (hands, deals)."""
    total: Array = np.take_along_axis(likings[:, -len(_LENGTHS) :], _with_queen(hands), axis=1).sum(axis=0)
    return total


def _with_queen(hands: Array) -> Array:
    lengths: Array = np.minimum(count(hands & ALL_SPADES), len(_LENGTHS) - 1) * (hands & QUEEN != 0)
    return lengths

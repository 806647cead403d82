"""Sets of cards as 64-bit masks: a lane of 16 bits to a suit, with the two at the bottom.

With two packs a set is two masks: the cards that it holds at all, and those that it holds twice. The first
axis of an array of sets runs over these copies, and the last over the deals.
"""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from hearts_learn.cards import PACK, SUITS, Card, Cards

Array = NDArray[Any]

LANE = 16
RANKS = len(PACK) // len(SUITS)
HOLDINGS = 1 << RANKS  # how many different sets one suit can make
NO_CARD = LANE - 1  # a place in the lane that no card has

PLACE = {card: SUITS.index(card.suit) * LANE + card.rank - 2 for card in PACK}
CARD_AT = {place: card for card, place in PLACE.items()}
BIT = np.array([1 << place if place in CARD_AT else 0 for place in range(64)], np.uint64)
SUIT_OF = np.array([(HOLDINGS - 1) << (place // LANE * LANE) for place in range(64)], np.uint64)
HIGHEST = np.array([1 << holding.bit_length() >> 1 for holding in range(HOLDINGS)], np.uint16)
ONE = np.uint64(1)


def mask_of(cards: Iterable[Card]) -> np.uint64:
    return np.uint64(sum(1 << PLACE[card] for card in set(cards)))


def suit_mask(suit: str) -> np.uint64:
    return mask_of(PACK.of_suit(suit))


def set_of(cards: Cards, packs: int) -> Array:
    return np.array([mask_of(cards), mask_of(cards.without(cards.unique()))][:packs], np.uint64)


def cards_in(copies: Iterable[Any]) -> Cards:
    return Cards([card for mask in copies for card, place in PLACE.items() if int(mask) >> place & 1]).sorted()


def lanes(masks: Array) -> Array:
    """The same memory with one more axis, over the suits."""
    return masks.astype("<u8", copy=False).view("<u2").reshape(*masks.shape, len(SUITS))


def count(masks: Array) -> Array:
    return np.bitwise_count(masks)


def lowest(masks: Array) -> Array:
    return masks & (~masks + masks.dtype.type(1))


def place_of(bits: Array) -> Array:
    return count(bits - ONE)


def prefer(masks: Array, wanted: Any) -> Array:
    """The wanted cards of each set, or the whole set where it has none of them."""
    kept: Array = masks & wanted
    return kept | masks * (kept == 0)


def joined(first: Array, second: Array) -> Array:
    both: Array = first | second
    if len(both) > 1:
        both[1] |= first[0] & second[0]
    return both


def add(sets: Array, bits: Any) -> None:
    if len(sets) > 1:
        sets[1] |= sets[0] & bits
    sets[0] |= bits


def remove(sets: Array, bits: Any) -> None:
    if len(sets) > 1:
        second = sets[1] & bits
        sets[1] ^= second
        bits = bits ^ second
    sets[0] &= ~bits

"""Lesson 7's maxims, and the three rules of the books in lesson 32. Each function takes an array of hands."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

import hearts_learn as hl
from benchmarks.maxims.twins import NOTHING, TOP_SPADES
from hearts_learn.coach.playout.masks import count, lowest, mask_of, suit_mask


def ranks(suit, ranks):
    return mask_of(hl.Cards([rank + suit for rank in ranks]))


QUEEN, GUARDS, HEARTS = ranks("S", "Q"), ranks("S", "23456789TJ"), suit_mask("H")
ACE_OF_HEARTS, TWO_OF_CLUBS = ranks("H", "A"), ranks("C", "2")


def highest(cards):
    while (longer := count(cards) > 1).any():
        cards = cards ^ lowest(cards) * longer
    return cards


def top_spade(which, *guards):
    """A hand's only top spade, where it has this many guards."""
    return lambda hand: hand & which * ((count(hand & TOP_SPADES) == 1) & np.isin(count(hand & GUARDS), guards))


def in_a_minor(cards_of):
    """The cards that it picks in diamonds, or else in clubs."""

    def picked(hand):
        diamonds, clubs = (cards_of(hand & suit_mask(suit), suit) for suit in "DC")
        return np.where(diamonds, diamonds, clubs)

    return picked


def short_suit(*lengths, has_low):
    return in_a_minor(
        lambda held, suit: held * (np.isin(count(held), lengths) & ((held & ranks(suit, "234") != 0) == has_low))
    )


def ace_over_low_cards(held, suit):
    return held & ranks(suit, "A") * (count(held & ranks(suit, "23456")) >= 3)


def top_of_middle_cards(held, suit):
    return highest(held) * ((count(held) >= 3) & (held & ranks(suit, "234567KA") == 0))


def middle_heart(hand):
    return highest(hand & HEARTS & ~highest(hand & HEARTS) & ranks("H", "789TJ"))


def with_low_hearts(cards_of, has_two):
    return lambda hand: cards_of(hand) * ((count(hand & ranks("H", "23456")) >= 2) == has_two)


# The cards in question, or none where a hand does not raise it. To keep several is to keep at least the lowest.
QUESTIONS = {
    "Q♠, up to 1 guard": top_spade(QUEEN, 0, 1),
    "Q♠, 2 guards": top_spade(QUEEN, 2),
    "Q♠, 3 guards": top_spade(QUEEN, 3),
    "Q♠, 4 guards or more": top_spade(QUEEN, *range(4, 11)),
    "K♠ or A♠, up to 1 guard": top_spade(ranks("S", "KA"), 0, 1),
    "K♠ or A♠, 2 guards": top_spade(ranks("S", "KA"), 2),
    "K♠ or A♠, 3 guards or more": top_spade(ranks("S", "KA"), *range(3, 11)),
    "the highest guard": lambda hand: highest(hand & GUARDS),
    "a suit of 1 or 2, none below 5": short_suit(1, 2, has_low=False),
    "a suit of 1 or 2, with a 2, 3 or 4": short_suit(1, 2, has_low=True),
    "a suit of 3, none below 5": short_suit(3, has_low=False),
    "a suit of 3, with a 2, 3 or 4": short_suit(3, has_low=True),
    "an ace over three cards below 7": in_a_minor(ace_over_low_cards),
    "the top of three or more, all 8 to Q": in_a_minor(top_of_middle_cards),
    "a middle heart, with two hearts below 7": with_low_hearts(middle_heart, has_two=True),
    "a middle heart, with fewer": with_low_hearts(middle_heart, has_two=False),
    "A♥, with two hearts below 7": with_low_hearts(lambda hand: hand & ACE_OF_HEARTS, has_two=True),
    "A♥, with fewer": with_low_hearts(lambda hand: hand & ACE_OF_HEARTS, has_two=False),
    "2♣": lambda hand: hand & TWO_OF_CLUBS,
}


@dataclass(frozen=True)
class BookRule:
    about: np.uint64  # it speaks of a hand with any of these
    is_broken_by: Callable  # a pass
    send: np.uint64 = NOTHING  # in order to obey it
    keep: np.uint64 = NOTHING


BOOKS = {
    "never pass A♥ alone": BookRule(ACE_OF_HEARTS, lambda given: given & HEARTS == ACE_OF_HEARTS, keep=ACE_OF_HEARTS),
    "never pass a low spade": BookRule(GUARDS, lambda given: given & GUARDS != 0, keep=GUARDS),
    "always pass 2♣": BookRule(TWO_OF_CLUBS, lambda given: given & TWO_OF_CLUBS == 0, send=TWO_OF_CLUBS),
}

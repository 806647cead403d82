"""Whatever is typed, the reader gives cards or a CardError that can be read in both languages."""

import random
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import hearts_learn as hl
from hearts_learn.cards import PACK
from tests.cards.test_as_typed import SPELLINGS

PIECES = [
    *"0123456789TJQKACDHStqsh♣♦♥♠♡❤۱۰۷²½ ,،.-—:'\n\0\u200c\u200f\ufe0f\u0650\ud800İß",
    *("10", "of", "-of-", "and", "queen", "spades", "بی", "پیک", "لو", "ی", "و", "QS", " ", " "),
]


def is_read(text):
    try:
        cards = hl.Cards(text)
    except hl.CardError as error:
        assert len(error.say("en")) < 200
        assert error.say("fa").encode()
        return False
    assert set(cards) <= set(PACK)
    assert hl.Cards(str(cards)) == hl.Cards(cards.say("fa")) == cards
    return True


def test_jumbles_of_the_pieces_of_cards():
    rng = random.Random(1)
    assert {is_read("".join(rng.choices(PIECES, k=rng.randint(1, 7)))) for _ in range(8000)} == {True, False}


@settings(max_examples=300)
@given(st.text(st.characters()))
def test_any_text(text):
    is_read(text)


@given(st.lists(st.tuples(st.sampled_from(PACK), st.sampled_from(list(SPELLINGS)))))
def test_each_card_of_a_list_may_be_spelt_its_own_way(typed):
    assert list(hl.Cards(", ".join(SPELLINGS[way](card) for card, way in typed))) == [card for card, _ in typed]


@pytest.mark.parametrize("piece", ["♠", "Q ", "بی ", "-", "9", "of "])
def test_a_very_long_text(piece):
    assert not is_read(piece * 100_000 + "?")


@pytest.mark.slow
def test_every_character_there_is():
    for code in range(sys.maxunicode + 1):
        try:
            assert set(hl.Cards(f"{chr(code)}♠")) <= set(PACK)
        except hl.CardError:
            continue

"""A hand written suit by suit is read as it was meant, or refused because it has two readings."""

import itertools
import random

import pytest

import hearts_learn as hl
from hearts_learn.cards import PACK, SUIT_SYMBOLS, suit_name
from tests.rules.tables import assert_reads_well

HAND = "AS QS 4S KH 9H 2H JC TC 8C 7C 5C 4C 3C"
SUIT_STYLES = [
    SUIT_SYMBOLS.get,
    lambda suit: SUIT_SYMBOLS[suit] + "\ufe0f",
    str,
    str.lower,
    lambda suit: suit_name(suit).say("en"),
    lambda suit: suit_name(suit).say("fa"),
]
LAYOUTS = ["{suit}{ranks}", "{suit} {ranks}", "{suit}: {ranks}", "{suit} - {ranks}", "{ranks}{suit}", "{ranks} {suit}"]
VOIDS = ["-", "—", "--", "void", "none", "خالی", ""]


@pytest.mark.parametrize(
    "typed",
    [
        "AQ4 ♠ K92 ♥ - ♦ JT87543 ♣",
        "AQ4 ♠ K92 ♥ ♦ JT87543 ♣",
        "AQ4♠ K92♥ ♦- JT87543♣",
        "S AQ4 H K92 D - C JT87543",
        "♠: AQ4 ♥: K92 ♦: - ♣: JT87543",
        "♠ AQ4 ♥ K92 ♦ void ♣ JT87543",
        "♠ AQ4 ♥ K92 ♦ ♣ JT87543",
        "♠ A, Q, 4 ♥ K, 9, 2 ♦ - ♣ J, 10, 8, 7, 5, 4, 3",
        "AQ4 of spades, K92 of hearts, no diamonds, JT87543 of clubs",
        "SAQ4HK92DCJT87543",
        "AQ4.K92..JT87543",
        "N:aq4.k92.-.j1087543",
        "AQ4 . K92 . . JT87543",
    ],
)
def test_a_hand_with_a_void(typed):
    assert str(hl.Cards(typed)) == HAND


@pytest.mark.parametrize(
    ("typed", "cards"),
    [
        ("Q♠ - K♥", "QS KH"),
        ("A ♠ - 2 ♦", "AS 2D"),
        ("♠ A, Q ♥ -, ♦ 3", "AS QS 3D"),
        ("♠ K ♥ 2 ♦ 3 ♣ -", "KS 2H 3D"),
        ("- ♠ K ♥ 2 ♦ 3 ♣", "KH 2D 3C"),
        ("♠K ♥2 ♦3 ♣", "KS 2H 3D"),
        ("♠ K♥ 2♦ 3♣", "KH 2D 3C"),
        ("♠A K♥ ♦Q 2♣", "AS KH QD 2C"),
        (".K.2.3", "KH 2D 3C"),
        ("K.2.3.", "KS 2H 3D"),
        ("♠ K ♥ 2 ♦ - ♣ -", "KS 2H"),
        ("♠A 2 of hearts ♦Q ♣3", "AS 2H QD 3C"),
        ("K♣ —♥ J 6♠ Q♦", "KC JS 6S QD"),
        ("♦ -", ""),
    ],
)
def test_dashes_and_spaces_show_what_is_meant(typed, cards):
    assert str(hl.Cards(typed)) == cards


@pytest.mark.parametrize("typed", ["♠ K92 ♥ AQ4 ♦ JT87543 ♣", "♠ K92 ♥ - ♦ AQ4 ♣", "SK92HAQ4DJT87543C"])
def test_two_readings_are_refused_with_both(typed):
    with pytest.raises(hl.CardError, match="no spades or no clubs") as caught:
        hl.Cards(typed)
    assert_reads_well(caught.value)


def test_a_lone_suit_between_cards_may_be_empty_or_have_the_next_rank():
    with pytest.raises(hl.CardError, match="two ways") as caught:
        hl.Cards("K♣ ♥ J 6♠ Q♦")
    assert_reads_well(caught.value)


@pytest.mark.parametrize("typed", ["AQ4.K92.JT87543", "A.K.Q.J.T", "♠AQ ♥", "♠ void AQ", "no QS", "AQ4 K92 - J", "-"])
def test_what_names_no_hand_is_refused(typed):
    with pytest.raises(hl.CardError, match="is not a card"):
        hl.Cards(typed)


def test_any_hand_in_any_style():
    rng, refused = random.Random(1), 0
    styles = list(itertools.product(SUIT_STYLES, LAYOUTS, VOIDS, [" ", ", ", "\n", " / "], ["", " "]))
    for name, layout, void, between, between_ranks in styles * 2:
        if not name("S").isascii() or len(name("S")) == 1 or " " in layout:
            suits = rng.sample("SHDC", 4)
            held = rng.sample(suits, rng.randint(1, 4))
            hand = hl.Cards([rng.sample(PACK.of_suit(suit), rng.randint(1, 5)) for suit in suits if suit in held])
            ten = rng.choice(["T", "10"])
            ranks = {
                suit: between_ranks.join(card[0] for card in hand.of_suit(suit)).replace("T", ten) for suit in suits
            }
            blank = f" {void} " if void.isalpha() else void
            typed = between.join(layout.format(suit=name(suit), ranks=ranks[suit] or blank).strip() for suit in suits)
            try:
                assert hl.Cards(typed) == hand, typed
            except hl.CardError as error:
                # Only a bare suit among spaces leaves room for doubt.
                assert error.message.id in ("cards-two-readings", "cards-two-orders"), typed
                assert (between, void) == (" ", "") and len(held) < 4, typed
                refused += 1
            dotted = ".".join(ranks[suit] or void * (not void.isalpha()) for suit in "SHDC")
            assert hl.Cards(dotted).sorted() == hand.sorted(), dotted
    assert 0 < refused < len(styles) / 20


def test_a_record_and_a_position_read_the_same_hands():
    hands = ["AKQJT98765432 ♠ - ♥ - ♦ - ♣", ".AKQJT98765432..", "S - H - D AKQJT98765432 C -", "♠ ♥ ♦ ♣ AKQJT98765432"]
    match = hl.loads(f"[[deal]]\nhands = {hands}")
    assert list(match.deal.hands) == [PACK.of_suit(suit) for suit in "SHDC"]
    assert hl.position("classic", "AQ4 ♠ K92 ♥ - ♦ JT87543 ♣", "2C").hand == hl.Cards(HAND).sorted()


def test_a_suit_is_typed_as_freely_as_a_card():
    assert {str(hl.Cards(HAND).of_suit(suit)) for suit in ("H", "h", "♥", "Hearts", "دل")} == {"KH 9H 2H"}
    with pytest.raises(hl.CardError, match="“X” is not a suit"):
        hl.Cards(HAND).of_suit("X")

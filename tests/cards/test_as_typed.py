"""Cards as people type and paste them."""

import pytest

import hearts_learn as hl
from hearts_learn.cards import PACK, read_cards
from tests.rules.tables import assert_reads_well

PERSIAN_DIGITS = str.maketrans("0123456789", "۰۱۲۳۴۵۶۷۸۹")
HOLLOW = str.maketrans("♣♦♥♠", "♧♢♡♤")
SPELLINGS = {
    "code": str,
    "lower case": str.lower,
    "mixed case": str.capitalize,
    "10 for T": lambda card: card.replace("T", "10"),
    "suit letter first": lambda card: card[::-1],
    "symbol": lambda card: card.label,
    "hollow symbol": lambda card: card.label.translate(HOLLOW),
    "emoji": lambda card: card.label + "\ufe0f",
    "symbol first": lambda card: card.label[-1] + card.label[:-1],
    "emoji first": lambda card: card.label[-1] + "\ufe0f" + card.label[:-1],
    "symbol apart": lambda card: f"{card.label[:-1]} {card.label[-1]}",
    "Persian digits": lambda card: card.label.translate(PERSIAN_DIGITS),
    "as shown in Persian": lambda card: card.say("fa"),
    "English words": lambda card: card.name.say("en"),
    "English title": lambda card: f"The {card.name.say('en').title()}",
    "Persian words": lambda card: card.name.say("fa"),
    "Arabic keyboard": lambda card: card.name.say("fa").translate(str.maketrans("یک", "يك")),
    "playing-card character": lambda card: chr(
        0x1F0A0 + 16 * "SHDC".index(card.suit) + "_A23456789TJ_QK".index(card[0])
    ),
}


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_every_card_alone_and_in_a_list(spelling):
    typed = [SPELLINGS[spelling](card) for card in PACK]
    assert [hl.Card(text) for text in typed] == list(PACK)
    assert hl.Cards(typed) == PACK
    for between in (" ", ",", ", ", "، ", "\n", "\t", "\u00a0", " \u200f", "; "):
        assert hl.Cards(between.join(typed)) == PACK, repr(between)


@pytest.mark.parametrize(
    ("typed", "cards"),
    [
        ("♠AQ4 ♥K9", "AS QS 4S KH 9H"),
        ("♠AQ4♥K9", "AS QS 4S KH 9H"),
        ("♠ A Q 4  ♥ K 9", "AS QS 4S KH 9H"),
        ("♠: A, Q, 4; ♥: K, 9", "AS QS 4S KH 9H"),
        ("AQ4♠ K9♥", "AS QS 4S KH 9H"),
        ("SAQ4 hk9", "AS QS 4S KH 9H"),
        ("♥A1092", "AH TH 9H 2H"),
        ("♠AQ ♥- ♦2", "AS QS 2D"),
        ("♠AQ4 KH 9♦", "AS QS 4S KH 9D"),
        ("♠Q A ♥", None),
        ("♠Q, A ♥", "QS AH"),
        ("♠AQ, 4 of hearts", "AS QS 4H"),
        ("♠A ♠Q, K♥", "AS QS KH"),
        ("QSKH10D", "QS KH TD"),
        ("QS-KH-2C", "QS KH 2C"),
        ("QS - KH", "QS KH"),
        ("Q-S", "QS"),
        ("['QS', 'KH']", "QS KH"),
        ("ace and king of spades, and the 2 of clubs.", "AS KS 2C"),
        ("queen-of-spades", "QS"),
        ("spade queen", "QS"),
        ("\ufeff\u202bQ\u200e♠\u202c", "QS"),
        ("ＱＳ ١٠❤️", "QS TH"),
        ("بی‌بی پیک", "QS"),
        ("بی بیِ پیک و آس دل", "QS AH"),
        ("بی‌بی‌ی پیک، ۱۰ خشت، هفت‌لوی خاج", "QS TD 7C"),
        ("تک دل", "AH"),
        ("", ""),
        (" ,\u200f", ""),
    ],
)
def test_lists(typed, cards):
    if cards is None:
        with pytest.raises(hl.CardError):
            hl.Cards(typed)
    else:
        assert str(hl.Cards(typed)) == cards


@pytest.mark.parametrize(
    "word",
    ["1H", "11S", "0S", "QX", "Q", "10", "♠", "spades", "joker", "cat", "of", "پیک", "ملکه", "2.5H", "-2H", "🃏"],
)
def test_text_that_is_no_card_is_quoted(word):
    with pytest.raises(hl.CardError, match=f"“{word}” is not a card") as caught:
        hl.Cards(word)
    assert_reads_well(caught.value)


def test_the_word_at_fault_is_the_one_quoted():
    with pytest.raises(hl.CardError, match="“1h”"):
        hl.Cards("QS, 1h, 2C")


@pytest.mark.parametrize(("typed", "complaint"), [("", "none was given"), ("qs kh", "“QS KH” is 2 cards")])
def test_one_card_is_one_card(typed, complaint):
    with pytest.raises(hl.CardError, match=complaint):
        hl.Card(typed)


def test_a_card_may_come_as_often_as_the_packs_hold_it():
    assert str(read_cards("qs Q♠", packs=2)) == "QS QS"
    with pytest.raises(hl.CardError, match=r"Q♠ .*QS.* 2 times"):
        read_cards("qs Q♠")
    with pytest.raises(hl.CardError, match="3 times"):
        read_cards("QS QS QS", packs=2)

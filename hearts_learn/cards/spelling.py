"""From cards as people spell them to their two-letter codes."""

import re
from contextlib import suppress
from functools import cache

from hearts_learn.cards.holdings import DASH, JOINED, PARTED, SPACED, VOID, Mark, by_suits
from hearts_learn.errors import CardError
from hearts_learn.text import LANGUAGES, Message, quoted, say, tidy

_RANK_WORDS = {
    "2": "2 two deuce دو",
    "3": "3 three سه",
    "4": "4 four چهار",
    "5": "5 five پنج",
    "6": "6 six شش شیش",
    "7": "7 seven هفت",
    "8": "8 eight هشت",
    "9": "9 nine نه",
    "T": "t 10 ten ده",
    "J": "j jack knave سرباز",
    "Q": "q queen بیبی",
    "K": "k king شاه",
    "A": "a ace آس اس تک",
}
_SUIT_WORDS = {
    "C": "c ♣ ♧ club clubs گشنیز خاج",
    "D": "d ♦ ♢ diamond diamonds خشت",
    "H": "h ♥ ♡ ❤ heart hearts دل",
    "S": "s ♠ ♤ spade spades پیک",
}
_RANKS = {word: code for code, words in _RANK_WORDS.items() for word in words.split()}
_SUITS = {word: code for code, words in _SUIT_WORDS.items() for word in words.split()}
_CODES = _RANKS | _SUITS | {DASH: DASH} | dict.fromkeys(["void", "none", "no", "nil", "خالی", "هیچ"], VOID)
_FILLERS = {"of", "in", "the", "and", "و", "ی"}
_SEPARATORS = re.compile(r"""([\s,،;؛:·|/_&+()\[\]{}'"‘’“”«»]+|(?<=\w)-(?=\w)|\.(?=\s|$))""")
_PARTING = re.compile(r"[,،;؛·|/\n]")
_JOINING = re.compile(":|of", re.IGNORECASE)
_DASHES = re.compile("[-‐‒—―]+")
_DOTTED = re.compile(r"(?:[nesw]: ?)?((?:[-2-9tjqka 10]*+\.){3}[-2-9tjqka 10]*+)", re.IGNORECASE)
# Spelt with nothing but ranks and suits, yet meant as words unless in capitals.
_WORDS = {"cask", "cast", "cat", "data", "hack", "haha", "hat", "sack", "sat", "stack", "stat", "tad"}
_PIP_ENDING = re.compile(r"لوی?\b")  # as in «هفت‌لوی دل»
_PIECES = re.compile(r"10|[a-z]+|[\u0600-\u06ff]+|.")
_KASRA = "\u0650"
# Unicode's playing cards, which have a knight between the jack and the queen.
_CARD_CHARACTERS = {
    0x1F0A0 + 16 * row + place: f" {rank}{suit} "
    for row, suit in enumerate("SHDC")
    for place, rank in enumerate("_A23456789TJ_QK")
    if rank != "_"
}


@cache
def _other_names() -> list[tuple[re.Pattern[str], str]]:
    """The tables above are for English and Persian. In any other language, a card is read by the name it is given."""
    names = {
        tidy(say("cards-name", lang, rank=Message(f"cards-rank-{at}"), suit=Message(f"cards-suit-{suit}"))): rank + suit
        for lang in LANGUAGES.keys() - {"en", "fa"}
        for at, rank in enumerate(_RANK_WORDS, 2)
        for suit in _SUIT_WORDS
    }
    return [(re.compile(rf"\b{re.escape(name)}\b", re.IGNORECASE), code) for name, code in names.items()]


def card_codes(text: str) -> list[str]:
    """The cards in a text, in order. Commas part cards, unless they only part ranks, as in "♠ A, Q, 4"."""
    for name, code in _other_names():
        text = name.sub(code, tidy(text))
    parts = [part for part in re.split("[,،]", text) if tidy(part).strip()]
    if len(parts) > 1:
        with suppress(CardError):
            return [code for part in parts for code in _codes(part)]
    return _codes(text)


def suit_code(text: str) -> str | None:
    """The suit that a letter, a symbol or a word names."""
    return text if text in _SUIT_WORDS else _SUITS.get(tidy(text).lower())


def _codes(text: str) -> list[str]:
    plain = re.sub(r"بی\s*بی(?:\s*ی\b)?", "بیبی", tidy(text).replace(_KASRA, ""))
    plain = _DASHES.sub(DASH, _PIP_ENDING.sub("", plain.translate(_CARD_CHARACTERS)))
    words = _words(_with_suits_named(plain))
    if not words and any(char.isalpha() for char in text):
        raise _no_card(text)
    as_a_hand = by_suits([mark for word in words for mark in word], text)
    try:
        codes = _card_by_card(words)
    except CardError:
        if as_a_hand is None:
            raise
        return as_a_hand
    if as_a_hand not in (None, codes):
        raise CardError(Message("cards-two-orders", text=quoted(text)))
    return codes


def _with_suits_named(text: str) -> str:
    """PBN gives the four suits from spades down, with only dots between them: "AQ4.K92..JT87543"."""
    dotted = _DOTTED.fullmatch(text.strip("\"'“”"))
    if not dotted or not any(char.isalnum() for char in dotted[1]):
        return text
    return " ".join(f"{suit}{ranks.strip()}" for suit, ranks in zip("♠♥♦♣", dotted[1].split("."), strict=True))


def _words(text: str) -> list[list[Mark]]:
    words, between = [], ""
    for at, piece in enumerate(_SEPARATORS.split(text)):
        if at % 2 or not (codes := _codes_in(piece)):
            between += piece
        else:
            gap = PARTED if _PARTING.search(between) else JOINED if _JOINING.search(between) else SPACED
            words.append([Mark(code, piece, JOINED if nth else gap) for nth, code in enumerate(codes)])
            between = ""
    return words


def _codes_in(word: str) -> list[str]:
    codes = []
    for piece in _PIECES.findall(word.lower()):
        if piece in _FILLERS:
            continue
        # A run of letters that is no word is several one-letter ranks and suits: "AQ", "qs".
        for part in [piece] if piece in _CODES else piece:
            if part not in _CODES or (part != piece and not piece.isascii()):
                raise _no_card(word)
            codes.append(_CODES[part])
    if word.lower() in _WORDS and not word.isupper():
        raise _no_card(word)
    return codes


def _card_by_card(typed: list[list[Mark]]) -> list[str]:
    """Where no suit is empty. The first rank or suit of each run shows which of the two the writer puts first."""
    marks = [mark for word in typed for mark in word]
    for at, mark in enumerate(marks):
        if mark.code == VOID or (mark.code == DASH and at in (0, len(marks) - 1)):
            raise _no_card(mark.word)
    for word in typed:
        if sorted((mark.is_suit, mark.is_blank) for mark in word) == [(False, True), (True, False)]:  # as in "♦-"
            raise _no_card(word[0].word)
    words = [kept for word in typed if (kept := [mark for mark in word if not mark.is_blank])]
    codes: list[str] = []
    pending: list[Mark] = []
    for at, word in enumerate(words):
        if len(pending) == 1 and pending[0].is_suit and word[0].gap == PARTED:
            raise _no_card(pending[0].word)
        pending += word
        following = words[at + 1] if at + 1 < len(words) else []
        if _is_complete(pending) and not _continues(pending, following, words[at + 2 : at + 3]):
            codes += _pair_up(pending)
            pending = []
    return codes + _pair_up(pending)


def _is_complete(marks: list[Mark]) -> bool:
    return marks[0].is_suit != marks[-1].is_suit


def _continues(marks: list[Mark], following: list[Mark], after: list[list[Mark]]) -> bool:
    """Whether bare ranks go on a suit-first list, as in "♠ A Q 4", and are not the start of "A of hearts"."""
    if not marks[0].is_suit or not following or any(mark.is_suit for mark in following):
        return False
    names_their_suit = bool(after) and len(after[0]) == 1 and after[0][0].is_suit and len(after[0][0].word) > 1
    return not names_their_suit or marks[0].word != marks[-1].word


def _pair_up(marks: list[Mark]) -> list[str]:
    if marks and not _is_complete(marks):
        raise _no_card(marks[-1].word)
    suit_first = bool(marks) and marks[0].is_suit
    codes: list[str] = []
    suit, has_rank = "", True
    for mark in marks if suit_first else reversed(marks):
        if not mark.is_suit:
            codes.append(mark.code + suit)
            has_rank = True
        elif has_rank:
            suit, has_rank = mark.code, False
        else:
            raise _no_card(mark.word)
    return codes if suit_first else codes[::-1]


def _no_card(word: str) -> CardError:
    return CardError(Message("cards-not-a-card", text=quoted(word)))

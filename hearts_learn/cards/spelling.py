"""From cards as people spell them to their two-letter codes."""

import re
from contextlib import suppress

from hearts_learn.errors import CardError
from hearts_learn.text import Message, quoted, tidy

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
_FILLERS = {"of", "the", "and", "و", "ی"}
_SEPARATORS = re.compile(r"""[\s,،;؛:·|/_&+()\[\]{}'"‘’“”«»]+|(?<=\w)-(?=\w)|(?<=\s)-(?=\s)|\.(?=\s|$)""")
# Spelt with nothing but ranks and suits, yet meant as words unless in capitals.
_WORDS = {"cask", "cast", "cat", "data", "hack", "haha", "hat", "sack", "sat", "stack", "stat", "tad"}
_VOID_SUIT = re.compile(r"[♣♧♦♢♥♡❤♠♤] ?[-—](?=[\s,،]|$)")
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

_Token = tuple[str, str]  # a rank's or a suit's code, and the word that it was typed in


def card_codes(text: str) -> list[str]:
    """The cards in a text, in order. Commas part cards, unless they only part ranks, as in "♠ A, Q, 4"."""
    parts = [part for part in re.split("[,،]", text) if tidy(part).strip()]
    if len(parts) > 1:
        with suppress(CardError):
            return [code for part in parts for code in _codes(part)]
    return _codes(text)


def _codes(text: str) -> list[str]:
    """The first rank or suit shows which of the two the writer puts first."""
    plain = re.sub(r"بی\s*بی(?:\s*ی\b)?", "بیبی", tidy(text).replace(_KASRA, ""))
    plain = plain.translate(_CARD_CHARACTERS)
    plain = _PIP_ENDING.sub("", _VOID_SUIT.sub(" ", plain))
    words = [tokens for word in _SEPARATORS.split(plain) if (tokens := _tokens(word))]
    if not words and any(char.isalpha() for char in text):
        raise _no_card(text)
    codes: list[str] = []
    pending: list[_Token] = []
    for at, word in enumerate(words):
        pending += word
        following = words[at + 1] if at + 1 < len(words) else []
        if _is_complete(pending) and not _continues(pending, following, words[at + 2 : at + 3]):
            codes += _pair_up(pending)
            pending = []
    return codes + _pair_up(pending)


def _tokens(word: str) -> list[_Token]:
    tokens = []
    for piece in _PIECES.findall(word.lower()):
        if piece in _FILLERS:
            continue
        # A run of letters that is no word is several one-letter ranks and suits: "AQ", "qs".
        for part in [piece] if piece in _RANKS or piece in _SUITS else piece:
            code = _RANKS.get(part) or _SUITS.get(part)
            if code is None or (part != piece and not piece.isascii()):
                raise _no_card(word)
            tokens.append((code, word))
    if word.lower() in _WORDS and not word.isupper():
        raise _no_card(word)
    return tokens


def _is_suit(token: _Token) -> bool:
    return token[0] in _SUIT_WORDS


def _is_complete(tokens: list[_Token]) -> bool:
    return _is_suit(tokens[0]) != _is_suit(tokens[-1])


def _continues(tokens: list[_Token], following: list[_Token], after: list[list[_Token]]) -> bool:
    """Whether bare ranks go on a suit-first list, as in "♠ A Q 4", and are not the start of "A of hearts"."""
    if not _is_suit(tokens[0]) or not following or any(map(_is_suit, following)):
        return False
    names_their_suit = bool(after) and len(after[0]) == 1 and _is_suit(after[0][0]) and len(after[0][0][1]) > 1
    return not names_their_suit or tokens[0][1] != tokens[-1][1]


def _pair_up(tokens: list[_Token]) -> list[str]:
    if tokens and not _is_complete(tokens):
        raise _no_card(tokens[-1][1])
    suit_first = bool(tokens) and _is_suit(tokens[0])
    codes: list[str] = []
    suit, has_rank = "", True
    for code, word in tokens if suit_first else reversed(tokens):
        if code not in _SUIT_WORDS:
            codes.append(code + suit)
            has_rank = True
        elif has_rank:
            suit, has_rank = code, False
        else:
            raise _no_card(word)
    return codes if suit_first else codes[::-1]


def _no_card(word: str) -> CardError:
    return CardError(Message("cards-not-a-card", text=quoted(word)))

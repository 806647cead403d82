"""Text as people type and paste it, made plain before anything reads it."""

import difflib
import operator
import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

_ZWNJ = "\u200c"
_LOOKALIKES = str.maketrans("يىك−–", "ییک--")
_LONGEST_QUOTE = 60


def _plain(char: str) -> str:
    category = unicodedata.category(char)
    if char == _ZWNJ or category == "Zs":
        return " "
    if category == "Cf" or "\ufe00" <= char <= "\ufe0f" or "\u064b" <= char <= "\u0652":
        return ""
    return str(unicodedata.digit(char)) if category == "Nd" else char


def tidy(text: str) -> str:
    """With ASCII digits and ordinary spaces, and without direction marks, emoji selectors or Persian vowel marks."""
    if not text.isascii():
        text = "".join(map(_plain, unicodedata.normalize("NFKC", text))).translate(_LOOKALIKES)
    return text.strip()


def as_name(text: str, joiner: str = "_") -> str:
    """A name in any case, with spaces, hyphens or underscores, in one spelling."""
    return re.sub(r"[\s_-]+", joiner, tidy(text).lower())


def whole_number(value: Any) -> int | None:
    """The whole number that a value is or spells, if any."""
    if isinstance(value, str):
        text = tidy(value)
        return int(text) if re.fullmatch(r"[+-]?[0-9]{1,40}", text) else None
    if isinstance(value, float) and value.is_integer():
        return int(value)
    if not isinstance(value, bool):
        with suppress(TypeError):
            return operator.index(value)
    return None


def closest(word: str, known: Iterable[str]) -> str:
    """The known word that is most like this one."""
    return difflib.get_close_matches(word[:_LONGEST_QUOTE], list(known), n=1, cutoff=0)[0]


def printable(text: str) -> str:
    """With a space for each character that a terminal would obey or not show. Persian needs its half-space."""
    return "".join(char if char.isprintable() or char == _ZWNJ else " " for char in text)


def quoted(value: object) -> str:
    """A user's input, short and printable enough to quote in an error."""
    try:
        text = value if isinstance(value, str) else repr(value)
    except ValueError:  # an integer with more digits than Python will print
        text = "…"
    text = printable(text[: _LONGEST_QUOTE + 1])
    return f"“{text[:_LONGEST_QUOTE]}…”" if len(text) > _LONGEST_QUOTE else f"“{text}”"

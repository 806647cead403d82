"""Values that select a variant of a Fluent message by what they are, and print as the reader's language needs."""

from functools import cache

from babel import Locale
from babel.numbers import get_decimal_symbol
from fluent.runtime.types import FluentFloat, FluentInt, FluentType

from hearts_learn.text.catalogue import is_right_to_left, locale_of

# Babel names a language's numbering system but has no digits. These are the zeros of those that it gives as defaults.
_ZEROS = {
    "latn": "0", "arab": "٠", "arabext": "۰", "beng": "০", "deva": "०", "mymr": "၀", "tibt": "༠",
    "adlm": "𞥐", "cakm": "𑄶", "hmnp": "𞅀", "mtei": "꯰", "nkoo": "߀", "olck": "᱐",
}  # fmt: skip


@cache
def _digits(lang: str) -> dict[int, int]:
    zero = ord(_ZEROS[locale_of(lang).default_numbering_system])
    return {ord("0") + digit: zero + digit for digit in range(10)}


def in_own_digits(text: str, lang: str) -> str:
    return text.translate(_digits(lang))


def written(number: float, lang: str) -> str:
    """A whole number as it is, any other to one decimal place."""
    text = in_own_digits(str(abs(number)), lang)
    if isinstance(number, float):
        text = text.replace(".", get_decimal_symbol(locale_of(lang), numbering_system="default"))
    if number >= 0:
        return text
    # Without the isolate, right-to-left text puts the sign on the wrong side.
    return f"\u2066−{text}\u2069" if is_right_to_left(lang) else f"−{text}"


class _Whole(FluentInt):
    def format(self, locale: Locale) -> str:
        return written(int(self), locale.language)


class _Fraction(FluentFloat):
    def format(self, locale: Locale) -> str:
        return written(float(self), locale.language)


class Isolated(FluentType, str):
    """Text that may run in either direction, such as a name, and must not disturb the sentence around it."""

    def format(self, locale: Locale) -> str:  # type: ignore[override]
        return f"\u2068{self}\u2069" if is_right_to_left(locale.language) else str(self)


def number_for_fluent(number: float) -> object:
    # Rounded first, so that 1.04 reads "1 point" and not "1 points".
    rounded = round(number, 1)
    return _Whole(int(rounded)) if rounded == int(rounded) else _Fraction(rounded)

"""Numbers that pick a plural form in Fluent and print in the reader's digits."""

from babel import Locale
from fluent.runtime.types import FluentFloat, FluentInt

from hearts_learn.text.catalogue import RIGHT_TO_LEFT

_DIGITS = {"fa": str.maketrans("0123456789.", "۰۱۲۳۴۵۶۷۸۹٫")}


def in_own_digits(text: str, lang: str) -> str:
    return text.translate(_DIGITS.get(lang, {}))


def written(number: float, lang: str) -> str:
    """A whole number as it is, any other to one decimal place."""
    size = f"{abs(number):.1f}".removesuffix(".0") if isinstance(number, float) else str(abs(number))
    text = in_own_digits(size, lang)
    if number >= 0 or size == "0":
        return text
    # Without the isolate, right-to-left text puts the sign on the wrong side.
    return f"\u2066−{text}\u2069" if lang in RIGHT_TO_LEFT else f"−{text}"


class _Whole(FluentInt):
    def format(self, locale: Locale) -> str:
        return written(int(self), locale.language)


class _Fraction(FluentFloat):
    def format(self, locale: Locale) -> str:
        return written(float(self), locale.language)


def for_fluent(number: float) -> object:
    # Rounded first, so that 1.04 reads "1 point" and not "1 points".
    rounded = round(number, 1)
    return _Whole(int(rounded)) if rounded == int(rounded) else _Fraction(rounded)

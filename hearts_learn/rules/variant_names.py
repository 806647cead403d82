"""The names that people know the variants by, however they are typed."""

import re
import unicodedata
from collections.abc import Collection, Iterator

from hearts_learn.errors import RulesError
from hearts_learn.text import LANGUAGES, Message, closest, quoted, say, tidy

# Besides its title in each language. Most of the Persian ones are the loanwords that players use.
OTHER_NAMES = {
    "classic": ("rickety-kate", "hearts", "هارتز", "هارتس", "بی‌دل", "ریکتی کیت"),
    "kitty": ("کیتی", "هارتز با کیتی"),
    "omnibus": ("اومنیبوس",),
    "three-player": ("هارتز ۳ نفره",),
    "five-player": ("هارتز ۵ نفره",),
    "booster-nines": ("بوستر ناینز",),
    "cancellation": ("کنسلیشن هارتز",),
    "spot": ("اسپات هارتز",),
    "black-maria-four": ("بلک ماریا چهارنفره",),
    "dirty-nasty": ("درتی نستی فیلتی هارتز", "درتی نستی"),
    "huse": ("هیوز", "هارتز دونفره", "هارتز ۲ نفره", "هارتز دونفره‌ی هیوز"),
    "dummy": ("دامی هارتز",),
}
_THE_GAME = re.compile("hearts|هارتز|هارتس")
_SEPARATORS = re.compile(r"[\s_\-ـ]+")


def _key(name: str) -> str:
    """Without spaces, marks on letters, or the word Hearts, which people put before, after or nowhere."""
    letters = unicodedata.normalize("NFD", tidy(name).lower().replace("ۀ", "ه"))
    joined = _SEPARATORS.sub("", "".join(char for char in letters if not unicodedata.combining(char)))
    return _THE_GAME.sub("", joined, count=1) or joined


def names_of(variant: str) -> Iterator[str]:
    yield variant
    yield from OTHER_NAMES.get(variant, ())
    yield from (say(f"labels-variant-{variant}", lang) for lang in LANGUAGES)


def read_variant_name(given: object, variants: Collection[str]) -> str:
    """Which of the variants is meant. The error suggests a name in the script that was typed."""
    if isinstance(given, str) and given in variants:
        return given
    known: dict[str, tuple[str, str]] = {}
    for variant in variants:
        for name in names_of(variant):
            known.setdefault(_key(name), (variant, name))
    key = _key(given) if isinstance(given, str) else ""
    if key in known:
        return known[key][0]
    near = closest(key, [each for each in known if each.isascii() == key.isascii()])
    variant, name = known[near]
    raise RulesError(Message("options-unknown-variant", given=quoted(given), near=variant if key.isascii() else name))

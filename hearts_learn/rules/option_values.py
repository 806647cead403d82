"""The values that each option takes, and reading them as people type them."""

import re
from collections.abc import Iterable, Mapping, Set
from contextlib import suppress
from itertools import islice

from hearts_learn.cards import Card, Cards
from hearts_learn.errors import CardError, RulesError
from hearts_learn.rules.penalties import TABLES, Penalties
from hearts_learn.text import Joined, Message, as_name, closest, quoted, tidy, whole_number

DIRECTIONS = ("left", "right", "across", "left2", "right2")
PASSES = (*DIRECTIONS, "hold", "scatter", "mix", "call")
MOST_POINTS = 10**9

CHOICES = {
    "kitty_to": ("first_trick", "first_points"),
    "opening": ("lowest_club", "dealers_left", "queen_taker"),
    "hearts_lead": ("when_broken", "any_time"),
    "charging": ("none", "one", "any"),
    "moon": ("choice", "subtract", "add", "add_unless_losing", "wins", "reverse", "none"),
    "exact_target": ("none", "halve", "zero"),
    "tie": ("share", "play_on"),
    "teams": ("none", "pooled", "individual"),
    "dummy": ("none", "shared", "auction"),
}
RANGES = {
    "players": (2, 10),
    "packs": (1, 2),
    "hand_size": (0, 52),
    "pass_size": (1, 4),
    "bonus_points": (0, MOST_POINTS),
    "lone_doubler": (0, MOST_POINTS),
    "target": (1, MOST_POINTS),
}
_SWITCH_WORDS = {
    **dict.fromkeys(["true", "yes", "on", "1", "بله"], True),
    **dict.fromkeys(["false", "no", "off", "0", "نه", "خیر"], False),
}


def read_value(option: str, value: object) -> object:
    """The one spelling of an option's value."""
    if option in CHOICES:
        return _choice(option, "none" if value is None else value, CHOICES[option])
    if option in RANGES:
        return _number(option, value, *RANGES[option])
    try:
        return _READERS.get(option, read_switch)(option, value)
    except CardError as error:
        raise RulesError(Message("options-bad-card", option=option, cause=error.message)) from error


def pass_words(value: object) -> list[str] | None:
    """The words of a cycle or a call, from text or a list of them."""
    if isinstance(value, list | tuple) and all(isinstance(word, str) for word in value):
        value = " ".join(value)
    if not isinstance(value, str):
        return None
    return re.sub(r"[\s,،;/_-]+", " ", tidy(value).lower()).replace(" 2", "2").split()


def listed(value: object, most: int) -> list[object] | None:
    """The items of a list, or the words of a text; one more than `most` is enough to tell that they are too many."""
    if isinstance(value, str):
        value = re.sub("[,،;]", " ", tidy(value)).split()
    if isinstance(value, Iterable) and not isinstance(value, Mapping | Set | bytes | bytearray):
        with suppress(TypeError):  # NumPy's single numbers say that they are iterable
            return list(islice(value, most + 1))
    return None


def _choice(option: str, value: object, choices: Iterable[str]) -> str:
    known = {as_name(choice): choice for choice in choices}
    name = re.sub("['’]", "", as_name(value)) if isinstance(value, str) else ""
    if name not in known:
        nearest = known[closest(name, known)]
        every = Joined(known.values(), "or")
        raise RulesError(Message("options-bad-choice", option=option, given=quoted(value), known=every, near=nearest))
    return known[name]


def _number(option: str, value: object, least: int, most: int) -> int:
    number = whole_number(value)
    if number is None or not least <= number <= most:
        raise RulesError(Message("options-bad-number", option=option, given=quoted(value), least=least, most=most))
    return number


def read_switch(option: str, value: object) -> bool:
    if isinstance(value, int) and value in (0, 1):
        return bool(value)
    word = as_name(value) if isinstance(value, str) else ""
    if word not in _SWITCH_WORDS:
        raise RulesError(Message("options-bad-switch", option=option, given=quoted(value)))
    return _SWITCH_WORDS[word]


def is_true(name: str, value: object) -> bool:
    """As `if` would take it, which an array of several values does not allow."""
    try:
        return bool(value)
    except ValueError:
        return read_switch(name, value)


def _passing(option: str, value: object) -> str:
    words = pass_words(value)
    if not words:
        return _choice(option, value, PASSES)
    return " ".join(word if word in PASSES else _choice(option, word, PASSES) for word in words)


def _is_nothing(value: object) -> bool:
    return value is None or (isinstance(value, str) and as_name(value) in ("", "none"))


def _removed(option: str, value: object) -> str:
    return "" if _is_nothing(value) else str(Cards(value).sorted())


def _one_card(option: str, value: object) -> str:
    return "" if _is_nothing(value) else str(Card(value))


def _penalties(option: str, value: object) -> str | Penalties:
    if not isinstance(value, Mapping):
        return _choice(option, value, TABLES)
    points: dict[str, int] = {}
    for cards, worth in value.items():
        for card in Cards(cards) or [Card(cards)]:
            if card in points:
                raise RulesError(Message("options-card-twice", option=option, card=card))
            points[card] = _number(f"{option}.{card}", worth, 0, MOST_POINTS)
    table = Penalties(points)
    return next((name for name, named in TABLES.items() if named == table), table)


_READERS = {
    "passing": _passing,
    "removed": _removed,
    "bonus": _one_card,
    "doubler": _one_card,
    "penalties": _penalties,
}

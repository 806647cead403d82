"""What an option is, the kinds of value that one takes, and reading them as people type them."""

import re
from collections.abc import Callable, Iterable, Mapping, Set
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice
from typing import Any, TypeVar

from hearts_learn.cards import Card, Cards
from hearts_learn.errors import CardError, RulesError
from hearts_learn.rules.penalties import TABLES, Penalties
from hearts_learn.text import Joined, Message, as_name, closest, quoted, tidy, whole_number

DIRECTIONS = ("left", "right", "across", "left2", "right2")
PASSES = (*DIRECTIONS, "hold", "scatter", "mix", "call")
MOST_POINTS = 10**9
POINTS = range(MOST_POINTS + 1)

T = TypeVar("T")
# Whole numbers, a few words, or a function that reads a value.
Values = range | tuple[str, ...] | Callable[[str, object], object]

_SWITCH_WORDS = {
    **dict.fromkeys(["true", "yes", "on", "1", "بله"], True),
    **dict.fromkeys(["false", "no", "off", "0", "نه", "خیر"], False),
}


@dataclass(frozen=True)
class Option:
    """One option, as a field of `Rules` declares it. Its wording is in labels.ftl, under ids made from its name."""

    name: str
    values: Values
    group: str  # its section, in the builder and in the rules in words
    doc: str
    says: Callable[[Any], object] | None  # for which rules its own sentence ends that section

    def read(self, value: object) -> object:
        """The one spelling of a value."""
        if isinstance(self.values, range):
            return _number(self.name, value, self.values[0], self.values[-1])
        if isinstance(self.values, tuple):
            return _choice(self.name, "none" if value is None else value, self.values)
        try:
            return self.values(self.name, value)
        except CardError as error:
            raise RulesError(Message("options-bad-card", option=self.name, cause=error.message)) from error

    def wording(self, kind: str, *more: str, **values: object) -> Message:
        """Its label ("option"), its "help", one "value", or the sentence that it "says"."""
        return Message("-".join(("labels", kind, self.name, *more)).replace("_", "-"), **values)


def option(default: T, values: Values, group: str, doc: str, says: Callable[[Any], object] | None = None) -> T:
    """Declares a field of `Rules`. The default is Classic's."""
    return field(default=default, metadata={"values": values, "group": group, "doc": doc, "says": says})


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


def pass_cycle(option: str, value: object) -> str:
    words = pass_words(value)
    if not words:
        return _choice(option, value, PASSES)
    return " ".join(word if word in PASSES else _choice(option, word, PASSES) for word in words)


def _is_nothing(value: object) -> bool:
    return value is None or (isinstance(value, str) and as_name(value) in ("", "none"))


def some_cards(option: str, value: object) -> str:
    return "" if _is_nothing(value) else str(Cards(value).sorted())


def one_card(option: str, value: object) -> str:
    return "" if _is_nothing(value) else str(Card(value))


def penalty_table(option: str, value: object) -> str | Penalties:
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

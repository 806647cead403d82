"""What a deal asks of the person who enters it, and their answers in one spelling."""

import re
from typing import NamedTuple

from hearts_learn.cards import Card, Cards
from hearts_learn.errors import RulesError
from hearts_learn.rules.decisions import read_moon_choice
from hearts_learn.rules.option_values import pass_words
from hearts_learn.text import Message, as_name, quoted, tidy, whole_number

# In the order in which they are first asked.
KINDS = (
    *("call", "hand", "pass", "declined", "received", "bid", "dummy", "charge", "leader"),
    *("play", "kitty", "discard", "moon"),
)
DECISIONS = ("call", "pass", "bid", "charge", "play", "discard", "moon")  # the rest are facts that turn up
BY_SEAT = ("bid", "charge")
UNKNOWN = "unknown"
_MAY_BE_UNKNOWN = ("pass", "kitty")
_MOST_CARDS = 104

Value = Card | Cards | str | int | tuple[int, ...] | None


class Ask(NamedTuple):
    """What has to be entered next."""

    kind: str
    seat: int | None = None  # who decides; None for a fact
    holder: int | None = None  # whose cards they are
    size: int | None = None  # how many cards, where that is fixed


class Entry(NamedTuple):
    """One answer. A card played does not say whose it was, so that it can follow a correction."""

    kind: str
    value: Value  # None for a pass or a kitty that is not remembered
    seat: int | None = None  # only for a bid or a charge

    def answers(self, ask: Ask | None) -> bool:
        return ask is not None and self.kind == ask.kind and self.seat in (None, ask.seat)

    @property
    def is_decision(self) -> bool:
        return self.kind in DECISIONS and self.value is not None

    @property
    def cards(self) -> Cards:
        return Cards(self.value) if isinstance(self.value, Card | Cards) else Cards()


def cannot(reason: str, /, **values: object) -> RulesError:
    return RulesError(Message(f"study-{reason}", **values))


def read_entries(kind: str, typed: object, seat: int | None = None) -> list[Entry]:
    """One entry, or one for each card played. Whether they fit the deal is not looked at."""
    if kind != "play":
        return [Entry(kind, _read_value(kind, typed), seat if kind in BY_SEAT else None)]
    return [Entry(kind, card) for card in _read_cards(typed)]


def is_unknown(typed: object) -> bool:
    return typed is None or (isinstance(typed, str) and as_name(typed) == UNKNOWN)


def _read_value(kind: str, typed: object) -> Value:
    if kind in _MAY_BE_UNKNOWN and is_unknown(typed):
        return None
    match kind:
        case "call":
            if not (words := pass_words(typed)):
                raise cannot("not-a-call", given=quoted(typed))
            return " ".join(words)
        case "moon":
            return read_moon_choice(typed)
        case "bid" | "leader":
            return _read_number(typed)
        case "declined":
            seats = re.findall(r"[^\s,،]+", tidy(typed)) if isinstance(typed, str) else typed
            return tuple(sorted({*map(_read_number, seats if isinstance(seats, list | tuple) else [seats])}))
    cards = _read_cards(typed)
    return cards if kind == "pass" else cards.sorted()


def _read_cards(typed: object) -> Cards:
    if len(cards := Cards(typed)) > _MOST_CARDS:
        raise cannot("too-many-cards", count=len(cards))
    return cards


def _read_number(typed: object) -> int:
    number = whole_number(typed)
    if number is None or not 0 <= number < 100:
        raise cannot("not-a-number", given=quoted(typed))
    return number

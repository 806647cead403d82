"""The keys of a record, and the shapes of their values."""

from typing import Any

from hearts_learn.cards import Cards
from hearts_learn.records.faults import fault, under
from hearts_learn.rules.options import OPTIONS
from hearts_learn.study.entries import UNKNOWN
from hearts_learn.text import as_name, closest, quoted, tidy

FORMAT = 2  # the latest; a record that needs none of its keys is written as format 1
UNDECIDED = "?"
STUDY_KEYS = ("title", "hand", "passed", "declined", "earlier", "waiting", "notes", "branch")  # each needs `seat`
KEYS = {
    "top": ("format", "rules", "names", "start", "seed", "options", "deal", "seat", "title"),
    "deal": (
        *("dealer", "hands", "dummy", "kitty", "pass"),
        *("call", "passes", "received", "bids", "charges", "plays", "discards", "moon"),
        *("leader", "hand", "passed", "declined", "earlier", "waiting", "notes", "branch"),
    ),
    "options": tuple(OPTIONS),
    "branch": ("of", "after", "guessed", "moves", "waiting", "notes"),
    "earlier": ("rounds", "gone", "hearts_broken", "passed", "received", "kitty", "discards"),
}


def read_keys(table: object, part: str) -> dict[str, Any]:
    """One part of a record, with each key in its one spelling."""
    if not isinstance(table, dict):
        raise fault("not-a-table", part=part, given=quoted(table))
    values = {}
    for typed, value in table.items():
        key = as_name(typed)
        if key not in KEYS[part]:
            near = closest(key, KEYS[part])
            if home := next((other for other, keys in KEYS.items() if key in keys), None):
                raise fault("misplaced-key", given=quoted(typed), home=home, near=near)
            raise fault("unknown-key", given=quoted(typed), near=near)
        if key in values:
            raise fault("key-twice", key=key)
        values[key] = value
    return values


def tables_in(value: object) -> list[Any]:
    """From under [[double]] brackets, or single ones."""
    return [] if value is None else value if isinstance(value, list) else [value]


def is_unknown(value: object) -> bool:
    return isinstance(value, str) and as_name(value) == UNKNOWN


def cards_in(value: object, key: str) -> Cards:
    """From one string, or a list split anyhow."""
    with under(key):
        return Cards(value)


def by_seat(value: object, key: str, players: int) -> list[Any]:
    if not isinstance(value, list):
        raise fault("not-by-seat", key=key, players=players, given=quoted(value))
    if len(value) != players:
        raise fault("seat-count", key=key, players=players, count=len(value))
    return value


def decisions_in(value: object, key: str, players: int) -> dict[int, object]:
    """For the seats that have decided. A list that ends in "?" may leave out the seats after it."""
    if isinstance(value, list) and value and _is_undecided(value[-1]):
        value = value + [UNDECIDED] * (players - len(value))
    return {seat: choice for seat, choice in enumerate(by_seat(value, key, players)) if not _is_undecided(choice)}


def _is_undecided(choice: object) -> bool:
    return isinstance(choice, str) and tidy(choice) in (UNDECIDED, "؟")

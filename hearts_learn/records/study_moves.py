"""How a record spells a study's moves, and names the one that a note or a branch is on."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from hearts_learn.cards import Card, Cards
from hearts_learn.errors import CardError
from hearts_learn.records.faults import fault
from hearts_learn.study import Entry
from hearts_learn.study.entries import BY_SEAT, KINDS, UNKNOWN, read_entries
from hearts_learn.study.limits import MOST_MOVES, check_limit
from hearts_learn.study.moves import START, Move
from hearts_learn.text import quoted, tidy

_KIND = re.compile(r"([a-z]+) ?(\d?)")
_CARDS_TO_A_ROW = 12


def labels(moves: Sequence[Move]) -> list[str]:
    """A card played goes by its code, and another move by its kind. One that comes again has "#2" after it."""
    seen, found = Counter[str](), []
    for move in moves:
        name = str(move.entry.value) if move.entry.kind == "play" else _kind(move.entry)
        seen[name] += 1
        found.append(name if seen[name] == 1 else f"{name} #{seen[name]}")
    return found


def place_of(typed: object, moves: Sequence[Move]) -> int:
    name, _, nth = (part.strip() for part in tidy(typed).partition("#")) if isinstance(typed, str) else ("", "", "")
    kind = _KIND.fullmatch(name.lower())
    try:
        name = " ".join(filter(None, kind.groups())) if kind and kind[1] in (*KINDS, START.entry.kind) else Card(name)
    except CardError:
        name = ""
    label = str(name) if nth in ("", "1") else f"{name} #{nth}"
    if label not in (known := labels(moves)):
        raise fault("no-such-move", given=quoted(typed))
    return known.index(label)


def spelt(entries: Sequence[Entry]) -> Iterator[str]:
    for is_play, run in groupby(entries, lambda entry: entry.kind == "play"):
        found = list(run)
        if not is_play:
            yield from (f"{_kind(entry)}: {as_text(entry)}".strip() for entry in found)
        for at in range(0, len(found) * is_play, _CARDS_TO_A_ROW):
            yield " ".join(map(as_text, found[at : at + _CARDS_TO_A_ROW]))


def as_text(entry: Entry) -> str:
    value = entry.value
    if isinstance(value, tuple) and not isinstance(value, Cards):
        return " ".join(map(str, value))
    return UNKNOWN if value is None else str(value)


def read_moves(typed: object) -> list[Entry]:
    """Rows such as "2C 5C" for cards played, "pass: QS KS AS" or "bid 2: 5"."""
    entries: list[Entry] = []
    for row in typed if isinstance(typed, list) else [typed]:
        if not isinstance(row, str):
            raise fault("not-a-move", given=quoted(row))
        name, colon, value = tidy(row).partition(":")
        kind = _KIND.fullmatch(name.strip().lower())
        if not colon:
            entries += read_entries("play", row)
        elif kind and kind[1] in KINDS and bool(kind[2]) == (kind[1] in BY_SEAT):
            entries += read_entries(kind[1], value.strip(), int(kind[2]) if kind[2] else None)
        else:
            raise fault("not-a-move", given=quoted(row))
        check_limit("moves", len(entries), MOST_MOVES)
    return entries


def _kind(entry: Entry) -> str:
    return entry.kind if entry.seat is None else f"{entry.kind} {entry.seat}"

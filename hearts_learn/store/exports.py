"""A learner's progress as a JSON file, and merging such a file in."""

import json
import math
import sqlite3
from typing import Any, get_args, get_type_hints

from hearts_learn.errors import RecordError
from hearts_learn.store import standing
from hearts_learn.store.learner import Learner, plain_name
from hearts_learn.store.rows import KINDS, LONGEST_ID, LONGEST_TEXT, MOST_STARS, merge, rows_of
from hearts_learn.text import Message, quoted

FORMAT = 1
MARK = "hearts-learn progress"
MOST_MEGABYTES = 7
MOST_BYTES = MOST_MEGABYTES * 10**6
_YEAR_2200 = 7_258_118_400
_RANGES = {
    "at": (0, _YEAR_2200),
    "stars": (1, MOST_STARS),
    "credit": (0, 1),
    "difficulty": (0, 4000),
    "seat": (0, 9),
    "place": (1, 10),
    "total": (-(10**18), 10**18),
}


def export(learner: Learner) -> str:
    tables = learner.database.read(lambda db: {table: rows_of(db, table, learner.id) for table in KINDS})
    rows = {table: [row._asdict() for row in found] for table, found in tables.items()}
    return json.dumps({"kind": MARK, "format": FORMAT, "name": learner.name(), **rows}, separators=(",", ":")) + "\n"


def import_into(learner: Learner, data: bytes) -> int:
    """Returns how many things were new. All of the file is checked before any of it is stored."""
    name, tables = _read(data)

    def work(db: sqlite3.Connection) -> int:
        db.execute("UPDATE learners SET name = ? WHERE learner = ? AND name = ''", (name, learner.id))
        before = {table: set(rows_of(db, table, learner.id)) for table in tables}
        for table, rows in tables.items():
            merge(db, table, learner.id, rows)
        new = {table: len(set(rows_of(db, table, learner.id)) - before[table]) for table in tables}
        if new["attempts"]:
            standing.recount(db, learner.id)
        return sum(new.values())

    return learner.write(work)


def _fault(name: str, /, **values: object) -> RecordError:
    return RecordError(Message(f"progress-bad-{name}", **values))


def _read(data: bytes) -> tuple[str, dict[str, list[Any]]]:
    if len(data) > MOST_BYTES:
        raise _fault("size", most=MOST_MEGABYTES)
    try:
        content = json.loads(data)
    except json.JSONDecodeError as error:
        raise _fault("json", line=error.lineno) if error.pos else _fault("kind") from None
    except (ValueError, RecursionError):
        raise _fault("kind") from None
    if not isinstance(content, dict) or content.get("kind") != MARK or type(content.get("format")) is not int:
        raise _fault("kind")
    if content["format"] != FORMAT:
        raise _fault("later" if content["format"] > FORMAT else "kind")
    for key in content.keys() - {"kind", "format", "name", *KINDS}:
        raise _fault("part", part=quoted(key))
    if not isinstance(name := content.get("name", ""), str):
        raise _fault("part", part=quoted("name"))
    return plain_name(name), {table: _rows(table, content.get(table, [])) for table in KINDS}


def _rows(table: str, entries: object) -> list[Any]:
    kind = KINDS[table]
    if not isinstance(entries, list) or len(entries) > kind.most:
        raise _fault("part", part=quoted(table))
    types = get_type_hints(kind.row)
    for number, entry in enumerate(entries, 1):
        for field, wanted in types.items():
            if not isinstance(entry, dict) or field not in entry or not _fits(field, entry[field], wanted):
                raise _fault("entry", part=quoted(table), number=number, field=quoted(field))
    return [kind.row(*(entry[field] for field in types)) for entry in entries]


def _fits(field: str, value: object, wanted: Any) -> bool:
    allowed = get_args(wanted) or (wanted,)
    if type(value) not in allowed and not (type(value) is int and float in allowed):
        return False
    if isinstance(value, str):
        longest = LONGEST_TEXT if field in ("record", "state") else LONGEST_ID
        return len(value) <= longest and not any("\ud800" <= char <= "\udfff" for char in value)
    low, high = _RANGES.get(field, (-math.inf, math.inf))
    return not isinstance(value, int | float) or low <= value <= high

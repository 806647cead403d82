"""Making a store, and telling a sound one from a damaged one."""

import sqlite3
from contextlib import closing
from functools import cache
from pathlib import Path
from typing import Any

from hearts_learn.store.columns import COLUMNS, can_hold
from hearts_learn.store.troubles import FROM_SQLITE, Damaged, TooNew, is_outside_the_file

VERSION = 1
PAGE_BYTES = 4096
_APPLICATION_ID = int.from_bytes(b"HRTS")
_DEFINITIONS = "SELECT type, name AS item, tbl_name, rootpage > 0, sql FROM sqlite_master"


def connect(path: Path | None, patience: float = 0) -> sqlite3.Connection:
    """To a file that is there, or with None to memory. Reading an impossible value raises `Damaged`."""
    address = f"{path.absolute().as_uri()}?mode=rw" if path else ":memory:"
    db = sqlite3.connect(address, timeout=patience, isolation_level=None, check_same_thread=False, uri=True)
    db.row_factory = _checked
    return db


def _checked(cursor: sqlite3.Cursor, row: tuple[Any, ...]) -> tuple[Any, ...]:
    for column, value in zip(cursor.description, row, strict=True):
        if column[0] in COLUMNS and not can_hold(column[0], value):
            raise Damaged
    return row


def fresh() -> sqlite3.Connection:
    """An empty store, in memory."""
    db = connect(None)
    db.execute(f"PRAGMA page_size = {PAGE_BYTES}")
    db.executescript(Path(__file__).with_name("schema.sql").read_text(encoding="utf-8"))
    db.executescript(f"PRAGMA application_id = {_APPLICATION_ID}; PRAGMA user_version = {VERSION}")
    return db


@cache
def _definitions() -> frozenset[tuple[Any, ...]]:
    with closing(fresh()) as db:
        return frozenset(db.execute(_DEFINITIONS))


@cache
def tables() -> dict[str, list[str]]:
    """Each table's columns."""
    with closing(fresh()) as db:
        names = [name for kind, name, *_ in db.execute(_DEFINITIONS) if kind == "table"]
        return {name: [column for _, column, *_ in db.execute(f"PRAGMA table_info({name})")] for name in names}


def check_schema(db: sqlite3.Connection) -> None:
    version, owner = (db.execute(f"PRAGMA {name}").fetchone()[0] for name in ("user_version", "application_id"))
    if version > VERSION:
        raise TooNew
    if (version, owner) != (VERSION, _APPLICATION_ID) or not _definitions() <= set(db.execute(_DEFINITIONS)):
        raise Damaged


def check_whole(db: sqlite3.Connection) -> None:
    """Reads every page and every value."""
    try:
        check_schema(db)
        if db.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]:
            raise Damaged
        known = {learner for (learner,) in db.execute("SELECT learner FROM learners")}
        for table in tables():
            owners = {row[0] for row in db.execute(f"SELECT * FROM {table}")}
            if table != "browsers" and not owners <= known:
                raise Damaged
    except FROM_SQLITE as error:
        if is_outside_the_file(error):
            raise
        raise Damaged from error

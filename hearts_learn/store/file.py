"""The store's file: one transaction on it, making it, and putting a sound one in the place of a damaged one."""

import os
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, nullcontext, suppress
from itertools import count
from pathlib import Path
from typing import TypeVar

from hearts_learn.store import schema
from hearts_learn.store.salvage import salvage
from hearts_learn.store.troubles import FROM_SQLITE, Damaged, is_outside_the_file, sqlite_code

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], T]

_PRIVATE = 0o600  # it holds the recovery codes


def transaction(db: sqlite3.Connection, work: Work[T], writes: bool) -> T:
    db.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
    with db:
        return work(db)


def run(path: Path, work: Work[T], writes: bool, patience: float) -> T:
    """On a store of this version: an older one is migrated first."""

    def if_up_to_date(db: sqlite3.Connection) -> list[T]:
        return [work(db)] if schema.checked_version(db) == schema.VERSION else []

    while not (done := _run_as_it_is(path, if_up_to_date, writes, patience)):
        _run_as_it_is(path, schema.upgrade, True, patience)
    return done[0]


def _run_as_it_is(path: Path, work: Work[T], writes: bool, patience: float) -> T:
    """On a connection of its own, so a killed process holds nothing."""
    with _gate(path, patience, alone=False) if writes else nullcontext(), closing(schema.connect(path, patience)) as db:
        try:
            db.execute("PRAGMA secure_delete = ON")
            return transaction(db, work, writes)
        except FROM_SQLITE as error:
            if sqlite_code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
                raise Damaged from error
            if sqlite_code(error) == sqlite3.SQLITE_READONLY:
                _check_header(path)
            if not is_outside_the_file(error):
                transaction(db, schema.check_whole, writes=False)
            raise


def _check_header(path: Path) -> None:
    """SQLite takes a file with an unknown write version for a read-only one."""
    with path.open("rb") as file:
        if file.read(19)[18:] > b"\2":
            raise Damaged


def copy_of(path: Path, patience: float) -> sqlite3.Connection:
    """In memory, checked whole, and up to date. The file stays as it is."""

    def copy(db: sqlite3.Connection) -> sqlite3.Connection:
        schema.check_whole(db)
        db.backup(memory := schema.connect(None))
        transaction(memory, schema.upgrade, writes=True)
        return memory

    return _run_as_it_is(path, copy, writes=False, patience=patience)


def identity(path: Path) -> int | None:
    """It changes when another file takes this one's place. None if there is no file."""
    with suppress(FileNotFoundError):
        return path.stat().st_ino
    return None


def renew(path: Path, old: int | None, patience: float) -> None:
    """Put a sound store in the place of the one with this identity, unless another process already has."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with _gate(path, patience, alone=True):
        if identity(path) != old:
            return
        damaged = b"" if old is None else path.read_bytes()
        journal = Path(f"{path}-journal")
        with written_whole(path, _PRIVATE) as new, closing(schema.fresh()) as rows, closing(schema.connect(new)) as db:
            transaction(rows, lambda rows: salvage(damaged, rows), writes=True)
            rows.backup(db)
            if old is not None:
                names = (f"progress-damaged-{time.strftime('%Y-%m-%d')}-{number}.sqlite3" for number in count(1))
                aside = next(each for each in map(path.with_name, names) if not each.exists())
                with written_whole(aside, _PRIVATE) as kept:
                    kept.write_bytes(damaged)
                with suppress(FileNotFoundError):
                    journal.rename(f"{aside}-journal")
            journal.unlink(missing_ok=True)


def set_aside(path: Path) -> list[Path]:
    """The damaged files that it has replaced, the latest last."""
    with suppress(OSError):
        return sorted(path.parent.glob("progress-damaged-*.sqlite3"), key=lambda each: (each.stat().st_mtime, each))
    return []


@contextmanager
def written_whole(path: Path, mode: int = 0o666) -> Iterator[Path]:
    """An empty file to fill. It gets its name only when it is whole and on the disk."""
    part = path.with_name(f".hearts-{os.urandom(8).hex()}.part")
    part.touch(mode, exist_ok=False)
    try:
        yield part
        with part.open("rb+") as file:
            os.fsync(file.fileno())
        part.replace(path)
    finally:
        part.unlink(missing_ok=True)


@contextmanager
def _gate(path: Path, patience: float, alone: bool) -> Iterator[None]:
    """Writers share it and `renew` has it alone, so nothing is written to a file that is being replaced."""
    with closing(sqlite3.connect(path.with_suffix(".lock"), timeout=patience, isolation_level=None)) as lock:
        lock.executescript("BEGIN EXCLUSIVE" if alone else "BEGIN; SELECT 1 FROM sqlite_master")
        yield

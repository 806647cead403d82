"""The store's file: opening it, and what happens when it is damaged, too new, or cannot be written."""

import os
import sqlite3
import time
from collections.abc import Callable
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from typing import TypeVar

from hearts_learn.text import Message

T = TypeVar("T")

HOME_SETTING = "HEARTS_LEARN_HOME"
FILE_NAME = "progress.sqlite3"
VERSION = 1
_APPLICATION_ID = int.from_bytes(b"HRTS")
_PATIENCE_SECONDS = 30
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


class _Damaged(Exception):
    pass


class _TooNew(Exception):
    pass


def data_folder() -> Path:
    if chosen := os.environ.get(HOME_SETTING):
        return Path(chosen).expanduser()
    import platformdirs

    return platformdirs.user_data_path("hearts-learn", appauthor=False)


class Database:
    """Each piece of work is one transaction on a connection of its own, so a killed process holds nothing.

    When the file cannot be used, the work goes on in memory, and `problem` says why.
    """

    def __init__(self, folder: Path | None = None) -> None:
        self.path = (folder or data_folder()) / FILE_NAME
        self.problem: Message | None = None
        self._memory: sqlite3.Connection | None = None

    @property
    def is_saving(self) -> bool:
        return self._memory is None

    def read(self, work: Callable[[sqlite3.Connection], T]) -> T:
        return self._run(work, "BEGIN")

    def write(self, work: Callable[[sqlite3.Connection], T]) -> T:
        return self._run(work, "BEGIN IMMEDIATE")

    def damaged_files(self) -> list[str]:
        with suppress(OSError):
            return sorted(path.name for path in self.path.parent.glob("progress-damaged-*.sqlite3"))
        return []

    def _run(self, work: Callable[[sqlite3.Connection], T], begin: str) -> T:
        if self._memory is None:
            try:
                return self._on_disk(work, begin)
            except _TooNew:
                self._go_on_in_memory(Message("progress-too-new"), copy=False)
            except (OSError, sqlite3.OperationalError, _Damaged):
                self._go_on_in_memory(Message("progress-not-saved"), copy=True)
        assert self._memory is not None
        return _transaction(self._memory, work, begin)

    def _on_disk(self, work: Callable[[sqlite3.Connection], T], begin: str) -> T:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        # Only its owner may read it, since it holds the recovery codes.
        if not self.path.exists():
            self.path.touch(0o600)
        identity = self.path.stat().st_ino
        try:
            return self._attempt(work, begin)
        except _Damaged:
            self._set_aside(identity)
            return self._attempt(work, begin)

    def _attempt(self, work: Callable[[sqlite3.Connection], T], begin: str) -> T:
        try:
            with closing(_connect(self.path)) as connection:
                _prepare(connection)
                return _transaction(connection, work, begin)
        except sqlite3.DatabaseError as error:
            code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            if code in _DAMAGE or str(error).startswith(("no such table", "no such column", "Could not decode")):
                raise _Damaged from error
            raise

    def _set_aside(self, identity: int) -> None:
        """Under a lock, and only if no other process has already put a fresh file in its place."""
        with closing(_connect(self.path.with_suffix(".lock"))) as lock:
            lock.execute("BEGIN EXCLUSIVE")
            if self.path.exists() and self.path.stat().st_ino == identity:
                names = (f"progress-damaged-{time.strftime('%Y-%m-%d')}-{number}.sqlite3" for number in count(1))
                aside = next(path for name in names if not (path := self.path.with_name(name)).exists())
                with suppress(FileNotFoundError):
                    Path(f"{self.path}-journal").rename(f"{aside}-journal")
                self.path.rename(aside)
                self.path.touch(0o600)
        self.problem = Message("progress-damaged", file=self.damaged_files()[-1])

    def _go_on_in_memory(self, problem: Message, copy: bool) -> None:
        self.problem, self._memory = problem, _connect(":memory:")
        try:
            if copy:
                with closing(sqlite3.connect(f"{self.path.absolute().as_uri()}?mode=ro", uri=True)) as disk:
                    disk.execute("BEGIN")
                    disk.execute("SELECT 1 FROM learners")  # fails where `backup` would wait for ever
                    disk.backup(self._memory)
            _prepare(self._memory)
        except (sqlite3.Error, _Damaged, _TooNew):
            self._memory = _connect(":memory:")
            _prepare(self._memory)


def _connect(path: Path | str) -> sqlite3.Connection:
    return sqlite3.connect(path, timeout=_PATIENCE_SECONDS, isolation_level=None, check_same_thread=False)


def _transaction(connection: sqlite3.Connection, work: Callable[[sqlite3.Connection], T], begin: str) -> T:
    connection.execute(begin)
    with connection:
        return work(connection)


def _prepare(connection: sqlite3.Connection) -> None:
    if _transaction(connection, _version, "BEGIN") == 0:
        _transaction(connection, _create, "BEGIN IMMEDIATE")


def _version(connection: sqlite3.Connection) -> int:
    version, owner = (connection.execute(f"PRAGMA {name}").fetchone()[0] for name in ("user_version", "application_id"))
    if version > VERSION:
        raise _TooNew
    is_empty = not version and not connection.execute("SELECT 1 FROM sqlite_master").fetchone()
    if not is_empty and (version, owner) != (VERSION, _APPLICATION_ID):
        raise _Damaged
    return int(version)


def _create(connection: sqlite3.Connection) -> None:
    if _version(connection) == 0:  # another process may have got there first
        # Not `executescript`, which would commit halfway.
        for statement in Path(__file__).with_name("schema.sql").read_text(encoding="utf-8").split(";"):
            connection.execute(statement)
        connection.execute(f"PRAGMA application_id = {_APPLICATION_ID}")
        connection.execute(f"PRAGMA user_version = {VERSION}")

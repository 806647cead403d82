"""A learner's studies: the games on their analysis board, each saved as it goes."""

import secrets
import sqlite3
import time
from collections.abc import Iterable
from typing import NamedTuple

from hearts_learn.errors import HeartsError
from hearts_learn.store.learner import Learner, storable
from hearts_learn.store.rows import (
    BROUGHT,
    KINDS,
    LONGEST_STUDY,
    LONGEST_TITLE,
    MOST_VERSIONS,
    VERSION_DIGITS,
    SavedStudy,
    rows_of,
)
from hearts_learn.text import Message, printable


class Listed(NamedTuple):
    id: str
    title: str
    at: float


class Studies:
    """A study is the learner's own writing, so none ever goes to make room for another."""

    def __init__(self, learner: Learner) -> None:
        self._learner = learner

    def listed(self) -> list[Listed]:
        """The latest to change first, without reading their texts."""
        query = "SELECT id, title, at FROM studies WHERE learner = ? ORDER BY at DESC, id"
        return [Listed(*row) for row in self._learner.select(query)]

    def get(self, study_id: str) -> SavedStudy | None:
        """It may come from an import, so whoever uses its text checks what that holds."""
        return self._learner.database.read(lambda db: _stored(db, self._learner.id, storable(study_id)))

    def save(
        self, title: str, text: str, over: SavedStudy | None = None, *, is_brought: bool = False
    ) -> SavedStudy | None:
        """A new study, or the next version of `over`, as it is now stored.

        None if another tab has changed it since `over` was read: nothing was written, and `get` has the newer one. A
        study that was deleted meanwhile comes back. Past a limit it raises, and what was stored stays as it was.
        """
        title, text = " ".join(printable(title).split()), storable(text)
        if len(title) > LONGEST_TITLE:
            raise HeartsError(Message("progress-study-title", count=len(title), most=LONGEST_TITLE))
        if len(text) > LONGEST_STUDY:
            raise HeartsError(Message("progress-study-size", count=len(text), most=LONGEST_STUDY))
        versions = [*(over.versions.split() if over else ()), secrets.token_hex(VERSION_DIGITS // 2)]
        study = SavedStudy(
            over.id if over else _new_id(is_brought), title, text, " ".join(versions[-MOST_VERSIONS:]), time.time()
        )

        def work(db: sqlite3.Connection) -> SavedStudy | None:
            stored = _stored(db, self._learner.id, study.id)
            if stored and _says_the_same(stored, study):
                return stored
            if stored and stored != over:
                return None
            count = db.execute("SELECT count(*) FROM studies WHERE learner = ?", (self._learner.id,)).fetchone()[0]
            if not stored and count >= KINDS["studies"].most:
                raise HeartsError(Message("progress-studies-full", most=KINDS["studies"].most))
            _put(db, self._learner.id, study)
            return study

        return self._learner.write(work)

    def delete(self, study_id: str) -> None:
        query, key = "DELETE FROM studies WHERE learner = ? AND id = ?", (self._learner.id, storable(study_id))
        self._learner.write(lambda db: db.execute(query, key), can_wait=False)


def merge_studies(db: sqlite3.Connection, learner: str, incoming: Iterable[SavedStudy]) -> None:
    """A later version takes the place of an earlier one. Where each side has changed a study, both are kept."""
    here = {study.id: study for study in rows_of(db, "studies", learner)}
    for study in incoming:
        if any(each.follows(study) or (each.id == study.id and _says_the_same(each, study)) for each in here.values()):
            continue
        earlier = next((each.id for each in here.values() if study.follows(each)), None)
        kept = study._replace(id=earlier or (_new_id(study.is_brought) if study.id in here else study.id))
        here[kept.id] = kept
        _put(db, learner, kept)
    if len(here) > (most := KINDS["studies"].most):
        raise HeartsError(Message("progress-bad-studies", count=len(here), most=most))


def _new_id(is_brought: bool) -> str:
    return (BROUGHT if is_brought else "") + secrets.token_hex(6)


def _says_the_same(one: SavedStudy, other: SavedStudy) -> bool:
    return (one.title, one.text) == (other.title, other.text)


def _stored(db: sqlite3.Connection, learner: str, study_id: str) -> SavedStudy | None:
    query = f"SELECT {', '.join(SavedStudy._fields)} FROM studies WHERE learner = ? AND id = ?"
    found = db.execute(query, (learner, study_id)).fetchone()
    return SavedStudy(*found) if found else None


def _put(db: sqlite3.Connection, learner: str, study: SavedStudy) -> None:
    db.execute("INSERT OR REPLACE INTO studies VALUES (?, ?, ?, ?, ?, ?)", (learner, *study))

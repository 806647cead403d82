"""The store, which goes on in memory while its file cannot be used, and catches up when it can."""

import atexit
import os
import sqlite3
from collections import deque
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from hearts_learn.errors import HeartsError
from hearts_learn.store import file, schema
from hearts_learn.store.file import Work
from hearts_learn.store.troubles import TROUBLES, Damaged, TooNew, cause_of
from hearts_learn.text import Message

T = TypeVar("T")

HOME_SETTING = "HEARTS_LEARN_HOME"
FILE_NAME = "progress.sqlite3"
_PATIENCE_SECONDS = 30


def data_folder() -> Path:
    if chosen := os.environ.get(HOME_SETTING):
        return Path(chosen).expanduser()
    import platformdirs

    return platformdirs.user_data_path("hearts-learn", appauthor=False)


class Database:
    """Each piece of work is one transaction. A write may be run again later, so it must touch only the store."""

    def __init__(self, folder: Path | None = None) -> None:
        self.path = (folder or data_folder()) / FILE_NAME
        self.problem: Message | None = None  # for the learner: that nothing is being saved, or that there was damage
        self.cause: Message | None = None  # why the file cannot be used just now
        self.is_whole = True  # False while what the file holds cannot be read
        self._memory: sqlite3.Connection | None = None
        self._unsaved: deque[Work[object]] = deque()

    @property
    def is_saving(self) -> bool:
        return self.cause is None

    def read(self, work: Work[T]) -> T:
        return self._run(work, writes=False)

    def write(self, work: Work[T]) -> T:
        return self._run(work, writes=True)

    def write_now(self, work: Work[T]) -> T:
        """For what must not seem done when it is not, such as an erase."""
        try:
            return self._on_disk(work, writes=True)
        except TROUBLES as error:
            raise HeartsError(Message("progress-not-changed", cause=cause_of(error))) from None

    def catch_up(self) -> None:
        """Save what has been waiting, if that is now possible."""
        if self._unsaved:
            self.read(lambda db: None)

    def snapshot(self) -> "Database":
        """A copy that has been checked whole. The file is neither made nor repaired."""
        try:
            is_there = file.identity(self.path) is not None
            return Scratch(file.copy_of(self.path, _PATIENCE_SECONDS) if is_there else None)
        except Damaged:
            raise HeartsError(Message("progress-needs-repair", command="hearts-learn progress repair")) from None
        except TROUBLES as error:
            raise HeartsError(Message("progress-not-read", cause=cause_of(error))) from None

    def damage(self) -> Message | None:
        """Said for as long as a damaged file lies beside the store."""
        for aside in file.set_aside(self.path)[-1:]:
            return Message("progress-damaged" if aside.stat().st_size else "progress-emptied", file=aside.name)
        return None

    def _run(self, work: Work[T], writes: bool) -> T:
        try:
            return self._on_disk(work, writes)
        except TROUBLES as error:
            memory = self._go_on_in_memory(error)
        result = file.transaction(memory, work, writes)
        if writes:
            if not self._unsaved:
                atexit.register(self.catch_up)
            self._unsaved.append(work)
        return result

    def _on_disk(self, work: Work[T], writes: bool) -> T:
        # Having waited once in vain, it only looks.
        patience = _PATIENCE_SECONDS if self.is_saving else 0
        while self._unsaved:
            with suppress(HeartsError):  # the learner has been erased meanwhile
                self._on_sound_file(self._unsaved[0], True, patience)
            self._unsaved.popleft()
        result = self._on_sound_file(work, writes, patience)
        if self._memory:
            atexit.unregister(self.catch_up)
            self._memory.close()
            self._memory, self.cause, self.problem, self.is_whole = None, None, None, True
        return result

    def _on_sound_file(self, work: Work[T], writes: bool, patience: float) -> T:
        if file.identity(self.path) is None:
            file.renew(self.path, None, patience)
        identity = file.identity(self.path)
        try:
            return file.run(self.path, work, writes, patience)
        except Damaged:
            file.renew(self.path, identity, patience)
            self.problem = self.damage()
            return file.run(self.path, work, writes, patience)

    def _go_on_in_memory(self, error: BaseException) -> sqlite3.Connection:
        if self._memory is None:
            try:
                self._memory = file.copy_of(self.path, patience=0)
            except TROUBLES:
                self._memory, self.is_whole = schema.fresh(), False
        self.cause = cause_of(error)
        not_saved = Message("progress-not-saved", cause=self.cause, whole=self.is_whole)
        self.problem = Message("progress-too-new") if isinstance(error, TooNew) else not_saved
        return self._memory


class Scratch(Database):
    """A store that is only in memory."""

    def __init__(self, memory: sqlite3.Connection | None = None) -> None:
        super().__init__(Path(os.devnull))
        self._only = memory or schema.fresh()

    def _on_disk(self, work: Work[T], writes: bool) -> T:
        return file.transaction(self._only, work, writes)

"""Why the store's file cannot be used."""

import errno
import sqlite3

from hearts_learn.text import Message


class Damaged(Exception):
    pass


class TooNew(Exception):
    pass


# SQLite quotes a damaged schema in its error, which Python may then fail to decode.
FROM_SQLITE = (sqlite3.DatabaseError, UnicodeDecodeError, MemoryError)
TROUBLES = (*FROM_SQLITE, OSError, Damaged, TooNew)
LOCKED = Message("progress-cause-locked")
_FULL, _FORBIDDEN = Message("progress-cause-full"), Message("progress-cause-forbidden")
_BY_SQLITE_CODE = {
    sqlite3.SQLITE_BUSY: LOCKED,
    sqlite3.SQLITE_LOCKED: LOCKED,
    sqlite3.SQLITE_FULL: _FULL,
    sqlite3.SQLITE_READONLY: _FORBIDDEN,
    sqlite3.SQLITE_PERM: _FORBIDDEN,
    sqlite3.SQLITE_CANTOPEN: Message("progress-cause-unopened"),
    sqlite3.SQLITE_IOERR: Message("progress-cause-disk"),
}
_BY_ERRNO = {errno.ENOSPC: _FULL, errno.EDQUOT: _FULL, errno.EROFS: _FORBIDDEN, errno.EACCES: _FORBIDDEN}


def sqlite_code(error: BaseException) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def is_outside_the_file(error: BaseException) -> bool:
    return sqlite_code(error) in _BY_SQLITE_CODE


def cause_of(error: BaseException) -> Message:
    """Words to follow "because"."""
    if isinstance(error, Damaged | TooNew):
        return Message("progress-cause-damaged" if isinstance(error, Damaged) else "progress-cause-later")
    if isinstance(error, OSError):
        return _BY_ERRNO.get(error.errno or 0) or Message("progress-cause-other", error=error.strerror)
    return _BY_SQLITE_CODE.get(sqlite_code(error)) or Message("progress-cause-other", error=str(error))

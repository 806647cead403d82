"""A learner's own copy of the course, brought up to date without touching what they changed."""

import hashlib
import json
import os
from dataclasses import dataclass, field
from pathlib import Path

from hearts_learn.errors import HeartsError
from hearts_learn.store.file import written_whole
from hearts_learn.text import Message, quoted

# What each file held when we wrote it. A file that holds anything else is the learner's.
RECORD = ".hearts-learn-copied.json"


@dataclass
class Copied:
    written: list[str] = field(default_factory=list)
    # Changed by the learner, although the course has a newer one.
    kept: list[str] = field(default_factory=list)


def read_folder(text: str) -> Path:
    if not text.strip():
        raise HeartsError(Message("app-lab-not-a-folder", folder=quoted(text)))
    # Unlike Path's, these leave an unknown ~name alone and do not stumble on a loop of links.
    return Path(os.path.realpath(os.path.expanduser(text)))  # noqa: PTH111


def _digest(content: bytes) -> str:
    # Git and editors on Windows change line ends, which is no one's work.
    return hashlib.sha256(content.replace(b"\r\n", b"\n")).hexdigest()


def _read_record(folder: Path) -> dict[str, str]:
    try:
        record = json.loads((folder / RECORD).read_bytes())
    except (OSError, ValueError):
        return {}
    return record if isinstance(record, dict) else {}


def _write(path: Path, content: bytes) -> None:
    """All or nothing, since half a notebook would pass for a learner's edit."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with written_whole(path) as part:
        part.write_bytes(content)


def _copy(source: Path, folder: Path) -> Copied:
    before = _read_record(folder)
    record, copied = dict(before), Copied()
    for original in sorted(source.glob("*/*.ipynb")):
        name, content = original.relative_to(source).as_posix(), original.read_bytes()
        target, latest = folder / name, _digest(content)
        present = _digest(target.read_bytes()) if target.is_file() else None
        is_ours = not target.is_symlink() and (not target.exists() or present == record.get(name, ""))
        if present == latest:
            record[name] = latest
        elif is_ours:
            _write(target, content)
            record[name] = latest
            copied.written.append(name)
        elif record.get(name) != latest:
            copied.kept.append(name)
    if record != before:
        _write(folder / RECORD, json.dumps(record, indent=1).encode())
    return copied


def copy_course(source: Path, folder: Path) -> Copied:
    try:
        if folder.exists() and not folder.is_dir():
            raise HeartsError(Message("app-lab-not-a-folder", folder=f"“{folder}”"))
        return _copy(source, folder)
    except OSError as error:
        raise HeartsError(Message("app-lab-cannot-copy", folder=f"“{folder}”", cause=error.strerror)) from None

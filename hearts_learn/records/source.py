"""From a file or its bytes to text, whichever way it was saved."""

import json
import os
from pathlib import Path

from hearts_learn.records.faults import fault
from hearts_learn.text import quoted

MOST_BYTES = 2**20


def read_file(path: str | os.PathLike[str]) -> bytes:
    """No more of it than shows that it is too large."""
    try:
        file = Path(path).expanduser()
    except (TypeError, RuntimeError) as error:
        raise fault("not-a-path", given=quoted(path)) from error
    # The end of a long path says more than its start.
    name = quoted(file.name if quoted(str(file)).endswith("…”") else str(file))
    try:
        with file.open("rb") as stream:
            return stream.read(MOST_BYTES + 1)
    except (FileNotFoundError, NotADirectoryError) as error:
        raise fault("no-file", path=name) from error
    except OSError as error:
        # Windows refuses a folder with PermissionError, and `Path.is_dir` can itself raise.
        if os.path.isdir(file):  # noqa: PTH112
            raise fault("folder", path=name) from error
        raise fault("unreadable", path=name, cause=error.strerror) from error
    except ValueError as error:
        raise fault("not-a-path", given=name) from error


def as_text(record: object) -> str:
    """With "\\n" for every line end."""
    if not isinstance(record, str | bytes | bytearray | memoryview):
        raise fault("not-text", given=quoted(type(record).__name__))
    if len(record) > MOST_BYTES or (isinstance(record, str) and len(record.encode(errors="replace")) > MOST_BYTES):
        raise fault("too-large")
    text = record if isinstance(record, str) else _decoded(bytes(record))
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _decoded(data: bytes) -> str:
    # TOML begins with ASCII, as JSON does, so the same test tells UTF-8, -16 and -32 apart, with a BOM or without.
    encoding = json.detect_encoding(data)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        line = error.object[: error.start].decode(encoding, errors="replace").count("\n") + 1
        raise fault("encoding", line=line) from error

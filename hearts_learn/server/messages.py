"""Reading a page's messages at a bounded cost, since one thread reads those of a whole class."""

import json
import struct
from itertools import pairwise
from typing import Any

LARGEST_MESSAGE = 256 * 1024  # a file comes in pieces that fit
MOST_CONTAINERS, MOST_VALUES = 200, 2000
_MOST_PARTS = 16
MESSAGES_A_SECOND, BYTES_A_SECOND, BURST_SECONDS = 50, 1024 * 1024, 5


def _parsed(text: str) -> Any:
    outside_strings = "".join(text.replace("\\\\", "").replace('\\"', "").split('"')[::2])
    if sum(map(outside_strings.count, "[{")) > MOST_CONTAINERS or outside_strings.count(",") > MOST_VALUES:
        raise ValueError("too many elements")
    return json.loads(text)


def _parts(message: bytes, byte_order: str, number: str) -> list[bytes]:
    """Both of Jupyter's binary forms begin with a count and that many offsets. Its own readers trust them."""
    (count,) = struct.unpack_from(byte_order + number, message)
    if count > _MOST_PARTS:
        raise ValueError("too many parts")
    _, *offsets = struct.unpack_from(f"{byte_order}{count + 1}{number}", message)
    if offsets != sorted(offsets):
        raise ValueError("parts that overlap")
    return [message[start:stop] for start, stop in pairwise([*offsets, len(message)])]


def read_message(message: Any, *, is_v1: bool) -> tuple[str, dict[str, Any]] | None:
    """Its type and its content, or None if no page would have sent it."""
    try:
        if is_v1:
            header, _, _, content = (_parsed(part.decode()) for part in _parts(message, "<", "Q")[1:5])
        else:
            whole = _parsed(_parts(message, ">", "I")[0].decode() if isinstance(message, bytes) else message)
            header, content = whole["header"], whole["content"]
        return (header["msg_type"], content) if isinstance(content, dict) else None
    except (ValueError, LookupError, TypeError, struct.error):
        return None


class Throttle:
    """A page may send a burst. After that it is read more slowly, and nothing is dropped."""

    def __init__(self) -> None:
        self._paid_until = 0.0

    def seconds_to_wait(self, size: int, now: float) -> float:
        self._paid_until = max(self._paid_until, now) + 1 / MESSAGES_A_SECOND + size / BYTES_A_SECOND
        return max(0, self._paid_until - now - BURST_SECONDS)

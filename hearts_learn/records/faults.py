"""Whatever is wrong with a record becomes a `RecordError` that says where."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from hearts_learn.errors import HeartsError, RecordError
from hearts_learn.text import Message, quoted


def fault(name: str, /, **values: object) -> RecordError:
    return RecordError(Message(f"records-{name}", **values))


@contextmanager
def under(key: str | Message) -> Iterator[None]:
    """Names the key in an error about its value."""
    try:
        yield
    except HeartsError as error:
        raise fault("at", place=key, cause=error.message) from error


def holder_name(holder: int, players: int, names: Sequence[str] = ()) -> Message:
    if holder == players:
        return Message("records-the-dummy")
    if names:
        return Message("records-named-seat", seat=holder, name=quoted(names[holder]))
    return Message("text-seat", seat=holder)

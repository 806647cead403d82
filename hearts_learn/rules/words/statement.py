"""One sentence about the rules, before it is put into a language."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from hearts_learn.rules.options import Rules
from hearts_learn.text import Message


class Statement(NamedTuple):
    message: Message
    is_ruling: bool = False


# A section's sentences. The differences from Classic are those that Classic's section lacks, so where an option
# switches a rule of Classic off, a sentence has to say so.
Writer = Callable[[Rules], Iterator[Statement]]


def phrase(name: str, /, **values: object) -> Message:
    return Message(f"words-{name}".replace("_", "-"), **values)


def rule(name: str, /, **values: object) -> Statement:
    return Statement(phrase(name, **values))


def ruling(name: str, /, **values: object) -> Statement:
    return Statement(phrase(name, **values), is_ruling=True)


def points(number: int) -> Message:
    return Message("text-points", points=number)

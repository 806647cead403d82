"""TOML laid out for a person to read."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

import tomli_w

from hearts_learn.cards import Cards
from hearts_learn.records.keys import UNDECIDED


def by_seat(key: str, choices: Sequence[object]) -> Iterator[str]:
    if any(choice is not None for choice in choices):
        yield line(key, [UNDECIDED if choice is None else choice for choice in choices])


def column(key: str, rows: Iterable[Cards | str]) -> str:
    return "\n".join([f"{key} = [", *(f"  {_value(row)}," for row in rows), "]"])


def line(key: str, value: object) -> str:
    return f"{key} = {_value(value)}"


def _value(value: object) -> str:
    """On one line, where tomli-w would spread a list or a table over many."""
    if isinstance(value, list):
        return f"[{', '.join(map(_value, value))}]"
    if isinstance(value, Mapping):
        return f"{{ {', '.join(line(key, item) for key, item in value.items())} }}"
    return tomli_w.dumps({"x": str(value) if isinstance(value, Cards) else value}).removeprefix("x = ").rstrip("\n")

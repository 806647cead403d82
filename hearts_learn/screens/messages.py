"""Messages from the browser, checked like any input against the signature of the method that handles them."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NewType, TypeVar, get_type_hints

from hearts_learn.errors import HeartsError
from hearts_learn.store.shapes import Shape, checker, number, text
from hearts_learn.text import Message

# Part of a file, in base 64.
Piece = NewType("Piece", str)
# What a person writes, which its handler refuses in words of its own if it is too long.
LongText = NewType("LongText", str)

LONGEST_TEXT = 10_000
LONGEST_PIECE = 240_000
LONGEST_LIST = 500
LARGEST_NUMBER = 10**9
_SHAPES: dict[Any, Shape] = {
    str: text(LONGEST_TEXT),
    int: number(-LARGEST_NUMBER, LARGEST_NUMBER, "integer"),
    bool: {"type": "boolean"},
    Piece: text(LONGEST_PIECE),
    LongText: text(LONGEST_PIECE),
}
_SHAPES |= {list[kind]: {"type": "array", "maxItems": LONGEST_LIST, "items": item} for kind, item in _SHAPES.items()}  # type: ignore[valid-type]

_Method = TypeVar("_Method", bound=Callable[..., None])


@dataclass(frozen=True)
class Handler:
    fields: dict[str, Shape]
    repeatable: bool

    @cached_property
    def _fits(self) -> Callable[[object], bool]:
        return checker(
            {"type": "object", "properties": self.fields, "required": list(self.fields), "additionalProperties": False}
        )

    def check(self, data: Any) -> dict[str, Any]:
        if not self._fits(data):
            raise malformed()
        return dict(data)


def handles(*, repeatable: bool = False) -> Callable[[_Method], _Method]:
    """Let the browser call a method: `ui.send("play", {card})` calls `_on_play(self, card: str)`.

    Its parameters may be `str`, `int`, `bool`, lists of those, `Piece` and `LongText`. The message counts only if it
    comes from the latest revision, and makes a new one. A `repeatable` one, which does no harm twice or late (a
    slider, a selection, a setting), is always taken and leaves the revision alone.
    """

    def mark(method: _Method) -> _Method:
        fields = {name: _SHAPES[kind] for name, kind in get_type_hints(method).items() if name != "return"}
        vars(method)["handler"] = Handler(fields, repeatable)
        return method

    return mark


def malformed() -> HeartsError:
    return HeartsError(Message("ui-malformed"))

"""Messages from the browser, checked like any input against the signature of the method that handles them."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NewType, TypeVar, get_args, get_origin, get_type_hints

from hearts_learn.errors import HeartsError
from hearts_learn.text import Message

# Part of a file, in base 64.
Piece = NewType("Piece", str)

LONGEST_TEXT = 10_000
LONGEST_PIECE = 240_000
LONGEST_LIST = 500
LARGEST_NUMBER = 10**9

_Method = TypeVar("_Method", bound=Callable[..., None])


@dataclass(frozen=True)
class Handler:
    fields: dict[str, Any]
    repeatable: bool

    def check(self, data: object) -> dict[str, Any]:
        if not isinstance(data, dict) or data.keys() != self.fields.keys():
            raise malformed()
        if not all(_fits(data[name], kind) for name, kind in self.fields.items()):
            raise malformed()
        return data


def handles(*, repeatable: bool = False) -> Callable[[_Method], _Method]:
    """Let the browser call a method: `ui.send("play", {card})` calls `_on_play(self, card: str)`.

    Its parameters may be `str`, `int`, `bool`, lists of those, and `Piece`. The message counts only if it comes
    from the latest revision, and makes a new one. A `repeatable` one, which does no harm twice or late (a slider,
    a selection, a setting), is always taken and leaves the revision alone.
    """

    def mark(method: _Method) -> _Method:
        fields = {name: kind for name, kind in get_type_hints(method).items() if name != "return"}
        vars(method)["handler"] = Handler(fields, repeatable)
        return method

    return mark


def malformed() -> HeartsError:
    return HeartsError(Message("ui-malformed"))


def _fits(value: object, kind: Any) -> bool:
    if kind is Piece:
        return isinstance(value, str) and len(value) <= LONGEST_PIECE
    if get_origin(kind) is list:
        (item_kind,) = get_args(kind)
        return isinstance(value, list) and len(value) <= LONGEST_LIST and all(_fits(item, item_kind) for item in value)
    if type(value) is not kind:
        return False
    if isinstance(value, str):
        # A lone surrogate is valid JSON, but could not be sent back in a message that quotes it.
        return len(value) <= LONGEST_TEXT and not any("\ud800" <= char <= "\udfff" for char in value)
    return isinstance(value, int) and abs(value) <= LARGEST_NUMBER

"""Trying a learner's function on every case of a goal."""

import contextlib
import io
import reprlib
import traceback
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any, Literal

from hearts_learn.course.functions.cases import Case
from hearts_learn.course.functions.goals import Goal
from hearts_learn.text import printable

Outcome = Literal["right", "wrong", "nonsense", "raised", "unwritten"]
_MOST_ITEMS, _LONGEST_LINE, _MOST_LINES = 60, 200, 12


@dataclass(frozen=True)
class Call:
    """How the function did on one case."""

    case: Case
    outcome: Outcome
    shown: str = ""  # what it returned; or what it raised, and where
    answer: object = None  # what it returned, as the goal reads that
    printed: str = ""


@dataclass(frozen=True)
class Trial:
    outcome: Outcome
    passed: int
    call: Call | None  # the simplest that failed; or, for a function that is still to be written, an example


class _Repr(reprlib.Repr):
    def __init__(self) -> None:
        super().__init__()
        self.maxlist = self.maxtuple = self.maxset = _MOST_ITEMS
        self.maxstring = self.maxother = _LONGEST_LINE


def as_python(value: object) -> str:
    try:
        return _clipped(_Repr().repr(value))
    except ValueError:  # an integer with more digits than Python will print
        return "…"


def _clipped(text: str) -> str:
    lines = text.rstrip().splitlines()
    kept = [printable(line[:_LONGEST_LINE]) + "…" * (len(line) > _LONGEST_LINE) for line in lines[:_MOST_LINES]]
    return "\n".join(kept + ["…"] * (len(lines) > _MOST_LINES))


def _raised(error: BaseException, function: object) -> str:
    """The last line of the learner's own that ran, and the error."""
    source = getattr(getattr(function, "__code__", None), "co_filename", None)
    lines = [frame.line for frame in traceback.extract_tb(error.__traceback__) if frame.filename == source]
    said = traceback.format_exception_only(error)[0].strip().removeprefix(f"{type(error).__module__}.")
    return _clipped("\n".join(filter(None, [*lines[-1:], said])))


def _call(function: Callable[..., Any], goal: Goal, case: Case) -> Call:
    with contextlib.redirect_stdout(io.StringIO()) as output:
        try:
            value = function(*case.arguments)
            value = list(islice(value, _MOST_ITEMS)) if isinstance(value, Iterator) else value
        except NotImplementedError:
            value = None
        except (Exception, SystemExit) as error:
            return Call(case, "raised", _raised(error, function), printed=_clipped(output.getvalue()))
    value = None if value is ... else value
    shown, printed = as_python(value), _clipped(output.getvalue())
    try:
        answer = goal.read(value)
    except (TypeError, ValueError, OverflowError):
        return Call(case, "nonsense", shown, printed=printed)
    return Call(case, "right" if goal.accepts(case, answer) else "wrong", shown, answer, printed)


def _cards_played(call: Call) -> int:
    view = call.case.scene.view
    return len(view.board.played) if view else 0


def try_out(function: Callable[..., Any], goal: Goal) -> Trial:
    calls = [_call(function, goal, case) for case in goal.cases]
    failed = [call for call in calls if call.outcome != "right"]
    if all(call.shown == "None" for call in calls):
        return Trial("unwritten", 0, next(call for call in failed if call.case.expected))
    simplest = min(failed, key=_cards_played, default=None)
    return Trial(simplest.outcome if simplest else "right", len(calls) - len(failed), simplest)

"""A digest of what an exercise sets: its kind, cards, rules and goal. It is stored, so its form must not change."""

import hashlib
import inspect
from collections.abc import Mapping, Set
from functools import partial
from types import CodeType

from hearts_learn.course.exercises.task import is_several
from hearts_learn.rules import VARIANTS, Rules, View


def _facts(view: View) -> tuple[object, ...]:
    board = view.board
    plays = [(play.holder, play.card) for trick in (*view.tricks, view.trick) for play in trick.plays]
    held = [cards.sorted() for cards in (view.hand, view.dummy, view.passed, view.received, view.kitty, board.gone)]
    table = board.totals, board.passing, board.bids, board.charges, board.leader, board.hearts_broken
    limit = () if board.deals_left is None else (board.deals_left,)  # so that other digests stay as they are stored
    return view.rules, view.seat, view.phase, plays, held, table, *limit


def _workings(goal: object) -> object:
    """A function's code, and the plain values that it reads."""
    if isinstance(goal, partial):
        return goal.func, goal.args, goal.keywords
    if not inspect.isfunction(goal):
        return type(goal).__name__
    used = inspect.getclosurevars(goal)
    values = [*used.nonlocals.values(), *used.globals.values(), *(goal.__defaults__ or ())]
    return goal.__code__, [value for value in values if isinstance(value, int | str | tuple | list)]


def _plain(value: object) -> str:
    """The same on every machine, and when Rules gains an option."""
    if isinstance(value, View):
        value = _facts(value)
    elif isinstance(value, Rules):
        value = next((name for name in VARIANTS if VARIANTS[name] == value), None) or value.changes_from(Rules())
    elif isinstance(value, CodeType):
        value = value.co_code.hex(), value.co_names, value.co_consts
    elif callable(value):
        value = _workings(value)
    if isinstance(value, Mapping | Set):
        value = sorted(map(_plain, value.items() if isinstance(value, Mapping) else value))
    if is_several(value):
        return f"[{','.join(map(_plain, value))}]"
    return " ".join(str(value).lower().replace("_", " ").split())


def setting_of(*given: object) -> str:
    return hashlib.sha256(_plain(given).encode(errors="replace")).hexdigest()[:16]

"""Entries with their notes and branches, replayed on a deal as far as they fit."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from hearts_learn.errors import HeartsError
from hearts_learn.study.entries import KINDS, Entry
from hearts_learn.study.seat_deal import SeatDeal


@dataclass(frozen=True)
class Move:
    """Its note and its branches stay with it when an earlier move is corrected."""

    entry: Entry
    note: str = ""
    branches: tuple["Branch", ...] = ()  # other ways to go on after it


START = Move(Entry("start", None))


@dataclass(frozen=True)
class Branch:
    moves: tuple[Move, ...] = (START,)  # the first stands for the point that it begins at
    is_guessed: bool = False

    @classmethod
    def of(cls, entries: Iterable[Entry], is_guessed: bool = False) -> "Branch":
        return cls((START, *map(Move, entries)), is_guessed)

    def all_within(self) -> Iterator["Branch"]:
        """Itself first."""
        yield self
        for move in self.moves:
            for branch in move.branches:
                yield from branch.all_within()


class Replayed(NamedTuple):
    deal: SeatDeal
    fitted: tuple[Move, ...]  # in the order asked, after the start
    waiting: tuple[Move, ...]  # from the first that does not fit, or until something new has been entered
    dropped: tuple[Entry, ...]  # those whose turn never came


def replayed(start: SeatDeal, moves: tuple[Move, ...]) -> Replayed:
    quick = _replayed(start, moves, proves_each=False)
    return _replayed(start, moves, proves_each=True) if quick.deal.fault else quick


def _replayed(deal: SeatDeal, moves: tuple[Move, ...], proves_each: bool) -> Replayed:
    fitted, left, dropped = [moves[0]], list(moves[1:]), []
    while True:
        for move in [each for each in left if _is_past(deal, each.entry)]:
            left.remove(move)
            fitted[-1] = merged(fitted[-1], move)
            dropped += [] if _goes_without_saying(deal, move.entry) else [move.entry]
        due = next((move for move in left if move.entry.answers(deal.ask)), None)
        if due is None:
            break
        try:
            later = deal.enter_unproved(due.entry)
        except HeartsError:
            break
        if proves_each and later.fault:
            break
        left.remove(due)
        deal, fitted = later, [*fitted, due]
        if deal.begins_an_exchange and deal.fault:
            break
    return Replayed(deal, tuple(fitted), tuple(left), tuple(dropped))


def merged(kept: Move, lost: Move) -> Move:
    """No one's writing is thrown away with a move."""
    note = "\n".join(filter(None, (kept.note, lost.note)))
    return replace(kept, note=note, branches=kept.branches + lost.branches)


def _is_past(deal: SeatDeal, entry: Entry) -> bool:
    if entry.kind == "play":
        return False
    if deal.ask is None:
        return True
    if entry.kind in ("kitty", "discard") and deal.ask.kind == "play":
        return deal.board.kitty_taker is not None
    return KINDS.index(entry.kind) < KINDS.index(deal.ask.kind)


def _goes_without_saying(deal: SeatDeal, entry: Entry) -> bool:
    view = deal.view()
    implied = {"leader": deal.first_leader, "received": view.received, "kitty": view.kitty, "discard": view.discards}
    return entry.kind in implied and implied[entry.kind] == entry.value


def tidied(start: SeatDeal, branch: Branch) -> tuple[Branch, tuple[Entry, ...]]:
    """With the moves of all its lines in the order asked; and those of its own that were dropped."""
    found = replayed(start, branch.moves)

    def with_branches(step: int, move: Move) -> Move:
        within = (tidied(found.deal.at(step), each)[0] for each in move.branches)
        return replace(move, branches=tuple(within)) if move.branches else move

    fitted = (with_branches(step, move) for step, move in enumerate(found.fitted, len(start.entries)))
    return replace(branch, moves=(*fitted, *found.waiting)), found.dropped

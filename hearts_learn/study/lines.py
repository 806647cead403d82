"""A study's tree of moves, as a list of lines."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property

from hearts_learn.errors import HeartsError
from hearts_learn.study.entries import Entry
from hearts_learn.study.moves import Branch, replayed
from hearts_learn.study.seat_deal import SeatDeal

Path = tuple[tuple[int, int], ...]  # at each fork, the move and which of its branches


@dataclass(frozen=True)
class Line:
    """The game, or one branch. Steps are counted from the start of the deal in every line."""

    path: Path
    parent: "Line | None" = field(repr=False)
    deal: SeatDeal  # at its end
    fork: int  # how many entries it shares with its parent
    branch: Branch = field(repr=False)

    @property
    def is_guessed(self) -> bool:
        """Whether the coach made up any of its moves, on sampled cards."""
        return self.branch.is_guessed or bool(self.parent and self.parent.is_guessed)

    @property
    def waiting(self) -> tuple[Entry, ...]:
        """Entries that are kept from before a correction, and go back in as soon as they can."""
        return tuple(move.entry for move in self.branch.moves[len(self.deal.entries) - self.fork + 1 :])

    @cached_property
    def misfit(self) -> tuple[Entry, HeartsError] | None:
        """The waiting entry that no longer fits, and why. None where they only wait for something new."""
        for entry in self.waiting:
            if entry.answers(self.deal.ask) or (entry.kind == "play" and not self.deal.board.rounds_left):
                try:
                    self.deal.enter(entry)
                except HeartsError as error:
                    return entry, error
        return None

    @cached_property
    def notes(self) -> dict[int, str]:
        """By step: 0 is the start, and n the position after the nth entry. Those before its fork are among them."""
        shared = {step: note for step, note in self.parent.notes.items() if step <= self.fork} if self.parent else {}
        own = zip(range(self.fork, len(self.deal.entries) + 1), self.branch.moves, strict=False)
        return shared | {step: move.note for step, move in own if move.note}

    def owner(self, step: int) -> "Line":
        """The line that made the entry which leads to this step."""
        return self.parent.owner(step) if self.parent and step <= self.fork else self


def lines_of(start: SeatDeal, branch: Branch, path: Path = (), parent: Line | None = None) -> Iterator[Line]:
    """Each line, and then its branches in the order of their forks. Those of a waiting move wait too."""
    found = replayed(start, branch.moves)
    yield (line := Line(path, parent, found.deal, len(start.entries), branch))
    for at, move in enumerate(found.fitted):
        for nth, each in enumerate(move.branches):
            yield from lines_of(found.deal.at(line.fork + at), each, (*path, (at, nth)), line)


def changed(branch: Branch, path: Path, change: Callable[[Branch], Branch | None]) -> Branch:
    """With the branch at this path changed, or for None left out."""
    if not path:
        return change(branch) or Branch()
    (at, nth), move = path[0], branch.moves[path[0][0]]
    inner = changed(move.branches[nth], path[1:], change) if path[1:] else change(move.branches[nth])
    branches = (*move.branches[:nth], *filter(None, [inner]), *move.branches[nth + 1 :])
    return replace(branch, moves=(*branch.moves[:at], replace(move, branches=branches), *branch.moves[at + 1 :]))

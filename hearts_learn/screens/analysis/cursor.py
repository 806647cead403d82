"""A place in a study. It stands before an entry, so the board shows what was known when that was made."""

from dataclasses import dataclass, replace
from itertools import takewhile

from hearts_learn.coach.options import has_choice
from hearts_learn.study import Entry, Line, SeatDeal, Study

# What another answer does in the middle of a line.
BRANCH, CORRECT, INSERT = "branch", "correct", "insert"
MOVES = ("start", "turn-back", "back", "on", "turn-on", "end")


@dataclass(frozen=True)
class Cursor:
    study: Study
    number: int  # of the line
    step: int
    mode: str = BRANCH
    picked: tuple[str, ...] = ()  # so far, of an answer that takes several taps

    @classmethod
    def at(cls, study: Study, number: int = 0, step: int | None = None) -> "Cursor":
        """With no step, at the line's end."""
        deal = study.line(number).deal
        cursor = cls(study, number, len((deal if step is None else deal.at(step)).entries))
        return cursor.in_mode(cursor.modes[0])

    @property
    def line(self) -> Line:
        return self.study.lines[self.number]

    @property
    def here(self) -> SeatDeal:
        return self.line.deal.at(self.step)

    @property
    def last(self) -> int:
        return len(self.line.deal.entries)

    @property
    def entry(self) -> Entry | None:
        """The one that comes next."""
        return self.line.deal.entries[self.step] if self.step < self.last else None

    @property
    def modes(self) -> tuple[str, ...]:
        """The usual one first. A fact, such as the cards dealt, can only be corrected."""
        ask, entry = self.here.ask, self.entry
        inserts = (INSERT,) if ask and ask.kind == "play" and (entry or self.line.misfit) else ()
        if entry is None:
            return (BRANCH, *inserts)
        return (BRANCH, CORRECT, *inserts) if entry.is_decision else (CORRECT,)

    def in_mode(self, mode: str) -> "Cursor":
        """A correction of several cards starts from those that are there."""
        entry, picked = self.entry, tuple[str, ...]()
        if entry and mode == CORRECT and isinstance(entry.value, tuple):
            picked = tuple(map(str, entry.value))
        return replace(self, mode=mode, picked=picked)

    def to(self, step: int) -> "Cursor":
        return Cursor.at(self.study, self.number, min(max(step, 0), self.last))

    def moved(self, move: str) -> "Cursor":
        choices = [step for step in own_turns(self.line) if has_choice(self.line.deal.at(step).view())]
        return self.to(
            {
                "start": 0,
                "turn-back": max((step for step in choices if step < self.step), default=0),
                "back": self.step - 1,
                "on": self.step + 1,
                "turn-on": min((step for step in choices if step > self.step), default=self.last),
                "end": self.last,
            }[move]
        )


def own_turns(line: Line) -> list[int]:
    """The steps at which the seat decides, less a pass that is not remembered."""
    made = [step for step, entry in enumerate(line.deal.entries) if entry.is_decision]
    return [step for step in (*made, len(line.deal.entries)) if line.deal.at(step).is_own_turn]


def shared_steps(one: Line, other: Line) -> int:
    """How far two lines go the same way."""
    pairs = zip(one.deal.entries, other.deal.entries, strict=False)
    return len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))

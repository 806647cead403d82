"""A learner's go at one puzzle: hints, one answer, and what it earns."""

from functools import cached_property
from typing import TYPE_CHECKING

from hearts_learn.cards import Cards
from hearts_learn.coach.options import HINT_STEPS
from hearts_learn.practice.puzzles.puzzle import Puzzle
from hearts_learn.rules import Action

if TYPE_CHECKING:
    from hearts_learn.coach.advice import Advice

EFFORT = 2


class Round:
    def __init__(self, puzzle: Puzzle, hints: int = 0) -> None:
        self.puzzle, self.view, self.hints = puzzle, puzzle.view, hints
        self.chosen: Action | None = None

    @cached_property
    def advice(self) -> "Advice":
        from hearts_learn.coach.advice import advise

        return advise(self.view, effort=EFFORT)

    @property
    def is_right(self) -> bool:
        assert self.chosen is not None
        if self.puzzle.answers:
            return str(self.chosen) in self.puzzle.answers
        option = self.advice.option(self.chosen)
        if self.view.phase in ("pass", "discard"):
            # Of hundreds of passes, a learner cannot be asked for the very best.
            return self.puzzle.has_feature(Cards(self.chosen)) and not option.is_mistake
        return option.is_sound

    @property
    def credit(self) -> float:
        """The last hint is the answer, and leaves nothing to earn."""
        return self.is_right * (1 - self.hints / HINT_STEPS)

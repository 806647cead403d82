"""The coach's work for the board, done in the background so that no tap waits for it."""

from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from hearts_learn.coach.options import has_choice
from hearts_learn.rules import Action, View
from hearts_learn.screens.context import Context
from hearts_learn.screens.parts.thinking import Worker
from hearts_learn.study import Line

if TYPE_CHECKING:
    from hearts_learn.coach.advice import Advice
    from hearts_learn.coach.assumptions import Assumptions
    from hearts_learn.coach.knowledge import Knowledge

_VIEWS_KEPT = 100


class Turn(NamedTuple):
    """One of the seat's own, and what was chosen at it. A grade alone is much quicker than all the rest."""

    view: View
    chosen: Action | None
    in_full: bool = True

    @classmethod
    def at(cls, line: Line, step: int, in_full: bool = True) -> "Turn":
        view, made = line.deal.at(step).view(), line.deal.entries[step : step + 1]
        return cls(view, view.read_action(made[0].value) if made and has_choice(view) else None, in_full)


class Insight(NamedTuple):
    advice: "Advice"
    known: "Knowledge | None" = None
    assumed: "Assumptions | None" = None  # where the first tricks are not known


class Analyst(Worker[Turn, Insight]):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._advise = lru_cache(maxsize=_VIEWS_KEPT)(_advise)

    def _work(self, question: Turn) -> Insight:
        from hearts_learn.coach.assumptions import assumptions_behind
        from hearts_learn.coach.knowledge import knowledge

        view, chosen, in_full = question
        advice = self._advise(view)
        if chosen is not None:
            advice.option(chosen)  # a pass that is off the shortlist takes a search of its own
        if not in_full:
            return Insight(advice)
        advice.work_out_words(chosen)
        known = knowledge(view) if view.phase == "play" else None
        _ = known and (known.clues, known.out and known.chances(known.out[0]))
        is_midway, knows_totals = view.board.unknown_rounds > 0, any(view.totals)
        return Insight(advice, known, assumptions_behind(advice, knows_totals=knows_totals) if is_midway else None)


def _advise(view: View) -> "Advice":
    from hearts_learn.coach.advice import advise

    return advise(view)

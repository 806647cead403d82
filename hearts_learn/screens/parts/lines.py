"""The coach's line for a learner's choice, or for its own in that choice's place."""

from dataclasses import replace
from typing import TYPE_CHECKING

from hearts_learn.rules import Action, Match
from hearts_learn.screens.parts.narrator import Narrator

if TYPE_CHECKING:
    from hearts_learn.coach.advice import Advice


def line_for(advice: "Advice", chosen: Action, is_coachs: bool, narrator: Narrator) -> Match:
    """The two are on the same cards, and the players keep their names."""
    line = advice.line(advice.best, beside=chosen) if is_coachs else advice.line(chosen, beside=advice.best)
    # A replay takes the line's seat for the reader's unless it has a name.
    names = ["" if seat == narrator.seat == advice.view.seat else name for seat, name in enumerate(narrator.names)]
    return replace(line, names=tuple(names[: line.rules.players]))

"""The screens of a lesson: an exercise, a game or a drill, cards with a caption, and the stars earned so far."""

from hearts_learn.screens.exercise.figure import Figure
from hearts_learn.screens.exercise.function import FunctionCheck
from hearts_learn.screens.exercise.rounds import Rounds, Series
from hearts_learn.screens.exercise.screen import Exercise
from hearts_learn.screens.exercise.tally import Tally

__all__ = ["Exercise", "Figure", "FunctionCheck", "Rounds", "Series", "Tally"]

"""The ipywidgets that `hl` exports. Each has the arguments, traits and docs of its screen."""

from hearts_learn.jupyter.adapter import ScreenWidget
from hearts_learn.screens import (
    analysis,
    exercise,
    hand,
    position_editor,
    practice,
    progress,
    replay,
    review,
    rule_builder,
    scoreboard,
    table,
)


class Hand(hand.Hand, ScreenWidget):
    __doc__ = hand.Hand.__doc__


class Table(table.Table, ScreenWidget):
    __doc__ = table.Table.__doc__


class Replay(replay.Replay, ScreenWidget):
    __doc__ = replay.Replay.__doc__


class Scoreboard(scoreboard.Scoreboard, ScreenWidget):
    __doc__ = scoreboard.Scoreboard.__doc__


class RuleBuilder(rule_builder.RuleBuilder, ScreenWidget):
    __doc__ = rule_builder.RuleBuilder.__doc__


class PositionEditor(position_editor.PositionEditor, ScreenWidget):
    __doc__ = position_editor.PositionEditor.__doc__


class Analysis(analysis.Analysis, ScreenWidget):
    __doc__ = analysis.Analysis.__doc__


class Practice(practice.Practice, ScreenWidget):
    __doc__ = practice.Practice.__doc__


class Retry(practice.Retry, ScreenWidget):
    __doc__ = practice.Retry.__doc__


class Review(review.Review, ScreenWidget):
    __doc__ = review.Review.__doc__


class Progress(progress.Progress, ScreenWidget):
    __doc__ = progress.Progress.__doc__


class Exercise(exercise.Exercise, ScreenWidget):
    __doc__ = exercise.Exercise.__doc__


class Figure(exercise.Figure, ScreenWidget):
    __doc__ = exercise.Figure.__doc__


class FunctionCheck(exercise.FunctionCheck, ScreenWidget):
    __doc__ = exercise.FunctionCheck.__doc__


class Rounds(exercise.Rounds, ScreenWidget):
    __doc__ = exercise.Rounds.__doc__


class Tally(exercise.Tally, ScreenWidget):
    __doc__ = exercise.Tally.__doc__

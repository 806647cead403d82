"""A game as one seat saw it, entered a move at a time; and a study, which adds notes and branches."""

from hearts_learn.study.entries import Ask, Entry
from hearts_learn.study.known import Earlier
from hearts_learn.study.lines import Line
from hearts_learn.study.refusals import Impossible, with_names
from hearts_learn.study.seat_deal import SeatDeal
from hearts_learn.study.seeing import study_of, with_line
from hearts_learn.study.study import Change, Study

__all__ = [
    "Ask",
    "Change",
    "Earlier",
    "Entry",
    "Impossible",
    "Line",
    "SeatDeal",
    "Study",
    "study_of",
    "with_line",
    "with_names",
]

"""Learners' progress, in one SQLite file. docs/progress.md gives the format and the limits."""

from hearts_learn.store.database import Database
from hearts_learn.store.learner import LEARNER_SETTING, OWNER, Learner, this_learner
from hearts_learn.store.rows import Attempt, Mistake, PastDeal, PastMatch, ReviewedDeal, Study
from hearts_learn.store.studies import Studies

__all__ = [
    "LEARNER_SETTING",
    "OWNER",
    "Attempt",
    "Database",
    "Learner",
    "Mistake",
    "PastDeal",
    "PastMatch",
    "ReviewedDeal",
    "Studies",
    "Study",
    "this_learner",
]

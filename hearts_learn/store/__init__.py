"""Learners' progress, in one SQLite file. docs/progress.md gives the format and the limits."""

from hearts_learn.store.database import Database
from hearts_learn.store.learner import LEARNER_SETTING, OWNER, Learner, this_learner
from hearts_learn.store.rows import Attempt, Mistake, PastDeal, PastMatch, ReviewedDeal, SavedStudy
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
    "SavedStudy",
    "Studies",
    "this_learner",
]

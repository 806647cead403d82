"""What follows from a learner's attempts: a rating, a strength in each concept, and when a missed puzzle returns."""

import json
import sqlite3
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from hearts_learn.store.rows import Attempt, rows_of

FIRST_RATING = 1000.0
UNTRIED_STRENGTH = 0.5
SECONDS_IN_A_DAY = 86_400
TABLES = ("ratings", "skills", "schedule")
_FIRST_STEP, _LEAST_STEP = 80, 20
_WEIGHT_OF_THE_LATEST = 0.25


@dataclass(frozen=True)
class Standing:
    ratings: list[tuple[int, float]]  # by day since 1970, oldest first
    skills: dict[str, tuple[int, float]]  # by concept: the tries, and a strength from 0 to 1
    seen: dict[str, float]  # by puzzle, when it was last tried
    due: dict[str, float]  # by puzzle that was missed, when it returns

    @property
    def rating(self) -> float:
        return self.ratings[-1][1] if self.ratings else FIRST_RATING

    @property
    def tries(self) -> int:
        return sum(tries for tries, _ in self.skills.values())

    def strength(self, concept: str) -> float:
        return self.skills.get(concept, (0, UNTRIED_STRENGTH))[1]


def read(db: sqlite3.Connection, learner: str) -> Standing:
    ratings = db.execute("SELECT day, rating FROM ratings WHERE learner = ? ORDER BY day", (learner,)).fetchall()
    skills = db.execute("SELECT concept, tries, strength FROM skills WHERE learner = ?", (learner,)).fetchall()
    schedule = db.execute("SELECT puzzle, at, due FROM schedule WHERE learner = ?", (learner,)).fetchall()
    return Standing(
        ratings,
        {concept: (tries, strength) for concept, tries, strength in skills},
        {puzzle: at for puzzle, at, _ in schedule},
        {puzzle: due for puzzle, _, due in schedule if due is not None},
    )


def count_in(db: sqlite3.Connection, learner: str, attempt: Attempt) -> None:
    """For an attempt that has just been stored."""
    try:
        _count(db, learner, attempt)
    except (ValueError, LookupError, TypeError, ArithmeticError):
        recount(db, learner)  # what FSRS remembered is damaged, and all of it follows from the attempts


def _count(db: sqlite3.Connection, learner: str, attempt: Attempt) -> None:
    _rate(db, learner, attempt)
    first = UNTRIED_STRENGTH + _WEIGHT_OF_THE_LATEST * (attempt.credit - UNTRIED_STRENGTH)
    db.execute(
        "INSERT INTO skills VALUES (?, ?, 1, ?) ON CONFLICT (learner, concept) DO UPDATE"
        " SET tries = tries + 1, strength = strength + ? * (? - strength)",
        (learner, attempt.concept, first, _WEIGHT_OF_THE_LATEST, attempt.credit),
    )
    _schedule(db, learner, attempt)


def recount(db: sqlite3.Connection, learner: str) -> None:
    for table in TABLES:
        db.execute(f"DELETE FROM {table} WHERE learner = ?", (learner,))
    for attempt in rows_of(db, "attempts", learner):
        _count(db, learner, attempt)


def _rate(db: sqlite3.Connection, learner: str, attempt: Attempt) -> None:
    """Elo's rule, with long steps at first."""
    if attempt.difficulty is None:
        return
    latest = db.execute("SELECT day, rating, rated FROM ratings WHERE learner = ? ORDER BY day DESC", (learner,))
    day, rating, rated = latest.fetchone() or (0, FIRST_RATING, 0)
    expected = 1 / (1 + 10 ** ((attempt.difficulty - rating) / 400))
    rating += max(_FIRST_STEP - 2 * rated, _LEAST_STEP) * (attempt.credit - expected)
    day = max(day, int(attempt.at // SECONDS_IN_A_DAY))
    db.execute("INSERT OR REPLACE INTO ratings VALUES (?, ?, ?, ?)", (learner, day, rating, rated + 1))


def _schedule(db: sqlite3.Connection, learner: str, attempt: Attempt) -> None:
    """A puzzle that has always been solved unaided does not return."""
    known = db.execute("SELECT memory FROM schedule WHERE learner = ? AND puzzle = ?", (learner, attempt.puzzle))
    (memory,), due = known.fetchone() or (None,), None
    if memory or attempt.credit < 1:
        import fsrs

        now, soon = datetime.fromtimestamp(attempt.at, UTC), (timedelta(minutes=10),)
        card = fsrs.Card.from_dict(json.loads(memory)) if memory else fsrs.Card(card_id=1, due=now)
        grade = fsrs.Rating.Good if attempt.credit >= 1 else fsrs.Rating.Hard if attempt.credit else fsrs.Rating.Again
        scheduler = fsrs.Scheduler(learning_steps=soon, relearning_steps=soon, enable_fuzzing=False)
        if grade == fsrs.Rating.Hard and card.last_review:
            # FSRS would lengthen the gap, but an answer that needed hints does not show that it is known any better.
            card.due, card.last_review = now + (card.due - card.last_review), now
        else:
            card, _ = scheduler.review_card(card, grade, now)
        memory, due = json.dumps(card.to_dict()), card.due.timestamp()
    db.execute(
        "INSERT OR REPLACE INTO schedule VALUES (?, ?, ?, ?, ?)", (learner, attempt.puzzle, attempt.at, due, memory)
    )

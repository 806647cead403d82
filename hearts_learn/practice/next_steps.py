"""What a learner might do next."""

import time
from typing import NamedTuple

from hearts_learn.coach.concepts import CONCEPTS
from hearts_learn.course.syllabus import lesson, next_lesson
from hearts_learn.practice.links import table_bookmark
from hearts_learn.practice.puzzles.choosing import MISSED, missed
from hearts_learn.practice.puzzles.puzzle import own_puzzle
from hearts_learn.rules import CLASSIC
from hearts_learn.store import Learner
from hearts_learn.text import Message

_LAST_RULES_LESSON = 6
_WEAK = 0.5


class NextStep(NamedTuple):
    href: str  # as one notebook links to another
    label: Message


def next_steps(learner: Learner, lang: str) -> list[NextStep]:
    """The most pressing first."""
    stars, standing, steps = learner.stars(), learner.standing(), []
    table = learner.bookmark(table_bookmark("play", CLASSIC, None))
    if is_playing := table.get("is_over") is False:
        steps.append(NextStep("play.ipynb", Message("progress-next-match")))
    if due := next_lesson(stars, lang):
        label = Message("progress-next-lesson", begun=bool(due.solved(stars)), number=due.number, title=due.title)
        steps.append(NextStep(f"{due.name}.ipynb", label))
    last_of_rules = lesson(_LAST_RULES_LESSON, lang)
    if not (standing.tries or table or (last_of_rules and last_of_rules.solved(stars))):
        return steps
    waiting = len(missed(standing, list(map(own_puzzle, learner.mistakes())), time.time())) if standing.due else 0
    weakest = min((name for name in standing.skills if name in CONCEPTS), key=standing.strength, default=None)
    if waiting:
        steps.append(NextStep(f"practice.ipynb#{MISSED}", Message("progress-next-due", count=waiting)))
    if weakest and standing.strength(weakest) < _WEAK:
        steps.append(
            NextStep(f"practice.ipynb#{weakest}", Message("progress-next-weak", concept=CONCEPTS[weakest].title))
        )
    elif not waiting:
        steps.append(NextStep("practice.ipynb", Message("progress-next-practice")))
    return steps if is_playing else [*steps, NextStep("play.ipynb", Message("progress-next-play"))]

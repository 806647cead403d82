"""The lessons, as the manifest has them, and how far a learner has got."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from hearts_learn.course.manifest import entries, number_of


@dataclass(frozen=True)
class Lesson:
    number: int
    name: str  # its notebook's
    title: str
    exercises: tuple[str, ...]
    is_for_coders: bool

    def solved(self, stars: Mapping[str, int]) -> int:
        return sum(exercise in stars for exercise in self.exercises)

    def stars(self, stars: Mapping[str, int]) -> int:
        """0 until every exercise is solved, and then their average."""
        if not self.exercises or self.solved(stars) < len(self.exercises):
            return 0
        return int(sum(stars[exercise] for exercise in self.exercises) / len(self.exercises) + 0.5)


@cache
def lessons(lang: str) -> tuple[Lesson, ...]:
    return tuple(
        Lesson(number, name, entry["titles"][lang], tuple(entry["exercises"]), entry["lab_only"])
        for name, entry in entries().items()
        if (number := number_of(name))
    )


def lessons_of(stars: Mapping[str, int], lang: str) -> list[Lesson]:
    """Those for coders are not in the app, and count only for a learner who has begun them."""
    return [each for each in lessons(lang) if not each.is_for_coders or each.solved(stars)]


def lesson(number: int, lang: str) -> Lesson | None:
    return next((each for each in lessons(lang) if each.number == number), None)


def next_lesson(stars: Mapping[str, int], lang: str) -> Lesson | None:
    """The first unfinished one from where the learner last solved something. `stars` is in that order."""
    course = [each for each in lessons(lang) if not each.is_for_coders]
    latest = next((each.number for name in reversed(list(stars)) for each in course if name in each.exercises), 0)
    unfinished = [each for each in course if not each.stars(stars)]
    return min(unfinished, key=lambda each: (each.number < latest, each.number), default=None)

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
    added: tuple[str, ...] = ()  # the exercises that came after its first release

    def solved(self, stars: Mapping[str, int]) -> int:
        return sum(exercise in stars for exercise in self.exercises)

    def stars(self, stars: Mapping[str, int]) -> int:
        """0 until its first exercises are solved, and then their average, which an added one can only raise."""
        first = [stars.get(exercise, 0) for exercise in self.exercises if exercise not in self.added]
        if not first or not all(first):
            return 0
        average = sum(first) / len(first)
        counted = first + [stars[exercise] for exercise in self.added if stars.get(exercise, 0) > average]
        return int(sum(counted) / len(counted) + 0.5)


@cache
def lessons(lang: str) -> tuple[Lesson, ...]:
    return tuple(
        Lesson(
            number,
            name,
            entry["titles"][lang],
            tuple(entry["exercises"]),
            entry["lab_only"],
            tuple(entry.get("added", ())),
        )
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

"""The lessons, as the manifest has them, and how far a learner has got."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from hearts_learn.course.manifest import entries, number_of, place_of, released_lessons


@dataclass(frozen=True)
class Lesson:
    number: int
    name: str  # its notebook's
    title: str
    exercises: tuple[str, ...]
    is_for_coders: bool
    released: tuple[tuple[str, ...], ...] = ()  # its exercises in each release

    def solved(self, stars: Mapping[str, int]) -> int:
        return sum(exercise in stars for exercise in self.exercises)

    def stars(self, stars: Mapping[str, int]) -> int:
        """0 until it is finished, as it is now or as any release had it. So no change to it takes a star away."""
        return max(self._stars_for(needed, stars) for needed in (self.exercises, *self.released))

    def _stars_for(self, needed: tuple[str, ...], stars: Mapping[str, int]) -> int:
        """Their average, which another exercise can only raise."""
        earned = [stars.get(exercise, 0) for exercise in needed]
        if not earned or not all(earned):
            return 0
        average = sum(earned) / len(earned)
        earned += [stars[other] for other in self.exercises if other not in needed and stars.get(other, 0) > average]
        return int(sum(earned) / len(earned) + 0.5)

    def has_had(self, exercise: str) -> bool:
        return any(exercise in each for each in (self.exercises, *self.released))


@cache
def lessons(lang: str) -> tuple[Lesson, ...]:
    """In the order in which they are taken."""
    found = (
        Lesson(
            number,
            name,
            entry["titles"][lang],
            tuple(entry["exercises"]),
            entry["lab_only"],
            tuple(map(tuple, released_lessons().get(name, ()))),
        )
        for name, entry in entries().items()
        if (number := number_of(name))
    )
    return tuple(sorted(found, key=lambda each: place_of(each.number)))


def lessons_of(stars: Mapping[str, int], lang: str) -> list[Lesson]:
    """Those for coders are not in the app, and count only for a learner who has begun them."""
    return [each for each in lessons(lang) if not each.is_for_coders or each.solved(stars)]


def lesson(number: int, lang: str) -> Lesson | None:
    return next((each for each in lessons(lang) if each.number == number), None)


def next_lesson(stars: Mapping[str, int], lang: str) -> Lesson | None:
    """The first unfinished one from where the learner last solved something. `stars` is in that order."""
    course = [each for each in lessons(lang) if not each.is_for_coders]
    latest = next((at for name in reversed(list(stars)) for at, each in enumerate(course) if each.has_had(name)), 0)
    return next((each for each in course[latest:] + course[:latest] if not each.stars(stars)), None)

"""The lessons, as the course's notebooks have them, and how far a learner has got."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from hearts_learn.paths import NOTEBOOKS

LAB_ONLY = "lab-only"
_EXERCISE = re.compile(r'ex\.(?!show|stars)\w+\(\s*"(lesson\d\d-[a-z0-9-]+)"')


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
    found = []
    for path in sorted(NOTEBOOKS.glob(f"{lang}/[0-9][0-9]-*.ipynb")):
        notebook = json.loads(path.read_bytes())
        cells = [cell for cell in notebook["cells"] if LAB_ONLY not in cell["metadata"].get("tags", ())]
        code = "".join("".join(cell["source"]) for cell in cells if cell["cell_type"] == "code")
        about = notebook["metadata"]
        exercises = tuple(_EXERCISE.findall(code))
        found.append(
            Lesson(int(path.stem[:2]), path.stem, about["title"], exercises, LAB_ONLY in about.get("tags", ()))
        )
    return tuple(found)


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

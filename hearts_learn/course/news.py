"""What a finished lesson has gained that its learner has yet to try."""

from collections.abc import Mapping

from hearts_learn.course.manifest import entries
from hearts_learn.course.syllabus import Lesson
from hearts_learn.store import Learner

COUNTING_DRILL = "drill:counting"  # its bookmark, which is the same on every page


def game_bookmark(name: str) -> str:
    return f"game:{name}"


def new_cells(lesson: Lesson, learner: Learner, stars: Mapping[str, int]) -> list[str]:
    """None until the lesson is finished, since all of it is new before then."""
    entry = entries()[lesson.name]

    def is_tried(name: str) -> bool:
        if name in lesson.exercises:
            return name in stars
        kept = map(learner.bookmark, (game_bookmark(name), COUNTING_DRILL))
        return any(state.get("cards") == entry["editions"][name]["setting"] for state in kept)

    added = entry.get("added", {}) if lesson.stars(stars) else {}
    return [cell for name, cell in added.items() if not is_tried(name)]

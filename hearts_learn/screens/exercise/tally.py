"""The stars earned in a notebook."""

from typing import Any

from hearts_learn.course.exercises.task import words
from hearts_learn.draw.markup import block_html
from hearts_learn.screens.context import Context
from hearts_learn.screens.exercise.function import FunctionCheck
from hearts_learn.screens.exercise.screen import Exercise
from hearts_learn.screens.parts.lessons import stars_picture
from hearts_learn.screens.pictures.learning import TallyPicture
from hearts_learn.screens.screen import Screen
from hearts_learn.store.rows import MOST_STARS
from hearts_learn.text import say_value


class Tally(Screen):
    module = "exercise/tally.js"

    def __init__(
        self, exercises: list[Exercise | FunctionCheck], *, lang: str | None = None, context: Context | None = None
    ) -> None:
        super().__init__(lang, context)
        best = self._context.learner.stars()
        # One that has been edited keeps the place, and the stars, of the one that it was.
        self._stars = {
            each.id: max(0 if each.wording.is_edited else each.stars, best.get(each.wording.given_name or each.id, 0))
            for each in exercises
        }
        for exercise in exercises:
            if not exercise.wording.is_edited:
                exercise.observe(self._note, "stars")
        self._redraw()

    def _note(self, change: Any) -> None:
        if change.new > self._stars[change.owner.id]:  # doing one again cannot lose its stars
            self._stars[change.owner.id] = change.new
            self._redraw()

    def _draw(self) -> TallyPicture:
        lang, count, earned = self.lang, len(self._stars), sum(self._stars.values())
        solved = sum(map(bool, self._stars.values()))
        return {
            "done": solved == count,
            "title": words("tally", solved=solved, count=count, done=solved == count).say(lang),
            "total": words("stars", earned=earned, most=count * MOST_STARS).say(lang),
            "exercises": [
                {
                    "id": name,
                    "number": say_value(number, lang),
                    "label": words("go-to", number=number, earned=stars).say(lang),
                    "stars": stars_picture(stars, MOST_STARS, lang),
                }
                for number, (name, stars) in enumerate(self._stars.items(), 1)
            ],
        }

    def static_html(self) -> str:
        return block_html(self.lang, "☆☆☆", [], words("run-for-stars"))

    def __repr__(self) -> str:
        return f"Tally({len(self._stars)} exercises)"

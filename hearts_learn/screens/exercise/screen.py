"""An exercise of any kind. The browser is sent the scene and the verdicts, and never the answer."""

from typing import Any

import traitlets

from hearts_learn.cards import Card
from hearts_learn.course.exercises.attempt import ExerciseAttempt
from hearts_learn.course.exercises.task import words
from hearts_learn.screens.bookmarks import KeepsProgress
from hearts_learn.screens.context import Context
from hearts_learn.screens.messages import handles
from hearts_learn.screens.parts.lessons import stars_picture
from hearts_learn.screens.parts.scene import scene_html, scene_picture
from hearts_learn.screens.pictures.learning import ExercisePicture, FeedbackPicture
from hearts_learn.store.rows import MOST_STARS

_WORDS = ("your-turn", "check", "hint", "restart", "number", "choose-first")
_MOST_STEPS = 200


class Exercise(KeepsProgress):
    """Made by the functions of `hl.exercises`. Observe `solved` or `stars`."""

    module = "exercise/exercise.js"

    solved = traitlets.Bool(False, read_only=True)
    stars = traitlets.Int(0, read_only=True)

    def __init__(self, attempt: ExerciseAttempt, *, lang: str | None = None, context: Context | None = None) -> None:
        super().__init__(lang, context)
        self._attempt, self.wording = attempt, attempt.wording
        self._unanswered = attempt.scene  # what a saved notebook shows
        # One with no id of its own is probably being written, and should start afresh each time that it is run.
        self._resume(self._open_bookmark(f"exercise:{self.id}" if attempt.wording.name else None))
        self._redraw()

    def _resume(self, state: dict[str, Any]) -> None:
        if self._attempt.is_stored_as(state.get("cards")):
            self._attempt.resume(state.get("steps", ()))
        self._show_result()

    @property
    def id(self) -> str:
        return self._attempt.id

    @handles()
    def _on_answer(self, answer: list[str]) -> None:
        is_cards = self._attempt.task.control in ("card", "cards", "trick")
        self._attempt.answer([name.rstrip("+") for name in answer] if is_cards else answer)
        self._publish()

    @handles()
    def _on_hint(self) -> None:
        self._attempt.hint()
        self._publish()

    @handles()
    def _on_restart(self) -> None:
        if self._attempt.solved:  # before then it would wipe the misses
            self._attempt.restart()
            self._publish()

    def _publish(self) -> None:
        attempt = self._attempt
        if attempt.wording.name:
            if attempt.solved:
                self._learner.note_stars(self.id, attempt.result.stars)
            self._bookmark({"cards": attempt.wording.setting, "steps": attempt.steps[-_MOST_STEPS:]})
        self._show_result()

    def _show_result(self) -> None:
        self.set_trait("stars", self._attempt.result.stars)
        self.set_trait("solved", self._attempt.solved)

    def _glows(self) -> dict[Card, str]:
        attempt, verdict = self._attempt, self._attempt.verdict
        hinted = dict.fromkeys(attempt.hints[-1].cards if attempt.hints else (), "hint")
        return hinted | (dict.fromkeys(verdict.cards, "good" if verdict.is_right else "bad") if verdict else {})

    def _feedback(self) -> FeedbackPicture | None:
        attempt, lang = self._attempt, self.lang
        if not attempt.verdict or not (attempt.feedback or attempt.solved):
            return None
        tone = {True: "right", False: "wrong", None: "going"}[attempt.verdict.is_right]
        title = None if tone == "going" else words(tone, stars=self.stars).say(lang)
        lines = [line.say(lang) for line in attempt.feedback]
        return {"tone": tone, "title": title, "lines": lines, "key": attempt.result.tries}

    def _draw(self) -> ExercisePicture:
        attempt, task, lang = self._attempt, self._attempt.task, self.lang
        options = {} if attempt.solved else task.options
        return {
            "id": self.id,
            "question": attempt.wording.question.say(lang),
            "note": self._say("ask-edited") if self.wording.is_edited else None,
            "scene": scene_picture(attempt.scene, lang, self._glows()),
            "control": None if attempt.solved else task.control,
            "size": task.size,
            "options": [
                {"id": key, "label": label.say(lang), "refused": key in attempt.refused}
                for key, label in options.items()
            ],
            "feedback": self._feedback(),
            "hints": [hint.text.say(lang) for hint in attempt.hints],
            "hints_left": attempt.hints_left,
            "stars": stars_picture(self.stars, MOST_STARS, lang),
            "words": {word: words(word, size=task.size or 0).say(lang) for word in _WORDS},
        }

    def static_html(self) -> str:
        return scene_html(self._attempt.wording.question, self._unanswered, self.lang, words("run-to-answer"))

    def __repr__(self) -> str:
        return f"Exercise({self.id!r})"

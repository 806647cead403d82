"""A screen that sets a task. The browser is sent the scene and the verdicts, and never the answer."""

from hearts_learn.cards import Card
from hearts_learn.course.exercises.attempt import ExerciseAttempt
from hearts_learn.course.exercises.task import words
from hearts_learn.screens.bookmarks import KeepsProgress
from hearts_learn.screens.exercise.stage import stage_picture
from hearts_learn.screens.messages import handles
from hearts_learn.screens.parts.scene import scene_picture
from hearts_learn.screens.pictures.learning import ExercisePicture, FeedbackPicture

_WORDS = ("your-turn", "check", "hint", "restart", "number", "choose-first")


class Asking(KeepsProgress):
    """A subclass sets `_attempt`, and saves it in `_publish`."""

    module = "exercise/exercise.js"
    _attempt: ExerciseAttempt

    @property
    def id(self) -> str:
        return self._attempt.id

    def _publish(self) -> None:
        raise NotImplementedError

    @handles()
    def _on_answer(self, answer: list[str]) -> None:
        is_cards = self._attempt.task.control in ("card", "cards", "trick")
        self._attempt.answer([name.rstrip("+") for name in answer] if is_cards else answer)
        self._publish()

    def _glows(self) -> dict[Card, str]:
        attempt, verdict = self._attempt, self._attempt.verdict
        hinted = dict.fromkeys(attempt.hints[-1].cards if attempt.hints else (), "hint")
        judged = (
            dict.fromkeys(verdict.cards, "good" if verdict.is_right or verdict.is_good else "bad") if verdict else {}
        )
        return dict.fromkeys(attempt.scene.ringed, "new") | hinted | judged

    def _feedback(self) -> FeedbackPicture | None:
        attempt, lang = self._attempt, self.lang
        if not attempt.verdict or not (attempt.feedback or attempt.solved):
            return None
        tone = {True: "right", False: "wrong", None: "going"}[attempt.verdict.is_right]
        tone = "good" if attempt.verdict.is_good else tone
        title = attempt.verdict.title or (None if tone == "going" else words(tone, stars=attempt.result.stars))
        lines = [line.say(lang) for line in attempt.feedback]
        return {"tone": tone, "title": title.say(lang) if title else None, "lines": lines, "key": attempt.result.tries}

    def _draw(self) -> ExercisePicture:
        attempt, task, lang = self._attempt, self._attempt.task, self.lang
        options = {} if attempt.solved else task.options
        labels = {word: words(word, size=task.size or 0).say(lang) for word in _WORDS}
        is_passing = task.stage and task.size
        return {
            "id": self.id,
            "question": attempt.wording.question.say(lang),
            "note": None,
            "scene": scene_picture(attempt.scene, lang, self._glows()),
            "stage": stage_picture(attempt, task.stage, lang) if task.stage else None,
            "control": None if attempt.solved else task.control,
            "size": task.size,
            "options": [
                {"id": key, "label": label.say(lang), "refused": key in attempt.refused}
                for key, label in options.items()
            ],
            "feedback": self._feedback(),
            "hints": [hint.text.say(lang) for hint in attempt.hints],
            "hints_left": attempt.hints_left,
            "stars": None,
            "thinking": False,
            "analyse": None,
            "words": labels | ({"check": self._say("table-pass-button")} if is_passing else {}),
        }

"""How a learner's function did: a position on which it goes wrong, or its stars."""

from collections.abc import Callable
from typing import Any

import traitlets

from hearts_learn.cards import Card, Cards
from hearts_learn.course.exercises.task import words
from hearts_learn.course.exercises.wording import Wording
from hearts_learn.course.functions.goals import Goal
from hearts_learn.course.functions.trial import Call, as_python, try_out
from hearts_learn.course.results import Result, report
from hearts_learn.draw.markup import block_html, element, join
from hearts_learn.screens.bookmarks import KeepsProgress
from hearts_learn.screens.context import Context
from hearts_learn.screens.messages import handles
from hearts_learn.screens.parts.lessons import stars_picture
from hearts_learn.screens.parts.scene import scene_picture
from hearts_learn.screens.pictures.functions import CodePicture, FunctionPicture
from hearts_learn.store.rows import MOST_STARS
from hearts_learn.text import Message

_HINTS = 3  # the idea, the names to use, and a solution


class FunctionCheck(KeepsProgress):
    """Made by `write_function`. Code takes many runs to get right, so only hints cost stars."""

    module = "exercise/function.js"

    solved = traitlets.Bool(False, read_only=True)
    stars = traitlets.Int(0, read_only=True)

    def __init__(
        self,
        wording: Wording,
        goal: Goal,
        function: Callable[..., Any],
        earlier: object = None,
        *,
        lang: str | None = None,
        context: Context | None = None,
    ) -> None:
        """`earlier` is what the same cell made when it last ran, which the lesson's tally may be watching."""
        super().__init__(lang, context)
        self.wording, self.id, self._goal = wording, wording.id_for(goal.name), goal
        name = getattr(function, "__name__", "")
        self._name = name if name.isidentifier() else "function"
        self._trial = try_out(function, goal)
        self._earlier: list[FunctionCheck] = [*earlier._earlier, earlier] if isinstance(earlier, FunctionCheck) else []
        self._resume(self._open_bookmark(f"exercise:{self.id}" if wording.name else None))
        if self._trial.outcome != "unwritten":
            self._publish(Result(self.id, self._trial.outcome == "right", 1, self._hints))
        self._redraw()

    def _resume(self, state: dict[str, Any]) -> None:
        hints = state.get("hints") if state.get("cards") == self.wording.setting else 0
        self._hints: int = hints if type(hints) is int and 0 <= hints <= _HINTS else 0

    def _publish(self, result: Result) -> None:
        self.set_trait("solved", result.solved)
        self.set_trait("stars", result.stars)
        if result.solved and self.wording.name:
            self._learner.note_stars(self.id, result.stars)
            self._tell_of_trouble()
            for check in self._earlier:
                check.set_trait("stars", max(check.stars, result.stars))
        report(result)

    @handles()
    def _on_hint(self) -> None:
        if self._hints < _HINTS and not self.solved:
            self._hints += 1
            self._bookmark({"cards": self.wording.setting, "hints": self._hints})

    def _lines(self) -> list[str]:
        trial, goal = self._trial, self._goal
        told = Message(f"function-{trial.outcome}", passed=trial.passed, count=len(goal.cases), returns=goal.returns)
        own = None if trial.outcome == "unwritten" else self.wording.part("why" if self.solved else "wrong")
        return [line.say(self.lang) for line in (told, own) if line]

    def _facts(self, call: Call) -> list[CodePicture]:
        facts = {
            "call": f"{self._name}({call.case.python})",
            "printed": call.printed,
            "error" if call.outcome == "raised" else "returned": call.shown * (self._trial.outcome != "unwritten"),
            "expected": as_python(call.case.expected),
        }
        return [{"label": self._say(f"function-{name}"), "code": code} for name, code in facts.items() if code]

    def _glows(self, call: Call) -> dict[Card, str]:
        if self._goal.returns not in ("card", "cards"):
            return {}
        given, expected = (Cards(cards or "") for cards in (call.answer, call.case.expected))
        return dict.fromkeys(given, "bad") | dict.fromkeys(expected, "good")

    def _draw(self) -> FunctionPicture:
        lang, call, goal, outcome = self.lang, self._trial.call, self._goal, self._trial.outcome
        tone = "right" if self.solved else "going" if outcome == "unwritten" else "wrong"
        hints = self.wording.part("hint") or goal.words("idea"), goal.words("names"), Message("function-solution")
        return {
            "id": self.id,
            "question": self.wording.question.say(lang),
            "note": self._say("ask-edited") if self.wording.is_edited else None,
            "feedback": {
                "tone": tone,
                "title": None if tone == "going" else words(tone, stars=self.stars).say(lang),
                "lines": self._lines(),
                "key": 0,
            },
            "scene": scene_picture(call.case.scene, lang, self._glows(call)) if call else None,
            "facts": self._facts(call) if call else [],
            "because": call.case.because.say(lang) if call else None,
            "hints": [] if self.solved else [hint.say(lang) for hint in hints[: self._hints]],
            "hints_left": 0 if self.solved else _HINTS - self._hints,
            "solution": goal.solution if self.solved or self._hints == _HINTS else None,
            "stars": stars_picture(self.stars, MOST_STARS, lang),
            "words": {
                "your-turn": self._say("function-your-turn"),
                "hint": words("hint").say(lang),
                "compare": self._say("function-compare"),
            },
        }

    def static_html(self) -> str:
        parts = self.wording.question.say(self.lang).split("`")
        question = join(element("code", part, dir="ltr") if at % 2 else part for at, part in enumerate(parts))
        return block_html(self.lang, element("b", question), [], Message("function-run-it"))

    def __repr__(self) -> str:
        return f"FunctionCheck({self.id!r})"

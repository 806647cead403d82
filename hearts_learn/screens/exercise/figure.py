"""Cards with a caption; or a trick, which is played out one card at a time."""

from collections.abc import Sequence
from typing import NamedTuple

from hearts_learn.cards import Cards
from hearts_learn.course.exercises.task import Scene, words
from hearts_learn.course.exercises.wording import Wording
from hearts_learn.screens.context import Context
from hearts_learn.screens.parts.fields import labels
from hearts_learn.screens.parts.scene import scene_html, scene_picture
from hearts_learn.screens.pictures.learning import FigurePicture
from hearts_learn.screens.screen import Screen
from hearts_learn.text import Sayable


class Slide(NamedTuple):
    scene: Scene
    told: Sequence[Sayable] = ()


class Figure(Screen):
    module = "exercise/figure.js"

    def __init__(
        self,
        wording: Wording,
        frames: list[Slide],
        ringed: Cards,
        *,
        lang: str | None = None,
        context: Context | None = None,
    ) -> None:
        super().__init__(lang, context)
        self.wording, self._frames, self._ringed = wording, frames, ringed
        self._redraw()

    def _draw(self) -> FigurePicture:
        lang, glows = self.lang, dict.fromkeys(self._ringed, "new")
        return {
            "caption": self.wording.question.say(lang),
            "frames": [
                {"scene": scene_picture(scene, lang, glows), "told": " ".join(line.say(lang) for line in told)}
                for scene, told in self._frames
            ],
            "words": labels("exercise", "next-card watch-again", lang),
        }

    def static_html(self) -> str:
        return scene_html(self.wording.question, self._frames[-1].scene, self.lang, words("run-to-see"))

    def __repr__(self) -> str:
        return f"Figure({str(self._frames[-1].scene.cards)!r})"

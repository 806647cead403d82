"""The picture of an exercise in which a function is written."""

from typing import TypedDict

from hearts_learn.screens.pictures import pieces
from hearts_learn.screens.pictures.learning import FeedbackPicture


class CodePicture(TypedDict):
    label: str
    code: str


class FunctionPicture(TypedDict):
    id: str
    question: str  # here and in the other sentences, code is between backticks
    note: str | None  # that it has been edited
    feedback: FeedbackPicture
    scene: pieces.ScenePicture | None
    facts: list[CodePicture]
    because: str | None
    hints: list[str]
    hints_left: int
    solution: str | None
    stars: pieces.StarsPicture
    words: dict[str, str]

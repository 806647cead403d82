"""Exercises, puzzles, reviews and progress."""

from typing import Literal, TypedDict

from hearts_learn.screens.pictures import Words, pieces
from hearts_learn.screens.pictures.costs import BacklogPicture, CostsPicture, CountedPicture, PastGamePicture


class FramePicture(TypedDict):
    scene: pieces.ScenePicture
    told: str


class FigurePicture(TypedDict):
    caption: str
    frames: list[FramePicture]
    words: Words


class AnswerPicture(TypedDict):
    id: str
    label: str
    refused: bool


class FeedbackPicture(TypedDict):
    tone: str
    title: str | None
    lines: list[str]
    key: int


class PlayedPicture(TypedDict):
    cards: str
    leads: bool
    takes: bool


class TrickPicture(TypedDict):
    number: str
    plays: list[PlayedPicture]


class OutcomePicture(TypedDict):
    choice: str
    role: str
    is_sound: bool
    score: str
    average: str
    told: str
    names: list[str]
    tricks: list[TrickPicture]


class ComparisonPicture(TypedDict):
    title: str
    outcomes: list[OutcomePicture]
    notes: list[str]


class RecallPicture(TypedDict):
    title: str
    rows: list[pieces.RowPicture]


class StagePicture(TypedDict):
    key: int  # the scenes of `lead_in` are shown when this changes
    heading: str
    lead_in: list[pieces.ScenePicture]
    told: str
    question: str | None
    result: str | None
    is_pause: bool
    has_hints: bool
    not_now: str  # for a tap on a card when none is asked for
    recall: RecallPicture | None
    comparisons: list[ComparisonPicture]
    words: Words


class ExercisePicture(TypedDict):
    id: str
    question: str
    note: str | None  # that it has been edited
    scene: pieces.ScenePicture
    stage: StagePicture | None
    control: str | None
    size: int | None
    options: list[AnswerPicture]
    feedback: FeedbackPicture | None
    hints: list[str]
    hints_left: int
    stars: pieces.StarsPicture | None
    thinking: bool  # it has yet to take up where the learner left off
    analyse: str | None  # the button's label
    words: Words


class EarnedPicture(TypedDict):
    id: str
    number: str
    label: str
    stars: pieces.StarsPicture


class TallyPicture(TypedDict):
    done: bool
    title: str
    total: str
    exercises: list[EarnedPicture]


class ChangesPicture(TypedDict):
    title: str
    changes: list[str]


class VerdictPicture(TypedDict):
    tone: Literal["right", "wrong"]
    title: str
    advice: pieces.AdvicePicture
    is_best: bool
    lesson: pieces.LinkPicture | None


class PuzzlePicture(TypedDict):
    id: str
    question: str
    rules: ChangesPicture
    scene: pieces.ScenePicture
    control: str | None
    size: int
    options: list[pieces.ChoicePicture]
    hints: list[str]
    hints_left: int
    verdict: VerdictPicture | None


class RunPicture(TypedDict):
    topic: str
    topics: list[pieces.ChoicePicture]
    variant: str
    variants: list[pieces.ChoicePicture]
    rating: str
    change: str | None
    hint_cost: str | None
    note: str | None


class PracticePicture(TypedDict):
    puzzle: PuzzlePicture | None
    run: RunPicture | None
    words: Words


class BarPicture(TypedDict):
    at: int
    height: float
    tone: str
    label: str


class BarsPicture(TypedDict):
    label: str
    bars: list[BarPicture]


class GradedPicture(TypedDict):
    at: int
    title: str
    grade: pieces.TagPicture
    scene: pieces.ScenePicture
    why: str
    footnote: str | None
    plan: pieces.LabelledPicture
    answer: list[str]
    clues: pieces.CluesPicture | None
    can_retry: bool
    is_best: bool
    lesson: pieces.LinkPicture | None


class TurningPicture(TypedDict):
    at: int | None  # None for a trick


class StoryPicture(TypedDict):
    deal: str
    deals: list[pieces.ChoicePicture]
    text: str
    turning_point: TurningPicture | None
    first: int | None  # the deal's first decision


class FindingsPicture(TypedDict):
    summary: list[str]
    story: StoryPicture | None
    graph: list[BarsPicture]
    top: str
    key: list[pieces.TagPicture]
    chosen: GradedPicture | None
    costliest: list[GradedPicture]


class ReviewPicture(TypedDict):
    title: str
    seat: str
    seats: list[pieces.ChoicePicture]
    thinking: bool
    done: int
    count: int
    review: FindingsPicture | None
    joining: Literal["join", "joined"] | None
    counted: CountedPicture | None
    has_other: bool
    words: Words


class RecordRequestPicture(TypedDict):
    asks: Literal[True]
    most_bytes: int
    past: list[PastGamePicture]
    deals: list[PastGamePicture]
    words: Words


class LessonPicture(TypedDict):
    href: str
    number: str
    title: str
    stars: pieces.StarsPicture
    begun: str | None


class RatingPicture(TypedDict):
    line: str
    label: str
    values: list[int]
    ends: list[str]
    days: list[str]


class StrengthPicture(TypedDict):
    title: str
    href: str
    strength: float
    percent: str
    lesson: pieces.LinkPicture | None


class ProgressPicture(TypedDict):
    problems: list[str]
    next: list[pieces.LinkPicture]
    done: str
    lessons: list[LessonPicture]
    rating: RatingPicture | None
    concepts: list[StrengthPicture]
    costs: CostsPicture
    backlog: BacklogPicture | None
    thinking: bool
    deals: list[PastGamePicture]
    matches: list[PastGamePicture]
    name: str
    code: str | None
    question: str | None
    most_bytes: int
    words: Words


class ErasedPicture(TypedDict):
    erased: str
    afresh: str

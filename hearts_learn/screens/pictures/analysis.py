"""The analysis board."""

from typing import NotRequired, TypedDict

from hearts_learn.screens.pictures import Words, pieces
from hearts_learn.screens.pictures.forms import AssumptionsPicture


class PlayerPicture(TypedDict):
    seat: int
    label: str  # where they sit
    stock: str
    name: str
    total: str
    total_label: str


class SetupPicture(TypedDict):
    rules: str
    variants: list[pieces.ChoicePicture]
    passing: str
    passes: list[pieces.ChoicePicture]
    dealer: str
    dealers: list[pieces.ChoicePicture]  # empty where it makes no difference
    players: list[PlayerPicture]
    builder_query: str


class KeyPicture(TypedDict):
    card: str
    rank: str
    suit: str
    name: str
    place: str  # "own", "dummy", "unseen", "gone", or "absent" from this pack
    can: bool
    picked: int
    is_next: bool
    mark: pieces.TagPicture | None


class KeysPicture(TypedDict):
    label: str
    keys: list[KeyPicture]


class OptionPicture(TypedDict):
    key: str
    label: str
    is_on: bool
    hint: NotRequired[str]


class BoardPicture(TypedDict):
    step: int
    last: int
    kind: str | None  # of what is asked
    felt: pieces.FeltPicture
    hand: pieces.RowPicture
    place: str
    count: str | None
    branch: str | None
    prompt: str
    told: list[str]
    suits: list[KeysPicture]
    options: list[OptionPicture]
    other_answers: list[OptionPicture]
    mode: str
    edits: list[str]
    waiting: str | None


class PressedPicture(TypedDict):
    """What became of the last batch of taps."""

    batch: str
    left: list[str]  # the key that was refused, and those after it
    blames: int | None  # the step of the entry that contradicts it


class MovePicture(TypedDict):
    step: int
    text: str
    label: str
    sign: str | None
    tone: str | None
    has_note: bool
    forks: bool
    leads: bool
    takes: bool


class TrickPicture(TypedDict):
    number: str
    cells: list[list[MovePicture]]
    points: str


class MovesPicture(TypedDict):
    line: int
    names: list[str]
    before: list[MovePicture]
    tricks: list[TrickPicture]
    after: list[MovePicture]


class LinePicture(TypedDict):
    line: int
    step: int
    name: str
    is_guessed: bool


class NotePicture(TypedDict):
    step: int
    field: str
    move: str
    label: str
    text: str


class RecordPicture(TypedDict):
    title: str
    moves: MovesPicture
    branches: list[LinePicture]
    note: NotePicture
    notes: list[NotePicture]  # the others in this line


class SlipPicture(TypedDict):
    """Text that was refused, which stays in its field."""

    text: str
    problem: str


class LossPicture(TypedDict):
    action: str
    text: str
    mark: pieces.TagPicture
    is_chosen: bool


class ChancePicture(TypedDict):
    text: str
    share: float


class WhereaboutsPicture(TypedDict):
    card: str
    name: str
    cells: list[ChancePicture]


class ChancesPicture(TypedDict):
    names: list[str]
    first: list[WhereaboutsPicture]
    rest: list[WhereaboutsPicture]  # folded away, under `more`
    more: str


class CoachPicture(TypedDict):
    step: int
    title: str
    in_game: str | None  # after a question is answered
    advice: pieces.AdvicePicture | pieces.RemarkPicture
    choices: list[LossPicture]
    footnote: str | None
    chances: ChancesPicture | None
    clues: pieces.CluesPicture | None
    assumptions: AssumptionsPicture | None


class SidePicture(TypedDict):
    choice: str
    source: str
    is_guessed: bool
    result: str
    grade: pieces.TagPicture | None
    average: str | None
    fault: str | None
    moves: MovesPicture


class ComparedPicture(TypedDict):
    title: str
    beside: str
    rivals: list[pieces.ChoicePicture]
    sides: list[SidePicture]
    notes: list[str]


class SharePicture(TypedDict):
    kinds: list[pieces.ChoicePicture]
    kind: str | None
    query: str | None
    help: str | None  # or why there is no link


class ListedPicture(TypedDict):
    id: str
    title: str
    when: str
    is_open: bool


class AnalysisPicture(TypedDict):
    words: Words
    is_posed: bool
    setup: SetupPicture
    board: BoardPicture
    can_undo: bool
    pressed: PressedPicture | None
    record: RecordPicture
    slips: dict[str, SlipPicture]  # by field
    catch_ups: int
    is_coach_on: bool
    coach: CoachPicture | None
    compared: ComparedPicture | None
    summary: pieces.SummaryPicture | None
    offers: list[str]
    status: str | None
    can_keep: bool
    share: SharePicture
    studies: list[ListedPicture]
    has_more: bool
    most_bytes: int
    thinking: bool

"""What `widgets/pieces/` and `widgets/exercise/scene.js` draw."""

from typing import NotRequired, TypedDict

from hearts_learn.screens.pictures import Words


class ChoicePicture(TypedDict):
    value: str
    label: str


class LinkPicture(TypedDict):
    href: str
    label: str


class TagPicture(TypedDict):
    text: str
    tone: str | None
    label: NotRequired[str | None]  # for a screen reader
    faint: NotRequired[bool]


class StarsPicture(TypedDict):
    earned: int
    most: int
    label: str


class BadgePicture(TypedDict):
    kind: str
    label: str


class CardPicture(TypedDict):
    id: str
    card: str
    name: str
    why: NotRequired[str]  # it is dimmed, for this reason
    glow: NotRequired[str | None]
    note: NotRequired[str]
    mark: NotRequired[TagPicture | None]
    badge: NotRequired[BadgePicture]
    winning: NotRequired[bool]
    cancelled: NotRequired[bool]


class RowPicture(TypedDict):
    label: str | None
    cards: list[CardPicture]
    names: NotRequired[list[str]]  # of those who played them
    key: NotRequired[str]
    holder: NotRequired[int]
    room: NotRequired[int]  # for how many cards it is laid out
    marked: NotRequired[bool]
    guessed: NotRequired[bool]


class CluePicture(TypedDict):
    text: str
    certain: bool
    tag: str


class CluesPicture(TypedDict):
    title: str
    first: list[CluePicture]
    rest: list[CluePicture]  # folded away, under `more`
    more: str


class SeatPicture(TypedDict):
    key: int
    name: str
    label: str
    turn: bool
    takes: bool
    team: int | None
    points: str | None
    has_points: bool
    total: str | None
    backs: int
    tags: list[TagPicture]
    cards: list[CardPicture]


class FeltPicture(TypedDict):
    label: str
    dir: str
    clockwise: bool
    trick: str
    next_trick: str
    finished: bool
    seats: list[SeatPicture]
    facts: list[TagPicture]


class TotalPicture(TypedDict):
    name: str
    total: str


class ScenePicture(TypedDict):
    felt: FeltPicture | None
    history: list[RowPicture]
    rows: list[RowPicture]
    known: NotRequired[list[RowPicture]]
    totals: list[TotalPicture]
    hand: RowPicture | None
    words: Words


class LedgerPicture(TypedDict):
    name: str
    lines: list[str]


class ScorePicture(LedgerPicture):
    you: bool
    wins: str | None
    score: str
    total: str


class SummaryPicture(TypedDict):
    title: str
    moon: str | None
    notes: list[str]
    columns: list[str]
    rows: list[ScorePicture]
    final: bool
    button: str


class CellsPicture(TypedDict):
    label: str
    cells: list[str]


class SheetPicture(TypedDict):
    columns: list[str]
    rows: list[CellsPicture]
    totals: CellsPicture
    note: str


class LabelledPicture(TypedDict):
    label: str
    text: str


class AdvicePicture(TypedDict):
    grade: TagPicture | None
    fault: str | None
    plan: LabelledPicture
    title: str
    reasons: list[str]
    options: list[CardPicture]
    key: str | None
    footnote: str | None


class RemarkPicture(TypedDict):
    remark: str


class SentencePicture(TypedDict):
    text: str
    ruling: bool
    change: bool


class SectionPicture(TypedDict):
    heading: str
    sentences: list[SentencePicture]


class RulesPicture(TypedDict):
    title: str
    intro: str
    ruling: str
    ruling_help: str
    sections: list[SectionPicture]

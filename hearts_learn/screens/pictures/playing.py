"""The hand, the table and the replay."""

from typing import Literal, NotRequired, TypedDict

from hearts_learn.screens.pictures import Words, pieces


class HandPicture(TypedDict):
    hand: pieces.RowPicture
    most: int
    plays: bool
    selected: list[str]


class ActionPicture(TypedDict):
    label: str
    action: str


class MenuPicture(TypedDict):
    label: str
    options: list[pieces.ChoicePicture]


class DecisionPicture(TypedDict):
    kind: Literal["play", "cards", "choice", "menus"]
    prompt: str
    suggested: NotRequired[list[str]]
    confirm: NotRequired[str]
    # For "cards":
    least: NotRequired[int]
    most: NotRequired[int]
    too_few: NotRequired[str]
    decline: NotRequired[str | None]
    numbers: NotRequired[list[str]]
    takers: NotRequired[list[int]]
    # For "choice", and for "menus":
    options: NotRequired[list[ActionPicture]]
    menus: NotRequired[list[MenuPicture]]
    other: NotRequired[ActionPicture]


class HintsPicture(TypedDict):
    title: str
    steps: list[str]
    reasons: list[str]
    complete: bool


class PlanPicture(TypedDict):
    label: str
    aim: str
    is_new: bool
    key: list[pieces.BadgePicture]
    title: str
    text: str


class ObjectionPicture(TypedDict):
    title: str
    text: str


class RankPicture(TypedDict):
    rank: str
    place: str
    twice: bool


class SuitPicture(TypedDict):
    suit: str
    symbol: str
    label: str
    count: str
    cells: list[RankPicture]


class TrackerPicture(TypedDict):
    title: str
    suits: list[SuitPicture]
    key: Words
    lines: list[str]
    clues: pieces.CluesPicture | None
    tags: dict[str, pieces.TagPicture]


class LastTrickPicture(pieces.RowPicture):
    result: str


class SwitchPicture(TypedDict):
    name: str
    label: str
    on: bool


class SettingsPicture(TypedDict):
    switches: list[SwitchPicture]
    pace: str
    paces: list[pieces.ChoicePicture]
    level: str
    levels: list[pieces.ChoicePicture]


class OfferPicture(TypedDict):
    name: str  # the message that its button sends
    label: str
    place: Literal["summary", "scores"]


class TableScenePicture(TypedDict):
    words: Words
    subtitle: str
    felt: pieces.FeltPicture
    prompt: str
    notes: list[str]
    decision: DecisionPicture | None
    hand: pieces.RowPicture
    other_hand: pieces.RowPicture | None
    giver: int | None
    summary: pieces.SummaryPicture | None
    can: dict[str, bool]
    guide: str | None
    plan: PlanPicture | None
    hints: HintsPicture | None
    tutor: ObjectionPicture | None
    tracker: TrackerPicture | None
    last_trick: LastTrickPicture | None
    offers: list[OfferPicture]
    sheet: pieces.SheetPicture
    rules: pieces.RulesPicture


class TablePicture(TableScenePicture):
    guessed: str | None  # that the other hands are made up
    settings: SettingsPicture
    step: int
    delay: int | None
    events: list[str]


class SlipPicture(pieces.TagPicture):
    at: int


class GradingPicture(TypedDict):
    advice: pieces.AdvicePicture | pieces.RemarkPicture
    slips: list[SlipPicture]
    status: str


class ToolsPicture(TypedDict):
    title: str
    deal: str
    deals: list[pieces.ChoicePicture]
    seat: str
    seats: list[pieces.ChoicePicture]
    play_on: str
    can_play_on: bool


class LinePicture(TypedDict):
    title: str
    notes: list[str]


class ReplayPicture(TypedDict):
    line: LinePicture | None
    words: Words
    step: int
    last: int
    range: list[int]
    pauses: bool
    by_trick: bool
    place: str
    felt: pieces.FeltPicture
    caption: list[str]
    hands: list[pieces.RowPicture]
    tools: ToolsPicture | None
    summary: pieces.SummaryPicture | None
    coach: GradingPicture | None
    thinking: bool

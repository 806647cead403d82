"""The rule builder, the score sheet and the position editor."""

from typing import Literal, NotRequired, TypedDict

from hearts_learn.screens.pictures import Words, pieces


class OptionPicture(TypedDict):
    name: str
    kind: Literal["switch", "text", "menu", "cycle"]
    label: str
    help: str
    value: str | bool
    changed: bool
    conflicts: bool
    choices: NotRequired[list[pieces.ChoicePicture]]
    table: NotRequired[str]


class OptionsPicture(TypedDict):
    name: str
    heading: str
    fields: list[OptionPicture]


class BuilderPicture(TypedDict):
    start: str
    variants: list[pieces.ChoicePicture]
    blurb: str
    groups: list[OptionsPicture]
    longest_cycle: int
    conflict: str | None
    changes: pieces.RulesPicture
    full: pieces.RulesPicture
    python: str
    seed: str
    share_help: str
    query: str
    sheet_query: str
    words: Words


class FieldPicture(pieces.ChoicePicture):
    name: str
    choices: list[pieces.ChoicePicture]


class FieldsPicture(TypedDict):
    title: str | None
    fields: list[FieldPicture]


class NamePicture(pieces.ChoicePicture):
    stock: str


class FormPicture(TypedDict):
    title: str
    correcting: int | None
    corrections: list[str]
    builder_query: str | None
    uncounted: str | None
    groups: list[FieldsPicture]
    variant: str
    variants: list[pieces.ChoicePicture]
    names: list[NamePicture]


class ScoreboardPicture(TypedDict):
    title: str
    standing: str
    is_over: bool
    sheet: pieces.SheetPicture
    chart: str | None
    ledger: list[pieces.LedgerPicture]
    form: FormPicture | None
    words: Words


class PlacePicture(TypedDict):
    name: str
    label: str
    text: str


class KeyPicture(TypedDict):
    card: str
    text: str
    name: str
    places: list[str]


class KeysPicture(TypedDict):
    label: str
    keys: list[KeyPicture]


class AssumedPicture(TypedDict):
    text: str
    matters: bool


class AssumptionsPicture(TypedDict):
    title: str
    verdict: str | None
    matters: bool
    each: list[AssumedPicture]


class EditorPicture(TypedDict):
    title: str
    variant: str
    variants: list[pieces.ChoicePicture]
    places: list[PlacePicture]
    suits: list[KeysPicture]
    broken: bool
    asks_broken: bool
    totals: str
    scene: pieces.ScenePicture | None
    problem: str | None
    warning: str | None
    advice: pieces.AdvicePicture | None
    assumptions: AssumptionsPicture | None
    words: Words

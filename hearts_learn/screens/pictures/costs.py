"""What costs a learner most, and their past games."""

from typing import TypedDict

from hearts_learn.screens.pictures import Words, pieces


class ExamplePicture(TypedDict):
    id: str
    at: int


class HabitPicture(TypedDict):
    name: str
    evidence: str
    advice: str
    links: list[pieces.LinkPicture]
    example: ExamplePicture | None


class LossChartPicture(TypedDict):
    label: str
    heights: list[float]  # from 0 to 1
    averages: list[float]  # the same, for the last so many deals
    average: str
    scale: list[str]  # from the top down
    days: list[str]


class SharePicture(TypedDict):
    name: str
    share: float  # of the largest
    figure: str


class EventPicture(TypedDict):
    name: str
    count: str
    meaning: str


class CostsPicture(TypedDict):
    summary: list[str]
    note: str | None
    habits: list[HabitPicture]
    chart: LossChartPicture | None
    kinds: list[SharePicture]
    ideas: list[SharePicture]
    events: list[EventPicture]
    words: Words


class BacklogPicture(TypedDict):
    text: str
    start: str | None  # None while the coach is at work
    done: int
    count: int


class CountedPicture(TypedDict):
    text: str
    offer: str | None
    counts: bool  # what taking the offer would ask for
    link: pieces.LinkPicture | None


class PastGamePicture(TypedDict):
    id: str
    text: str
    day: str
    status: str
    is_waiting: bool

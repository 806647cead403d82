"""What running a folder's notebooks has shown. `python -m authoring` writes it; see docs/contributing.md."""

import json
from functools import cache
from pathlib import Path
from typing import NotRequired, TypedDict

from hearts_learn.paths import NOTEBOOKS

MANIFEST = "manifest.json"
RELEASED = NOTEBOOKS / "released.json"
RELEASED_LESSONS = NOTEBOOKS / "released-lessons.json"
LAB_ONLY = "lab-only"
# A lesson's number is in its address and its ids, so one that is written later takes the next that is free.
_LISTED_AFTER = dict.fromkeys(range(29, 33), 13)


class Edition(TypedDict):
    """An exercise or a figure as the course sets it, or once did."""

    setting: str
    words: dict[str, dict[str, str]]  # by language, and then by part
    bookmarked: NotRequired[str]  # what the first release stored in place of the setting


class PageEntry(TypedDict):
    titles: dict[str, str]  # by language
    lab_only: bool
    shows: dict[str, str]  # by cell: a screen's name, "value", or "" for nothing
    exercises: list[str]  # those that count towards its stars
    added: NotRequired[dict[str, str]]  # what there is to do that its first release lacked, and the cell of each
    editions: dict[str, Edition]


@cache
def entries(folder: Path = NOTEBOOKS) -> dict[str, PageEntry]:
    """By the notebook's name. A folder needs no manifest to be served."""
    path = folder / MANIFEST
    return json.loads(path.read_bytes()) if path.is_file() else {}


@cache
def editions() -> dict[str, list[Edition]]:
    """By id: today's, and then those in the notebooks that releases have copied to people's folders."""
    found = {name: [edition] for entry in entries().values() for name, edition in entry["editions"].items()}
    for name, earlier in json.loads(RELEASED.read_bytes()).items():
        found.setdefault(name, []).extend(earlier)
    return found


@cache
def released_lessons() -> dict[str, list[list[str]]]:
    """By the notebook's name: the exercises that finished it in each release, the first release first."""
    released: dict[str, list[list[str]]] = json.loads(RELEASED_LESSONS.read_bytes())
    return released


def place_of(number: int) -> tuple[int, int]:
    """Sorts lessons into the order in which they are taken."""
    return _LISTED_AFTER.get(number, number), number


def number_of(name: str) -> int | None:
    """A lesson's number, from a name such as `02-tricks`."""
    digits, dash, _ = name.partition("-")
    return int(digits) if dash and digits.isdecimal() else None

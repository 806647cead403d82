"""The figures in docs/maxims.md, from which the strategy lessons quote."""

import re
from pathlib import Path
from statistics import fmean

PAGE = (Path(__file__).parents[2] / "docs/maxims.md").read_text(encoding="utf-8")


def _rows():
    maxim = ""
    for line in re.findall(r"(?m)^\| (.*) \|$", PAGE):
        name, *cells = re.sub(r"^\d+ \| ", "", line).split(" | ")
        maxim = maxim if name.startswith("…") else name
        yield f"{maxim} {name}" if name.startswith("…") else name, cells


ROWS = dict(_rows())


def points(cell):
    return float(cell.replace("−", "-"))


def sound(maxim):
    return ROWS[maxim][1]


def saves(maxim):
    return points(ROWS[maxim][2])


def passing_saves(cards):
    """Over the three directions."""
    return fmean(map(points, ROWS[cards][1:]))


def share(cell):
    part, whole = map(int, cell.split(" of "))
    return part / whole

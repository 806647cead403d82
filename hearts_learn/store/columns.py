"""What each column may hold. One rule serves the store and an import, so whatever is exported can be imported."""

import re
from typing import NamedTuple

from hearts_learn.store.rows import LONGEST_ID, LONGEST_TEXT, MOST_STARS

_YEAR_2200 = 7_258_118_400
_SURROGATE = re.compile("[\ud800-\udfff]")


class _Column(NamedTuple):
    types: tuple[type, ...]
    low: float
    high: float


_NUMBER = (int, float)
COLUMNS = {
    **dict.fromkeys(
        ("learner", "token_hash", "code", "name", "id", "puzzle", "concept", "variant"), _Column((str,), 0, LONGEST_ID)
    ),
    **dict.fromkeys(("record", "state"), _Column((str,), 0, LONGEST_TEXT)),
    **dict.fromkeys(("credit", "strength"), _Column(_NUMBER, 0, 1)),
    **dict.fromkeys(("tries", "rated"), _Column((int,), 1, 10**9)),
    "at": _Column(_NUMBER, 0, _YEAR_2200),
    "stars": _Column((int,), 1, MOST_STARS),
    "difficulty": _Column((*_NUMBER, type(None)), 0, 4000),
    "seat": _Column((int,), 0, 9),
    "place": _Column((int,), 1, 10),
    "total": _Column((int,), -(10**18), 10**18),
    "day": _Column((int,), 0, _YEAR_2200 // 86_400),
    "rating": _Column(_NUMBER, -50_000, 50_000),
    "due": _Column((*_NUMBER, type(None)), 0, 2 * _YEAR_2200),
    "memory": _Column((str, type(None)), 0, LONGEST_TEXT),
}


def can_hold(column: str, value: object) -> bool:
    types, low, high = COLUMNS[column]
    if type(value) not in types:
        return False
    if isinstance(value, str):
        return len(value) <= high and not _SURROGATE.search(value)
    return not isinstance(value, int | float) or low <= value <= high

"""How large a study may be."""

from collections.abc import Sequence

from hearts_learn.study.entries import cannot
from hearts_learn.study.moves import Branch
from hearts_learn.text import quoted

MOST_DEALS = 50
MOST_BRANCHES = 40
MOST_MOVES = 160  # in a line; a deal of two packs can have 104 cards and 30 other entries
LONGEST_TITLE = LONGEST_NAME = 100
MOST_NOTES = 10_000  # characters, in all


def read_text(typed: object) -> str:
    """With plain line ends, and nothing that a file could not hold."""
    if not isinstance(typed, str):
        raise cannot("not-text", given=quoted(typed))
    return typed.replace("\r\n", "\n").replace("\r", "\n").encode(errors="replace").decode().strip()


def check_size(title: str, names: Sequence[str], games: Sequence[Branch]) -> None:
    lines = [line for game in games for line in game.all_within()]
    check_limit("title", len(title), LONGEST_TITLE)
    check_limit("name", max(map(len, names), default=0), LONGEST_NAME)
    check_limit("deals", len(games), MOST_DEALS)
    check_limit("branches", len(lines) - len(games), MOST_BRANCHES)
    check_limit("moves", max(len(line.moves) - 1 for line in lines), MOST_MOVES)
    check_limit("notes", sum(len(move.note) for line in lines for move in line.moves), MOST_NOTES)


def check_limit(what: str, count: int, most: int) -> None:
    if count > most:
        raise cannot(f"limit-{what}", count=count, most=most)

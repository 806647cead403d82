"""What can be changed at the table, in the constructor, on the screen or by assigning to a trait."""

from typing import NamedTuple

from hearts_learn.errors import RulesError
from hearts_learn.text import Joined, Message, as_name, quoted


class Pace(NamedTuple):
    """Milliseconds that the browser waits: before a bot's card, and over a finished trick."""

    card: int
    trick: int


PACES = {"slow": Pace(1200, 2600), "normal": Pace(650, 1500), "fast": Pace(280, 800), "instant": Pace(0, 0)}
SWITCHES = ("hints", "marks", "tutor", "tracker", "guide", "undo")


def read_pace(pace: object) -> str:
    if not isinstance(pace, str) or as_name(pace) not in PACES:
        raise RulesError(Message("table-bad-pace", given=quoted(pace), known=Joined(PACES, "or")))
    return as_name(pace)


def read_switch(name: str, value: object) -> bool:
    if not isinstance(value, int) or value not in (0, 1):
        raise RulesError(Message("options-bad-switch", option=name, given=quoted(value)))
    return bool(value)

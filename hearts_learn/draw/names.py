"""What the players are called."""

import re
from collections.abc import Sequence

from hearts_learn.rules import Rules
from hearts_learn.text import say

_LONGEST_NAME = 40
# Neither XML nor a socket's UTF-8 can carry these.
_UNWRITABLE = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")


def seat_name(seat: int, lang: str, given: Sequence[str] = (), you: int | None = None) -> str:
    """A seat with no given name is "You" or has a stock one."""
    typed = _UNWRITABLE.sub("?", " ".join(given[seat].split())) if seat < len(given) else ""
    return shortened(typed, _LONGEST_NAME) or say("ui-you" if seat == you else f"ui-name-{seat}", lang)


def seat_names(rules: Rules, lang: str, given: Sequence[str] = (), you: int | None = None) -> tuple[str, ...]:
    """A name for each holder, the dummy last."""
    dummy = [say("ui-dummy", lang)] * (rules.holders - rules.players)
    return (*(seat_name(seat, lang, given, you) for seat in range(rules.players)), *dummy)


def shortened(name: str, longest: int) -> str:
    return name if len(name) <= longest else name[:longest] + "…"

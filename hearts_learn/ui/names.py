"""What the players are called."""

from collections.abc import Sequence

from hearts_learn.rules import Rules
from hearts_learn.text import say

_LONGEST_NAME = 40


def seat_names(rules: Rules, lang: str, given: Sequence[str] = (), you: int | None = None) -> tuple[str, ...]:
    """A name for each holder, the dummy last. A seat with no given name is "You" or has a stock one."""

    def name(seat: int) -> str:
        typed = " ".join(given[seat].split()) if seat < len(given) else ""
        typed = typed.encode(errors="replace").decode()  # a lone surrogate could not be sent
        if len(typed) > _LONGEST_NAME:
            return typed[:_LONGEST_NAME] + "…"
        return typed or say("ui-you" if seat == you else f"ui-name-{seat}", lang)

    dummy = [say("ui-dummy", lang)] * (rules.holders - rules.players)
    return (*map(name, range(rules.players)), *dummy)

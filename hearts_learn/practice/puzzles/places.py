"""Where a learner stands in their practice, so that neither a reload nor a change of topic wipes a hint."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from hearts_learn.coach.options import HINT_STEPS
from hearts_learn.errors import HeartsError
from hearts_learn.practice.puzzles.choosing import Focus, read_topic, read_variant
from hearts_learn.practice.puzzles.round import Round

_MOST_KEPT = 300


@dataclass(frozen=True)
class Places:
    focus: Focus  # the latest
    unanswered: dict[str, str]  # a puzzle's id, by the key of the focus under which it was left
    hints: dict[str, int]  # by unanswered puzzle

    @classmethod
    def of(cls, state: dict[str, Any]) -> "Places":
        """As much of a bookmark as can be read."""
        focus, unanswered, hints = Focus(), {}, {}
        with suppress(HeartsError, KeyError, TypeError, ValueError):
            focus = Focus(read_topic(state["topic"]), read_variant(state["variant"]))
            if "puzzle" in state:  # the first release kept only one
                state = {"unanswered": {focus.key: state["puzzle"]}, "hints": {state["puzzle"]: state["hints"]}}
            unanswered = dict(state["unanswered"])
            hints = {name: int(used) for name, used in dict(state["hints"]).items() if used in range(HINT_STEPS + 1)}
        return cls(focus, unanswered, hints)

    @property
    def state(self) -> dict[str, Any]:
        kept = {name: dict(list(getattr(self, name).items())[-_MOST_KEPT:]) for name in ("unanswered", "hints")}
        return {"topic": self.focus.topic, "variant": self.focus.variant, **kept}

    def after(self, focus: Focus, round_: Round | None) -> "Places":
        if round_ is None:
            return Places(focus, self.unanswered, self.hints)
        name = round_.puzzle.id
        hints = {other: used for other, used in self.hints.items() if other != name}
        if round_.chosen is not None:
            return Places(focus, {key: other for key, other in self.unanswered.items() if other != name}, hints)
        return Places(
            focus, self.unanswered | {focus.key: name}, hints | ({name: round_.hints} if round_.hints else {})
        )

"""What can be changed at the table, in the constructor, on the screen or by assigning to a trait."""

from contextlib import suppress
from typing import Any, NamedTuple

import traitlets

from hearts_learn.coach.bots import Bot
from hearts_learn.errors import HeartsError, RulesError
from hearts_learn.rules.option_values import read_switch
from hearts_learn.screens.messages import handles, malformed
from hearts_learn.screens.screen import Checked, Screen
from hearts_learn.screens.table.opponents import read_level
from hearts_learn.text import Joined, Message, as_name, quoted


class Pace(NamedTuple):
    """Milliseconds that the browser waits: before a bot's card, and over a finished trick."""

    card: int
    trick: int


PACES = {"slow": Pace(1200, 2600), "normal": Pace(650, 1500), "fast": Pace(280, 800), "instant": Pace(0, 0)}
SWITCHES = ("hints", "plan", "marks", "tutor", "tracker", "guide", "undo")
SETTINGS = ("pace", "level", *SWITCHES)


class Adjustable(Screen):
    _given_bots: tuple[Bot, ...]

    pace = Checked[str]("normal")
    level = Checked[str]("own")
    hints = Checked[bool](True)
    plan = Checked[bool](False)
    marks = Checked[bool](False)
    tutor = Checked[bool](False)
    tracker = Checked[bool](False)
    guide = Checked[bool](False)
    undo = Checked[bool](True)

    def _settings(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in SETTINGS}

    def _restore_settings(self, saved: Any) -> None:
        """They may come from an import, so one that cannot be read is left as it is."""
        for name in SETTINGS:
            with suppress(HeartsError, KeyError, TypeError):
                setattr(self, name, saved[name])

    @traitlets.validate("pace")
    def _check_pace(self, proposal: Any) -> str:
        return read_pace(proposal.value)

    @traitlets.validate("level")
    def _check_level(self, proposal: Any) -> str:
        return read_level(proposal.value, self._given_bots)

    @traitlets.validate(*SWITCHES)
    def _check_switch(self, proposal: Any) -> bool:
        return read_switch(proposal.trait.name, proposal.value)

    @handles(repeatable=True)
    def _on_switch(self, name: str, on: bool) -> None:
        if name not in SWITCHES:
            raise malformed()
        setattr(self, name, on)

    @handles(repeatable=True)
    def _on_pace(self, pace: str) -> None:
        self.pace = pace

    @handles(repeatable=True)
    def _on_level(self, level: str) -> None:
        self.level = level


def read_pace(pace: object) -> str:
    if not isinstance(pace, str) or as_name(pace) not in PACES:
        raise RulesError(Message("table-bad-pace", given=quoted(pace), known=Joined(PACES, "or")))
    return as_name(pace)

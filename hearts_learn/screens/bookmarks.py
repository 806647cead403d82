"""A screen whose state outlives its page."""

from typing import Any

from hearts_learn.errors import RulesError
from hearts_learn.screens.screen import Screen
from hearts_learn.store import Learner
from hearts_learn.text import Message, printable, quoted


class KeepsProgress(Screen):
    """Tells the learner, once for each screen, when their progress is not being saved."""

    _told: Message | None = None

    @property
    def _learner(self) -> Learner:
        return self._context.learner

    def _bookmark(self, name: str, state: dict[str, Any]) -> None:
        if not self._learner.set_bookmark(name, state):
            self._tell_once(Message("progress-too-long"))
        self._tell_of_trouble()

    def _tell_of_trouble(self) -> None:
        if self._learner.problem:
            self._tell_once(self._learner.problem)

    def _tell_once(self, problem: Message) -> None:
        if problem != self._told:
            self._told = problem
            self._notify(problem)


def read_keep(keep: object) -> str | None:
    if keep is not None and not (isinstance(keep, str) and keep.strip() and keep == printable(keep)):
        raise RulesError(Message("ui-bad-keep", given=quoted(keep)))
    return keep

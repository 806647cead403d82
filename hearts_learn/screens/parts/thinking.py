"""Advice worked out in the background, so that clicks are answered meanwhile.

The browser keeps asking while a picture says `thinking`, and each request collects what is ready and starts the next
piece, so the work stops when nobody is looking.
"""

from collections.abc import Iterable
from concurrent.futures import Future, wait
from typing import TYPE_CHECKING

from hearts_learn.rules import View
from hearts_learn.screens.context import Context

if TYPE_CHECKING:
    from hearts_learn.coach.advice import Advice

_LONGEST_WAIT = 0.05
_MOST_KEPT = 1000


def _advise(view: View) -> "Advice":
    from hearts_learn.coach.advice import advise

    return advise(view)


class Thinker:
    def __init__(self, context: Context) -> None:
        self._in_background = context.in_background
        self._answers: dict[View, Advice | None] = {}
        self._job: tuple[View, Future[Advice]] | None = None

    def has_answered(self, view: View) -> bool:
        return view in self._answers

    def advice(self, view: View) -> "Advice | None":
        """None until it is ready, and for good if the coach failed."""
        return self._answers.get(view)

    def work_on(self, wanted: Iterable[View]) -> None:
        """Get on with the first of these that has no answer yet. A fault in the coach is raised here, once."""
        if self._job is None:
            due = next((view for view in wanted if view not in self._answers), None)
            if due is None:
                return
            self._job = due, self._in_background(lambda: _advise(due))
        view, future = self._job
        if wait([future], _LONGEST_WAIT).done:
            if len(self._answers) >= _MOST_KEPT:
                del self._answers[next(iter(self._answers))]
            self._job = self._answers[view] = None
            self._answers[view] = future.result()

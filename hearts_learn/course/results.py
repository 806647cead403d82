"""The one hook through which exercises report how a learner did."""

import logging
import math
from collections.abc import Callable
from dataclasses import dataclass

from hearts_learn.store.rows import MOST_STARS


@dataclass(frozen=True)
class Result:
    """Where an exercise stands after an answer. `tries` counts that answer too."""

    id: str
    solved: bool
    tries: int
    hints: int
    decisions: int = 1

    @property
    def stars(self) -> int:
        """Each miss and each hint costs a star, shared among the decisions. Solving it always earns one."""
        return max(1, MOST_STARS - math.ceil((self.tries - 1 + self.hints) / self.decisions)) if self.solved else 0


Listener = Callable[[Result], object]
_listeners: dict[object, Listener] = {}


def on_result(listener: Listener) -> Callable[[], object]:
    """Call `listener(result)` after every answer to any exercise. Returns a function that stops it."""
    key = object()
    _listeners[key] = listener
    return lambda: _listeners.pop(key, None)


def report(result: Result) -> None:
    for listener in list(_listeners.values()):
        try:
            listener(result)
        except Exception:
            # A store that cannot write must not cost the learner the answer.
            logging.getLogger(__name__).exception("The result of %s could not be passed on", result.id)

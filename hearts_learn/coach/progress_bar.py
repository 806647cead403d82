"""Showing how far a long job has got."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from hearts_learn.rules.option_values import is_true
from hearts_learn.text import say

T = TypeVar("T")

# True for a bar, False for nothing, or a function that is told how many are done, and of how many.
ProgressReport = bool | Callable[[int, int], object]
_SECONDS_BEFORE_A_BAR = 1.0


def reported(results: Iterable[T], total: int, progress: ProgressReport, label_id: str) -> Iterator[T]:
    if callable(progress):
        for done, result in enumerate(results, 1):
            progress(done, total)
            yield result
    elif is_true("progress", progress):
        from tqdm.auto import tqdm

        # With `disable=None` a pipe or a log file gets no bar.
        yield from tqdm(results, say(label_id), total, leave=False, disable=None, delay=_SECONDS_BEFORE_A_BAR)
    else:
        yield from results

"""The coach's search: every choice is played out on the same sampled deals, and the close ones on more of them."""

from collections.abc import Iterable

import numpy as np

from hearts_learn.coach.playout.threads import one_thread
from hearts_learn.coach.search.before_play import BidTrial, CallTrial, ChargeTrial
from hearts_learn.coach.search.estimates import Estimate, Evidence
from hearts_learn.coach.search.giving import DiscardTrial, PassTrial
from hearts_learn.coach.search.in_play import CardTrial, MoonTrial
from hearts_learn.coach.search.race import Trial, race
from hearts_learn.rules import Action, View

__all__ = ["Estimate", "Evidence", "search"]

_TRIALS: dict[str, type[Trial]] = {
    "call": CallTrial,
    "pass": PassTrial,
    "bid": BidTrial,
    "charge": ChargeTrial,
    "play": CardTrial,
    "discard": DiscardTrial,
    "moon": MoonTrial,
}


def search(
    view: View, seed: int = 0, effort: float = 1.0, include: Iterable[Action] = (), only: Iterable[Action] = ()
) -> list[Estimate]:
    """Best first. `include` adds actions to the usual shortlist and keeps them to the end; `only` replaces the list."""
    only = list(map(view.read_action, only))
    kept = [*map(view.read_action, include), *only]
    with one_thread():
        trial = _TRIALS[view.phase](view, effort, np.random.default_rng([abs(seed), seed < 0]))
        return race(trial, [] if only else trial.shortlist(), kept)

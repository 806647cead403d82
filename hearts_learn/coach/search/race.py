"""Sharing the playouts out: all choices get the first deals, and only those still in the running get more."""

from abc import ABC, abstractmethod
from collections.abc import Hashable
from dataclasses import dataclass, field

import numpy as np

from hearts_learn.cards import Cards
from hearts_learn.coach.options import Option
from hearts_learn.coach.playout.masks import Array
from hearts_learn.coach.search.evidence import Evidence
from hearts_learn.coach.search.measures import Measures
from hearts_learn.rules import Action, View
from hearts_learn.rules.clues import Clues

_AT_ONCE = 8000  # playouts, which bounds the memory at any effort
_FEWEST_DEALS = 16
_OUT_OF_THE_RUNNING = 2.0  # standard errors behind the leader
_LEAST_LOSS = 0.01


class Trial(ABC):
    """One decision: its choices, some weighted deals, and a way to play the one out on the other."""

    rounds: tuple[tuple[float, int], ...] = ((1.0, 0),)  # the share of the playouts, and how many choices go on
    playouts: int
    weights: Array

    def __init__(self, view: View, effort: float, rng: np.random.Generator) -> None:
        self.view, self.rules, self.board, self.rng = view, view.rules, view.board, rng
        self.effort, self.clues = effort, Clues(view)
        self.prepare()

    @abstractmethod
    def prepare(self) -> None:
        """Sample the deals, and set `playouts` and `weights`."""

    @abstractmethod
    def shortlist(self) -> list[Action]:
        """The choices worth trying. Of two that turn out alike, the earlier is the best."""

    @abstractmethod
    def play_out(self, actions: list[Action], rows: Array) -> Measures:
        """Each action on each of these deals, action by action."""

    def kind(self, action: Action) -> Hashable:
        """The same for actions that come to exactly the same."""
        return action

    def equals(self, action: Action) -> Cards:
        return Cards()


@dataclass
class _Runner:
    actions: list[Action]
    parts: list[Measures] = field(default_factory=list)

    def values(self, name: str) -> Array:
        return np.concatenate([part[name] for part in self.parts], axis=-1)


class Draw:
    """Priority sampling: the first so many deals of one order are a fair sample, whatever their number."""

    def __init__(self, weights: Array, rng: np.random.Generator) -> None:
        priorities = weights / (1 - rng.random(len(weights)))
        self.order = np.argsort(-priorities)
        self._weights, self._thresholds = weights[self.order], np.append(priorities[self.order], 0)

    def shares(self, size: int) -> Array:
        weights: Array = np.maximum(self._weights[:size], self._thresholds[size])
        return weights / float(weights.sum())

    def mean(self, values: Array) -> Array:
        return values @ self.shares(values.shape[-1])

    def gap(self, runner: _Runner, leader: _Runner) -> tuple[float, float]:
        """How much more the runner costs on the deals that both have played, and the standard error of that."""
        costs, least = runner.values("cost"), leader.values("cost")
        gaps = costs - least[: len(costs)]
        gap = float(self.mean(gaps))
        return gap, float(np.linalg.norm(self.shares(len(gaps)) * (gaps - gap)))


def race(trial: Trial, actions: list[Action], keeps_all: bool) -> list[Option]:
    kinds: dict[Hashable, _Runner] = {}
    for action in dict.fromkeys(actions):
        kinds.setdefault(trial.kind(action), _Runner([])).actions.append(action)
    draw, running, done = Draw(trial.weights, trial.rng), list(kinds.values()), 0
    # Among a few choices, dropping some saves less than another round costs.
    for share, go_on in trial.rounds if len(running) > trial.rounds[0][1] else Trial.rounds:
        more = max(_FEWEST_DEALS, int(share * trial.playouts / len(running)))
        # A round has a fixed cost, so one that would leave only a few deals takes those too.
        rows = draw.order[done : done + more if len(draw.order) > done + 1.5 * more else None]
        _run(trial, running, rows)
        done += len(rows)
        running.sort(key=lambda runner: round(float(draw.mean(runner.values("cost"))), 6))
        gaps = [draw.gap(runner, running[0]) for runner in running]
        running = [
            runner
            for place, (runner, (gap, error)) in enumerate(zip(running, gaps, strict=True))
            if not place or keeps_all or (place < go_on and gap <= _OUT_OF_THE_RUNNING * error)
        ]
        if len(running) == 1 or done == len(draw.order):
            break
    options = [each for runner in kinds.values() for each in _options(trial, draw, runner, running[0])]
    return sorted(options, key=lambda option: (option.loss, option.action not in running[0].actions))


def _run(trial: Trial, running: list[_Runner], rows: Array) -> None:
    for some in np.array_split(rows, 1 + len(rows) * len(running) // _AT_ONCE):
        measures = trial.play_out([runner.actions[0] for runner in running], some)
        for at, runner in enumerate(running):
            own = slice(at * len(some), (at + 1) * len(some))
            runner.parts.append({name: values[..., own] for name, values in measures.items()})


def _options(trial: Trial, draw: Draw, runner: _Runner, best: _Runner) -> list[Option]:
    loss, error = draw.gap(runner, best)
    if round(loss, 6) < 0:  # it dropped out behind another, which the best then overtook
        loss = _LEAST_LOSS
    means = {name: draw.mean(runner.values(name)) for name in runner.parts[0] if name != "cost"}
    # One that played fewer deals had its own luck in them. The best choice shows how much that was.
    points, size = best.values("points_by_seat"), len(runner.values("cost"))
    means["points_by_seat"] = means["points_by_seat"] + draw.mean(points) - draw.mean(points[:, :size])
    plain = {name: np.round(mean, 6).tolist() for name, mean in means.items()}
    evidence = Evidence(**{name: tuple(mean) if isinstance(mean, list) else mean for name, mean in plain.items()})  # type: ignore[arg-type]
    own = evidence.points_by_seat[trial.view.seat]
    return [
        Option(action, float(own), abs(round(loss, 6)), round(error, 6), trial.equals(action), evidence)
        for action in runner.actions
    ]

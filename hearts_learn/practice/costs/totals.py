"""A learner's reviewed deals, added up."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import hypot, sqrt
from statistics import fmean, stdev
from typing import Literal, NamedTuple

from hearts_learn.coach.concepts import CONCEPTS
from hearts_learn.coach.options import NOISE
from hearts_learn.practice.costs.findings import KINDS, Findings, Slip, read_findings
from hearts_learn.store import ReviewedDeal

# docs/progress.md gives the grounds for the first two.
ENOUGH_DEALS = 20
DEALS_FOR_A_HABIT = 3
RECENT_DEALS = 100
HABITS = 3


class Counted(NamedTuple):
    id: str
    at: float
    findings: Findings


class Idea(NamedTuple):
    """The slips that the coach put down to one concept."""

    concept: str
    loss: float  # a deal
    slips: tuple[tuple[str, Slip], ...]  # each with its deal's id, the costliest first

    @property
    def deals(self) -> int:
        return len({deal for deal, _ in self.slips})

    @property
    def usual_kind(self) -> str | None:
        """The kind of decision that has over half of the cost, if one has."""
        costs = {kind: sum(slip.loss for _, slip in self.slips if slip.kind == kind) for kind in KINDS}
        return next((kind for kind, cost in costs.items() if 2 * cost > sum(costs.values())), None)


class Trend(NamedTuple):
    way: Literal["better", "worse", "unclear"]
    deals: int  # in each half
    earlier: float
    later: float


@dataclass(frozen=True)
class Costs:
    """All but `deals` is of the recent ones, since an old habit may be gone. Losses are a deal's average."""

    deals: Sequence[Counted]  # oldest first

    @cached_property
    def recent(self) -> Sequence[Counted]:
        return self.deals[-RECENT_DEALS:]

    @property
    def deals_needed(self) -> int:
        return max(ENOUGH_DEALS - len(self.deals), 0)

    @property
    def loss(self) -> float:
        return sum(self.by_kind.values())

    @cached_property
    def by_kind(self) -> dict[str, float]:
        return {kind: self._a_deal(each.findings.losses[at] for each in self.recent) for at, kind in enumerate(KINDS)}

    @cached_property
    def ideas(self) -> list[Idea]:
        """The costliest first."""
        slips: dict[str, list[tuple[str, Slip]]] = {}
        for deal in self.recent:
            for slip in deal.findings.slips:
                slips.setdefault(slip.concept, []).append((deal.id, slip))
        ideas = [
            Idea(name, self._a_deal(slip.loss for _, slip in each), tuple(sorted(each, key=lambda one: -one[1].loss)))
            for name, each in slips.items()
            if name in CONCEPTS
        ]
        return sorted(ideas, key=lambda idea: -idea.loss)

    @property
    def unnamed_loss(self) -> float:
        """Of the choices that were nearly as good, and the slips that teach no idea."""
        return max(self.loss - sum(idea.loss for idea in self.ideas), 0.0)

    @property
    def recurring(self) -> list[Idea]:
        return [idea for idea in self.ideas if idea.deals >= DEALS_FOR_A_HABIT]

    @property
    def habits(self) -> list[Idea]:
        return [] if self.deals_needed else self.recurring[:HABITS]

    @property
    def events(self) -> Counter[str]:
        """In how many deals each flag of `Findings` was set."""
        return Counter(name for each in self.recent for name, value in each.findings._asdict().items() if value is True)

    @property
    def trend(self) -> Trend | None:
        """The later half against the earlier, by the test that the coach uses for noise."""
        if (half := len(self.recent) // 2) < ENOUGH_DEALS:
            return None
        losses = [each.findings.loss for each in self.recent]
        earlier, later = losses[-2 * half : -half], losses[-half:]
        gain, error = fmean(earlier) - fmean(later), hypot(stdev(earlier), stdev(later)) / sqrt(half)
        if abs(gain) <= NOISE * error:
            return Trend("unclear", half, fmean(earlier), fmean(later))
        return Trend("better" if gain > 0 else "worse", half, fmean(earlier), fmean(later))

    def _a_deal(self, losses: Iterable[float]) -> float:
        return sum(losses) / max(len(self.recent), 1)


def costs_of(reviews: Iterable[ReviewedDeal]) -> Costs:
    """From rows that are oldest first. Only the first go at a hand counts: in a later one, the cards were known."""
    first: dict[str, Counted] = {}
    for row in reviews:
        if row.counts and row.hand not in first and (findings := read_findings(row.findings)):
            first[row.hand] = Counted(row.id, row.at, findings)
    return Costs(list(first.values()))

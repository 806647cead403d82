"""A learner's past games and their reviews, each read from the store once."""

from functools import cached_property
from typing import NamedTuple

from hearts_learn.practice.costs.deals import ids_in
from hearts_learn.practice.costs.findings import Findings, read_findings
from hearts_learn.practice.costs.totals import Costs, costs_of
from hearts_learn.store import Learner, PastDeal, PastMatch, ReviewedDeal
from hearts_learn.store.rows import KINDS


class OwnDeal(NamedTuple):
    """One that the learner finished at a table."""

    at: float
    record: str
    place: int  # in the record, from 1
    number: int  # in its match
    seat: int
    is_whole: bool  # False if they took the seat over midway


class History:
    def __init__(self, learner: Learner) -> None:
        self._learner = learner

    @cached_property
    def matches(self) -> list[PastMatch]:
        return self._learner.matches()

    @cached_property
    def deals(self) -> list[PastDeal]:
        return self._learner.deals()

    @cached_property
    def reviews(self) -> list[ReviewedDeal]:
        return self._learner.reviews()

    @cached_property
    def costs(self) -> Costs:
        return costs_of(self.reviews)

    @cached_property
    def findings(self) -> dict[str, Findings]:
        """By deal."""
        return {row.id: findings for row in self.reviews if (findings := read_findings(row.findings))}

    @cached_property
    def own(self) -> dict[str, OwnDeal]:
        """By id, the latest first. A past match may be older than the list of deals."""
        found = {}
        for past in self.matches:
            ids = ids_in(past)
            for number, name in enumerate(ids, 1):
                found[name] = OwnDeal(max(past.at - len(ids) + number, 0), past.record, number, number, past.seat, True)
        for row in self.deals:
            found[row.id] = OwnDeal(row.at, row.deal, 1, row.number, row.seat, bool(row.is_whole))
        return dict(sorted(found.items(), key=lambda each: -each[1].at))

    @cached_property
    def waiting(self) -> dict[str, OwnDeal]:
        """Those not reviewed yet, but for any so old that the store would not keep its review."""
        since = self.reviews[0].at if len(self.reviews) >= KINDS["reviews"].most else -1
        return {name: deal for name, deal in self.own.items() if name not in self.findings and deal.at > since}

    def record_of(self, name: str | None) -> tuple[str, int] | None:
        """Of a past match or deal, with the learner's seat."""
        matches = ((past.record, past.seat) for past in self.matches if past.id == name)
        return next(matches, None) or next(((past.deal, past.seat) for past in self.deals if past.id == name), None)

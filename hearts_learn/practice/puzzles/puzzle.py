"""One decision, and the shipped collection of them. training/puzzles.py makes the files."""

import json
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from hearts_learn.cards import Cards
from hearts_learn.errors import HeartsError
from hearts_learn.records import dumps, loads
from hearts_learn.records.writing import fingerprint
from hearts_learn.rules import Deal, Match, View, base_variant
from hearts_learn.store import Mistake
from hearts_learn.study import SeatDeal, Study, study_of

SHIPPED = Path(__file__).with_name("puzzles.jsonl")
RETIRED = SHIPPED.with_name("retired.jsonl")


@dataclass(frozen=True)
class Puzzle:
    id: str
    record: str  # one deal, up to the decision
    variant: str
    concepts: tuple[str, ...]  # the topics that it belongs to; the first is the one that decides it
    rating: int | None = None  # None for a learner's own mistake, and for a retired puzzle
    answers: tuple[str, ...] = ()  # the best choice and its equals; without them, the coach judges
    # A passing puzzle turns on one card, which has to go or to stay.
    send: str = ""
    keep: str = ""
    is_retired: bool = False  # it comes only to those who missed it, or left it unanswered

    @cached_property
    def match(self) -> Match | Study:
        return loads(self.record)

    @cached_property
    def view(self) -> View:
        return self.match.view(self.match.deal.to_act or 0)

    @property
    def is_playable(self) -> bool:
        try:
            return self.match.deal.phase not in ("call", "over") and self.view.to_act is not None
        except HeartsError:
            return False

    def has_feature(self, passed: Cards) -> bool:
        return not (self.send and self.send not in passed) and not (self.keep and self.keep in passed)


def puzzle_at(match: Match | Study, deal: Deal | SeatDeal, concepts: tuple[str, ...]) -> Puzzle:
    """The decision at which this deal stands. Of a game from one seat, it holds only what that seat saw."""
    alone: Match | Study
    if isinstance(deal, SeatDeal):
        alone = study_of(deal)
    else:
        left = deal.board.deals_left  # alone, it is the first deal of those that were left
        alone = Match(match.rules if left is None else match.rules.but(max_deals=left + 1), 0, (deal,))
    return Puzzle(fingerprint(alone)[:12], dumps(alone), base_variant(match.rules), concepts)


def own_puzzle(mistake: Mistake) -> Puzzle:
    return Puzzle(mistake.id, mistake.record, mistake.variant, (mistake.concept,))


@cache
def shipped() -> tuple[Puzzle, ...]:
    return tuple(
        Puzzle(**entry | {"concepts": tuple(entry["concepts"]), "answers": tuple(entry.get("answers", ()))})
        for entry in _entries(SHIPPED)
    )


@cache
def retired() -> tuple[Puzzle, ...]:
    return tuple(
        Puzzle(**entry | {"concepts": tuple(entry["concepts"])}, is_retired=True) for entry in _entries(RETIRED)
    )


def with_ids(ids: Collection[str], own: Sequence[Puzzle]) -> list[Puzzle]:
    """Those that exist. A file is read only if some are still to be found."""
    found = {each.id: each for each in own if each.id in ids}
    for source in (shipped, retired):
        if len(found) < len(ids):
            found = {each.id: each for each in source() if each.id in ids} | found
    return list(found.values())


def _entries(path: Path) -> Any:
    """As one array, which is read twice as fast as its lines."""
    return json.loads(b"[%s]" % b",".join(path.read_bytes().splitlines()))

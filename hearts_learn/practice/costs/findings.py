"""What is kept of one deal's review. docs/progress.md defines each figure."""

import json
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from hearts_learn.cards import QUEEN_OF_SPADES, Card
from hearts_learn.store import rows
from hearts_learn.store.shapes import checker, number, text

if TYPE_CHECKING:
    from hearts_learn.coach.decision import Decision
    from hearts_learn.coach.reviews import DealReview

KINDS = ("pass", "lead", "follow", "discard", "other")
_LIKELY_MOON = 0.5
_MUCH_LIKELIER = 0.2
_MOST_SLIPS = 50  # so many always fit in the store


class Slip(NamedTuple):
    place: int  # among the deal's decisions, from 0
    kind: str
    concept: str
    loss: float


class Findings(NamedTuple):
    """Losses are in points of a pack worth 26."""

    losses: tuple[float, ...]  # of every decision, by `KINDS`
    slips: tuple[Slip, ...]
    took_queen: bool
    made_moon: bool
    missed_moon: bool
    suffered_moon: bool  # another side shot
    allowed_moon: bool

    @property
    def loss(self) -> float:
        return sum(self.losses)

    def as_text(self) -> str:
        return json.dumps(self._asdict(), separators=(",", ":"))


_LOSS = number(0, 10**6)
_SLIP = {"type": "array", "items": [number(0, 1000, "integer"), {"enum": list(KINDS)}, text(rows.LONGEST_ID), _LOSS]}
_PARTS = dict.fromkeys(Findings._fields, {"type": "boolean"}) | {  # noqa: RUF024
    "losses": {"type": "array", "items": _LOSS, "minItems": len(KINDS), "maxItems": len(KINDS)},
    "slips": {"type": "array", "items": _SLIP | {"minItems": 4, "maxItems": 4}},
}
_are_findings = checker({"type": "object", "properties": _PARTS, "required": list(_PARTS)})


@lru_cache(maxsize=rows.KINDS["reviews"].most)
def read_findings(stored: str) -> Findings | None:
    """None for text that holds none, as an import's may. That deal is then simply not reviewed yet."""
    try:
        found = json.loads(stored, parse_constant=str)
    except (ValueError, RecursionError):
        return None
    if not _are_findings(found):
        return None
    losses, slips, *events = (found[name] for name in Findings._fields)
    return Findings(tuple(losses), tuple(Slip(*slip) for slip in slips), *events)


def findings_of(deal: "DealReview", seat: int) -> Findings:
    """Of a finished deal. It reads only what the seat can see at the end."""
    end = deal.played.view(seat)
    assert end.scores is not None
    slips = [(place, each) for place, each in enumerate(deal.decisions) if not each.option.is_sound]
    chances = [(each.advice.groups[0].evidence, each.option.evidence) for _, each in slips]
    made = not set(end.rules.side(seat)).isdisjoint(end.scores.shooters)
    suffered = bool(end.scores.shooters) and not made
    costliest = sorted(slips, key=lambda slip: -slip[1].loss)[:_MOST_SLIPS]
    return Findings(
        tuple(round(sum(each.loss for each in deal.decisions if kind_of(each) == kind), 3) for kind in KINDS),
        tuple(Slip(place, kind_of(each), each.concept, round(each.loss, 3)) for place, each in costliest),
        took_queen=QUEEN_OF_SPADES in end.piles[seat] and not made,
        made_moon=made,
        missed_moon=not made and any(b.shoots >= _LIKELY_MOON and c.shoots <= b.shoots / 2 for b, c in chances),
        suffered_moon=suffered,
        allowed_moon=suffered and any(c.other_shoots - b.other_shoots >= _MUCH_LIKELIER for b, c in chances),
    )


def kind_of(decision: "Decision") -> str:
    view = decision.view
    if view.phase != "play":
        return "pass" if view.phase == "pass" else "other"
    return "lead" if not view.trick else "follow" if Card(decision.action).suit == view.trick.suit else "discard"

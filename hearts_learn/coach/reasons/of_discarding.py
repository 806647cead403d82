"""Why to throw a card away, where the points that the hand will take are all that is at stake."""

from hearts_learn.coach.holdings import (
    HIGH,
    LOW,
    guarded_by_card,
    guards_of,
    height,
    is_unbeatable,
    low_guards,
    must_lose,
)
from hearts_learn.coach.reasons.contrast import Claim, Contrast
from hearts_learn.coach.reasons.of_leading import make_a_void
from hearts_learn.coach.reasons.phrases import counted, is_fully_counted, points
from hearts_learn.text import Joined, Message

_DANGEROUS = 0.06  # the chance that a card wins a trick with points in it


def discard(c: Contrast) -> Claim | None:
    here, good = c.here, c.good
    if not c.is_discard:
        return None
    if claim := make_a_void(c):
        return claim
    saved = c.gap.saved_on(here.held_in[good.suit])
    may_cost = c.if_kept.wins_points >= _DANGEROUS or saved >= 0.2
    is_a_danger = may_cost and (good.suit != c.bad.suit or good.rank > c.bad.rank)
    if is_a_danger and not here.out_in[good.suit]:
        return c.claim("dead_suit", "throw-dead")
    if is_a_danger and here.out_below(good):
        is_before_points = here.worth(c.bad) > 0 == here.worth(good)
        concept = "judge_by_low_cards" if good.rank < c.bad.rank and low_guards(here, c.bad) else "discard_danger"
        return c.claim("discard_danger" if is_before_points else concept, "throw-danger", **_danger(c)).missed_if(
            c.if_kept.wins_points >= c.tracer.trace(good).fate(c.bad).wins_points - 0.03
        )
    lower = [card for card in here.held_in[good.suit] if card < good]
    if not c.is_clear and height(here, good) >= HIGH:
        return c.claim("discard_danger", "throw-high-anyway", safe=_is_safe(c))
    if lower and height(here, good) <= LOW and c.bad.suit != good.suit and not guarded_by_card(here, good):
        return c.claim("judge_by_low_cards", "throw-doubled", low=lower[0], safe=_is_safe(c))
    if not c.is_clear and _is_safe(c):
        return c.claim("discard_danger", "throw-safe-hand")
    if here.worth(good) > max(here.worth(c.bad), 0) and c.takes < 0.5 and must_lose(here, good):
        return c.claim("discard_danger", "throw-points", cost=points(here.worth(good))).missed_if(
            here.worth(c.bad) <= 0
        )
    if good.suit == c.bad.suit and good.rank > c.bad.rank:
        return c.claim("discard_danger", "throw-higher")
    return None if guarded_by_card(here, good) else c.claim("judge_by_low_cards", "throw-spare")


def _is_safe(c: Contrast) -> bool:
    trace = c.tracer.trace(c.good)
    return trace.mean(trace.points.sum(axis=0) > 0) < 0.2


def _danger(c: Contrast) -> dict[str, object]:
    here, good = c.here, c.good
    guards, out = guards_of(here, good), here.out_in[good.suit]
    if is_unbeatable(here, good):
        standing = Message("reason-top-card")
    elif is_fully_counted(here) and len(out) > 1:
        standing = Message("reason-beats", below=len(here.out_below(good)), out=counted(len(out), good.suit))
    else:
        standing = Message("reason-may-win")
    guards = [guard for guard in guards if height(here, guard) <= LOW and guard not in c.better.equals]
    cover = (
        "none"
        if here.held_in[good.suit][0] == good
        else "poor"
        if not guards
        else "one"
        if len(guards) == 1
        else "some"
    )
    return {"standing": standing, "cover": cover, "low": Joined(guards[:1])}

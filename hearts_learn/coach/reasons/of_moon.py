"""Reasons about shooting the moon, and about stopping it."""

from hearts_learn.cards import Card
from hearts_learn.coach.reasons.contrast import NEVER, Claim, Contrast, Proof
from hearts_learn.coach.reasons.phrases import points, who
from hearts_learn.coach.situation import Situation
from hearts_learn.rules.scoring import moon_cards

REAL_CHANCE = 0.12
_REAL_THREAT = 0.06


def _counts(here: Situation, *cards: Card) -> bool:
    """Whether a shooter needs any of these."""
    needed = moon_cards(here.rules)
    return any(card in needed for card in cards)


def _shooter(c: Contrast) -> int | None:
    seat = c.here.lone_taker
    return None if seat is None or c.here.is_ours(seat) else seat


def shoot(c: Contrast) -> Claim | None:
    here, takes = c.here, c.better.evidence.takes_trick
    if not c.own_moon or c.better.evidence.shoots < REAL_CHANCE:
        return None
    if takes < 0.5 and not here.points_taken and not _counts(here, *here.on_table, c.good) and not c.is_discard:
        return c.claim("lose_early", "moon-lose-early", c.own_moon)
    if c.is_follow and c.tops(c.good) and not c.tops(c.bad) and _counts(here, *here.on_table, c.good):
        key = "moon-take"
    elif c.is_lead and not here.out_above(c.good) and here.out_above(c.bad):
        key = "moon-run"
    elif _counts(here, c.bad) and not _counts(here, *here.on_table, c.good) and c.worse.evidence.takes_trick < NEVER:
        key = "moon-hold-points"
    elif not c.is_lead and len(here.out_above(c.bad)) < len(here.out_above(c.good)) and c.good.rank < c.bad.rank:
        key = "moon-keep-winners"
    else:
        key = "moon-try"
    return c.claim("judge_a_moon", key, c.own_moon)


def give_it_up(c: Contrast) -> Claim | None:
    here, better, worse = c.here, c.better.evidence, c.worse.evidence
    seat = here.lone_taker
    looks_like_one = seat is not None and sum(here.points_taken.values()) * here.scale >= 4
    if not looks_like_one or seat not in here.rules.scorer(here.view.seat) or better.shoots >= NEVER:
        return None
    if not 0.05 <= worse.shoots < 0.5:
        return None
    return c.claim("lose_early", "moon-give-up", c.overall, chance=round(100 * worse.shoots))


def stop(c: Contrast) -> Claim | None:
    here, shooter = c.here, _shooter(c)
    if not (proof := c.other_moon) or proof.worse < _REAL_THREAT:
        return None
    if shooter is None:
        return _before_any_point(c, proof)
    values = {"who": who(here.view, shooter), "taken": points(sum(here.points_taken.values()))}
    winning = here.trick.winning
    is_theirs = winning is not None and here.taker(winning) in here.rules.scorer(shooter)
    takes_more = c.better.evidence.takes_trick - c.worse.evidence.takes_trick > 0.2
    if takes_more and c.tops(c.good) and _counts(here, *here.on_table, c.good):
        return c.claim("keep_a_stopper", "stop-pay", proof, **values)
    if winning and not is_theirs and not c.tops(c.good) and _counts(here, c.good) and not _counts(here, c.bad):
        return c.claim("spot_a_shooter", "stop-split", proof, **values)
    if _could_stop(c):
        return c.claim("keep_a_stopper", "stop-keep", proof, **values)
    if not c.is_lead and c.bad.rank < c.good.rank and _guards_a_stopper(c):
        stopper = here.held_in[c.bad.suit][-1]
        return c.claim("keep_a_stopper", "stop-guard", proof, stopper=stopper, **values)
    if is_theirs and _counts(here, c.bad) and not _counts(here, c.good):
        return c.claim("spot_a_shooter", "stop-starve", proof, **values)
    return c.claim("spot_a_shooter", "stop-watch", proof, **values)


def _could_stop(c: Contrast) -> bool:
    """Whether the worse card is thrown away although it might yet win a trick."""
    here = c.here
    is_wasted = c.worse.evidence.takes_trick < 0.2 or not _counts(here, *here.on_table, c.bad)
    is_stronger = c.bad.rank > c.good.rank or not here.out_below(c.good)
    return (
        not c.is_lead and is_wasted and is_stronger and len(here.out_below(c.bad)) >= max(1, len(here.out_above(c.bad)))
    )


def _guards_a_stopper(c: Contrast) -> bool:
    here, top = c.here, c.here.held_in[c.bad.suit][-1]
    return (
        top not in (c.bad, c.good)
        and 0 < len(here.out_above(top)) == len(here.guards(top))
        and bool(here.out_below(top))
    )


def _before_any_point(c: Contrast, proof: Proof) -> Claim | None:
    here = c.here
    if here.points_taken:
        return None
    if c.tops(c.good) and not c.tops(c.bad) and _counts(here, *here.on_table, c.good):
        return c.claim("keep_a_stopper", "stop-insure", proof)
    return c.claim("keep_a_stopper", "stop-keep-early", proof) if _could_stop(c) else None

"""Reasons about shooting the moon, and about stopping it."""

from hearts_learn.cards import Card
from hearts_learn.coach.holdings import (
    HIGH,
    counts_for_a_moon,
    goes_to_opponents,
    guards_of,
    height,
    is_unbeatable,
    may_shoot,
    may_take,
    prey_of,
)
from hearts_learn.coach.reasons.contrast import ALWAYS, NEVER, OUTSIDE_CHANCE, Claim, Contrast
from hearts_learn.coach.reasons.of_table import dummy_can_take
from hearts_learn.coach.reasons.phrases import often, points, threat
from hearts_learn.rules.scoring import moon_value
from hearts_learn.text import Message


def shoot(c: Contrast) -> Claim | None:
    takes_with_the_dummy = c.here.rules.dummy == "shared" and c.tops(c.good) and not c.tops(c.bad)
    if not (c.is_own_hand or takes_with_the_dummy) or not may_shoot(c.here):
        return None
    if c.aim != "shoot" and c.is_follow and c.tops(c.bad) and prey_of(c.here, c.bad) and not c.is_last(c.bad):
        return None  # a learner has to hear of that risk first
    goal = Message("reason-moon-goal", planned=c.aim == "shoot")
    key = _to_lead(c) if c.is_lead else _to_follow(c) if c.is_follow else _to_discard(c)
    here, above = c.here, c.here.out_above(c.good)
    if key == "try" and any(each.evidence.shoots > c.better.evidence.shoots + 0.05 for each in c.groups):
        return None
    has_points = counts_for_a_moon(here, *here.on_table, c.good)
    values: dict[str, object] = {
        "goal": goal,
        "chance": often(1 - c.loses),
        "above": above[-1] if above else None,
        "points": has_points and c.takes < ALWAYS,
    }
    values["sure"] = any(is_unbeatable(here, card) and here.out_in[card.suit] for card in here.cards)
    if key == "try" and has_points and c.takes >= ALWAYS and dummy_can_take(c):
        key = "by-dummy"
    values["last"] = len(here.held_in[c.good.suit]) == 1
    is_missed = {
        "take": c.bad_takes < c.takes,
        "get-lead": c.bad_takes < c.takes,
        "hold-points": key == "hold-points" and goes_to_opponents(here, c.bad),
    }.get(key, True)
    claim = c.claim("lose_early" if key in ("lose-early", "duck") else "judge_a_moon", f"moon-{key}", **values)
    return claim.missed_if(is_missed and c.change("shoots") > 0)


def _to_lead(c: Contrast) -> str:
    here, good = c.here, c.good
    if is_unbeatable(here, good):
        has_losers = any(not is_unbeatable(here, card) for card in here.held_in[good.suit])
        return "draw" if has_losers and here.out_below(good) else "run"
    if c.loses <= 0.5 and here.out_above(good):
        return "likely"
    if counts_for_a_moon(here, good) or not here.out_above(good):
        return "try"
    return "lose-early"


def _to_follow(c: Contrast) -> str:
    here = c.here
    has_points = counts_for_a_moon(here, *here.on_table)
    if not c.tops(c.good):
        if has_points or counts_for_a_moon(here, c.good) or c.at_stake > 0:
            return "try"
        return (
            "duck" if c.bad.rank > c.good.rank and c.tops(c.bad) else "keep-high" if c.bad.rank > c.good.rank else "try"
        )
    if here.trick.winning and c.tops(c.bad) and c.good.rank < c.bad.rank:
        is_quiet = not has_points and not counts_for_a_moon(here, c.good) and not c.at_stake
        return "duck" if c.takes < 0.6 and is_quiet else "win-low"
    return "take" if has_points or counts_for_a_moon(here, c.good) else "get-lead"


def _to_discard(c: Contrast) -> str:
    here = c.here
    if counts_for_a_moon(here, c.good):
        return "try"
    if counts_for_a_moon(here, c.bad) and c.bad_takes < NEVER:
        return "hold-points"
    return "throw-loser" if here.out_above(c.good) else "throw-spare"


def give_it_up(c: Contrast) -> Claim | None:
    here, better, worse = c.here, c.better.evidence, c.worse.evidence
    is_ours = here.lone_taker is not None and here.lone_taker in here.rules.scorer(here.view.seat)
    if not is_ours or not c.is_clear or better.shoots >= 0.02 or not 0.2 <= worse.shoots < 0.5 or c.gap.points <= 0:
        return None
    return c.claim("lose_early", "moon-give-up", chance=often(worse.shoots)) if c.takes < c.bad_takes else None


def stop(c: Contrast) -> Claim | None:
    here, shooter = c.here, c.here.lone_taker
    if here.is_heavy(c.good) and c.aim != "stop":
        return None  # being rid of it comes first
    if shooter is None or here.is_ours(shooter):
        return None if here.points_taken else _before_any_point(c)
    winning, good = here.trick.winning, c.good
    is_theirs = winning is not None and here.taker(winning) in here.rules.scorer(shooter)
    has_points, is_stopped = counts_for_a_moon(here, *here.on_table, good), c.better.evidence.other_shoots < NEVER

    def claim(concept: str, key: str, **more: object) -> Claim:
        said = c.claim(concept, f"stop-{key}", threat=threat(here.view, shooter), **more)
        return said.missed_if(c.change("other_shoots") < 0)

    shooters, cost = here.rules.scorer(shooter), c.better.evidence.trick_points
    is_sure = is_stopped and not any(may_take(here, seat, good) for seat in shooters)
    is_cheap = round(cost) < moon_value(here.rules, here.view.charged)
    if c.tops(good) and has_points and c.takes >= 0.5 and c.is_own_hand and is_cheap:
        sure = c.takes >= ALWAYS and c.is_last(good)
        return claim("keep_a_stopper", "pay", cost=points(round(cost)), sure=sure, planned=c.aim == "stop")
    if c.is_lead:
        splits, otherwise = (trace.mean(trace.splits_now) for trace in map(c.tracer.trace, (good, c.bad)))
        if splits >= max(0.15, otherwise) and c.takes < ALWAYS:
            return claim("spot_a_shooter", "lead-points" if has_points else "lead-thin", chance=often(splits))
        if _holds_back_a_stopper(c):
            return claim("keep_a_stopper", "keep")
        if stopper := _guarded_stopper(c):
            return claim("keep_a_stopper", "guard", stopper=stopper)
        if counts_for_a_moon(here, c.bad) and c.tracer.trace(c.bad).chance_to_win_now(*shooters) >= 0.5:
            return claim("spot_a_shooter", "no-feed")
        return None
    if winning and not is_theirs and not c.tops(good) and counts_for_a_moon(here, good):
        return claim("spot_a_shooter", "split", sure=is_sure)
    if winning and not is_theirs and not c.tops(good) and has_points and is_stopped:
        return None
    splits = c.tracer.trace(good).mean(c.tracer.trace(good).splits_now)
    if is_theirs and c.is_discard and counts_for_a_moon(here, good) and splits >= 0.15:
        return claim("spot_a_shooter", "throw-hope", chance=often(splits)).missed_if(not counts_for_a_moon(here, c.bad))
    if _holds_back_a_stopper(c):
        return claim("keep_a_stopper", "keep")
    if stopper := _guarded_stopper(c):
        return claim("keep_a_stopper", "guard", stopper=stopper)
    if is_theirs and not c.tops(good) and counts_for_a_moon(here, c.bad) and not counts_for_a_moon(here, good):
        return claim("spot_a_shooter", "starve").missed_if(not c.tops(c.bad))
    if c.tops(good) and c.takes > c.bad_takes + 0.2 and (has_points or not c.is_last(good)):
        return claim("spot_a_shooter", "overtake", points=has_points)
    if c.aim == "stop" and c.is_discard and c.is_own_hand and splits < 0.5 and not here.is_heavy(good):
        helps = c.change("other_shoots") <= -0.02
        then = "keep" if helps else "nothing" if c.is_trifling and _is_all_one(c) else "watch"
        return claim("keep_a_stopper", "spare", then=then).missed_if(False)
    return None


def _is_all_one(c: Contrast) -> bool:
    return all(abs(each.evidence.other_shoots - c.better.evidence.other_shoots) < NEVER for each in c.groups)


def for_want_of_another(c: Contrast) -> Claim | None:
    """A small chance of a moon, either way, can still be all that separates two cards."""
    share = max(0.4 * c.gap.whole, 0)
    is_a_threat = not c.worse.is_sound or c.worse.evidence.other_shoots >= 2 * OUTSIDE_CHANCE
    if c.change("other_shoots") <= -0.01 and c.gap.stop > share and is_a_threat:
        return stop(c)
    is_the_gain = c.change("shoots") >= 0.01 and c.gap.shoot > share
    return shoot(c) if is_the_gain and c.better.evidence.shoots >= OUTSIDE_CHANCE else None


def stop_in_passing(c: Contrast) -> Claim | None:
    """Where the plan is to stop a moon, and this card does, though another might too."""
    is_stopped = c.better.evidence.other_shoots < NEVER
    return stop(c) if c.aim == "stop" and is_stopped and counts_for_a_moon(c.here, *c.here.on_table, c.good) else None


def _holds_back_a_stopper(c: Contrast) -> bool:
    """Whether the worse card would be spent for nothing, although it might yet win a trick with points in it."""
    is_wasted = c.bad_takes < 0.2 or not counts_for_a_moon(c.here, *c.here.on_table, c.bad)
    later = c.tracer.trace(c.good).fate(c.bad).wins_points
    is_stronger = c.bad > c.good if c.bad.suit == c.good.suit else later >= max(0.05, c.if_kept.wins_points)
    is_high = height(c.here, c.bad) >= HIGH or c.bad.suit == c.good.suit
    return is_wasted and is_stronger and is_high and c.is_bad_needed and bool(c.here.out_below(c.bad))


def _guarded_stopper(c: Contrast) -> Card | None:
    here, top = c.here, c.here.held_in[c.bad.suit][-1]
    needs_it = 0 < len(here.out_above(top)) >= len(guards_of(here, top))
    return (
        top if top not in (c.bad, c.good) and c.bad.suit != c.good.suit and needs_it and here.out_below(top) else None
    )


def _before_any_point(c: Contrast) -> Claim | None:
    here = c.here
    if c.tops(c.good) and c.takes > c.bad_takes and counts_for_a_moon(here, *here.on_table, c.good):
        return c.claim("keep_a_stopper", "stop-insure")
    if c.is_discard and counts_for_a_moon(here, c.good) and not counts_for_a_moon(here, c.bad, *here.on_table):
        return c.claim("spot_a_shooter", "stop-first-point", danger=c.good in c.dangers)
    is_the_reason = not c.worse.is_sound or c.bad not in c.dangers
    return c.claim("keep_a_stopper", "stop-keep-early") if is_the_reason and _holds_back_a_stopper(c) else None

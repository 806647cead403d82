"""What must be so for each reason about the moon and the match."""

from hearts_learn.rules.scoring import moon_value
from tests.coach.claims.case import LIKELY, NOISE
from tests.coach.claims.comparing import is_higher, is_one_of_a_kind
from tests.coach.claims.sentences import both, good, worse


def may_shoot(c):
    return c.rules.moon != "none" and c.takers_of(c.for_a_moon) <= set(c.rules.scorer(c.seat))


def shooters(c):
    """The seats that score the moon cards taken so far."""
    return set(c.rules.scorer(min(c.takers_of(c.for_a_moon))))


def has_every_point(c, v):
    takers = c.takers_of(c.for_a_moon if v.hearts else c.penalty)
    return v.who in c.rivals, c.takers_of(c.for_a_moon), takers <= (set(c.rules.scorer(v.who)) if v.side else {v.who})


def is_safe_from_shooter(c, card):
    return c.takers(card).isdisjoint({*shooters(c), None})


def is_near_the_end(c, v):
    return v.total == c.view.totals[v.who], 0 < v.target - v.total <= c.rules.total_points, v.target == c.rules.target


def is_nearest_rival(c, seat):
    return seat in c.rivals and c.standing(seat) == min(map(c.standing, c.rivals))


def after(c, is_best):
    """The scores after the shooter's choice that the coach makes, or after the other."""
    return c.deal.act(c.best if is_best else {"add": "subtract", "subtract": "add"}[c.best]).scores


def ends_in_front(c):
    sums = [sum(after(c, True).totals[at] for at in c.rules.side(seat)) for seat in range(c.rules.players)]
    return sums[c.seat] < min(sums[seat] for seat in c.rivals)


_HARM_THE_MOON = ("run", "draw", "likely", "lose-early", "get-lead", "throw-loser", "try", "take", "hold-points")
_HARM_THE_MOON += ("by-dummy",)

SHOOTING = {
    good("moon-goal"): lambda c, v: (
        may_shoot(c) and c.figures(c.best).shoots > 0,
        v.planned == (c.advice.plan.aim == "shoot"),
    ),
    worse(*(f"moon-{key}" for key in _HARM_THE_MOON)): lambda c, v: (may_shoot(c), c.gain("shoots", v.bad) > 0),
    both("moon-run", "moon-draw"): lambda c, v: (c.is_lead, c.is_unbeatable(v.good), c.must_win(v.good)),
    both("moon-draw"): lambda c, v: (c.below(v.good), any(card < v.good for card in c.mine(v.suit))),
    good("moon-likely"): lambda c, v: (
        c.above(v.good),
        v.chance(c.wins(v.good)),
        not v.sure or any(map(c.is_unbeatable, c.kept)),
    ),
    both("moon-likely"): lambda c, v: (c.is_lead, c.wins(v.good) >= LIKELY),
    both("moon-lose-early"): lambda c, v: (c.wins(v.good) <= LIKELY, not c.for_a_moon(v.good)),
    both("moon-take"): lambda c, v: (c.tops(v.good), c.for_a_moon(*c.on_table, v.good)),
    both("moon-get-lead"): lambda c, v: c.tops(v.good),
    worse("moon-take", "moon-get-lead"): lambda c, v: c.takes(v.bad) < c.takes(v.good),
    both("moon-win-low"): lambda c, v: (is_higher(v.good, v.winning), is_higher(v.bad, v.good)),
    both("moon-duck"): lambda c, v: (
        not c.penalty(*c.on_table),
        not c.tops(v.good) or not c.must_win(v.good),
        c.tops(v.bad),
    ),
    both("moon-keep-high"): lambda c, v: (not c.tops(v.good), is_higher(v.bad, v.good)),
    both("moon-hold-points"): lambda c, v: (c.for_a_moon(v.bad), not c.for_a_moon(v.good)),
    worse("moon-hold-points"): lambda c, v: c.takers(v.bad).isdisjoint({*c.rules.scorer(c.seat), None}),
    good("moon-throw-loser"): lambda c, v: (v.above in c.above(v.good), v.last == (len(c.mine(v.suit)) == 1)),
    both("moon-throw-loser"): lambda c, v: (c.is_discard(v.good), not c.is_unbeatable(v.good)),
    both("moon-throw-spare"): lambda c, v: (c.is_discard(v.good), not c.for_a_moon(v.good)),
    good("moon-try"): lambda c, v: (
        v.points == (c.for_a_moon(*c.on_table, v.good) and c.takes(v.good) < 0.995),
        not v.points or not c.must_win(v.good),
        all(c.gain("shoots", card) >= -NOISE for card in c.actions),
    ),
    both("moon-by-dummy"): lambda c, v: (
        c.rules.dummy == "shared" and c.to_come == {c.dummy},
        c.for_a_moon(*c.on_table, v.good),
        c.seat in c.takers(v.good) and c.takes(v.good) >= 1 - NOISE,
    ),
    both("moon-give-up"): lambda c, v: (
        v.chance(c.figures(v.bad).shoots),
        c.figures(v.good).shoots <= 0.05 < c.figures(v.bad).shoots <= LIKELY,
    ),
}

_EASE_THE_MOON = ("pay", "split", "lead-points", "lead-thin", "overtake", "insure", "first-point")

STOPPING = {
    good("threat"): has_every_point,
    worse(*(f"stop-{key}" for key in _EASE_THE_MOON)): lambda c, v: c.gain("other_shoots", v.bad) < 0,
    both("stop-pay", "stop-insure"): lambda c, v: (c.tops(v.good), c.for_a_moon(*c.on_table, v.good)),
    good("stop-pay"): lambda c, v: (
        not v.sure or c.must_win(v.good),
        c.costs_about(v.good, v.cost),
        v.cost < moon_value(c.rules, c.view.charged) or c.rules.moon in ("wins", "reverse"),
        v.planned == (c.advice.plan.aim == "stop"),
    ),
    both("stop-split"): lambda c, v: (c.on_top not in {*shooters(c), None}, c.for_a_moon(v.good), not c.tops(v.good)),
    good("stop-split"): lambda c, v: not v.sure or is_safe_from_shooter(c, v.good),
    both("stop-lead-points"): lambda c, v: (c.is_lead, c.for_a_moon(v.good), not c.must_win(v.good)),
    good("stop-lead-points", "stop-lead-thin", "stop-throw-hope"): lambda c, v: v.chance(
        c.trace(v.good).mean(c.trace(v.good).splits_now)
    ),
    good("stop-lead-points"): lambda c, v: (
        c.rules.packs > 1 or v.chance(1 - c.trace(v.good).chance_to_win_now(*shooters(c)))
    ),
    both("stop-throw-hope"): lambda c, v: (
        c.is_discard(v.good),
        c.for_a_moon(v.good),
        c.on_top in shooters(c),
        c.to_come,
    ),
    good("stop-spare"): lambda c, v: (
        c.is_discard(v.good),
        c.trace(v.good).mean(c.trace(v.good).splits_now) <= LIKELY,
        v.then != "keep" or c.gain("other_shoots", v.bad) < 0,
        v.then != "nothing" or all(abs(c.gain("other_shoots", card)) < 0.01 for card in c.actions),
    ),
    both("stop-lead-thin"): lambda c, v: (c.is_lead, not c.for_a_moon(v.good), c.for_a_moon(*c.out)),
    both("stop-first-point"): lambda c, v: (
        not c.takers_of(c.for_a_moon),
        c.is_discard(v.good) and c.for_a_moon(v.good),
        not c.for_a_moon(v.bad, *c.on_table),
    ),
    good("stop-first-point"): lambda c, v: v.danger == (v.good in c.advice.plan.dangers),
    both("stop-keep", "stop-keep-early"): lambda c, v: (
        v.bad in c.kept and is_one_of_a_kind(c, v.bad),
        c.below(v.bad),
        c.rules.moon != "none",
    ),
    both("stop-guard"): lambda c, v: (v.stopper in c.kept, is_higher(v.stopper, v.bad), c.above(v.stopper)),
    both("stop-starve"): lambda c, v: (c.on_top in shooters(c), c.for_a_moon(v.bad)),
    worse("stop-starve"): lambda c, v: not c.tops(v.bad),
    both("stop-no-feed"): lambda c, v: (
        c.is_lead,
        c.for_a_moon(v.bad),
        c.trace(v.bad).chance_to_win_now(*shooters(c)) >= LIKELY,
    ),
    both("stop-overtake"): lambda c, v: (c.tops(v.good), v.points == c.for_a_moon(*c.on_table, v.good)),
    both("stop-insure"): lambda c, v: not c.takers_of(c.for_a_moon),
}

THE_MATCH = {
    both("end-not-yet", "end-now"): is_near_the_end,
    both("end-not-yet"): lambda c, v: (not c.is_in_front, c.more_for(v.who, v.bad) < 0),
    both("end-hold-back"): lambda c, v: (
        not c.is_in_front and c.cost(v.bad) > 0,
        v.room == c.rules.target - c.view.totals[v.who] - c.so_far(v.who),
        c.trace(v.bad).chance_to_win_now(v.who) > 0,
    ),
    both("end-now"): lambda c, v: (c.is_in_front, c.more_for(v.who, v.bad) > 0, c.gain("match_won", v.bad) > 0),
    worse("end-now"): lambda c, v: c.gain("match_won", v.bad) + c.gain("match_lost", v.bad) > 0,
    both("leader"): lambda c, v: (
        v.total == c.view.totals[v.who] and is_nearest_rival(c, v.who),
        v.ahead == c.is_in_front,
        c.more_for(v.who, v.bad) > 0,
    ),
    good("how-gives"): lambda c, v: (
        c.cost(v.card) > 0,
        v.good == (v.card == c.best),
        c.on_top == v.who or (not v.winning and v.who in c.to_come),
        not v.winning or c.trace(v.card).chance_to_win_now(v.who) >= LIKELY,
    ),
    good("how-overtakes"): lambda c, v: (
        c.on_top == v.who and v.who not in c.takers(v.card),
        c.cost(*c.on_table) > 0,
        v.good == (v.card == c.best),
    ),
    good("how-saves"): lambda c, v: (v.who not in c.takers(c.best), c.cost(v.card) > 0, v.good == (v.card != c.best)),
    good("how-takes"): lambda c, v: (
        v.chance(c.trace(v.good).chance_to_win_now(v.who)),
        v.otherwise(c.trace(v.bad).chance_to_win_now(v.who)),
    ),
    good("how-waits"): lambda c, v: (
        c.trace(v.good).chance_to_win_now(v.who) <= LIKELY,
        all(card in c.kept and c.cost(card) > 0 for card in v.cards),
    ),
    good("how-later"): lambda c, v: v.more == (c.more_for(v.who, v.bad) > 0),
    both("choice-wins"): lambda c, v: (v.choice == c.best, c.seat in after(c, True).winners),
    both("choice-loses"): lambda c, v: (
        v.choice == c.best and v.target == c.rules.target <= max(after(c, False).totals),
        after(c, False).winners and c.seat not in after(c, False).winners,
        not after(c, True).winners or c.seat in after(c, True).winners,
    ),
    both("choice-partner"): lambda c, v: (c.best == "subtract", after(c, False)[c.partner] > after(c, True)[c.partner]),
    both("choice-hurry"): lambda c, v: (c.best == "add", ends_in_front(c), v.target == c.rules.target),
    both("choice-wait"): lambda c, v: (c.best == "subtract", not ends_in_front(c), not after(c, True).winners),
}

CHECKS = (SHOOTING, STOPPING, THE_MATCH)

"""What must be so for each reason about a special card, a partner, a nine, a twin or the dummy."""

from tests.coach.claims.case import LIKELY, MAY_WELL, NOISE
from tests.coach.claims.comparing import is_higher
from tests.coach.claims.sentences import both, good, worse


def may_end_below_zero(c):
    trace = c.trace(c.best)
    return trace.mean(trace.measures["points_by_seat"][c.seat] < 0) >= MAY_WELL


def throws_freely(c):
    is_barred = c.board.is_first_trick and not c.rules.first_trick_points and c.penalty(*c.kept)
    return not is_barred and not (c.rules.forced_queen and "QS" in c.kept)


_BONUS = ("catch", "cash", "try", "hold", "fish", "catcher", "clear", "guard", "lead", "keep-winner", "chase")
_BONUS += ("let-go", "wait")
_LIKELIER = ("wait", "hold", "catcher", "guard", "lead", "keep-winner", "chase")

THE_BONUS = {
    both(*(f"bonus-{key}" for key in _BONUS)): lambda c, v: (
        v.card == c.bonus and c.bonus in c.in_play,
        v.gain == -c.cost(c.bonus) > 0,
    ),
    (*both(*(f"bonus-{key}" for key in _LIKELIER)), *worse("bonus-catch", "bonus-fish", "bonus-clear")): lambda c, v: (
        c.gain("takes_bonus", v.bad) > 0
    ),
    both("bonus-catch"): lambda c, v: (c.bonus in c.on_table, c.tops(v.good)),
    both("bonus-cash", "bonus-try"): lambda c, v: (v.good == c.bonus, c.tops(v.good)),
    both("bonus-cash"): lambda c, v: c.takes(v.good) >= LIKELY,
    good("bonus-try"): lambda c, v: (c.above(v.good), c.takes(v.good) > 0, c.gain("takes_bonus", v.bad) >= -NOISE),
    both("bonus-let-go"): lambda c, v: (
        v.good == c.bonus,
        not c.tops(v.good) or c.takes(v.good) <= LIKELY,
        v.chance(c.fate(v.good, v.bad).wins),
    ),
    both("bonus-wait"): lambda c, v: (
        c.catches(v.high, c.bonus) and c.cost(v.high, c.bonus) < 0,
        v.bad.suit == c.bonus.suit,
        v.high in c.kept,
        v.bad < v.high,
    ),
    both("bonus-hold"): lambda c, v: (v.bad == c.bonus, c.takes(v.bad) < 1),
    both("bonus-fish"): lambda c, v: (c.catches(v.good, c.bonus), c.tops(v.good), c.may_land(c.bonus)),
    both("bonus-catch", "bonus-fish"): lambda c, v: c.cost(v.good, c.bonus) < 0,
    both("bonus-catcher"): lambda c, v: (c.catches(v.bad, c.bonus), c.cost(v.bad, c.bonus) < 0),
    both("bonus-clear", "bonus-guard"): lambda c, v: (c.bonus in c.kept, c.above(c.bonus)),
    both("bonus-clear"): lambda c, v: (c.is_lead, v.suit == c.bonus.suit),
    worse("bonus-clear"): lambda c, v: v.badsuit != c.bonus.suit,
    both("bonus-guard"): lambda c, v: is_higher(c.bonus, v.bad),
    both("bonus-lead"): lambda c, v: c.tops(v.good),
    worse("bonus-lead"): lambda c, v: c.wins(v.bad) <= LIKELY,
    both("bonus-keep-winner"): lambda c, v: c.fate(v.bad, v.good).wins > 0,
}

THE_DOUBLER = {
    both("doubler-duck", "doubler-dump", "doubler-risk", "doubler-shed", "doubler-want"): lambda c, v: (
        v.card == c.doubler,
        v.times == (4 if c.doubler in c.view.charged else 2),
    ),
    both("doubler-duck"): lambda c, v: (c.doubler in c.on_table, not c.tops(v.good), c.tops(v.bad)),
    both("doubler-dump"): lambda c, v: (v.good == c.doubler, c.takes(v.good) <= LIKELY),
    both("doubler-risk"): lambda c, v: (
        c.tops(v.bad),
        v.bad == c.doubler if v.itself else c.catches(v.bad, c.doubler) and c.may_land(c.doubler),
    ),
    both("doubler-shed"): lambda c, v: c.catches(v.good, c.doubler),
    both("doubler-want"): lambda c, v: (c.gain("takes_doubler", v.bad) > 0, may_end_below_zero(c)),
    both("spot-give", "spot-keep-cheap"): lambda c, v: (v.cost, v.badcost) == (c.cost(v.good), c.cost(v.bad)),
    both("spot-give"): lambda c, v: (v.cost > v.badcost, c.must_lose(v.good)),
    both("spot-keep-cheap"): lambda c, v: (v.cost < v.badcost, min(c.takes(v.good), c.takes(v.bad)) >= LIKELY),
}

THE_TABLE = {
    both("partner-spare"): lambda c, v: (c.on_top == c.partner, v.cost == c.cost(v.bad) > 0),
    worse("partner-spare"): lambda c, v: c.takes(v.bad) >= LIKELY,
    both("partner-overtake"): lambda c, v: (
        c.on_top == c.partner and c.tops(v.good) and is_higher(v.good, v.bad),
        c.takers(v.good) | c.takers(v.bad) <= c.side if v.sure else min(c.takes(v.good), c.takes(v.bad)) >= LIKELY,
    ),
    both("partner-load"): lambda c, v: (
        c.partner not in c.to_come and c.on_top in c.rivals,
        c.takers(v.good) <= c.rivals,
        v.cost == c.cost(v.good) > c.cost(v.bad),
    ),
    both("partner-void"): lambda c, v: (c.is_lead, c.has_shown_out(c.partner, v.suit), c.takes(v.good) <= LIKELY),
    both("partner-suit"): lambda c, v: (
        c.is_lead and v.suit != v.badsuit,
        c.trace(v.bad).mean(c.trace(v.bad).partners) > c.trace(v.good).mean(c.trace(v.good).partners),
    ),
    both("nine-discard", "nine-again"): lambda c, v: c.boosts(v.good),
    both("nine-discard"): lambda c, v: not c.kept.of_suit(v.suit),
    good("nine-discard"): lambda c, v: throws_freely(c),
    both("nine-both"): lambda c, v: (
        all(trick.is_boosted for trick in c.endings(v.good)),
        sorted([v.good, v.bad]) == [*c.mine(v.suit)] and v.low == (v.good < v.bad),
    ),
    both("nine-again"): lambda c, v: c.takes(v.good) <= LIKELY,
    both("cancel-twin"): lambda c, v: (v.good in c.trick, not v.higher or is_higher(v.good, v.bad)),
    worse("cancel-twin"): lambda c, v: v.bad not in c.trick,
}

_SHARED = ("dummy-duck", "dummy-take", "dummy-leave-low", "dummy-leave-high")
_BOUGHT = ("rescue", "lead-void", "shelter", "lead", "save-points", "keep-high", "win", "shorten")
_BOUGHT = tuple(f"dummy-{key}" for key in _BOUGHT)

THE_DUMMY = {
    both("dummy-must-win"): lambda c, v: (
        c.dummy in c.to_come and v.card == min(c.view.dummy.of_suit(v.suit)) and is_higher(v.card, v.good),
        c.takes(v.good) <= NOISE,
    ),
    both("dummy-yours"): lambda c, v: (
        c.rules.dummy == "shared" and c.to_come == {c.dummy},
        c.must_win(v.good) and c.must_win(v.bad) and is_higher(v.good, v.bad),
        c.view.dummy.of_suit(v.suit) and all(is_higher(card, v.winning) for card in c.view.dummy.of_suit(v.suit)),
    ),
    both("dummy-spare", "dummy-load", *_SHARED, *_BOUGHT): lambda c, v: c.view.holder == c.dummy,
    both(*_SHARED): lambda c, v: c.rules.dummy == "shared",
    both(*_BOUGHT): lambda c, v: c.rules.dummy == "auction",
    both("dummy-spare"): lambda c, v: (
        c.on_top == c.seat and c.seat in c.takers(v.bad),
        v.cost == c.penalty(v.bad) - c.penalty(v.good) > 0,
    ),
    both("dummy-load"): lambda c, v: (c.on_top == v.who, not c.tops(v.good), v.cost == c.cost(v.good) > c.cost(v.bad)),
    both("dummy-duck"): lambda c, v: (c.must_win(v.bad), not c.tops(v.good)),
    good("dummy-take"): lambda c, v: c.must_win(v.good),
    worse("dummy-take"): lambda c, v: c.must_lose(v.bad),
    good("dummy-any"): lambda c, v: all(option.loss < 0.01 for option in c.advice.options),
    both("dummy-leave-low"): lambda c, v: v.bad.rank < v.good.rank,
    both("dummy-leave-high", "dummy-keep-high"): lambda c, v: v.bad.rank > v.good.rank,
    both("dummy-rescue"): lambda c, v: (c.on_top == c.seat, c.tops(v.good), not c.tops(v.bad)),
    both("dummy-lead-void"): lambda c, v: (
        c.is_lead,
        not c.view.hand.of_suit(v.suit),
        v.card in c.view.hand,
        c.below(v.card),
    ),
    worse("dummy-lead-void"): lambda c, v: c.view.hand.of_suit(v.badsuit),
    both("dummy-lead-points"): lambda c, v: (
        c.is_lead,
        c.cost(v.good) > 0,
        c.trace(v.good).chance_to_win_now(*c.rivals) >= LIKELY,
    ),
    good("dummy-leave-cover"): lambda c, v: (
        c.rules.dummy == "shared" and v.card in c.view.hand,
        c.kept.of_suit(v.badsuit) and all(is_higher(card, v.card) for card in c.kept.of_suit(v.badsuit)),
    ),
    both("dummy-shelter"): lambda c, v: (c.seat in c.to_come, v.card in c.view.hand, is_higher(v.good, v.card)),
    both("dummy-lead"): lambda c, v: (c.is_lead, c.takes(v.good) <= LIKELY),
    both("dummy-save-points"): lambda c, v: (c.cost(v.bad) > 0, not c.takers(v.bad) <= c.rivals),
    both("dummy-win"): lambda c, v: (c.tops(v.good), not c.tops(v.bad), c.price(v.good) * c.scale <= 0.5),
    both("dummy-shorten"): lambda c, v: len(c.mine(v.suit)) <= 2,
    worse("dummy-shorten"): lambda c, v: v.suit != v.badsuit,
}

CHECKS = (THE_BONUS, THE_DOUBLER, THE_TABLE, THE_DUMMY)

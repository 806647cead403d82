"""What must be so for each reason about throwing a card away."""

from tests.coach.claims.case import LIKELY, LOW, NOISE, REALLY_LOW, SELDOM
from tests.coach.claims.comparing import is_higher
from tests.coach.claims.sentences import both, good, worse


def cover(c, v):
    lower = [card for card in c.guards(v.good) if card not in c.option(v.good).equals]
    really_low = {card for card in lower if c.height(card) <= REALLY_LOW}
    return {
        "none": c.mine(v.suit)[0] == v.good,
        "poor": v.low == [c.mine(v.suit)[0]] and bool(c.below(v.low[0])),
        "one": really_low <= {*v.low} <= {*lower} and all(c.height(card) <= LOW for card in v.low),
        "some": 1 < len(lower) < len(c.out.of_suit(v.suit)),
        "lead": c.below(v.good),
        "lower": all(card in lower and len(c.below(card)) < len(c.below(v.good)) for card in v.low),
        "rest": v.low == [*c.kept.of_suit(v.suit)] and all(c.height(card) <= LOW for card in v.low),
    }[v.cover]


THROWING = {
    both("throw-danger", "throw-dead", "throw-points", "throw-higher", "throw-spare"): lambda c, v: c.is_discard(
        v.good
    ),
    good("top-card"): lambda c, v: not c.above(v.good),
    good("beats"): lambda c, v: (
        v.below == len(c.below(v.good)),
        v.out == (len(c.out.of_suit(v.suit)), v.suit) and c.is_counted,
    ),
    good("may-win"): lambda c, v: c.below(v.good),
    good("throw-danger"): cover,
    worse("throw-danger"): lambda c, v: (
        c.below(v.good),
        c.fate(v.good, v.bad).wins_points >= c.fate(v.bad, v.good).wins_points - NOISE,
    ),
    both("throw-last"): lambda c, v: (c.is_discard(v.good), not c.kept.of_suit(v.suit), c.out.of_suit(v.suit)),
    good("throw-last"): lambda c, v: not v.wins or (c.below(v.good) and c.fate(v.good, v.bad).wins > 0),
    worse("throw-last"): lambda c, v: c.left_by(v.bad).of_suit(v.badsuit),
    good("throw-from-long"): lambda c, v: (
        c.is_discard(v.good) and v.top == c.mine(v.suit)[-1],
        len(v.low) == 3 and all(card in c.guards(v.good) and c.height(card) <= LOW for card in v.low),
        c.fate(v.top, v.good).wins_points <= SELDOM,
    ),
    good("throw-own-point"): lambda c, v: (c.is_discard(v.good), v.cost == c.cost(v.good) > 0, c.must_lose(v.good)),
    both("throw-dead"): lambda c, v: not c.out.of_suit(v.suit),
    good("throw-points"): lambda c, v: (v.cost == c.cost(v.good) > 0, c.must_lose(v.good)),
    worse("throw-points"): lambda c, v: (c.cost(v.good) > 0 >= c.cost(v.bad), c.takes(v.good) <= LIKELY),
    both("throw-higher"): lambda c, v: is_higher(v.good, v.bad),
    good("throw-safe-hand", "throw-highest", "throw-points"): lambda c, v: (
        c.is_discard(v.good),
        not v.given.get("safe", True) or c.trace(v.good).mean(c.trace(v.good).points.sum(axis=0) > 0) <= LIKELY,
    ),
    both("throw-nine"): lambda c, v: (
        c.is_discard(v.good),
        c.rules.booster_nines,
        v.good.rank == 9,
        c.cost(v.good) > 0,
    ),
    good("throw-one-of-many"): lambda c, v: (
        c.is_discard(v.good),
        len(v.cards) > 1 and all(card in c.mine(v.suit) and c.below(card) for card in v.cards),
        v.cards == [*c.mine(v.suit)] and c.height(v.cards[0]) > REALLY_LOW,
    ),
    worse("throw-highest", "throw-one-of-many", "throw-own-point"): lambda c, v: c.is_discard(v.bad),
    good("throw-highest"): lambda c, v: (
        v.good == c.mine(v.suit)[-1] and len(c.mine(v.suit)) > 1,
        not v.penalty or (c.cost(v.good) > 0 and c.must_lose(v.good)),
        c.height(v.good) > REALLY_LOW,
        v.safe or not c.advice.plan.dangers,
    ),
    both("throw-doubled"): lambda c, v: (
        c.is_discard(v.good),
        v.low in c.kept and is_higher(v.good, v.low),
        v.same == (c.below(v.low) == c.below(v.good)),
    ),
    good("throw-safe-hand"): lambda c, v: (
        v.why != "top" or (v.good == c.mine(v.suit)[-1] and c.below(v.good) != c.below(c.mine(v.suit)[0])),
        v.why != "beats" or v.under in c.below(v.good),
        v.why != "dead" or not c.out.of_suit(v.suit),
    ),
    good("throw-never-again"): lambda c, v: (
        c.is_discard(v.good) and c.must_lose(v.good),
        c.rules.packs == 1 and not any(map(c.below, c.hand)),
    ),
}

CHECKS = (THROWING,)

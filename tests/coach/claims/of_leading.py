"""What must be so for each reason about leading."""

from tests.coach.claims.case import LIKELY, LOW, NOISE
from tests.coach.claims.comparing import is_higher, wins
from tests.coach.claims.sentences import both, good, worse

_LEADS = ("smoke", "long-suit", "sure-loser", "lead-low", "lead-middle", "strip", "best-chance", "cash-dead")

LEADING = {
    both(*_LEADS, "least-bad"): lambda c, v: c.is_lead,
    both("smoke"): lambda c, v: (
        v.prey in c.above(v.good) and c.is_live(v.prey),
        {"higher": is_higher(v.good, v.bad), "last": len(c.mine(v.suit)) == 1, "no": True}[v.also],
    ),
    both("force"): lambda c, v: (
        c.is_lead and c.must_lose(v.good),
        v.prey in c.above(v.good) and not c.below(v.prey) and min(c.places(v.prey)) >= 0,
        v.alone == (len(c.out.of_suit(v.suit)) == 1),
    ),
    worse("force"): lambda c, v: v.badsuit != v.suit,
    good("lead-over-own"): lambda c, v: (c.is_lead, v.card in c.kept and v.card not in c.out, c.is_cheap(v.good)),
    both("lead-spare-exit"): lambda c, v: (
        c.is_lead and c.above(v.good),
        v.exit in c.kept and c.advice._tracer.chance_to_lose(v.exit) > 1 - c.wins(v.good),
    ),
    worse("smoke"): lambda c, v: (c.is_cheap(v.good), v.also == "higher" or v.prey not in c.above(v.bad)),
    both("long-suit"): lambda c, v: (
        v.card in c.kept and v.card not in c.out,
        v.left == len(c.guards(v.card, c.kept)) > 1,
        c.is_cheap(v.good),
    ),
    both("void-now", "void-soon"): lambda c, v: (
        v.card in c.kept and c.cost(v.card) >= 0,
        v.card.suit != v.suit,
        c.out.of_suit(v.suit),
    ),
    both("void-now"): lambda c, v: not c.kept.of_suit(v.suit),
    worse("void-now"): lambda c, v: c.left_by(v.bad).of_suit(v.badsuit),
    both("void-soon"): lambda c, v: [v.left] == [*c.kept.of_suit(v.suit)],
    worse("void-soon"): lambda c, v: len(c.mine(v.badsuit)) > 2,
    both("sure-loser"): lambda c, v: (c.above(v.good), not c.below(v.good), c.must_lose(v.good)),
    good("lead-low"): lambda c, v: v.above == (len(c.above(v.good)), v.suit) and v.sure == c.is_counted,
    good("spare"): lambda c, v: (
        not v.any
        or (
            all(card in c.kept and c.height(card) <= LOW for card in v.cards)
            and len(c.out.of_suit(v.suit)) > len(c.to_come)
        )
    ),
    good("fare"): lambda c, v: (
        c.must_lose(v.good)
        if v.fare == "sure"
        else {"loses": c.wins(v.good) <= LIKELY, "cheap": c.is_cheap(v.good), "no": True}[v.fare]
    ),
    both("lead-while-covered"): lambda c, v: (c.above(v.good), c.below(v.good), c.fate(v.good, v.bad).wins_points > 0),
    good("lead-low", "lead-middle", "lead-while-covered", "best-chance"): lambda c, v: v.chance(1 - c.wins(v.good)),
    both("lead-low", "lead-middle"): lambda c, v: c.wins(v.good) <= LIKELY,
    good("lead-middle"): lambda c, v: (v.low in c.kept, is_higher(v.good, v.low)),
    worse("lead-middle"): lambda c, v: c.above(v.good) and c.below(v.good),
    both("strip"): lambda c, v: (c.is_unbeatable(v.good), v.few == (len(c.below(v.good)), v.suit)),
    both("draw-last"): lambda c, v: (c.is_lead, [*c.out.of_suit(v.suit)] == [v.card], is_higher(v.good, v.card)),
    worse("draw-last"): lambda c, v: v.badsuit != v.suit,
    both("only-way-out"): lambda c, v: (
        c.is_lead and c.above(v.good),
        all(c.must_win(card) for card in c.legal if card.suit != v.suit),
    ),
    worse("only-way-out"): lambda c, v: c.must_win(v.bad),
    both("cash-first"): lambda c, v: (c.is_lead, c.wins(v.good) >= LIKELY, c.fate(v.good, v.bad).wins >= LIKELY),
    good("strip", "cash-first"): lambda c, v: v.exit in c.kept and c.above(v.exit),
    good("best-chance"): lambda c, v: (
        c.wins(v.good) <= min(map(c.wins, c.actions)) + NOISE,
        all(len(c.below(card)) >= len(c.below(v.good)) for card in c.mine(v.suit)),
    ),
    both("slim-chance"): lambda c, v: (c.is_lead, is_higher(v.bad, v.good), len(c.above(v.good)) > len(c.above(v.bad))),
    good("slim-chance"): lambda c, v: (wins(c, v.wins, v.good), v.over in c.above(v.good) and v.over in c.below(v.bad)),
    worse("best-chance"): lambda c, v: c.wins(v.bad) >= max(LIKELY, c.wins(v.good)),
    both("lead-before-dead"): lambda c, v: (c.is_lead, c.above(v.good), len(c.out.of_suit(v.suit)) <= 2),
    good("lead-before-dead", "lead-may-lose", "lead-spare-exit"): lambda c, v: v.chance(1 - c.wins(v.good)),
    good("lead-before-dead"): lambda c, v: v.few == (len(c.out.of_suit(v.suit)), v.suit),
    good("lead-to-draw"): lambda c, v: wins(c, v.wins, v.good),
    both("lead-before-dead"): lambda c, v: len(c.out.of_suit(v.badsuit)) > len(c.out.of_suit(v.suit)),
    worse("lead-before-dead"): lambda c, v: c.above(v.bad),
    both("lead-to-draw"): lambda c, v: (c.is_lead, v.good in c.guards(v.card), v.card not in c.out),
    both("cash-dead"): lambda c, v: (not c.out.of_suit(v.suit), c.must_win(v.good)),
    good("cash-dead"): lambda c, v: not v.free or not (c.penalty(*c.out, v.good) or c.doubler in (*c.out, v.good)),
    both("least-bad"): lambda c, v: all(c.price(card) * c.scale >= 0.5 for card in c.actions),
    good("least-bad"): lambda c, v: (c.takes(v.good) >= LIKELY, c.costs_about(v.good, v.cost)),
    worse("least-bad"): lambda c, v: c.price(v.bad) > c.price(v.good),
}

CHECKS = (LEADING,)

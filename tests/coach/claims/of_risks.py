"""What must be so for each warning against a card, and each admission of what the coach's own card costs."""

from tests.coach.claims.case import LIKELY, LOW, NOISE
from tests.coach.claims.comparing import has_few_exits, is_higher, wins
from tests.coach.claims.sentences import ids


def is_percent(shown, chance):
    return abs(shown - 100 * chance) <= 3


def may_end_it(c):
    return any(c.standing(seat) + c.penalty(*c.in_play) >= c.rules.target for seat in c.rivals)


def harm(c, v, action):
    return c.fate(v.card, action).wins if v.own else c.pays_with(v.card, v.prey, action)


_MAY_WIN = ("long-trick", "carried", "kitty")
_WINS = (
    "queen-wins",
    "void-with-queen",
    "void-behind",
    "dummy-void",
    "thin-suit",
    "wins-hearts",
    "wins-points",
    "keeps-lead",
    "stuck-with-her",
)

RISKS = {
    ids("risk", *_MAY_WIN, "catch", "catch-passed"): lambda c, v: c.tops(v.bad),
    ids("risk", *_MAY_WIN): lambda c, v: c.takes(v.bad) > 0 or not c.cannot_win(v.bad),
    "risk-queen-wins": lambda c, v: v.cost == c.cost(v.bad) > 0,
    ids("risk", "catch", "catch-passed"): lambda c, v: (c.catches(v.bad, v.prey), c.may_land(v.prey)),
    "risk-catch": lambda c, v: v.cost == c.cost(v.prey),
    ids("risk", "catch-passed", "void-with-queen"): lambda c, v: (c.was_passed(v.prey, v.who), v.who in c.to_come),
    "risk-dead-suit": lambda c, v: (not c.out.of_suit(v.badsuit), c.must_win(v.bad)),
    ids("risk", "dead-suit", "void-behind", "dummy-void", "thin-suit", "wins-points"): lambda c, v: c.may_get_points(
        v.bad
    ),
    "risk-void-with-queen": lambda c, v: (c.has_shown_out(v.who, v.badsuit), c.cost(v.prey) > 0),
    "risk-void-behind": lambda c, v: (
        all(holder in c.to_come and c.has_shown_out(holder, v.badsuit) for holder in v.who),
        v.count == len(v.who),
    ),
    "risk-dummy-void": lambda c, v: (
        c.dummy in c.to_come and not c.view.dummy.of_suit(v.badsuit) and c.penalty(*c.view.dummy),
        c.is_lead if c.rules.dummy == "shared" else c.board.declarer != c.seat,
    ),
    "risk-thin-suit": lambda c, v: (
        v.few == (len(c.out.of_suit(v.badsuit)), v.badsuit),
        c.to_come,
        not v.sure or v.few.number < len(c.to_come),
    ),
    "risk-nine": lambda c, v: c.boosts(v.bad),
    "risk-long-trick": lambda c, v: all(trick.is_boosted for trick in c.endings(v.bad)),
    "risk-carried": lambda c, v: v.cost == c.cost(*c.trick.carried) > 0,
    "risk-uncovered": lambda c, v: (c.is_under(v.bad), c.may_land(v.winning), v.bad not in c.trick),
    "risk-kitty": lambda c, v: (
        c.board.kitty_is_waiting,
        c.rules.kitty_to == "first_trick" or c.penalty(*c.on_table, v.bad),
        c.penalty(*c.out),
    ),
    ids("risk", *_WINS): lambda c, v: wins(c, v.wins, v.bad),
    "risk-wins-hearts": lambda c, v: c.penalty(v.bad),
    "risk-wins-points": lambda c, v: not v.queen or (v.prey.suit != v.badsuit and c.may_land(v.prey)),
    "risk-guard": lambda c, v: (v.card in c.hand, v.bad in v.guards, v.guards == c.guards(v.card), v.lead == c.is_lead),
    "risk-low-card": lambda c, v: (
        v.card in c.hand and is_higher(v.card, v.bad) and c.above(v.bad),
        c.fate(v.card, v.bad).wins > c.fate(v.card, c.best).wins,
    ),
    "risk-exit": lambda c, v: has_few_exits(c, v) if v.few else c.is_exit(v.bad),
    "risk-keeps-lead": lambda c, v: (c.is_lead, len(c.hand) > 1),
    "risk-stuck-with-her": lambda c, v: (c.is_lead, v.card in c.left_by(v.bad), c.gain("takes_queen", v.bad) < 0),
    "risk-past-mending": lambda c, v: (v.many == (len(c.mine(v.badsuit)), v.badsuit), v.bad in c.advice.plan.dangers),
    "risk-spent-suit": lambda c, v: not c.out.of_suit(v.badsuit),
    "risk-covered": lambda c, v: v.low and all(card in c.kept and is_higher(v.bad, card) for card in v.low),
    "risk-low-penalty": lambda c, v: (v.cost == c.cost(v.bad) > 0, c.height(v.bad) <= LOW),
    "risk-undrawn": lambda c, v: (
        v.card in c.kept and v.card.suit == v.suit != v.badsuit and c.below(v.card),
        c.fate(v.card, v.bad).points > c.fate(v.card, c.best).points,
    ),
}

PRICES = {
    "price-left": lambda c, v: (
        v.card in c.kept and c.best in c.guards(v.card),
        v.left == c.guards(v.card, c.kept) and v.count == len(v.left),
    ),
    ids("price", "bares-safer", "bares-anyway", "bares"): lambda c, v: (
        v.own or c.catches(v.card, v.prey),
        v.bad not in c.guards(v.card),
        is_percent(v.risk, harm(c, v, c.best)) and is_percent(v.otherwise, harm(c, v, v.bad)),
    ),
    "price-bares-to-duck": lambda c, v: (
        v.card == v.bad and c.is_dangerous(v.card) and c.follows(v.card),
        any(v.card not in trick for trick in c.endings(c.best)),
    ),
    "price-bares-safer": lambda c, v: v.risk < v.otherwise,
    "price-bares-anyway": lambda c, v: v.risk <= v.otherwise + 5,
    "price-bares": lambda c, v: (
        v.risk > v.otherwise,
        c.is_lead == (v.instead != "needed"),
        v.instead != "dear" or (c.costs_about(v.bad, v.cost) and c.price(v.bad) > c.price(c.best)),
    ),
    "price-cannot-stop": lambda c, v: (
        all(c.gain("other_shoots", card) <= NOISE for card in c.actions),
        not v.hope or len(c.kept) > 1,
    ),
    "price-may-end": lambda c, v: (
        not c.is_in_front and v.who in c.rivals and v.target == c.rules.target,
        c.view.totals[v.who] + c.so_far(v.who) + c.cost(*c.on_table, c.best) >= v.target,
        v.chance(c.trace(c.best).chance_to_win_now(v.who)),
    ),
    "price-allows-moon": lambda c, v: (
        v.risk > v.otherwise,
        is_percent(v.risk, c.figures(c.best).other_shoots) and is_percent(v.otherwise, c.figures(v.bad).other_shoots),
    ),
    "price-loses-bonus": lambda c, v: (v.card == c.bonus, c.gain("takes_bonus", v.bad) < 0),
    "price-keeps-queen": lambda c, v: (
        v.card in c.legal and v.card in c.kept and c.cannot_win(v.card),
        v.risk(c.fate(v.card, c.best).wins),
        {"match": not c.is_in_front and may_end_it(c), "guarded": len(c.guards(v.card)) >= 3, "other": True}[v.why],
    ),
    "price-keeps-catcher": lambda c, v: (
        v.card in c.legal and c.is_discard(v.card) and c.catches(v.card, v.prey),
        v.risk(c.pays_with(v.card, v.prey, c.best)),
    ),
    "price-takes-points": lambda c, v: (c.takes(c.best) >= LIKELY, c.costs_about(c.best, v.cost), v.cost > 0),
    "price-invites-queen": lambda c, v: (c.may_land(v.prey), v.risk(c.pays_now(v.prey, c.best))),
}

CHECKS = (RISKS, PRICES)

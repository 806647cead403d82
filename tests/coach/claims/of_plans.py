"""What must be so for each sentence of a plan, and each hint."""

from collections import Counter

from hearts_learn.cards import Cards
from tests.coach.claims.case import LIKELY
from tests.coach.claims.of_aims import is_near_the_end, is_nearest_rival, may_shoot, shooters
from tests.coach.claims.of_risks import is_percent
from tests.coach.claims.sentences import ids


def chance_of(c, aim):
    figures = [c.figures(action) for action in c.actions]
    return {
        "shoot": figures[0].shoots,
        "stop": max(each.other_shoots for each in figures),
        "bonus": figures[0].takes_bonus,
        "match": max(each.match_won + each.match_lost for each in figures),
    }[aim]


def duck(c, v):
    taken = sum(c.cost(*c.view.piles[seat]) for seat in c.rules.scorer(c.seat))
    return (
        abs(c.option(c.best).points - (max(taken, 0) if v.more == "none" else v.points)) <= 0.51,
        v.any == (taken > 0) and v.taken == taken,
        v.team == (c.rules.teams == "pooled"),
    )


def about(c, v):
    """The seat that a sentence says is near the end of the match."""
    given = v.given if "total" in v.given else v._outer.given
    return v.who if "who" in given else c.seat if v.you else c.partner


def running_total(c, seat):
    return c.view.totals[seat] + c.so_far(seat)


def place(c, rival):
    lead = c.standing(rival) - c.standing(c.seat)
    return "ahead" if lead > 0 else "behind" if lead else "level"


def is_harmless(c):
    def is_dear(card):
        return c.trace(c.best if c.view.phase in ("play", "discard") else None).chance_to_pay_with(card, 4) > LIKELY

    pays_now = (
        c.view.phase == "play"
        and c.view.holder == c.seat
        and c.wins(c.best) > LIKELY
        and c.price(c.best) * c.scale >= 4
    )
    return not pays_now and not any(map(is_dear, c.view.hand))


def plays_since(c):
    plays = [[play for trick in (*at.view.tricks, at.trick) for play in trick.plays] for at in (c, c.earlier)]
    return plays[0][len(plays[1]) :]


def taker(c, v):
    return c.seat if v.you else v.who


PLANS = {
    **{
        ids("plan", *keys): lambda c, v, aim=aim: c.advice.plan.aim == aim
        for aim, keys in {
            "duck": ("duck", "settled", "call"),
            "shoot": ("shoot", "weak-spots"),
            "stop": ("stop", "stop-how"),
            "bonus": ("bonus",),
            "match": ("survive", "end-now", "end-not-yet", "overtake", "last-deal", "moon"),
        }.items()
    },
    "plan-duck": duck,
    "plan-allowing": lambda c, v: {
        "moon": c.figures(c.best).shoots + c.figures(c.best).other_shoots > 0,
        "doubler": v.doubler == c.doubler and c.figures(c.best).takes_doubler > 0,
        "bonus": v.bonus == c.bonus and c.figures(c.best).takes_bonus > 0,
        "nothing": True,
    }[v.what],
    "plan-settled": lambda c, v: (not c.penalty(*c.in_play), c.doubler not in c.in_play),
    ("plan-shoot", "plan-outside-chance"): lambda c, v: (may_shoot(c), v.chance(chance_of(c, "shoot"))),
    "plan-stop": lambda c, v: (
        v.chance(chance_of(c, "stop")),
        v.hope == "now" or all(abs(c.gain("other_shoots", card)) <= 0.03 for card in c.actions),
    ),
    "plan-this-trick": lambda c, v: (c.costs_about(c.best, v.cost), not c.is_cheap(c.best)),
    "plan-bonus": lambda c, v: (
        v.card == c.bonus and c.bonus in c.in_play,
        v.gain == -c.cost(c.bonus) > 0,
        v.chance(chance_of(c, "bonus")),
    ),
    "plan-survive": lambda c, v: (
        v.total == c.view.totals[c.seat if v.you else c.partner],
        v.target == c.rules.target and 0 < v.target - v.total <= c.rules.total_points,
    ),
    ("plan-end-now", "plan-end-not-yet", "plan-overtake"): is_near_the_end,
    "plan-overtake": lambda c, v: (not c.is_in_front, v.chance(c.figures(c.best).match_won)),
    "plan-end-now": lambda c, v: c.is_in_front,
    "plan-end-not-yet": lambda c, v: not c.is_in_front,
    "plan-more": lambda c, v: not v.any or v.taken == running_total(c, about(c, v)) - v.total,
    "plan-ending": lambda c, v: (
        running_total(c, c.seat if v.you else v.who) >= v.target == c.rules.target,
        c.figures(c.best).match_won + c.figures(c.best).match_lost >= 0.5,
        c.figures(c.best).match_lost >= 0.95 if v.outcome == "lost" else v.outcome == place(c, v.rival),
        is_nearest_rival(c, v.rival),
    ),
    ("plan-survive", "plan-end-now", "plan-end-not-yet"): lambda c, v: (
        running_total(c, about(c, v)) < v.target or c.figures(c.best).match_won + c.figures(c.best).match_lost < 0.5
    ),
    "plan-last-deal": lambda c, v: (c.board.deals_left == 0, v.place == place(c, v.who), is_nearest_rival(c, v.who)),
    ("plan-call", "plan-call-next"): lambda c, v: (c.view.phase == "call", not c.view.hand),
    ("plan-moon", "plan-moon-next"): lambda c, v: (may_shoot(c), not c.for_a_moon(*c.in_play)),
    ("plan-dangers", "plan-weak-spots"): lambda c, v: (v.cards == [*c.advice.plan.dangers], v.count == len(v.cards)),
    "plan-dangers": lambda c, v: v.cards or is_harmless(c),
    "plan-guarded": lambda c, v: (c.is_dangerous(v.card), len(c.guards(v.card)) >= 3, is_harmless(c)),
    "plan-weak-spots": lambda c, v: not any(map(c.is_unbeatable, v.cards)),
    "plan-exposed": lambda c, v: (
        [v.card] == [*c.advice.plan.dangers],
        c.is_costly(v.card) if v.own else c.catches(v.card, v.prey),
        v.guards == c.guards(v.card),
    ),
    "plan-exits": lambda c, v: v.cards and all(map(c.is_exit, v.cards)) if v.any else not c.sure_exits(),
    "plan-watch": lambda c, v: chance_of(c, "stop") > 0,
    "plan-stop-how": lambda c, v: (c.for_a_moon(*c.in_play), v.team == (c.rules.teams == "pooled")),
}

CHANGES = {
    "plan-moon-lost": lambda c, v: (
        c.earlier.advice.plan.aim == "shoot",
        v.who in c.takers_of(c.for_a_moon) - set(c.rules.scorer(c.seat)),
        v.card in c.view.piles[v.who] and c.for_a_moon(v.card),
    ),
    "plan-moon-too-risky": lambda c, v: (
        c.earlier.advice.plan.aim == "shoot",
        v.chance(max(c.figures(action).shoots for action in c.actions)),
    ),
    "plan-moon-stopped": lambda c, v: (
        c.earlier.advice.plan.aim == "stop",
        taker(c, v) in c.takers_of(c.for_a_moon) - shooters(c.earlier),
        v.card in c.view.piles[taker(c, v)] and c.for_a_moon(v.card),
    ),
    "plan-moon-made": lambda c, v: (c.earlier.advice.plan.aim == "stop", not c.for_a_moon(*c.in_play)),
    "plan-bonus-gone": lambda c, v: (v.card == c.bonus, v.card in c.view.piles[taker(c, v)], c.bonus not in c.in_play),
    "plan-first-points": lambda c, v: (
        not c.earlier.takers_of(c.penalty) and c.takers_of(c.penalty) == {v.who},
        v.taken == c.penalty(*c.view.piles[v.who]),
    ),
    "plan-first-cards": lambda c, v: (v.who in shooters(c), v.card in c.view.piles[v.who], c.for_a_moon(v.card)),
    "plan-shifted": lambda c, v: (
        v.now > v.before if v.up else v.now < v.before,
        is_percent(v.before, chance_of(c.earlier, v.aim)),
        is_percent(v.now, chance_of(c, v.aim)),
    ),
    "plan-since-played": lambda c, v: v.action == plays_since(c)[0].card,
    ("plan-since-received", "plan-since-exchanged"): lambda c, v: (
        c.earlier.view.phase == "pass",
        v.cards == [*c.view.received] != [],
        v.passed == [*c.view.passed],
    ),
    "plan-since-taken": lambda c, v: (
        v.taken == c.cost(*c.view.piles[taker(c, v)].without(c.earlier.view.piles[taker(c, v)])) > 0
    ),
    "plan-since-left": lambda c, v: v.left == sum(max(c.cost(card), 0) for card in c.in_play),
    "plan-since-on-table": lambda c, v: v.card in c.on_table,
    "plan-since-promoted": lambda c, v: all(card in c.view.hand and c.is_unbeatable(card) for card in v.cards),
    "plan-since-seen": lambda c, v: (
        not Cards(v.cards).without([play.card for play in plays_since(c) if play.holder != c.seat])
    ),
    "plan-since-declared": lambda c, v: (
        v.phase == c.earlier.view.phase != c.view.phase,
        v.phase in ("pass", "bid", "charge", "discard"),
    ),
}


def best_cards(c):
    return [c.best, *c.option(c.best).equals]


def height(c, v):
    legal, best = c.legal.of_suit(v.suit), best_cards(c)
    ends = {"high": legal[-1] in best, "low": legal[0] in best}
    return c.best.suit == v.suit, ends.get(v.height, not any(ends.values()))


def has_thin_guards(c):
    return any(c.is_dangerous(card) and len(c.guards(card)) < 4 for card in c.mine("S"))


# A lesson's first hint is mostly a question or a maxim. Its check is of what it takes for granted.
IDEAS = {
    "shooters-choice": lambda c: c.view.phase == "moon",
    "pass-top-spades": lambda c: any(map(c.is_dangerous, c.mine("S"))),
    "keep-spade-guards": lambda c: c.mine("S"),
    "keep-guarded-queen": lambda c: any(map(c.is_dangerous, c.hand)),
    "make-a-void": lambda c: any(0 < len(c.mine(suit)) <= c.rules.pass_size + 2 for suit in "CDHS"),
    "judge-by-low-cards": lambda c: len(c.hand) > 1,
    "pass-middle-heart": lambda c: c.view.phase == "pass" and c.rules.moon != "none",
    "remember-your-pass": lambda c: any(len(c.places(card)) == 1 for card in c.view.passed),
    "free-first-trick": lambda c: c.board.is_first_trick,
    "high-cards-early": lambda c: c.tops(c.best),
    "stay-under": lambda c: c.trick and c.takes(c.best) <= max(map(c.takes, c.actions)),
    "duck-high": lambda c: c.is_under(c.best),
    "win-high": lambda c: c.takes(c.best) >= LIKELY,
    "lead-low": lambda c: c.is_lead and c.above(c.best),
    "discard-danger": lambda c: c.is_discard(c.best),
    "shed-top-spades": lambda c: any(c.catches(card, "QS") for card in c.hand),
    "smoke-the-queen": lambda c: "QS" in c.out,
    "avoid-spades": has_thin_guards,
    "dump-the-queen": lambda c: any(map(c.is_costly, c.legal)),
    "count-suits": lambda c: c.view.phase == "play",
    "note-voids": lambda c: any(c.has_shown_out(holder, suit) for holder in c.to_come for suit in "CDHS"),
    "dead-suit": lambda c: any(not c.out.of_suit(card.suit) for card in c.hand),
    "keep-an-exit": lambda c: len(c.hand) > 1,
    "keep-low-hearts": lambda c: c.mine("H") and c.out.of_suit("H"),
    "strip-and-throw-in": lambda c: c.is_lead,
    "judge-a-moon": may_shoot,
    "lose-early": may_shoot,
    "spot-a-shooter": lambda c: c.takers_of(c.for_a_moon),
    "keep-a-stopper": lambda c: c.rules.moon != "none" and c.takers_of(c.for_a_moon).isdisjoint(c.rules.scorer(c.seat)),
    "aim-at-the-leader": lambda c: len(c.rivals) > 1,
    "control-the-end": lambda c: chance_of(c, "match") > 0,
    "kitty": lambda c: c.rules.kitty_size,
    "bonus-card": lambda c: c.bonus and c.cost(c.bonus) < 0,
    "partner": lambda c: c.partner is not None,
    "doubler": lambda c: c.doubler in c.in_play,
    "charges": lambda c: c.rules.chargeable,
    "booster-nines": lambda c: c.rules.booster_nines,
    "cancellation": lambda c: c.rules.packs == 2,
    "spot-values": lambda c: len(set(c.rules.points.values())) > 1 or len(c.rules.penalty_cards) < len(c.rules.pack),
    "costly-spades": lambda c: len(c.rules.penalty_cards.of_suit("S").unique()) > 1,
    "four-queens": lambda c: all(f"Q{suit}" in c.rules.points for suit in "CDHS"),
    "the-call": lambda c: c.view.phase == "call",
    "dummy": lambda c: c.view.dummy,
    "bids": lambda c: c.view.phase == "bid",
    "figures": lambda c: len(c.actions) > 1,
    "no-choice": lambda c: len(c.actions) == 1,
    "own-table": lambda c: any(map(c.is_costly, c.in_play)),
    "may-win-anyway": lambda c: any(card < c.best and c.tops(card) for card in c.legal),
    "duck-queen": lambda c: any(map(c.is_costly, c.on_table)),
    "moon-give-up": lambda c: may_shoot(c) and c.takers_of(c.for_a_moon),
    "low-card": lambda c: any(len(c.mine(suit)) > 1 for suit in "CDHS"),
}

HINTS = {
    **{f"hint-{key}": lambda c, v, holds=holds: bool(holds(c)) for key, holds in IDEAS.items()},
    "hint-catch": lambda c, v: c.may_land(v.prey),
    "hint-suit": lambda c, v: (v.suit == c.best.suit, v.own == (c.view.holder == c.seat)),
    "hint-side": lambda c, v: {"over": c.best > v.winning, "under": c.is_under(c.best), "level": c.best == v.winning}[
        v.side
    ],
    "hint-height": height,
    "hint-suits": lambda c, v: {suit: number for number, suit in v.cards} == Counter(card.suit for card in c.best),
    "hint-which-call": lambda c, v: v.ways == len(set(c.best.split()) - {"mix"}),
    "hint-which-pass": lambda c, v: (c.board.may_decline, not c.best),
    "hint-which-charge": lambda c, v: (c.view.phase == "charge", not c.best),
    "hint-which-bid": lambda c, v: v.any == (c.best > 0),
    "hint-which-moon": lambda c, v: v.choice == c.best,
    "hint-card": lambda c, v: ([v.card, *v.equals] == best_cards(c), v.any == bool(v.equals)),
    "hint-equals": lambda c, v: v.cards == best_cards(c)[1:] != [],
}

CHECKS = (PLANS, CHANGES, HINTS)

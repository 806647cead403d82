"""What must be so for each reason about following, leading and throwing away.

A check takes the case and the message's values, and gives one truth for each thing that the English sentence asserts.
"""

from tests.coach.claims.case import LIKELY, LOW, NOISE, REALLY_LOW, SELDOM
from tests.coach.claims.sentences import both, good, worse


def is_higher(card, other):
    return card.suit == other.suit and card.rank > other.rank


def is_one_of_a_kind(c, card):
    return all(c.below(other) != c.below(card) for other in c.left_by(card).of_suit(card.suit))


def wins(c, said, card):
    """Whether "must win the trick", "may win the trick" or "wins the trick so often" is right for the card."""
    if said.how == "often":
        return said.chance(c.wins(card))
    return c.must_win(card) if said.how == "sure" else c.tops(card)


def is_plain_trick(c, card):
    """Whether winning it brings nothing but its penalties."""
    has_kitty = c.board.kitty_is_waiting and (c.rules.kitty_to == "first_trick" or c.penalty(*c.on_table, card))
    return not has_kitty and c.doubler not in (*c.on_table, card)


def is_highest_under(c, v):
    return not v.highest or v.good == max(filter(c.is_under, c.legal))


def has_few_exits(c, v):
    return c.is_exit(v.bad) and len(c.sure_exits(after=v.good)) <= 3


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


THE_QUEEN = {
    both("dump-discard"): lambda c, v: (c.is_discard(v.good), c.cannot_win(v.good), c.is_costly(v.good)),
    good("dump-discard", "dump-dearer", "dump-likely", "dump-forced", "dump-doomed"): lambda c, v: (
        v.cost == c.cost(v.good)
    ),
    good("dump-discard"): lambda c, v: c.takers(v.good) <= c.rivals if v.sure else c.wins(v.good) <= LIKELY,
    worse("dump-discard"): lambda c, v: (c.cannot_win(v.bad), c.cost(v.good) >= 1.5 * c.cost(v.bad)),
    both("dump-under"): lambda c, v: (c.is_under(v.good), c.must_lose(v.good), c.is_costly(v.good)),
    worse("dump-under", "dump-likely", "dump-forced"): lambda c, v: c.cost(v.bad) < c.cost(v.good) or c.tops(v.bad),
    both("dump-dearer"): lambda c, v: (c.cannot_win(v.good), c.cost(v.good) > c.cost(v.bad), c.is_costly(v.bad)),
    both("dump-barer"): lambda c, v: (
        c.cannot_win(v.good),
        v.guards == c.guards(v.good),
        len(v.guards) < len(c.guards(v.bad)),
        c.is_costly(v.good) and c.is_costly(v.bad),
    ),
    both("dump-likely"): lambda c, v: (not c.tops(v.good), c.takes(v.good) <= LIKELY, c.is_costly(v.good)),
    good("dump-likely"): lambda c, v: v.void == c.is_discard(v.good),
    good("dump-forced"): lambda c, v: (c.above(v.good), not c.below(v.good), c.must_lose(v.good)),
    worse("dump-forced"): lambda c, v: (c.is_costly(v.good), c.takes(v.good) <= LIKELY),
    good("dump-hopeful"): lambda c, v: (
        {*v.above} == {*c.above(v.good)},
        v.chance(c.takes(v.good)),
        v.twin == (v.good in c.out),
    ),
    both("dump-hopeful"): lambda c, v: (
        c.is_costly(v.good),
        not v.best or c.fate(v.good, v.bad).wins >= c.takes(v.good) - NOISE,
    ),
    both("dump-cheapest"): lambda c, v: (
        all(c.tops(card) and c.cost(card) > c.cost(v.good) for card in c.legal if card != v.good),
        v.cost == c.cost(v.good) and c.is_costly(v.good),
    ),
    worse("dump-hopeful"): lambda c, v: v.best,
    good("dump-doomed"): lambda c, v: (
        c.takes(v.good) >= LIKELY,
        v.chance(c.fate(v.good, v.bad).wins),
        not v.then or (v.exit in c.kept and c.above(v.exit)),
    ),
    worse("dump-doomed"): lambda c, v: (
        c.fate(v.good, v.bad).wins >= LIKELY,
        c.cost(v.good) == max(map(c.cost, c.hand)),
    ),
    both(
        "shed-discard", "shed-under", "shed-last", "shed-passed", "shed-safe", "shed-charged", "shed-gamble"
    ): lambda c, v: (
        c.catches(v.good, v.prey),
        c.is_costly(v.prey),
    ),
    both("shed-discard"): lambda c, v: c.is_discard(v.good),
    both("shed-under"): lambda c, v: c.is_under(v.good),
    both("shed-last"): lambda c, v: (c.is_last(v.good), v.prey not in c.on_table),
    both("shed-passed"): lambda c, v: (c.was_passed(v.prey, v.who), v.who not in c.to_come, not c.may_land(v.prey)),
    both("shed-safe"): lambda c, v: (v.prey not in c.on_table, not c.may_land(v.prey)),
    both("shed-charged"): lambda c, v: (v.prey in c.view.charged, v.prey.suit not in c.board.suits_led),
    good("shed-gamble"): lambda c, v: (
        v.prey not in c.on_table,
        c.may_land(v.prey),
        v.risk(c.pays_now(v.prey, v.good)),
        not v.best or c.pays_with(v.good, v.prey, v.bad) >= c.pays_now(v.prey, v.good) - NOISE,
    ),
    worse("shed-gamble"): lambda c, v: (not (c.catches(v.bad, v.prey) and c.tops(v.bad)), c.is_cheap(v.bad)),
}

_DUCKS = (
    *("duck-queen", "duck-points", "duck", "duck-no-exit", "duck-to-discard", "duck-spare-guards", "duck-spare-exit"),
    "duck-lead",
)
_SPENDS_THE_HIGHER = ("duck-high", "first-trick", "win-high", "high-covered", "under-her", "high-guard", "free-trick")

FOLLOWING = {
    both(*_DUCKS): lambda c, v: (c.is_under(v.good), c.tops(v.bad)),
    both(*_SPENDS_THE_HIGHER, "cheap-trick"): lambda c, v: (c.follows(v.good), is_higher(v.good, v.bad)),
    both("duck-high"): lambda c, v: c.is_under(v.good),
    good("duck-high"): lambda c, v: not v.all or all(map(c.is_under, c.legal)),
    both("duck-high-points"): lambda c, v: (
        v.good == max(filter(c.is_under, c.legal), default=None) and is_higher(v.good, v.bad),
        v.cost == c.cost(*c.on_table) > 0,
    ),
    good("duck-either"): lambda c, v: (
        c.is_under(v.good),
        c.is_under(v.bad),
        c.option(v.bad).is_sound,
        v.point != "low" or (v.low in c.kept and is_higher(v.good, v.low)),
        v.point != "under" or any(c.tops(card) and not c.option(card).is_sound for card in c.legal),
    ),
    both("duck-high-guard"): lambda c, v: (c.guards(v.card) == [v.good, v.bad], c.is_dangerous(v.card), c.below(v.bad)),
    good("duck-no-hurry"): lambda c, v: (
        c.is_under(v.good) and c.tops(v.bad),
        c.option(v.bad).is_sound,
        is_highest_under(c, v),
        v.then != "guarded" or len([card for card in c.guards(v.bad, c.kept) if c.above(card)]) > 1,
        v.then != "wins" or c.must_win(v.bad),
        v.then != "may" or not c.is_last(v.bad),
    ),
    good("high-harmless"): lambda c, v: (
        wins(c, v.wins, v.good),
        all(each.loss < 0.2 for each in c.advice.options) if v.settled else c.mine(v.suit)[0] != v.good,
    ),
    good("cannot-duck"): lambda c, v: v.good == c.legal[-1],
    both("cannot-duck"): lambda c, v: (all(map(c.tops, c.legal)), is_higher(v.good, v.bad)),
    good("over-middle"): lambda c, v: (
        v.low in c.legal and v.high in c.legal and v.low < v.good < v.high,
        c.to_come,
        len(c.above(v.good)) > len(c.above(v.high)),
        not v.safe or v.prey in c.above(v.good),
    ),
    both("win-to-switch"): lambda c, v: (
        c.is_last(v.good) and c.must_win(v.good) and not c.penalty(*c.on_table, v.good),
        v.good in c.guards(v.card) and c.is_dangerous(v.card),
        any(card.suit != v.suit for card in c.hand),
    ),
    good("over-either"): lambda c, v: (
        c.tops(v.good) and c.tops(v.bad),
        max(c.wins(v.good), c.wins(v.bad)) <= NOISE,
        not v.slips or (v.under and all(card in c.above(v.good) and card in c.below(v.bad) for card in v.under)),
        c.option(v.bad).is_sound,
    ),
    good("over-lower"): lambda c, v: (
        is_higher(v.bad, v.good) and c.option(v.bad).is_sound,
        c.must_win(v.good) if v.sure else min(c.wins(v.good), c.wins(v.bad)) >= LIKELY,
    ),
    both("win-for-lead"): lambda c, v: (
        c.is_last(v.good) and c.must_win(v.good) and c.is_under(v.bad),
        not c.penalty(*c.on_table, v.good) and is_plain_trick(c, v.good),
        c.below(v.good) == c.below(v.bad),
        not v.any or (v.card in c.kept and c.is_dangerous(v.card) and v.card.suit != v.suit),
    ),
    good("win-either"): lambda c, v: (c.must_win(v.good), c.must_win(v.bad), c.below(v.good) == c.below(v.bad)),
    good("high-now"): lambda c, v: (
        v.gain != "keeps" or (is_higher(v.good, v.bad) and len(c.below(v.bad)) < len(c.below(v.good))),
        v.gain != "void" or (c.mine(v.suit) == (v.good,) and v.card in c.kept and v.card in c.advice.plan.dangers),
        v.gain != "void" or c.fate(v.card, v.good).thrown > c.fate(v.card, v.bad).thrown,
        v.gain != "rid" or all(card < v.good for card in c.kept.of_suit(v.suit)),
        v.gain != "due" or (c.fate(v.good, v.bad).wins >= LIKELY and v.exit in c.kept and c.is_exit(v.exit)),
        v.gain != "several" or any(c.below(card) >= c.below(v.good) for card in c.kept.of_suit(v.suit)),
    ),
    both("duck-queen"): lambda c, v: (v.card in c.on_table, v.cost == c.cost(*c.on_table) > 0),
    both("duck-points"): lambda c, v: v.cost == c.cost(*c.on_table) > 0,
    good("duck-points", "duck"): is_highest_under,
    worse("duck"): lambda c, v: c.price(v.bad) > c.price(v.good),
    both("duck-no-exit"): lambda c, v: (len(c.hand) > 1, not c.sure_exits(after=v.bad)),
    both("duck-to-discard"): lambda c, v: (not c.mine(v.empty), c.out.of_suit(v.empty), v.card in c.kept),
    both("duck-spare-guards"): lambda c, v: (
        v.card in c.left_by(v.bad) and c.is_dangerous(v.card),
        c.guards(v.card, c.left_by(v.bad)),
        set(c.sure_exits(after=v.bad)) <= set(c.guards(v.card)),
    ),
    both("duck-spare-exit"): lambda c, v: all(card in c.left_by(v.bad) and c.is_exit(card) for card in v.exits),
    both("first-trick"): lambda c, v: (
        c.board.is_first_trick,
        v.banned != c.rules.first_trick_points,
        not c.penalty(*c.on_table, v.good) and c.is_cheap(v.good),
    ),
    both("win-high"): lambda c, v: c.must_win(v.bad) if v.sure else c.wins(v.bad) >= LIKELY,
    good("win-high", "cannot-duck"): lambda c, v: len(c.below(v.good)) > len(c.below(v.bad)),
    good("win-high"): lambda c, v: (
        not (v.sure and v.all) or all(map(c.must_win, c.legal)),
        v.sure or v.chance(c.wins(v.bad)),
    ),
    good("high-covered"): lambda c, v: (v.chance(1 - c.wins(v.good)), v.twin == c.may_land(v.good)),
    worse("high-covered"): lambda c, v: (c.to_come, c.wins(v.good) <= LIKELY),
    both("under-her"): lambda c, v: (v.prey in c.above(v.good), c.is_cheap(v.good)),
    both("high-guard"): lambda c, v: (
        v.card in c.kept,
        v.card not in c.out,
        v.over == (v.good > v.card),
        c.is_cheap(v.good),
    ),
    both("keep-back"): lambda c, v: (
        c.tops(v.bad) and c.is_costly(v.bad),
        v.higher == bool(c.above(v.bad)),
    ),
    both("too-low"): lambda c, v: (v.prey in c.above(v.good), c.catches(v.bad, v.prey)),
    both("free-trick"): lambda c, v: (
        c.is_last(v.good) and c.must_win(v.good),
        not c.penalty(*c.on_table, v.good) and is_plain_trick(c, v.good),
    ),
    good("cheap-trick"): lambda c, v: (
        c.is_last(v.good) and c.must_win(v.good),
        v.cost == c.cost(*c.on_table, v.good) > 0 and is_plain_trick(c, v.good),
        v.lowest == (c.mine(v.suit)[0] == v.bad),
    ),
    both("high-early"): lambda c, v: (
        v.many == (len(c.out.of_suit(v.suit)), v.suit) and c.is_counted,
        v.many.number >= 2 * len(c.to_come - c.side - {c.dummy}),
        not any(c.has_shown_out(holder, v.suit) for holder in c.to_come),
        c.is_cheap(v.good),
    ),
    good("high-early"): lambda c, v: (
        not v.own or (v.prey in c.kept and v.prey not in c.out),
        c.dummy not in c.to_come or c.view.dummy.of_suit(v.suit) or c.board.declarer == c.seat or not c.is_lead,
    ),
    good("high-now", "high-for-exit", "high-for-low", "leave-room"): lambda c, v: wins(c, v.wins, v.good),
    both("high-for-exit"): has_few_exits,
    both("high-for-low"): lambda c, v: (v.card in c.kept, is_higher(v.card, v.bad), is_higher(v.good, v.bad)),
    worse("high-now", "high-early"): lambda c, v: c.below(v.good),
    worse("high-now"): lambda c, v: c.price(v.good) * c.scale <= 4,
    both("leave-room"): lambda c, v: (c.to_come, is_higher(v.bad, v.good), c.takes(v.bad) > c.takes(v.good)),
    good("leave-room"): lambda c, v: (
        wins(c, v.badwins, v.bad),
        {"points": c.cost(*c.on_table, v.good) > 0, "risk": c.price(v.bad) > 0, "lead": len(c.hand) > 1}[v.stake],
    ),
    good("wins"): lambda c, v: any(wins(c, v, card) for card in c.legal),
    good("trick-price"): lambda c, v: (
        c.price(v.good) <= 0.5 if v.free else c.costs_about(v.good, v.cost),
        v.doubles == (c.doubler in (v.good, *c.on_table, *c.below(v.good))),
    ),
    both("win-to-smoke", "win-to-void", "win-to-exit"): lambda c, v: (
        c.tops(v.good) and c.takes(v.good) > c.takes(v.bad),
        v.next in c.kept,
    ),
    both("win-to-smoke"): lambda c, v: v.prey in c.above(v.next),
    both("win-to-void"): lambda c, v: (
        v.next.suit == v.nextsuit and len(c.kept.of_suit(v.nextsuit)) <= 2,
        v.card in c.kept and v.card.suit != v.nextsuit,
    ),
    both("win-to-exit"): lambda c, v: c.is_exit(v.next),
}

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

CHECKS = (THE_QUEEN, FOLLOWING, LEADING, THROWING)

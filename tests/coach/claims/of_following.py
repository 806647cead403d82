"""What must be so for each reason about following suit."""

from tests.coach.claims.case import LIKELY, NOISE
from tests.coach.claims.comparing import has_few_exits, is_higher, wins
from tests.coach.claims.sentences import both, good, worse


def is_plain_trick(c, card):
    """Whether winning it brings nothing but its penalties."""
    has_kitty = c.board.kitty_is_waiting and (c.rules.kitty_to == "first_trick" or c.penalty(*c.on_table, card))
    return not has_kitty and c.doubler not in (*c.on_table, card)


def is_highest_under(c, v):
    return not v.highest or v.good == max(filter(c.is_under, c.legal))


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

CHECKS = (FOLLOWING,)

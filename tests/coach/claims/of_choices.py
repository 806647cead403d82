"""What must be so for each reason about a pass, a bid, a charge or the kitty."""

from hearts_learn.cards import Cards
from tests.coach.claims.case import LIKELY, LOW, MAY_WELL, REALLY_LOW
from tests.coach.claims.comparing import is_higher
from tests.coach.claims.sentences import both, good, worse


def keeps(c, v):
    """The cards of the sentence's suit that the worse choice keeps and the better does not."""
    return c.left_by(c.chosen).without(c.kept).of_suit(v.suit)


def voids_after(c, action):
    return len({card.suit for card in c.hand} - {card.suit for card in c.left_by(action)})


def keeps_exposed(c, v):
    hand = c.left_by(c.chosen)
    return any(c.is_dangerous(card) and len(c.guards(card, hand)) < 4 for card in keeps(c, v))


def cover(c, v):
    lower = c.guards(v.card, c.kept)
    really_low = [card for card in lower if c.height(card) <= REALLY_LOW]
    return {"none": not really_low, "one": {*really_low} <= {*v.low} <= {*lower}, "some": len(lower) > 1}[v.cover]


def are_beneath(c, v):
    return v.low and all(card in c.kept and is_higher(v.card, card) for card in v.low)


def chance_if_charged(c, v):
    """In each choice that charges it, beside nothing or beside the coach's other cards."""
    measure = "takes_bonus" if v.card == c.bonus else "takes_doubler" if v.card == c.doubler else "takes_queen"
    return [getattr(c.figures(cards), measure) for cards in c.actions if v.card in cards]


_SENT = ("queen", "catcher", "top-guarded", "void", "shorten", "middle-heart", "high", "thin", "spare", "moon")
_SENT += ("one-too-many", "shorten-high")
_KEPT = ("keep-queen", "keep-risk", "guard-own", "guard", "keep-low", "keep-covered", "keep-stopper", "keep-bonus")
_KEPT = tuple(f"pass-{key}" for key in (*_KEPT, "keep-catcher"))

PASSING = {
    good(*(f"pass-{key}" for key in _SENT)): lambda c, v: v.cards and not Cards(v.cards).without(c.best),
    both(*_KEPT): lambda c, v: v.card in c.kept,
    worse(*_KEPT): lambda c, v: v.card in c.chosen,
    good("pass-subject"): lambda c, v: (v.card in v.cards, v.count == len(v.cards)),
    good("pass-queen"): lambda c, v: (
        c.is_costly(v.card),
        v.cost == c.cost(v.card),
        all(is_higher(card, v.card) for card in v.catchers),
    ),
    good("pass-queen", "pass-catcher"): lambda c, v: v.guards == c.guards(v.card),
    good("pass-catcher"): lambda c, v: c.catches(v.card, v.prey),
    worse("pass-queen", "pass-catcher"): keeps_exposed,
    good("pass-top-guarded"): lambda c, v: (
        v.length == len(c.guards(v.card)),
        [card for card in c.mine(v.suit) if card >= v.prey] == [v.card],
    ),
    both("pass-one-too-many"): lambda c, v: (
        v.other in c.kept and v.other.suit == v.card.suit,
        c.is_dangerous(v.card) and c.is_dangerous(v.other),
    ),
    worse("pass-one-too-many"): lambda c, v: sum(map(c.is_dangerous, c.left_by(c.chosen).of_suit(v.suit))) > 1,
    worse("pass-top-guarded"): lambda c, v: any(map(c.is_dangerous, keeps(c, v))),
    both("pass-void", "kitty-void"): lambda c, v: c.mine(v.suit) and not c.kept.of_suit(v.suit),
    worse("pass-void"): lambda c, v: voids_after(c, c.chosen) < voids_after(c, c.best),
    both("pass-shorten", "pass-shorten-high"): lambda c, v: (v.left == [*c.kept.of_suit(v.suit)], len(v.left) <= 2),
    good("pass-shorten-high"): lambda c, v: not any(c.penalty(card) or c.is_dangerous(card) for card in v.left),
    worse("pass-shorten"): lambda c, v: len(c.left_by(c.chosen).of_suit(v.suit)) > len(v.left),
    both("pass-middle-heart"): lambda c, v: (
        v.higher in c.kept and v.suit == "H" and all(is_higher(v.higher, card) for card in v.cards),
        c.for_a_moon(*v.cards),
    ),
    worse("pass-middle-heart"): lambda c, v: c.gain("other_shoots", c.chosen) < 0,
    good("pass-guarded-queen"): lambda c, v: (
        v.card in c.best and v.cost == c.cost(v.card),
        v.others == (len(c.mine(v.suit)) - 1, v.suit) and v.others.number >= 4,
    ),
    good("pass-high"): lambda c, v: (
        cover(c, v),
        c.below(v.card),
        not v.costly or c.penalty(v.card),
        not v.likely or c.fate(v.card, None).wins >= LIKELY,
        not v.likely or v.cover != "some" or c.fate(v.card, None).wins_points >= LIKELY,
    ),
    worse("pass-high"): lambda c, v: any(c.height(card) > REALLY_LOW for card in keeps(c, v)),
    good("pass-short"): lambda c, v: (v.left == [*c.kept.of_suit(v.suit)], v.count == len(v.left)),
    good("pass-thin"): lambda c, v: (
        v.higher in c.kept and all(is_higher(v.higher, card) and c.height(card) > REALLY_LOW for card in v.cards),
        c.guards(v.higher, c.kept),
    ),
    good("pass-void"): lambda c, v: not v.high or all(c.height(card) > REALLY_LOW for card in c.mine(v.suit)),
    worse("pass-thin"): lambda c, v: (
        keeps(c, v),
        sum(c.height(card) > REALLY_LOW for card in c.left_by(c.chosen).of_suit(v.suit)) > 1,
    ),
    good("pass-spare"): lambda c, v: (
        v.count == len(v.cards),
        not any(map(c.is_dangerous, v.cards)),
        not v.safe or sum(c.fate(card, None).points for card in c.mine(v.suit)) <= 2.5,
    ),
    good("pass-moon", "pass-moon-too"): lambda c, v: (
        not Cards(v.tops).without(c.kept),
        v.chance(c.figures(c.best).shoots),
    ),
    good("pass-moon"): lambda c, v: (
        v.passed == "spare" or not any(map(c.is_unbeatable, v.cards)),
        v.passed != "middling" or all(c.height(card) > REALLY_LOW for card in v.cards),
        v.planned == (c.advice.plan.aim == "shoot"),
    ),
    worse("pass-moon"): lambda c, v: (c.figures(c.best).shoots >= MAY_WELL, c.gain("shoots", c.chosen) > 0),
    both("pass-decline"): lambda c, v: (c.board.may_decline, not c.best),
    both("pass-keep-queen"): lambda c, v: v.others == (len(c.kept.of_suit(v.suit)) - 1, v.suit),
    both("pass-keep-risk"): lambda c, v: (c.is_dangerous(v.card), len(c.guards(v.card, c.kept)) < 3),
    good("pass-keep-risk"): lambda c, v: (
        v.risk(c.fate(v.card, c.best).wins if v.own else c.pays_with(v.card, v.prey, c.best)),
        v.own or c.catches(v.card, v.prey),
    ),
    both("pass-guard-own"): lambda c, v: (v.prey in c.kept, v.card in c.guards(v.prey)),
    worse("pass-guard-own"): lambda c, v: v.prey in c.left_by(c.chosen),
    both("pass-guard"): lambda c, v: (is_higher(v.prey, v.card), c.is_costly(v.prey)),
    both("pass-keep-low"): lambda c, v: c.height(v.card) <= LOW,
    both("pass-keep-covered"): are_beneath,
    both("pass-keep-stopper"): lambda c, v: (c.is_unbeatable(v.card), c.for_a_moon(v.card)),
    both("pass-keep-bonus", "pass-keep-catcher"): lambda c, v: (v.bonus == c.bonus, v.gain == -c.cost(c.bonus) > 0),
    both("pass-keep-bonus"): lambda c, v: v.card == c.bonus,
    both("pass-keep-catcher"): lambda c, v: (is_higher(v.card, c.bonus), v.own == (c.bonus in c.kept)),
}

BIDDING = {
    both("bid-none", "bid-free"): lambda c, v: c.best == 0,
    worse("bid-none", "bid-free", "bid-enough"): lambda c, v: v.badbid == c.chosen > c.best,
    good("bid-none"): lambda c, v: v.least == max(bid or 0 for bid in c.view.bids) + 1,
    both("bid-free"): lambda c, v: (c.board.dealer == c.seat, c.view.bids.count(0) == c.rules.players - 1),
    good("bid-worth-it", "bid-enough"): lambda c, v: v.bid == v.cost == c.best > 0,
    worse("bid-worth-it"): lambda c, v: c.chosen < c.best,
}

_WISE = ("charge-moon", "charge-danger", "charge-bonus", "charge-doubler", "charge-hearts")
_UNWISE = tuple(f"charge-not-{key}" for key in ("danger", "bonus", "doubler", "hearts", "risk", "shown", "moon"))

CHARGING = {
    both(*_WISE): lambda c, v: v.card in c.best,
    worse(*_WISE): lambda c, v: v.card not in c.chosen,
    both(*_UNWISE): lambda c, v: v.card in c.kept and v.card in c.rules.chargeable,
    worse(*_UNWISE): lambda c, v: v.card in c.chosen,
    both("charge-moon"): lambda c, v: (
        v.chance(c.figures(c.best).shoots) and c.figures(c.best).shoots >= MAY_WELL,
        c.rules.moon != "wins",
    ),
    both(*(f"charge-{how}{kind}" for how in ("", "not-") for kind in ("danger", "bonus", "doubler"))): lambda c, v: any(
        map(v.chance, chance_if_charged(c, v))
    ),
    both("charge-not-risk"): lambda c, v: (
        any(map(v.chance, chance_if_charged(c, v))),
        c.cost(v.card) > 0 or v.card == c.doubler,
    ),
    both("charge-not-moon"): lambda c, v: (
        any(v.chance(1 - c.figures(each).shoots) for each in c.actions if v.card in each),
        c.penalty(v.card) or v.card == c.doubler,
    ),
    good("charge-danger", "charge-not-danger"): lambda c, v: v.card == "QS" and c.cost(v.card) > 0,
    good("beside"): lambda c, v: (
        v.cards == (len(c.mine(v.card.suit)) - 1, v.card.suit),
        v.any == (v.cards.number > 0),
    ),
    worse("charge-danger"): lambda c, v: min(chance_if_charged(c, v)) <= LIKELY,
    both("charge-bonus", "charge-not-bonus"): lambda c, v: v.card == c.bonus,
    both("charge-doubler", "charge-not-doubler"): lambda c, v: v.card == c.doubler,
    both("charge-hearts", "charge-not-hearts"): lambda c, v: v.card == "AH",
    both("charge-hearts"): lambda c, v: v.low and all(card in c.mine("H") and c.height(card) <= LOW for card in v.low),
    both("charge-not-hearts"): lambda c, v: sum(c.height(card) <= REALLY_LOW for card in c.mine("H")) <= 2,
}

THE_KITTY = {
    good("put-down"): lambda c, v: c.is_best(Cards(v.cards)),
    both("kitty-bank"): lambda c, v: (v.card == c.bonus, v.card in c.best, v.gain == -c.cost(v.card) > 0),
    worse("kitty-bank"): lambda c, v: v.card not in c.chosen,
    both("kitty-no-points"): lambda c, v: (v.card in c.kept, v.cost == c.cost(v.card) > 0),
    worse("kitty-no-points"): lambda c, v: v.card in c.chosen,
    worse("kitty-void"): lambda c, v: c.left_by(c.chosen).of_suit(v.suit),
    both("kitty-danger"): lambda c, v: (v.card in c.best, not c.cost(v.card) and v.card != c.doubler, c.below(v.card)),
    worse("kitty-danger"): lambda c, v: v.card in c.left_by(c.chosen),
}

CHECKS = (PASSING, BIDDING, CHARGING, THE_KITTY)

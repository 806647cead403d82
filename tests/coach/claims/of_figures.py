"""What must be so for the figures, the close calls, and what is said where there is little to choose."""

from hearts_learn.rules.decisions import allowed_bids
from hearts_learn.rules.scoring import is_scoring
from hearts_learn.rules.words import value_label
from tests.coach.claims.case import LIKELY
from tests.coach.claims.comparing import is_higher
from tests.coach.claims.sentences import good


def named(c, action):
    """The choice that a sentence names. It gives a call by its label, and a pass in its order."""
    if c.view.phase != "call":
        return action
    return next(call for call in c.actions if value_label("passing", tuple(call.split())) == action)


def compared(c, figures):
    """Each figure, with the option that it is given for."""
    for figure, way in ((figures.first, figures.way), (figures.second, figures.otherway)):
        action = {"reason-with-best": c.best, "reason-with-these": c.chosen}.get(way.id)
        yield figure, c.option(named(c, way.action) if action is None else action)


def shows(measure):
    return lambda c, v: all(
        abs(figure - 100 * getattr(option.evidence, measure)) <= 0.51 for figure, option in compared(c, v.figures)
    )


def has_figure(c, *measures):
    return any(
        getattr(c.figures(action), measure) for action in (*c.actions, c.chosen or c.best) for measure in measures
    )


def close(c, v):
    sound, unsound = [c.best, *v.others], [card for card in c.legal if not c.option(card).is_sound]
    is_shared = {
        "under": lambda: all(map(c.is_under, sound)) and not any(map(c.is_under, unsound)),
        "over": lambda: all(map(c.tops, sound)) and not any(map(c.tops, unsound)),
        "loses": lambda: c.is_lead and all(c.wins(card) <= LIKELY for card in sound),
        "unbeatable": lambda: c.is_lead and all(map(c.is_unbeatable, sound)),
        "wins-instead": lambda: all(is_higher(card, c.best) and c.cost(card) >= 0 for card in v.others),
        "ducks-instead": lambda: not any(map(c.tops, v.others)),
        "none": lambda: True,
        "anyway": lambda: True,
    }[v.share]()
    return is_shared, all(c.option(card).is_sound and card != c.best for card in v.others)


def is_all_the_same(c, v):
    points = [option.points for option in c.advice.options]
    return max(points) - min(points) < 0.01


def score_is_settled(c, v):
    takers = {trick.taker for trick in c.view.tricks}
    is_trickless = any(takers.isdisjoint(c.rules.scorer(seat)) for seat in range(c.rules.players))
    return (
        not any(c.cost(card) or c.for_a_moon(card) or card == c.doubler for card in c.in_play),
        not (c.rules.no_tricks_bonus and is_trickless and not c.board.unknown_rounds),
    )


def is_out_of_danger(c, v):
    dead = [not c.out.of_suit(card.suit) for card in c.kept]
    return (
        c.must_lose(c.best),
        not any(map(c.below, c.kept)),
        {"low": not any(dead), "dead": all(dead), "both": True}[v.cards],
        c.rules.dummy != "shared" and (c.rules.packs == 1 or all(dead)),
    )


def are_equal(c, v):
    low, high = min(v.cards), max(v.cards)
    return (
        v.cards == [*c.legal] and low.suit == high.suit,
        not any(low < card < high for card in c.out.of_suit(low.suit)),
        len({(c.cost(card), is_scoring(c.rules, card), c.tops(card), c.boosts(card)) for card in v.cards}) == 1,
    )


def has_one_action(c, v):
    if v.phase == "charge":
        return not any(card in c.hand for card in c.rules.chargeable)
    if v.phase == "bid":
        return len(allowed_bids(c.board)) == 1
    cards, size = (c.rules.passable(c.hand), c.rules.pass_size) if v.phase == "pass" else (c.hand, c.rules.kitty_size)
    return len(cards) == size or len(cards.unique()) == 1


_MEASURES = ("takes-queen", "takes-bonus", "takes-doubler", "shoots", "other-shoots", "match-won", "match-lost")

FIGURES = {
    "reason-do": lambda c, v: (
        v.card == c.best,
        v.how == ("lead" if c.is_lead else "follow" if c.follows(c.best) else "discard"),
        v.own == (c.view.holder == c.seat),
    ),
    good("with", "with-doing"): lambda c, v: c.option(named(c, v.action)),
    good("with-best", "with-these"): lambda c, v: c.chosen is not None,
    good("chances", "amounts"): lambda c, v: sum(c.is_best(option.action) for _, option in compared(c, v)) == 1,
    "reason-proof-points": lambda c, v: all(abs(shown - each.points) < 0.051 for shown, each in compared(c, v.figures)),
    # The doubler's sentence borrows the queen's.
    "reason-proof-takes-queen": lambda c, v: shows("takes_queen" if v.card == "QS" else "takes_doubler")(c, v),
    **{f"reason-proof-{name}": shows(name.replace("-", "_")) for name in _MEASURES[1:]},
    good(*(f"proof-{name}" for name in _MEASURES[:4])): lambda c, v: v.team == (c.partner is not None),
    good("proof-takes-bonus"): lambda c, v: v.card == c.bonus,
    good("proof-takes-doubler"): lambda c, v: v.card == c.doubler,
    "reason-if-kept": lambda c, v: (
        v.card == c.best,
        any(v.chance(c.fate(v.card, other).wins_points) for other in c.actions[1:]),
    ),
    "reason-counted": lambda c, v: (
        (v.what != "things") == (c.rules.total_points != 26),
        (v.pack, v.standard) == (c.rules.total_points, 26),
    ),
    "reason-counted-moon": lambda c, v: has_figure(c, "shoots", "other_shoots"),
    "reason-counted-others": lambda c, v: any(
        c.more_for(seat, other) for other in (*c.actions, c.chosen or c.best) for seat in c.side | c.rivals
    ),
    "reason-counted-luck": lambda c, v: len(c.actions) > 2,
    "reason-counted-caution": lambda c, v: any(map(c.is_costly, c.legal)),
    "reason-counted-match": lambda c, v: (
        has_figure(c, "match_won", "match_lost")
        or (c.rules.target - max(c.view.totals)) * c.scale < 65  # from where the match weighs on a deal
        or c.board.deals_left is not None
        or c.view.phase == "moon"
    ),
}

LITTLE_TO_CHOOSE = {
    "reason-gain": lambda c, v: (
        c.is_best(named(c, v.good)),
        not v.clear or abs(v.loss - c.option(named(c, v.bad)).loss) < 0.051 < v.loss,
    ),
    good("loss", "nearly-as-good", "as-good"): lambda c, v: c.option(named(c, v.bad)) == c.option(c.chosen),
    good("loss", "nearly-as-good"): lambda c, v: abs(v.loss - c.option(c.chosen).loss) < 0.051,
    "reason-nearly-as-good": lambda c, v: c.option(c.chosen).is_within_noise if v.noise else v.loss < 0.5,
    "reason-as-good": lambda c, v: c.option(c.chosen).loss == 0,
    "reason-close": close,
    "reason-close-doing": lambda c, v: all(c.option(each).is_sound and each != c.best for each in v.others),
    "reason-close-all": lambda c, v: all(option.loss < 0.5 for option in c.advice.options),
    "reason-only-card": lambda c, v: ([v.card] == [*c.legal], not v.last or len(c.hand) == 1),
    "reason-all-equal": are_equal,
    good("no-points-left", "takes-the-rest"): is_all_the_same,
    good("any-order"): lambda c, v: all(option.loss < 0.2 for option in c.advice.options),
    "reason-no-points-left": score_is_settled,
    "reason-takes-the-rest": lambda c, v: (
        all(map(c.must_win, c.legal)),
        not any(c.is_live(other) for card in c.hand for other in c.out.of_suit(card.suit) if other >= card),
    ),
    "reason-last-points": lambda c, v: (not c.penalty(*c.hand, *c.out), all(map(c.must_lose, c.legal))),
    "reason-out-of-danger": is_out_of_danger,
    "reason-out-of-danger-worse": lambda c, v: [card for card in c.left_by(v.bad) if c.below(card)] == [v.good],
    "reason-any-order": lambda c, v: all(c.fate(card, c.best).wins_points >= LIKELY for card in v.cards),
    "reason-only-action": has_one_action,
    "reason-call": lambda c, v: (c.view.phase == "call", not c.view.hand),
    "coach-best": lambda c, v: c.is_best(named(c, v.action)),
    "coach-few": lambda c, v: v.sure == c.is_counted,
    "coach-still-out": lambda c, v: (v.card in c.out, v.sure == c.is_counted),
    "coach-guards": lambda c, v: v.count == len(v.cards),
    "coach-who-partner": lambda c, v: c.partner is not None,
    "coach-who-dummy": lambda c, v: c.rules.dummy != "none",
}

CHECKS = (FIGURES, LITTLE_TO_CHOOSE)

"""What must be so for a guided deal's own sentences to be true. `c` has the view, and at a stop the advice."""

import hearts_learn as hl
from tests.feedback.oracle import cost, plain, rank, top


def seat(c, name):
    return c.view.seat if name.id == "ui-you" else int(name.id[-1])


def taker(trick):
    return next(play.holder for play in trick.plays if play.card == top(plain(trick.cards)))


def points(c, trick):
    return sum(cost(c.view.rules, card) - 10 * (card == c.view.rules.bonus) for card in plain(trick.cards))


def is_about(c, v, holder):
    return seat(c, v.name) == holder and v.you == (holder == c.view.seat)


def only_taker(c):
    takers = {taker(trick) for trick in c.view.tricks if points(c, trick) > 0}
    return takers.pop() if len(takers) == 1 else None


def most(c, measure):
    return max(getattr(option.evidence, measure) for option in c.advice.options)


def costly(c, v):
    own = [at for at, trick in enumerate(c.view.tricks, 1) if at > c.first and taker(trick) == c.view.seat]
    found = [at for at in own if any(cost(c.view.rules, card) for card in c.view.tricks[at - 1])]
    return list(v.tricks.items) == found and v.count == len(found)


def figures(c, v):
    given = {seat(c, each.values["name"]): each.values["number"] for each in v.each.items}
    return given == dict(enumerate(c.view.scores.totals if v.totals else c.view.scores))


def plan_means(c, v):
    action = v.action if isinstance(v.action, str) else v.action.values["cards"].items
    losses = [c.advice.option(each).loss for each in c.plan.actions]
    return c.advice.option(action).loss == min(losses) and v.only == (len(losses) == 1)


CLAIMS = {
    "table-trick-taken": lambda c, v: (
        is_about(c, v, taker(c.view.tricks[-1])) and v.points == points(c, c.view.tricks[-1])
    ),
    "guided-passed": lambda c, v: (v.passed.items, v.received.items) == (c.view.passed, c.view.received),
    "guided-plan-means": plan_means,
    "guided-goes-on": lambda c, v: list(v.cards.items) == c.recorded and v.sound == c.is_recorded_accepted,
    "guided-miss-shoot": lambda c, v: v.chance.values["percent"] == round(100 * c.advice.plan.moon) >= 15,
    "guided-miss-stop": lambda c, v: (
        seat(c, v.name) == only_taker(c) and v.chance.values["percent"] == round(100 * most(c, "other_shoots"))
    ),
    "guided-slim-shoot": lambda c, v: round(100 * most(c, "shoots")) == v.percent <= 15,
    "guided-slim-stop": lambda c, v: seat(c, v.name) == only_taker(c) and most(c, "other_shoots") * 100 < v.percent + 1,
    "guided-costly": costly,
    "guided-queen": lambda c, v: "QS" in (trick := c.view.tricks[v.trick - 1]) and is_about(c, v, taker(trick)),
    "guided-moon": lambda c, v: is_about(c, v, only_taker(c)),
    "guided-figures": figures,
    "guided-match": lambda c, v: (
        max(totals := c.view.scores.totals) >= c.view.rules.target
        and [seat(c, name) for name in v.names.items] == [at for at, total in enumerate(totals) if total == min(totals)]
    ),
    "guided-score": lambda c, v: v.score == c.view.scores[c.view.seat],
    "exercise-as-good": lambda c, v: v.best.items == (c.advice.best,) and c.advice.option(c.answer).is_sound,
    "exercise-sound-pass": lambda c, v: v.best.items == c.advice.best and not c.advice.option(c.answer).is_mistake,
    "coach-best": lambda c, v: v.action.values["cards"].items == c.advice.best,
    "exercise-hint-pass": lambda c, v: (
        any(v.cards.items == each for plan in c.task._decision.plans for each in map(hl.Cards, plan.actions))
        and not c.advice.option(v.cards.items).is_mistake
    ),
    "exercise-hint-suit": lambda c, v: (
        {each.id[-1] for each in v.suit.items} == {card[1] for card in c.task.solution()}
    ),
    "guided-hint-plan": lambda c, v: v.plan == c.task.options[c.task.solution()[0]],
}


def beats(c, card):
    """The share of its suit's unseen cards."""
    out = [each for each in c.view.rules.pack.without(c.view.hand + c.view.board.played) if each[1] == card[1]]
    return sum(rank(each) < rank(card) for each in out) / len(out) if out else 0


# What a card has to be like, to carry each plan out.
PLANS = {
    "under": lambda c, v, card: v.card == top(plain(c.view.trick)) and rank(card) < rank(v.card),
    "over": lambda c, v, card: top([*plain(c.view.trick), card]) == card and v.last == (len(c.view.trick) == 3),
    "low": lambda c, v, card: rank(card) < max(map(rank, c.view.legal)),
    "high": lambda c, v, card: rank(card) > min(map(rank, c.view.legal)),
    "lead-to-lose": lambda c, v, card: (
        c.advice.option(card).evidence.takes_trick < 0.5 and not (v.other and card[1] == "S")
    ),
    "lead-to-win": lambda c, v, card: c.advice.option(card).evidence.takes_trick >= 0.5,
    "smoke": lambda c, v, card: card[1] == "S" and rank(card) < 12 and "QS" not in c.view.hand + c.view.board.played,
    "lead-suit": lambda c, v, card: v.suit.id[-1] == card[1],
    "throw-suit": lambda c, v, card: v.suit.id[-1] == card[1] != c.view.trick.suit,
    "throw-points": lambda c, v, card: cost(c.view.rules, card) > 0,
    "throw-high": lambda c, v, card: not cost(c.view.rules, card) and beats(c, card) >= 0.5,
    "throw-low": lambda c, v, card: not cost(c.view.rules, card) and beats(c, card) < 0.5,
}

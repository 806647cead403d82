"""What must be so for each sentence of the coach's that the course shows. Its figures can be checked only for order."""

from tests.feedback.oracle import of_suit, rank, top

SEATS = {"coach-who-left": 1, "coach-who-across": 2, "coach-who-right": 3}


def sound(c):
    return [card for card in c.t.legal if c.task.check([card]).is_right]


def is_to_come(c, who):
    return SEATS[who.id] not in [holder for holder, _ in c.t.plays[-1]]


def dearest(c):
    return max(c.t.legal, key=c.t.cost)


def dump(c, v):
    return v.good == dearest(c) and c.t.loses(v.good) and v.cost.points == c.t.cost(v.good) > c.t.cost(v.bad) + 6


def void_lead(c, v):
    tricks = [trick for trick in c.t.plays[:-1] if trick[0][1][1] == v.badsuit]
    shown_out = [holder for trick in tricks for holder, card in trick if card[1] != v.badsuit]
    return all(SEATS[who.id] in shown_out and is_to_come(c, who) for who in v.who) and not c.t.loses(v.bad)


def guards(c):
    return [card for card in of_suit(c.t.hand, "S") if rank(card) < 12]


def throw_danger(c, v):
    beaten = [card for card in of_suit(c.t.out, v.suit) if rank(card) < rank(v.good)]
    lower = [card for card in of_suit(c.t.hand, v.suit) if rank(card) < rank(v.good)]
    is_top = v.standing.id == "reason-top-card" and beaten == of_suit(c.t.out, v.suit)
    return not of_suit(c.t.hand, c.t.led) and is_top and (v.cover, v.low) == ("one", lower)


def queen_wins(c, v):
    return not c.t.loses(v.bad) and (v.wins.how == "sure", v.cost.points) == (c.t.wins(v.bad), c.t.cost(v.bad))


# Each holds for the sentence for the better card, the one against the worse, and the hint.
IDEAS = {
    "catch-passed": lambda c, v: (
        v.prey in c.t.rows[0] and is_to_come(c, v.who) and SEATS[v.who.id] == 1 and v.bad in ("KS", "AS")
    ),
    "duck": lambda c, v: c.t.loses(v.good) and not c.t.loses(v.bad) and v.good[1] == c.t.led,
    "duck-high": lambda c, v: (
        rank(v.bad) < rank(v.good) < rank(v.winning)
        and v.good[1] == c.t.led
        and v.all == all(map(c.t.loses, c.t.legal))
    ),
    "win-high": lambda c, v: rank(v.bad) < rank(v.good) and v.sure == v.all == all(map(c.t.wins, c.t.legal)),
    "shed-last": lambda c, v: c.t.is_last and v.prey in c.t.out and v.good in ("KS", "AS"),
    "guard": lambda c, v: v.lead and not c.t.trick and v.card in c.t.hand and v.bad in v.guards.cards == guards(c),
    "void-now": lambda c, v: of_suit(c.t.hand, v.suit) == [v.good] and v.card in c.t.hand and c.t.cost(v.card),
    "sure-loser": lambda c, v: not c.t.trick and min(map(rank, of_suit(c.t.out, v.suit))) > rank(v.good),
    "smoke": lambda c, v: not c.t.trick and v.prey in c.t.out and v.good[1] == "S" and rank(v.good) < 12,
    "queen-wins": queen_wins,
    "dump-under": lambda c, v: dump(c, v) and v.good[1] == c.t.led,
    "dump-discard": lambda c, v: dump(c, v) and not of_suit(c.t.hand, c.t.led),
    "void-behind": void_lead,
    "dead-suit": lambda c, v: not c.t.trick and v.bad[1] == v.badsuit and not of_suit(c.t.out, v.badsuit),
    "throw-danger": throw_danger,
    "spot-give": lambda c, v: c.t.loses(v.good) and v.badcost.points == c.t.cost(v.bad) < c.t.cost(v.good),
    "dummy-rescue": lambda c, v: c.t.holder_of(v.winning) == 0 and c.t.loses(v.bad) and not c.t.loses(v.good),
}


def _compares(idea):
    def check(c, v):
        is_chosen = not (c.verdict and c.telling.is_miss) or [v.bad] == c.answer
        is_winning = v.winning == (top(c.t.trick) if c.t.trick else None)
        return is_chosen and is_winning and v.good in sound(c) and v.bad not in sound(c) and idea(c, v)

    return check


def _favours_the_best(c, v):
    """The best choice comes first after a right answer, and last after a miss."""
    first, second = v.figures.first, v.figures.second
    return first > second >= 0 if c.telling.is_miss else 0 <= first < second


def _side(c, v):
    return v.winning == top(c.t.trick) and all(c.t.loses(card) == (v.side == "under") for card in sound(c))


ABOUT_THE_COACH = {
    **{
        form.format(key): _compares(idea)
        for key, idea in IDEAS.items()
        for form in ("reason-{}", "reason-{}-worse", "risk-{}", "hint-{}")
    },
    **{f"reason-proof-{measure}": _favours_the_best for measure in ("points", "takes-queen")},
    "reason-if-kept": lambda c, v: v.card in sound(c) and v.chance.percent > 0,
    "exercise-as-good": lambda c, v: v.best != c.answer and v.best[0] in sound(c),
    "hint-card": lambda c, v: {v.card, *v.equals} <= {*sound(c)},
    "hint-suit": lambda c, v: of_suit(sound(c), v.suit),
    "hint-side": _side,
    "hint-height": lambda c, v: v.height == "high" and max(of_suit(c.t.legal, v.suit), key=rank) in sound(c),
    "hint-remember-your-pass": lambda c, v: "QS" in c.t.rows[0],
    "hint-shed-top-spades": lambda c, v: {"KS", "AS"} & {*sound(c)} and "QS" in c.t.out,
    "hint-avoid-spades": lambda c, v: "QS" in c.t.hand and len(guards(c)) <= 2,
    "hint-dump-the-queen": lambda c, v: sound(c) == [dearest(c)],
    "hint-note-voids": lambda c, v: any(card[1] != trick[0][1] for trick in c.t.history for card in trick),
    "hint-dead-suit": lambda c, v: any(not of_suit(c.t.out, card[1]) for card in c.t.legal),
    "hint-discard-danger": lambda c, v: not of_suit(c.t.hand, c.t.led) and max(c.t.hand, key=rank) in sound(c),
    "hint-costly-spades": lambda c, v: c.t.cost("KS") and c.t.cost("AS"),
    "hint-four-queens": lambda c, v: all(c.t.cost(f"Q{suit}") for suit in "CDHS"),
    "hint-dummy": lambda c, v: c.rules.dummy != "none",
}

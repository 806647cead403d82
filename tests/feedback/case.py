"""One telling as the oracle sees it, and a message's values as plain data."""

from functools import cached_property
from types import SimpleNamespace

from hearts_learn.cards import Card, Cards
from hearts_learn.text import Joined, Message
from tests.feedback.oracle import Sheet, Table, cost, minus, of_suit, plain, rank


def data(value, rules):
    """A card as "QS", a suit as "S", a player as a seat, a list as a list, and any other message with its `id`."""
    if isinstance(value, Card):
        return value[:2]
    if isinstance(value, Cards | Joined):
        return [data(each, rules) for each in getattr(value, "items", value)]
    if not isinstance(value, Message):
        return value
    if value.id.startswith("cards-suit-"):
        return value.id[-1]
    if value.id.startswith("ui-name-"):
        return int(value.id[-1])
    if value.id in ("ui-you", "ui-dummy"):
        return 0 if value.id == "ui-you" else rules.players
    return SimpleNamespace(id=value.id, **{name: data(each, rules) for name, each in value.values.items()})


def _no_other(better):
    return lambda t, card, among: not any(better(t, other, card) for other in among)


def _lowest(t, card):
    return min(map(rank, of_suit(t.hand, card[1])))


CARD_GOALS = {
    "legal": lambda t, card, among: True,
    **{name: lambda t, card, among, name=name: card[1] == name[0].upper() for name in ("hearts", "spades")},
    "highest": _no_other(lambda t, other, card: rank(other) > rank(card)),
    "lowest": _no_other(lambda t, other, card: rank(other) < rank(card)),
    "most points": _no_other(lambda t, other, card: t.cost(other) > t.cost(card)),
    "worst suit": _no_other(lambda t, other, card: _lowest(t, other) > _lowest(t, card)),
    "penalty": lambda t, card, among: t.cost(card) > 0,
    "no points": lambda t, card, among: t.cost(card) == 0,
    "win": lambda t, card, among: t.wins(card),
    "lose": lambda t, card, among: t.loses(card),
    "break hearts": lambda t, card, among: t.breaks(card),
    "guard": lambda t, card, among: card[1] == "S" and rank(card) < 12,
    "covered": lambda t, card, among: any(rank(other) > rank(card) for other in of_suit(t.hand, card[1])),
    "loser": lambda t, card, among: any(rank(other) > rank(card) for other in of_suit(t.out, card[1])),
}
PASS_GOALS = {
    "highest": lambda passed, kept: min(map(rank, passed)) >= max(map(rank, kept)),
    "top spades": lambda passed, kept: not {"QS", "KS", "AS"} & {*kept},
    "keep low spades": lambda passed, kept: all(rank(card) >= 12 for card in of_suit(passed, "S")),
    "keep the queen": lambda passed, kept: "QS" in kept,
    "keep low cards": lambda passed, kept: all(rank(card) > 4 or not of_suit(kept, card[1]) for card in passed),
    "void": lambda passed, kept: any(not of_suit(kept, card[1]) for card in passed),
}


class Question:
    """What stays the same for every answer to one task."""

    def __init__(self, made, scene, task=None):
        self.made, self.task, self.scene, self.rules = made, task, scene, made.rules
        self.given, self.table = made.given, Table(made.rules, scene)
        goal = self.given.get("goal")
        self.goals = goal if isinstance(goal, list) else [goal]

    @cached_property
    def stages(self):
        """The cards still in the running before each goal, and after the last."""
        stages = [self.table.legal]
        for goal in self.goals:
            meets = (lambda t, card, among, goal=goal: goal(Card(card))) if callable(goal) else CARD_GOALS[goal]
            stages.append([card for card in stages[-1] if meets(self.table, card, stages[-1])])
        return stages

    def rivals(self, card):
        """Those that got as far as this card did."""
        return [stage for stage in self.stages if card in stage][-1]

    def fits(self, passed):
        kept = minus(self.table.hand, passed)
        if any(card in self.rules.unpassable for card in passed):
            return False
        return all(goal(Cards(passed)) if callable(goal) else PASS_GOALS[goal](passed, kept) for goal in self.goals)

    @cached_property
    def suit(self):
        return self.given["suit"][0].upper()

    @cached_property
    def unseen(self):
        """Where the whole suit is laid out to be marked, the learner's hand is the last row."""
        t = self.table
        return [card for card in t.hand if not any(card in cards for cards in (*t.history, t.trick, *t.rows))]

    @cached_property
    def shown_out(self):
        tricks = [trick for trick in self.table.plays if trick and trick[0][1][1] == self.suit]
        return {holder for trick in tricks for holder, card in trick if card[1] != self.suit}

    @cached_property
    def totals(self):
        return [total for _, total in self.scene.totals]

    @cached_property
    def standings(self):
        totals = self.totals
        paired = self.rules.teams == "individual"
        return [total + paired * totals[seat - 2] for seat, total in enumerate(totals)]

    @cached_property
    def lowest(self):
        sides = range(self.rules.players if self.rules.teams == "none" else 2)
        return [seat for seat in sides if self.standings[seat] == min(self.standings)]

    @property
    def is_over(self):
        is_due = max(self.totals) >= self.rules.target or self.given["deal"] == self.rules.max_deals
        return is_due and (len(self.lowest) == 1 or self.rules.tie == "share")

    @cached_property
    def way(self):
        cycle = self.rules.passing.split()
        return (cycle * self.given["deal"])[self.given["deal"] - 1]

    def seat_at(self, way):
        players = self.rules.players
        return {"left": 1, "left2": 2, "across": players / 2, "right2": players - 2, "right": players - 1}.get(way)

    @cached_property
    def sheet(self):
        rows = [(data(row.label, self.rules), plain(row.cards)) for row in self.scene.rows]
        piles = {label.name: cards for label, cards in rows if label.id == "exercise-taken-by"}
        charged = next((cards for label, cards in rows if label.id == "exercise-charged"), [])
        seat = self.given["seat"]
        return Sheet(self.rules, piles, seat, charged, self.totals[seat] if self.totals else None, self.given)

    @cached_property
    def wanted(self):
        """The cards or options that the oracle takes for right. None where it has no opinion of its own."""
        match self.made.kind:
            case "choose_card" | "mark_cards" if self.goals != ["coach"]:
                return self.stages[-1]
            case "still_out":
                return self.unseen
            case "pick_winner":
                standing = [
                    card for card in of_suit(self.table.trick, self.table.led) if self.table.trick.count(card) == 1
                ]
                return [max(standing, key=rank, default="nobody")]
            case "who_is_void":
                return [str(seat) for seat in self.shown_out] or ["nobody"]
            case "who_gets_pass":
                return ["nobody" if self.way == "hold" else str(int(self.seat_at(self.way)))]
            case "who_wins_match":
                return [str(seat) for seat in self.lowest] if self.is_over else ["goes-on"]
            case "work_out_score":
                return [str(self.sheet.answer)]

    def accepts(self, answer):
        if self.made.kind == "choose_pass":
            return self.fits(answer)
        if self.wanted is not None:
            is_marked = self.task.control in ("cards", "options")
            return {*answer} == {*self.wanted} if is_marked else answer[0] in self.wanted
        return None


class Case:
    """A question, with one answer to it or none."""

    def __init__(self, question, telling=None):
        self.question, self.telling, self.t = question, telling, question.table
        self.verdict = telling and telling.verdict
        self.answer = [str.__str__(each) for each in telling.answer] if self.verdict else []
        self.kept = minus(self.t.hand, self.answer) if question.made.kind == "choose_pass" else None

    def __getattr__(self, name):
        return getattr(self.question, name)

    @cached_property
    def after(self):
        """The table that the verdict leaves on the screen."""
        return Table(self.rules, self.verdict.then.scene) if self.verdict and self.verdict.then else self.t

    @cached_property
    def taken(self):
        """By whom each card of an ending has been taken so far."""
        tricks = self.after.plays[len(self.given["view"].tricks) :]
        best = [max((play for play in t if play[1][1] == t[0][1][1]), key=lambda play: rank(play[1])) for t in tricks]
        return {card: taker for trick, (taker, _) in zip(tricks, best, strict=True) for _, card in trick}

    def points_of(self, takes):
        return sorted(card for card, taker in self.taken.items() if takes(taker) and cost(self.rules, card))

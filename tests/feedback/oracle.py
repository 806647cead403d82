"""Hearts worked out again from what is on the screen, in plain strings, with none of the package's logic.

Only the values of the options are taken from the rules.
"""

from dataclasses import dataclass
from functools import cached_property

RANKS = "23456789TJQKA"


def rank(card):
    return RANKS.index(card[0]) + 2


def plain(cards):
    return [card[:2] for card in cards]


def of_suit(cards, suit):
    return [card for card in cards if card[1] == suit]


def minus(cards, taken):
    left = list(cards)
    for card in taken:
        left.remove(card)
    return left


def cost(rules, card, charged=()):
    return rules.points.get(card, 0) * (2 if ("AH" if card[1] == "H" else card) in charged else 1)


def standing(trick):
    """The cards of the suit led that are not cancelled."""
    return [card for card in of_suit(trick, trick[0][1]) if trick.count(card) == 1]


def top(trick):
    return max(standing(trick), key=rank, default=None)


class Table:
    def __init__(self, rules, scene):
        view = scene.view
        self.rules, self.view, self.hand = rules, view, plain(scene.hand)
        self.rows = [plain(row.cards) for row in scene.rows]
        self.charged = plain(view.charged) if view else []
        tricks = [*view.tricks, view.trick][: -1 if scene.finished else None] if view else []
        self.plays = [[(play.holder, play.card[:2]) for play in trick.plays] for trick in tricks] or [[]]
        *self.history, self.trick = [[card for _, card in trick] for trick in self.plays]
        self.led = self.trick[0][1] if self.trick else None
        self.is_first = bool(view) and not self.history and not view.board.unknown_rounds

    def cost(self, card):
        return cost(self.rules, card, self.charged)

    def holder_of(self, card):
        return next(holder for holder, each in self.plays[-1] if each == card)

    def breaks(self, card):
        return card[1] == "H" or (card == "QS" and self.rules.queen_breaks_hearts)

    @cached_property
    def is_broken(self):
        told = self.view.board.unknown_rounds and self.view.hearts_broken
        return bool(told) or any(self.breaks(card) for trick in self.history for card in trick)

    @cached_property
    def out(self):
        seen = [*self.hand, *self.trick, *(card for trick in self.history for card in trick)]
        return minus(plain(self.rules.pack), seen)

    @property
    def is_last(self):
        holders = self.rules.players + (self.rules.dummy != "none")
        is_boosted = self.rules.booster_nines and f"9{self.led}" in self.trick[:holders]
        return len(self.trick) + 1 == holders * (1 + is_boosted)

    @cached_property
    def barred(self):
        """The rule against each card that may not be played."""
        rules, left, barred = self.rules, self.hand, {}
        if not self.view:
            return barred
        is_kind = rules.hearts_before_queen and all(card[1] == "H" or card == "QS" for card in left)
        shuts_hearts = not (self.trick or self.is_broken or is_kind) and rules.hearts_lead == "when_broken"
        is_safe = self.trick and (self.led != "S" or "KS" in self.trick or "AS" in self.trick)
        opener = min(of_suit(left, "C"), key=rank, default=None)
        suits_led = [trick[0][1] for trick in self.history]
        waiting = [card for card in self.charged if card[1] not in suits_led and self.led in (None, card[1])]
        for rule, applies, allows in (
            ("opening", self.is_first and not self.trick and rules.opening == "lowest_club", lambda c: c == opener),
            ("follow", self.trick, lambda c: c[1] == self.led),
            ("unbroken", shuts_hearts, lambda c: c[1] != "H"),
            ("calm", self.is_first and not rules.first_trick_points, lambda c: not self.cost(c)),
            ("charged", waiting, lambda c: c not in waiting),
            ("forced", rules.forced_queen and is_safe, lambda c: c == "QS"),
        ):
            if applies and any(map(allows, left)):
                barred |= {card: rule for card in left if not allows(card)}
                left = list(filter(allows, left))
        return barred

    @property
    def legal(self):
        return [card for card in self.hand if card not in self.barred]

    def loses(self, card):
        return bool(self.trick) and top([*self.trick, card]) != card

    def wins(self, card):
        beaten = any(rank(other) >= rank(card) for other in of_suit(self.out, card[1]))
        return not self.loses(card) and (self.is_last or not beaten)


@dataclass
class Sheet:
    """One seat's score, from the piles on the screen and what the question says."""

    rules: object
    piles: dict
    seat: int
    charged: list
    before: int | None
    given: dict

    def pile_of(self, seat):
        members = (seat, (seat + 2) % 4) if self.rules.teams == "pooled" else (seat,)
        return [card for member in members for card in self.piles.get(member, [])]

    @cached_property
    def pile(self):
        return self.pile_of(self.seat)

    def worth(self, cards):
        return sum(cost(self.rules, card, self.charged) for card in cards)

    @cached_property
    def needed(self):
        pack = plain(self.rules.pack)
        if self.rules.moon == "reverse":
            return of_suit(pack, "H")
        return [card for card in pack if card in self.rules.points] + [self.rules.bonus] * self.rules.moon_needs_bonus

    def shoots(self, seat):
        return self.rules.moon != "none" and all(self.pile_of(seat).count(c) == self.rules.packs for c in self.needed)

    @property
    def times(self):
        return 4 if self.rules.doubler in self.charged else 2

    @cached_property
    def reward(self):
        value = self.rules.moon_points or self.worth(self.needed)
        return value * (2 if self.given.get("sun") and self.rules.sun else 1)

    @cached_property
    def items(self):
        """What each thing adds before any doubling."""
        rules, pile, way = self.rules, self.pile, self.given.get("moon") or self.rules.moon
        items = {"hearts": self.worth(of_suit(pile, "H"))}
        items |= {card: self.worth([card]) * pile.count(card) for card in pile if card[1] != "H"}
        if self.shoots(self.seat) and way == "reverse":
            items["moon"] = -2 * (items["hearts"] + items.get("QS", 0))
        elif self.shoots(self.seat):
            items["moon"] = -sum(items.values()) - self.reward * (way == "subtract")
        elif way == "add" and any(map(self.shoots, range(rules.players))):
            items["moon"] = self.reward
        if rules.bonus in pile:
            items["bonus"] = -rules.bonus_points * (1 + (rules.bonus in self.charged))
        items = {name: points for name, points in items.items() if points}
        if rules.doubler in pile and rules.lone_doubler and not items and not of_suit(pile, "H"):
            items["lone-doubler"] = -rules.lone_doubler * self.times // 2
        return items

    @cached_property
    def afterwards(self):
        """And what each adds after it."""
        bids = self.given.get("bids") or [0] * self.rules.players
        paid = {"bid": bids[self.seat]} if 0 < bids[self.seat] == max(bids) else {}
        has_no_trick = not self.pile and not any(map(self.shoots, range(self.rules.players)))
        return paid | (
            {"no-tricks": -self.rules.no_tricks_bonus} if has_no_trick and self.rules.no_tricks_bonus else {}
        )

    @property
    def is_doubled(self):
        return self.rules.doubler in self.pile and "lone-doubler" not in self.items

    def score(self, without=None, times=None):
        times = times or (self.times if self.is_doubled and without != "doubler" else 1)
        first, then = (sum(n for name, n in each.items() if name != without) for each in (self.items, self.afterwards))
        return first * times + then

    @cached_property
    def answer(self):
        total = (self.before or 0) + self.score()
        if self.before is not None and total == self.rules.target:
            return {"none": total, "halve": total // 2, "zero": 0}[self.rules.exact_target]
        return total

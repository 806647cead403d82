"""From the cards taken to the scores, the totals and the winners, in the rule book's order."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from hearts_learn.cards import HEARTS, QUEEN_OF_SPADES, Card, Cards
from hearts_learn.rules.ledger import Line, Scores, line
from hearts_learn.rules.options import ACE_OF_HEARTS, Rules


def card_points(rules: Rules, charged: Cards, card: Card) -> int:
    """What a penalty card costs, with charges; 0 for any other card."""
    doubled_by = ACE_OF_HEARTS if card.suit == HEARTS else card
    return rules.points.get(card, 0) * (2 if doubled_by in charged else 1)


def points_of(rules: Rules, charged: Cards, cards: Iterable[Card]) -> int:
    return sum(card_points(rules, charged, card) for card in cards)


def face_value(rules: Rules, charged: Cards, cards: Cards) -> int:
    """What some cards cost as they lie, before any moon or doubling."""
    bonus = sum(rules.bonus_points * (1 + (card in charged)) for card in cards if card == rules.bonus)
    return points_of(rules, charged, cards) - bonus


def scorers_pile(rules: Rules, piles: Sequence[Cards], seat: int) -> Cards:
    """The seat's cards, with its partner's where they are pooled."""
    return Cards([piles[member] for member in rules.scorer(seat)])


def charge_effect(rules: Rules, card: Card) -> str:
    """What charging this card multiplies: the taker's "score", all the "hearts", or the "card" itself."""
    return "score" if card == rules.doubler else "hearts" if card == ACE_OF_HEARTS else "card"


def is_scoring(rules: Rules, card: str) -> bool:
    """Whether it is a penalty card, the bonus card or the doubler."""
    return card in rules.points or card in (rules.bonus, rules.doubler)


def moon_cards(rules: Rules) -> Cards:
    """The cards that one scorer must take to shoot the moon."""
    if rules.moon == "none":
        return Cards()
    if rules.moon == "reverse":
        return rules.pack.of_suit(HEARTS)
    return rules.penalty_cards + [card for card in rules.pack if rules.moon_needs_bonus and card == rules.bonus]


def moon_value(rules: Rules, charged: Cards) -> int:
    """What a moon adds to the others, or takes off the shooter."""
    return rules.moon_points or points_of(rules, charged, rules.penalty_cards)


def match_winners(rules: Rules, totals: Sequence[int], deals_left: int | None = None) -> tuple[int, ...]:
    """Who has won on these totals; no one while the match goes on."""
    if max(totals) < rules.target and deals_left != 0:
        return ()
    standings = [sum(totals[member] for member in rules.side(seat)) for seat in range(rules.players)]
    lowest = tuple(seat for seat, standing in enumerate(standings) if standing == min(standings))
    is_tied = lowest != rules.side(lowest[0])
    return () if is_tied and rules.tie == "play_on" else lowest


@dataclass(frozen=True)
class Outcome:
    """All that a played-out deal's scores depend on, but for the shooter's choice."""

    rules: Rules
    taken: tuple[Cards, ...]  # by seat
    totals: tuple[int, ...]  # before the deal
    trick_takers: frozenset[int]  # the holders who won a trick
    charged: Cards = field(default_factory=Cards)
    bids: tuple[int, ...] = ()  # what each seat pays for the dummy
    deals_left: int | None = None

    def pile(self, seat: int) -> Cards:
        return scorers_pile(self.rules, self.taken, seat)

    @cached_property
    def shooters(self) -> tuple[int, ...]:
        needed = moon_cards(self.rules)
        seats = range(self.rules.players) if needed else ()
        return tuple(seat for seat in seats if not needed.without(self.pile(seat)))

    @property
    def needs_choice(self) -> bool:
        return self.rules.moon == "choice" and bool(self.shooters)

    def scores(self, choice: str | None = None) -> Scores:
        if self.rules.moon != "add_unless_losing" or not self.shooters:
            return self._scores(choice or self.rules.moon)
        added = self._scores("add")
        return added if added.winners in ((), self.rules.side(self.shooters[0])) else self._scores("subtract")

    def _scores(self, moon: str) -> Scores:
        ledger = tuple(self._lines(seat, moon) for seat in range(self.rules.players))
        scores = tuple(map(_sum, ledger))
        reached = [total + score for total, score in zip(self.totals, scores, strict=True)]
        changes = tuple(map(self._exact_target, reached))
        totals = tuple(total + (change.points if change else 0) for total, change in zip(reached, changes, strict=True))
        won_outright = moon == "wins" and self.shooters
        winners = (
            self.rules.side(self.shooters[0]) if won_outright else match_winners(self.rules, totals, self.deals_left)
        )
        details = {"adjustments": changes, "totals": totals, "winners": winners, "shooters": self.shooters}
        return Scores(scores, ledger=ledger, **details)

    def _lines(self, seat: int, moon: str) -> tuple[Line, ...]:
        pile = self.pile(seat)
        lines = [*self._penalties(pile), *self._moon(seat, moon), *self._bonus(pile)]
        if self.rules.no_tricks_bonus and not self.shooters and self.trick_takers.isdisjoint(self.rules.scorer(seat)):
            lines.append(line(-self.rules.no_tricks_bonus, "no-tricks"))
        lines += self._doubler(pile, _sum(lines))
        if self.bids and self.bids[seat]:
            lines.append(line(self.bids[seat], "bid"))
        return tuple(lines)

    def _worth(self, cards: Sequence[Card]) -> int:
        return points_of(self.rules, self.charged, cards)

    def _penalties(self, pile: Cards) -> Iterator[Line]:
        cards = Cards([card for card in pile.sorted() if card in self.rules.points])
        if hearts := cards.of_suit(HEARTS):
            are_alike = len({points for card, points in self.rules.points.items() if card.suit == HEARTS}) == 1
            charged = ACE_OF_HEARTS in self.charged
            listed = {} if are_alike else {"cards": hearts}
            name = "hearts" if are_alike else "hearts-listed"
            yield line(self._worth(hearts), name, count=len(hearts), charged=charged, **listed)
        for card in cards.without(hearts):
            yield line(self._worth([card]), "card", card=card, charged=card in self.charged)

    def _moon(self, seat: int, moon: str) -> Iterator[Line]:
        if not self.shooters:
            return
        if moon == "reverse":
            if seat in self.shooters:
                turned = [card for card in self.pile(seat) if card.suit == HEARTS or card == QUEEN_OF_SPADES]
                yield line(-self._worth(turned), "reverse-wipe", queen=QUEEN_OF_SPADES in turned)
                yield line(-self._worth(turned), "reverse-gain")
            return
        value = self._worth(self.rules.penalty_cards)
        is_sun = self.rules.sun and self.trick_takers <= set(self.shooters)
        reward = moon_value(self.rules, self.charged) * (2 if is_sun else 1)
        if seat in self.shooters:
            yield line(-value, "moon-wins" if moon == "wins" else "moon-wipe")
            if moon == "subtract":
                yield line(-reward, "moon-subtract", sun=is_sun)
        elif moon == "add":
            yield line(reward, "moon-add", sun=is_sun)

    def _bonus(self, pile: Cards) -> Iterator[Line]:
        for card in pile:
            if card == self.rules.bonus:
                is_charged = card in self.charged
                yield line(-self.rules.bonus_points * (1 + is_charged), "bonus", card=card, charged=is_charged)

    def _doubler(self, pile: Cards, so_far: int) -> Iterator[Line]:
        rules = self.rules
        if not rules.doubler or rules.doubler not in pile:
            return
        doubler, is_charged = Card(rules.doubler), rules.doubler in self.charged
        others = pile.without(doubler)
        is_alone = not any(card.suit == HEARTS or card in rules.points or card == rules.bonus for card in others)
        if rules.lone_doubler and is_alone:
            yield line(-rules.lone_doubler * (1 + is_charged), "lone-doubler", card=doubler, charged=is_charged)
        else:
            result = so_far * (4 if is_charged else 2)
            yield line(result - so_far, "doubler", card=doubler, charged=is_charged, before=so_far, after=result)

    def _exact_target(self, total: int) -> Line | None:
        if total != self.rules.target or self.rules.exact_target == "none":
            return None
        after = total // 2 if self.rules.exact_target == "halve" else 0
        return line(after - total, "exact-target", target=total, after=after)


def _sum(lines: Sequence[Line]) -> int:
    return sum(each.points for each in lines)

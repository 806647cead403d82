"""What a careful player can work out from a view by counting, in plain Python."""

from dataclasses import dataclass
from functools import cached_property

from hearts_learn.cards import SUITS, Card, Cards
from hearts_learn.rules import Play, Rules, Trick, View
from hearts_learn.rules.clues import Clues
from hearts_learn.rules.scoring import card_points, moon_cards

STANDARD_PACK = 26
# On the standard scale: each queen and top spade that any table prices, and no ordinary heart.
_HEAVY = 4


def scale_of(rules: Rules) -> float:
    """What one of these rules' points is worth in a pack of 26."""
    return STANDARD_PACK / rules.total_points


@dataclass(frozen=True)
class Situation:
    view: View

    @property
    def rules(self) -> Rules:
        return self.view.rules

    @property
    def trick(self) -> Trick:
        return self.view.trick

    @cached_property
    def holder(self) -> int:
        return self.view.holder

    @cached_property
    def cards(self) -> Cards:
        """The hand that the decision is about: the seat's own, or the dummy's."""
        return self.view.cards_to_choose_from.sorted()

    @cached_property
    def unseen(self) -> Cards:
        return Clues(self.view).out

    @cached_property
    def places(self) -> dict[Card, set[int]]:
        """Where each card that is out can be: with which holders, or (below zero) face down or in an unknown trick."""
        places: dict[Card, set[int]] = {card: set() for card in self.out}
        for each in Clues(self.view).unseen:
            places[each.card].update(each.places)
        for holder, cards in self.open_hands.items():
            for card in cards:
                places[card].add(holder)
        return places

    @cached_property
    def open_hands(self) -> dict[int, Cards]:
        """The other hands that this seat can see: the dummy's, or its own while it plays the dummy's."""
        hands = {self.view.seat: self.view.hand, self.rules.players: self.view.dummy}
        return {holder: cards for holder, cards in hands.items() if cards and holder != self.holder}

    @cached_property
    def out(self) -> Cards:
        """The cards that another hand may still play."""
        return (self.unseen + [card for cards in self.open_hands.values() for card in cards]).sorted()

    @cached_property
    def out_in(self) -> dict[str, Cards]:
        return {suit: self.out.of_suit(suit) for suit in SUITS}

    @cached_property
    def held_in(self) -> dict[str, Cards]:
        return {suit: self.cards.of_suit(suit) for suit in SUITS}

    def out_below(self, card: Card) -> list[Card]:
        return [other for other in self.out_in[card.suit] if other.rank < card.rank]

    def out_above(self, card: Card) -> list[Card]:
        return [other for other in self.out_in[card.suit] if other.rank > card.rank]

    def guards(self, card: Card) -> list[Card]:
        """The lower, harmless cards of its suit that can be played instead of it."""
        return [other for other in self.held_in[card.suit] if other.rank < card.rank and not self.is_heavy(other)]

    @cached_property
    def _worths(self) -> dict[Card, int]:
        rules, charged = self.rules, self.view.charged
        worths = {card: card_points(rules, charged, card) for card in rules.points}
        if rules.bonus:
            bonus = Card(rules.bonus)
            worths[bonus] = worths.get(bonus, 0) - rules.bonus_points * (1 + (bonus in charged))
        return worths

    def worth(self, *cards: Card) -> int:
        """What these cards cost their taker, with charges; the bonus card counts below zero."""
        return sum(self._worths.get(card, 0) for card in cards)

    @cached_property
    def scale(self) -> float:
        return scale_of(self.rules)

    def is_heavy(self, card: Card) -> bool:
        """Whether it is a card like Q♠, which decides a deal by itself."""
        return self.worth(card) > 0 and self.rules.points[card] * self.scale * self.rules.packs >= _HEAVY

    def heavy_below(self, card: Card) -> list[Card]:
        """The heavy cards still out that this one would capture."""
        return [other for other in self.out_below(card) if self.is_heavy(other)]

    @cached_property
    def on_table(self) -> Cards:
        return self.trick.carried + self.trick.cards

    @cached_property
    def still_to_play(self) -> tuple[int, ...]:
        """The holders who follow this one in the present round of the trick."""
        board = self.view.board
        assert board.leader is not None
        return board.order_from(board.leader)[len(self.trick) % self.rules.holders + 1 :]

    def trick_with(self, card: Card) -> Trick:
        return Trick((*self.trick.plays, Play(card, self.holder, self.view.seat)))

    def taker(self, play: Play) -> int:
        """Who takes the trick if this play wins it."""
        return play.seat if self.rules.dummy == "shared" else play.holder

    def is_ours(self, holder: int) -> bool:
        return holder in self.rules.side(self.view.seat)

    @cached_property
    def rivals(self) -> list[int]:
        return [seat for seat in range(self.rules.players) if not self.is_ours(seat)]

    @cached_property
    def voids(self) -> dict[int, set[str]]:
        """The suits that each holder has failed to follow, and cannot have had back since."""
        board = self.view.board
        voids: dict[int, set[str]] = {holder: set() for holder in range(self.rules.holders)}
        for number, trick in enumerate((*board.tricks, board.trick)):
            for play in trick.plays:
                if trick.suit and play.card.suit != trick.suit:
                    voids[play.holder].add(trick.suit)
            if self.rules.kitty_exchange and number == board.kitty_trick and board.kitty_taker is not None:
                voids[board.kitty_taker].clear()
        return voids

    @cached_property
    def points_taken(self) -> dict[int, int]:
        """The penalty points that count towards a moon, for each holder who has taken any."""
        needed = set(moon_cards(self.rules))
        piles = [[card for card in pile if card in needed] for pile in self.view.piles]
        points = self.rules.points
        return {holder: sum(points.get(card, 0) for card in pile) for holder, pile in enumerate(piles) if pile}

    @cached_property
    def lone_taker(self) -> int | None:
        """The seat whose side has every moon card taken so far, and so may still shoot."""
        takers = sorted(self.points_taken, key=lambda holder: -self.points_taken[holder])
        if not takers or max(takers) >= self.rules.players or not set(takers) <= set(self.rules.scorer(takers[0])):
            return None
        return takers[0]

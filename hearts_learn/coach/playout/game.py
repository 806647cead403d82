"""The rules and the public terms of one deal, as masks and tables."""

from dataclasses import dataclass, field
from functools import cached_property, lru_cache

import numpy as np

from hearts_learn.cards import Card, Cards
from hearts_learn.coach.playout.candidates import key_cards
from hearts_learn.coach.playout.masks import PLACE, Array, mask_of
from hearts_learn.coach.situation import scale_of
from hearts_learn.rules import CLASSIC, Board, Rules
from hearts_learn.rules.scoring import card_points, moon_cards


@dataclass(frozen=True)
class Game:
    rules: Rules
    charged: Cards = field(default_factory=Cards)
    declarer: int | None = None

    @cached_property
    def order(self) -> Array:
        """`order[turn, leader]` is the holder who plays at that turn of a round."""
        seats = range(self.rules.players)
        bids = () if self.declarer is None else tuple(int(seat == self.declarer) for seat in seats)
        board = Board(self.rules, 0, (), bids=bids)
        leaders = seats if self.rules.dummy == "shared" else range(self.rules.holders)
        return np.array([board.order_from(leader) for leader in leaders], np.intp).T.copy()

    @cached_property
    def keys(self) -> tuple[Card | None, ...]:
        return key_cards(self.rules)

    @cached_property
    def penalties(self) -> np.uint64:
        return mask_of(self.rules.penalty_cards)

    @cached_property
    def moon(self) -> np.uint64:
        return mask_of(moon_cards(self.rules))

    @cached_property
    def bonus(self) -> np.uint64:
        return mask_of(Cards(self.rules.bonus))

    @cached_property
    def doubler(self) -> np.uint64:
        return mask_of(Cards(self.rules.doubler))

    @cached_property
    def points(self) -> dict[Card, int]:
        return {card: card_points(self.rules, self.charged, card) for card in self.rules.penalty_cards}

    @cached_property
    def bonus_points(self) -> int:
        return self.rules.bonus_points * self.factor(self.rules.bonus)

    def factor(self, card: str) -> int:
        return 2 if card and card in self.charged else 1

    @cached_property
    def scale(self) -> float:
        """From these rules' points to those of a pack worth as much as Classic's."""
        return scale_of(self.rules)

    @cached_property
    def worth(self) -> Array:
        """Each card's scaled points, by its place; the bonus card's are negative."""
        worth = np.zeros(64, np.float32)
        for card, points in self.points.items():
            worth[PLACE[card]] = points * self.scale
        for card in Cards(self.rules.bonus):
            worth[PLACE[card]] = -self.bonus_points * self.scale
        return worth

    @cached_property
    def scorers(self) -> Array:
        """A bit for each holder, the same for partners who pool their cards. The last is for cards that no one has."""
        firsts = [self.rules.scorer(seat)[0] for seat in range(self.rules.players)]
        return (1 << np.array([*firsts, self.rules.players, self.rules.players])).astype(np.uint16)

    @cached_property
    def is_plain(self) -> bool:
        """Whether this is Classic in all but the details of passing, leading and the match."""
        shape = ("players", "packs", "removed", "cards_each", "penalties", "bonus", "doubler", "teams", "booster_nines")
        is_alike = all(getattr(self.rules, name) == getattr(CLASSIC, name) for name in shape)
        return is_alike and not self.charged and self.rules.moon not in ("wins", "reverse", "none")


@lru_cache(maxsize=32)
def game_of(rules: Rules, charged: Cards = Cards(), declarer: int | None = None) -> Game:  # noqa: B008
    """Cached, so that the tables are worked out once for a deal."""
    return Game(rules, charged, declarer)

"""What a player in a playout looks at: their own hand and what everyone has seen, and nothing else.

The weights are trained on exactly these, in this order. Each is a small whole number.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from hearts_learn.cards import SUITS, Card
from hearts_learn.coach.playout import candidates
from hearts_learn.coach.playout.deals import Deals
from hearts_learn.coach.playout.game import Game
from hearts_learn.coach.playout.masks import BIT, HIGHEST, LANE, PLACE, SUIT_OF, Array, count, lanes
from hearts_learn.coach.playout.shapes import TRAITS, shapes

Facts = list[Array | int | bool]


@dataclass(frozen=True)
class Choice:
    """One kind of decision, in some of the deals."""

    kind: str  # "lead", "follow", "discard" or "pass"
    rows: Array
    suits: Array  # (deals, features)
    facts: Array  # (features, deals)
    places: Array  # (candidates, deals)


def choices_to_play(deals: Deals, legal: Array, is_open: Array) -> list[Choice]:
    """The decisions in the deals marked open, by kind."""
    leads = deals.led == 0
    follows, answers = legal & deals.led != 0, is_open & ~leads
    leading, following, discarding = map(np.flatnonzero, (is_open & leads, answers & follows, answers & ~follows))
    choices = [_to_lead(deals, leading, legal)] if len(leading) else []
    if len(following) or len(discarding):
        choices += _to_answer(deals, np.concatenate([following, discarding]), len(following), legal)
    return choices


def choice_to_pass(game: Game, rows: Array, hand: Array, unplayed: Array, left: int, offset: int) -> Choice:
    """One card to give away, with `left` still to choose; `offset` is the seats it goes on, 0 if unknown."""
    players = game.rules.players
    facts: Facts = [1, min(left, 4), left == 1, offset == 1, offset == players - 1, offset * 2 == players]
    facts += _key_facts(game, hand, unplayed & ~hand) + _game_facts(game)
    suits = shapes(hand, unplayed | hand).reshape(len(rows), -1)
    return Choice("pass", rows, suits, _stacked(facts, rows), candidates.in_any_suit(_keys(game), hand))


def _to_lead(deals: Deals, rows: Array, legal: Array) -> Choice:
    seat = _Seat(deals, rows)
    facts = _stacked(seat.deal_facts() + list(lanes(seat.later_voids).T), rows)
    suits = shapes(seat.hand, seat.unplayed).reshape(len(rows), -1)
    return Choice("lead", rows, suits, facts, _any_suit(deals.game, legal.take(rows)))


def _to_answer(deals: Deals, rows: Array, followers: int, legal: Array) -> Iterator[Choice]:
    """The first rows follow suit and the rest discard. What both look at is worked out once, for speed."""
    seat, legal = _Seat(deals, rows), legal.take(rows)
    shift, best = deals.led_shift.take(rows), HIGHEST.take(deals.standing.take(rows))
    suit, out = (shift // LANE).astype(np.uint16), (seat.out >> shift).astype(np.uint16)
    below = best - (best != 0)
    shared = seat.deal_facts() + seat.trick_facts(shift)
    shared += [suit == 2, suit == 3, count(out & ~below), count(out & below)]
    holding = (legal >> shift).astype(np.uint16)
    losers = count(holding & below)
    to_follow: Facts = [losers, losers == 0, holding <= below]
    to_follow += [count(out & HIGHEST.take(holding & below) - np.uint16(1)), best > _QUEEN_RANK, suit == 1]
    suits, facts = shapes(seat.hand, seat.unplayed), _stacked(shared + to_follow, rows)
    if followers:
        these = slice(followers)
        places = candidates.to_follow(_keys(deals.game), holding[these], suit[these], best[these])
        yield Choice("follow", rows[these], _led_and_whole(suits[these], suit[these]), facts[:, these], places)
    if followers < len(rows):
        these = slice(followers, None)
        places = _any_suit(deals.game, legal[these])
        yield Choice("discard", rows[these], suits.reshape(len(rows), -1)[these], facts[: len(shared), these], places)


_QUEEN_RANK = 1 << 10


def _led_and_whole(suits: Array, led: Array) -> Array:
    """The suit led, hearts, and all four suits added up. Eight traits are moved at a time, for speed."""
    words = suits.view(np.uint64)
    led_words = words.reshape(-1, TRAITS // 8).take(np.arange(len(led)) * len(SUITS) + led, axis=0)
    chosen = np.empty((len(led), 3, TRAITS // 8), np.uint64)
    for word in range(TRAITS // 8):
        column = words[:, :, word]
        chosen[:, 0, word] = led_words[:, word]
        chosen[:, 1, word] = column[:, 2]
        chosen[:, 2, word] = column[:, 0] + column[:, 1] + column[:, 2] + column[:, 3]
    return chosen.view(np.int8).reshape(len(led), -1)


class _Seat:
    """Where the mover sits in the trick and in the deal."""

    def __init__(self, deals: Deals, rows: Array) -> None:
        self.deals, self.rows, self.game = deals, rows, deals.game
        self.hand, self.unplayed = deals.hand[0].take(rows), deals.unplayed[0].take(rows)
        self.out = self.unplayed & ~self.hand
        if self.game.rules.packs > 1:
            self.out |= (deals.unplayed[1] & ~deals.hand[1]).take(rows)
        self.leader = deals.leader.take(rows)
        self.later = range(deals.turn + 1, self.game.rules.holders)
        self.scorers = self.game.scorers.take(self.game.order)  # by turn and leader
        if self.game.rules.dummy == "shared":
            self.scorers[-1] = self.scorers[1]
        self.me = self.scorers[deals.turn].take(self.leader)
        self.moon_takers = deals.moon_takers.take(rows)
        self.threat = self.moon_takers * ((count(self.moon_takers) == 1) & (self.moon_takers != self.me))
        self.later_voids = np.zeros(len(rows), np.uint64)
        for turn in self.later:
            self.later_voids += self._of_holder(deals.voids, turn)

    def deal_facts(self) -> Facts:
        deals, game, rows = self.deals, self.game, self.rows
        facts: Facts = [1, min(deals.rounds_left, 17), deals.is_first.take(rows), deals.is_broken.take(rows)]
        facts += _key_facts(game, self.hand, self.out) + self.moon_facts() + _game_facts(game)
        return facts if game.is_plain else facts + self.variant_facts()

    def moon_facts(self) -> Facts:
        still_to_play = np.bitwise_or.reduce(self.scorers[self.deals.turn + 1 :]).take(self.leader)
        return [self.moon_takers == 0, self.moon_takers == self.me, self.threat != 0, self.threat & still_to_play != 0]

    def trick_facts(self, shift: Array) -> Facts:
        deals, game = self.deals, self.game
        turn = deals.winning_turn().take(self.rows)
        winner = self.scorers.reshape(-1).take(turn * np.intp(self.scorers.shape[1]) + self.leader)
        worth = deals.pot_worth.take(self.rows)
        facts: Facts = [
            len(self.later),
            not self.later,
            np.maximum(np.minimum(worth * 2, 60), -60),
            worth > 0,
            worth > 4,
        ]
        facts += [(self.later_voids >> shift).astype(np.uint8), winner == self.threat]
        if not game.is_plain:
            side = np.array(
                [sum(1 << seat for seat in game.rules.side(holder)) for holder in range(game.rules.holders)]
            )
            pot = deals.pot[0].take(self.rows)
            facts += [winner & (side.take(deals.mover.take(self.rows)) | self.me) != 0, winner == game.scorers[-1]]
            facts += [pot & game.bonus != 0, pot & game.doubler != 0, deals.is_boosted.take(self.rows)]
            facts += [deals.standing.take(self.rows) == 0, game.rules.teams != "none" and len(self.later) > 1]
            facts += [winner == (0 if game.declarer is None else game.scorers[game.declarer])]
        return facts

    def variant_facts(self) -> Facts:
        deals, game = self.deals, self.game
        pile = self._of_holder(deals.piles[0], deals.turn)
        is_dummy = deals.mover.take(self.rows) == game.rules.players
        taken = [np.minimum(count(pile & game.penalties), 8), pile & game.bonus != 0, pile & game.doubler != 0]
        return [*taken, is_dummy, deals.kitty_waits.take(self.rows)]

    def _of_holder(self, by_holder: Array, turn: int) -> Array:
        return by_holder.reshape(-1).take((self.game.order[turn] * len(self.deals)).take(self.leader) + self.rows)


def _keys(game: Game) -> tuple[Card | None, ...]:
    return candidates.key_cards(game.rules)


def _any_suit(game: Game, legal: Array) -> Array:
    return candidates.in_any_suit(_keys(game), legal)


def _key_facts(game: Game, hand: Array, out: Array) -> Facts:
    """Who has each suit's key card, and the cards over and under it."""
    facts: Facts = []
    for card in _keys(game)[-1:] if game.is_plain else _keys(game):
        if card is None:
            facts += [0] * (6 if game.is_plain else 8)
            continue
        key = BIT[PLACE[card]]
        under = SUIT_OF[PLACE[card]] & key - np.uint64(1)
        over = SUIT_OF[PLACE[card]] & ~(under | key)
        is_mine, is_out = hand & key != 0, out & key != 0
        is_live, mine_over = is_mine | is_out, count(hand & over)
        facts += [is_mine, is_out, mine_over * is_out, mine_over * is_mine]
        facts += [np.minimum(count(hand & under), 5) * is_live, count(out & over) * is_live]
        if not game.is_plain:
            worth = np.int8(np.clip(game.worth[PLACE[card]], -26, 26))
            facts += [worth * is_mine, worth * is_out]
    return facts


def _game_facts(game: Game) -> Facts:
    if game.is_plain:
        return []
    rules, worth = game.rules, game.worth.reshape(len(SUITS), LANE)
    low_hearts, high_hearts, top_spades = worth[2, :6].sum(), worth[2, 6:].sum(), worth[3, 11:].sum()
    return [
        rules.holders,
        rules.holders < 4,
        rules.packs > 1,
        rules.booster_nines,
        rules.teams != "none",
        rules.dummy == "shared",
        rules.dummy == "auction",
        rules.moon == "wins",
        rules.moon == "reverse",
        rules.moon == "none",
        bool(rules.doubler),
        bool(rules.lone_doubler),
        *(int(min(points, 40)) for points in (low_hearts, high_hearts, top_spades)),
    ]


def _stacked(facts: Facts, rows: Array) -> Array:
    stacked = np.empty((len(facts), len(rows)), np.int8)
    for row, fact in zip(stacked, facts, strict=True):
        row[...] = fact
    return stacked

"""What everyone at the table can see of a deal, and how a card played changes it."""

from dataclasses import dataclass, field, replace
from functools import cache, cached_property

from hearts_learn.cards import CLUBS, SUITS, Card, Cards
from hearts_learn.rules.options import Rules
from hearts_learn.rules.passing import pass_offsets
from hearts_learn.rules.trick import Play, Trick

BOOSTER_RANK = 9


@dataclass(frozen=True)
class Board:
    rules: Rules
    dealer: int
    totals: tuple[int, ...]  # before this deal
    passing: str = "hold"
    call: tuple[str, ...] = ()
    declined: tuple[int, ...] = ()  # the seats that did not pass, once all have chosen
    bids: tuple[int | None, ...] = ()  # by seat, None until made; empty without an auction
    charges: tuple[Cards | None, ...] = ()  # likewise
    leader: int | None = None  # the holder who leads this trick; None before the play begins
    trick: Trick = field(default_factory=Trick)
    tricks: tuple[Trick, ...] = ()
    hearts_broken: bool = False
    kitty_taker: int | None = None
    kitty_trick: int | None = None  # the index in `tricks` of the one that won the kitty
    deals_left: int | None = None  # after this one, under `max_deals`
    # A typed position may begin in the middle of a deal.
    unknown_rounds: int = 0  # how many cards each holder played before `tricks`
    gone: Cards = field(default_factory=Cards)  # those of them that are known
    # What the coach supposes of those tricks, to see whether it would matter.
    gone_to: int | None = None  # the seat that took them all
    gone_voids: tuple[tuple[int, str], ...] = ()  # a holder, and a suit that they showed out of

    @property
    def seats_in_turn(self) -> list[int]:
        """From the dealer's left round to the dealer."""
        return [(self.dealer + 1 + step) % self.rules.players for step in range(self.rules.players)]

    @property
    def is_mix(self) -> bool:
        return "mix" in (self.passing, *self.call)

    @cached_property
    def pass_offsets(self) -> tuple[int, ...]:
        return pass_offsets(self.call or [self.passing], self.rules.players, self.rules.pass_size)

    @property
    def may_decline(self) -> bool:
        return self.rules.pass_optional and len(set(self.pass_offsets)) == 1

    @cached_property
    def highest_bid(self) -> int:
        return max((bid or 0 for bid in self.bids), default=0)

    @property
    def declarer(self) -> int | None:
        """The seat that plays the dummy, once the auction is over."""
        if not self.bids or None in self.bids:
            return None
        return self.bids.index(self.highest_bid) if self.highest_bid else self.dealer

    @cached_property
    def charged(self) -> Cards:
        return Cards([card for cards in self.charges for card in cards or ()])

    def undecided(self) -> "Board":
        """With every bid and charge that the rules ask for still to come."""
        rules, waiting = self.rules, (None,) * self.rules.players
        return replace(self, bids=waiting * (rules.dummy == "auction"), charges=waiting * (rules.charging != "none"))

    def order_from(self, leader: int) -> tuple[int, ...]:
        """The holders in the order that they play to a trick."""
        return _order(self.rules.players, self.rules.dummy == "shared", self.declarer, leader)

    @cached_property
    def holder_to_play(self) -> int:
        assert self.leader is not None
        return self.order_from(self.leader)[len(self.trick) % self.rules.holders]

    @property
    def seat_to_play(self) -> int:
        holder = self.holder_to_play
        if holder < self.rules.players:
            return holder
        return self.trick.plays[-1].seat if self.declarer is None else self.declarer

    @property
    def is_first_trick(self) -> bool:
        return not self.tricks and not self.unknown_rounds

    @cached_property
    def rounds_left(self) -> int:
        """How many cards each holder had when this trick began."""
        played = sum(map(len, self.tricks)) // self.rules.holders
        return self.rules.cards_each - self.unknown_rounds - played

    def cards_held(self, holder: int) -> int:
        return self.rounds_left - sum(play.holder == holder for play in self.trick.plays)

    @property
    def suits_led(self) -> frozenset[str | None]:
        """In finished tricks. Where some are unknown, a suit counts as led if it can have been."""
        earlier = [card.suit for card in self.gone] if self.knows_every_card else SUITS
        if self.unknown_rounds == 1 and self.rules.opening == "lowest_club" and CLUBS in earlier:
            earlier = [CLUBS]
        return frozenset([*earlier, *(trick.suit for trick in self.tricks)])

    @property
    def knows_every_card(self) -> bool:
        """Whether each card that has been played is known, if not who played it."""
        return len(self.gone) >= self.unknown_rounds * self.rules.holders

    @property
    def kitty_is_waiting(self) -> bool:
        points_went = any(card in self.rules.points for card in self.gone)
        points_went |= self.hearts_broken and not self.knows_every_card
        went_unseen = self.unknown_rounds and (self.rules.kitty_to == "first_trick" or points_went)
        return self.rules.kitty_size > 0 and self.kitty_taker is None and not went_unseen

    @cached_property
    def played(self) -> Cards:
        """Every card known to have been played, this trick's among them."""
        return self.gone + [play.card for trick in (*self.tricks, self.trick) for play in trick.plays]

    @property
    def last_taker(self) -> int | None:
        return next((trick.taker for trick in reversed(self.tricks) if trick.taker is not None), None)

    @cached_property
    def piles(self) -> tuple[Cards, ...]:
        """The face-up cards that each holder has taken."""
        piles: list[list[Card]] = [[] for _ in range(self.rules.holders)]
        if self.gone_to is not None:
            piles[self.gone_to] += self.gone
        for trick in self.tricks:
            if trick.taker is not None:
                piles[trick.taker] += (*trick.carried, *trick.cards)
        if not self.rounds_left and self.last_taker is not None:
            piles[self.last_taker] += self.trick.carried
        return tuple(map(Cards, piles))

    def piles_with(self, face_down: Cards) -> tuple[Cards, ...]:
        """The piles, with these cards in that of the kitty's taker."""
        return tuple(pile + face_down if holder == self.kitty_taker else pile for holder, pile in enumerate(self.piles))

    def play(self, card: Card) -> "Board":
        """After this card, which is taken to be legal."""
        plays = (*self.trick.plays, Play(card, self.holder_to_play, self.seat_to_play))
        trick = Trick(plays, self.trick.is_boosted, self.trick.carried)
        if len(plays) % self.rules.holders:
            return replace(self, trick=trick)
        if self._goes_round_again(trick):
            return replace(self, trick=replace(trick, is_boosted=True))
        return self._finish(trick)._hand_over_kitty()

    def _goes_round_again(self, trick: Trick) -> bool:
        if not self.rules.booster_nines or trick.is_boosted or self.rounds_left == 1:
            return False
        return any(card.rank == BOOSTER_RANK and card.suit == trick.suit for card in trick.cards)

    def _finish(self, trick: Trick) -> "Board":
        broken = self.hearts_broken or any(map(self.rules.breaks_hearts, trick.cards))
        best = trick.winning
        if best is None:
            following = Trick(carried=trick.carried + trick.cards)
            return replace(self, tricks=(*self.tricks, trick), trick=following, hearts_broken=broken)
        taker = best.seat if self.rules.dummy == "shared" else best.holder
        trick = replace(trick, taker=taker, winner=taker if taker < self.rules.players else None)
        return replace(self, tricks=(*self.tricks, trick), trick=Trick(), leader=taker, hearts_broken=broken)

    def _hand_over_kitty(self) -> "Board":
        if not self.kitty_is_waiting:
            return self
        trick = self.tricks[-1]
        has_points = any(card in self.rules.points for card in (*trick.carried, *trick.cards))
        wins_it = trick.taker is not None and (has_points or self.rules.kitty_to == "first_trick")
        if self.last_taker is None or (self.rounds_left and not wins_it):
            return self
        return replace(self, kitty_taker=self.last_taker, kitty_trick=len(self.tricks) - 1)


@cache
def _order(players: int, shares_a_dummy: bool, declarer: int | None, leader: int) -> tuple[int, ...]:
    ring = [((leader if declarer is None else declarer) + step) % players for step in range(players)]
    if shares_a_dummy:
        return (*ring, players)
    if declarer is not None:
        ring.insert(-1, players)
    at = ring.index(leader)
    return (*ring[at:], *ring[:at])

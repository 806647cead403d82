"""Trials of the declarations that come before the first lead: a call, a bid and a charge."""

from functools import cached_property
from itertools import combinations

import numpy as np

from hearts_learn.cards import Cards
from hearts_learn.coach.hidden.likely_deals import likely_sample
from hearts_learn.coach.playout.dealing import at_first_lead, hand_over, mix, pool_size, usual_passes
from hearts_learn.coach.playout.deals import Deals
from hearts_learn.coach.playout.game import Game, game_of
from hearts_learn.coach.playout.masks import Array
from hearts_learn.coach.playout.policy import policy_for
from hearts_learn.coach.playout.stakes import costs
from hearts_learn.coach.playout.tally import tally
from hearts_learn.coach.search.measures import Measures, measure, side_by_side
from hearts_learn.coach.search.race import Trial
from hearts_learn.rules import Action
from hearts_learn.rules.decisions import HIGHEST_BID, allowed_bids
from hearts_learn.rules.passing import directions_at, pass_offsets

_DUMMY_WORTH_SPREAD = 2.0  # how far another bidder's idea of the dummy's worth strays from the mean, in points


class BeforePlayTrial(Trial):
    """Declarations that are still to come are taken to be the quiet ones: no charge, and no higher bid."""

    cards_played = 300_000
    deals_sampled = 2000

    def prepare(self) -> None:
        self.sample = likely_sample(self.clues, max(1, int(self.deals_sampled * self.effort)), self.rng)
        self.weights = self.sample.weights
        self.playouts = int(self.cards_played * self.effort / (self.rules.cards_each * self.rules.holders))
        self.game = game_of(self.rules, self.board.charged, self._declarer)

    @property
    def _declarer(self) -> int | None:
        board = self.board
        if not board.bids:
            return None
        return board.bids.index(board.highest_bid) if board.highest_bid else board.dealer

    def cards(self, rows: Array) -> tuple[Array, Array]:
        """A copy of these deals' hands and kitties."""
        return self.sample.hands.take(rows, axis=-1), self.sample.face_down.take(rows, axis=-1)

    def mixing_order(self, size: int) -> Array:
        return self.rng.random((pool_size(self.game), size)).argsort(axis=0)

    def played(self, game: Game, hands: Array, kitty: Array) -> Deals:
        deals = at_first_lead(game, hands, kitty, self.board.dealer)
        policy_for(game).finish(deals)
        return deals


class CallTrial(BeforePlayTrial):
    def shortlist(self) -> list[Action]:
        ways, size = directions_at(self.rules.players), self.rules.pass_size
        spread = [ways[nth % len(ways)] for nth in range(size)]
        return [*dict.fromkeys([*(" ".join([way] * size) for way in ways), " ".join(spread), "mix"])]

    def play_out(self, actions: list[Action], rows: Array) -> Measures:
        hands, kitties = zip(*(self._after_the_pass(str(action), rows) for action in actions), strict=True)
        return measure(self.view, self.played(self.game, np.concatenate(hands, -1), np.concatenate(kitties, -1)))

    def _after_the_pass(self, call: str, rows: Array) -> tuple[Array, Array]:
        hands, kitty = self.cards(rows)
        offsets = pass_offsets(call.split(), self.rules.players, self.rules.pass_size)
        passes = usual_passes(policy_for(self.game), self.game, hands, offsets)
        if offsets:
            hand_over(hands, passes, offsets)
        else:
            mix(self.game, hands, kitty, passes, self.mixing_order(len(rows)))
        return hands, kitty


class ChargeTrial(BeforePlayTrial):
    rounds = ((0.5, 3), (0.5, 0))

    def shortlist(self) -> list[Action]:
        cards = Cards([card for card in self.rules.chargeable if card in self.view.hand]).sorted()
        most = 1 if self.rules.charging == "one" else len(cards)
        return [Cards(some) for size in range(most + 1) for some in combinations(cards, size)]

    def play_out(self, actions: list[Action], rows: Array) -> Measures:
        games = [game_of(self.rules, self.board.charged + Cards(action), self.game.declarer) for action in actions]
        return side_by_side([measure(self.view, self.played(game, *self.cards(rows))) for game in games])


class BidTrial(BeforePlayTrial):
    """The deals are played once for each possible declarer. A bid only decides who that is, and the price."""

    deals_sampled = 1500

    def prepare(self) -> None:
        super().prepare()
        self.playouts = len(self.sample) * (HIGHEST_BID + 1)

    def shortlist(self) -> list[Action]:
        return [*allowed_bids(self.board)]

    def play_out(self, actions: list[Action], rows: Array) -> Measures:
        seats, measured = np.arange(self.rules.players)[:, None], []
        endings = [deals.select(rows) for deals in self._by_declarer]
        for action in actions:
            declarer, price = self._auction(int(str(action)), rows)
            each = [measure(self.view, deals, price * (seats == declarer)) for deals in endings]
            measured.append({name: np.choose(declarer, [one[name] for one in each]) for name in each[0]})
        return side_by_side(measured)

    @cached_property
    def _by_declarer(self) -> list[Deals]:
        games = [game_of(self.rules, Cards(), seat) for seat in range(self.rules.players)]
        return [self.played(game, self.sample.hands, self.sample.face_down) for game in games]

    @cached_property
    def _limits(self) -> Array:
        """For each seat and deal, the most that it would pay: about what playing the dummy saves it."""
        players, start = self.rules.players, (0,) * self.rules.players
        cost = np.array([costs(deals.game, start, tally(deals, start)).mean(axis=1) for deals in self._by_declarer])
        saving = (cost.sum(axis=0) - cost.diagonal()) / (players - 1) - cost.diagonal()
        worth = saving / self.game.scale * players / (players - 1)
        limits: Array = worth[:, None] + _DUMMY_WORTH_SPREAD * self.rng.standard_normal((players, len(self.sample)))
        return np.minimum(limits, HIGHEST_BID).astype(np.int64)

    def _auction(self, bid: int, rows: Array) -> tuple[Array, Array]:
        declarer = np.full(len(rows), self.view.seat if bid else self.game.declarer)
        price = np.full(len(rows), bid or self.board.highest_bid)
        in_turn = self.board.seats_in_turn
        for seat in in_turn[in_turn.index(self.view.seat) + 1 :]:
            limit = self._limits[seat, rows]
            outbids = limit > price
            offer = price + 1 if seat == in_turn[-1] else np.maximum(price + 1, limit - 1)
            declarer, price = np.where(outbids, seat, declarer), np.where(outbids, offer, price)
        return declarer, price

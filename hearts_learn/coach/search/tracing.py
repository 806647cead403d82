"""Playouts followed trick by trick, to find out where a choice's points come from.

The race only ranks the choices. This plays a few of them out again, all on the same deals, and notes which of the
seat's cards won which points. It runs only when words are asked for.
"""

from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np

from hearts_learn.cards import Card, Cards
from hearts_learn.coach.playout.dealing import at_first_lead
from hearts_learn.coach.playout.deals import Deals
from hearts_learn.coach.playout.masks import BIT, CARD_AT, HIGHEST, NO_CARD, PLACE, SUIT_OF, Array, count, place_of
from hearts_learn.coach.playout.policy import policy_for
from hearts_learn.coach.playout.tally import points_in, standings
from hearts_learn.coach.playout.threads import one_thread
from hearts_learn.coach.search import trial_for
from hearts_learn.coach.search.before_play import BeforePlayTrial
from hearts_learn.coach.search.giving import PassTrial
from hearts_learn.coach.search.in_play import CardTrial, InPlayTrial
from hearts_learn.coach.search.measures import Measures, measure
from hearts_learn.coach.search.race import Draw
from hearts_learn.rules import Action, View

_MOST_DEALS = 1200


@dataclass(frozen=True)
class Fate:
    """What becomes of one of the seat's cards after the present trick."""

    wins: float  # the chance that it wins a trick
    wins_points: float  # and one with penalty cards in it
    points: float  # what it can be expected to win, in points of a pack worth 26, where its side does not shoot
    thrown: float  # the chance that it is discarded
    spoils: float  # that the first points to escape the side go in its trick


class Trace:
    """One choice, played out. The last axis of every array runs over the deals, and points are scaled."""

    measures: Measures

    def __init__(self, view: View, deals: Deals, weights: Array, is_in_a_trick: bool) -> None:
        self.view, self.weights, self._deals = view, weights, deals
        size = len(deals)
        self.points = np.zeros((len(BIT), size), np.float32)  # by the place of the card that won them, after this trick
        self.now, self.partners = np.zeros((2, size), np.float32)
        self._wins, self._thrown, self._spoils = np.zeros((3, len(BIT), size), bool)
        self._is_now = np.full(size, is_in_a_trick)
        self._is_next, self._taker_now = np.zeros(size, bool), np.full(size, -1)
        self.splits_now = np.zeros(size, bool)  # after this trick two sides have points, so neither can shoot
        self._own_card, self._all = np.zeros(size, np.intp), np.arange(size)
        self._next_lead = np.full(size, NO_CARD)
        self._side = list(view.rules.side(view.seat))

    def play(self, places: Array) -> None:
        deals, seat = self._deals, self.view.seat
        is_own = deals.mover == seat
        self._own_card = np.where(is_own, places, self._own_card)
        self._thrown[places, self._all] |= is_own & (deals.led != 0) & (BIT[places] & deals.led == 0)
        if deals.turn < deals.game.rules.holders - 1:
            deals.play(places)
            return
        standing = deals.standing ^ ((BIT[places] & deals.led) >> deals.led_shift).astype(np.uint16)
        winning = (deals.led_shift + count(HIGHEST[standing] - np.uint16(1))).astype(np.intp) % len(BIT)
        has_led, before, was_ours = deals.leader == seat, self._taken(), self._has_every_point()
        deals.play(places)
        ends, gained = ~deals.is_boosted, self._taken() - before
        is_later = ends & ~self._is_now
        self.now += gained.sum(axis=0) * self._is_now
        own = gained[self._side.index(seat)] * is_later
        self.partners += gained.sum(axis=0) * is_later - own
        self.points[winning, self._all] += own
        self._wins[winning, self._all] |= is_later & (standing != 0) & (deals.leader == seat)
        self._taker_now = np.where(self._is_now & ends & (standing != 0), deals.leader, self._taker_now)
        self._spoils[self._own_card, self._all] |= is_later & was_ours & ~self._has_every_point()
        self._next_lead = np.where(self._is_next & has_led, self._own_card, self._next_lead)
        self._is_next = self._is_now & ends
        self.splits_now |= self._is_next & (count(deals.moon_takers) > 1)
        self._is_now &= ~ends

    def mean(self, values: Array) -> float:
        return float(values @ self.weights)

    def chance_to_win_now(self, *holders: int) -> float:
        return self.mean(np.isin(self._taker_now, holders))

    def chance_to_pay_now(self, least: float) -> float:
        return self.mean(self.now >= least - 1e-3)

    def chance_to_pay_with(self, card: Card, least: float) -> float:
        return self.mean(self.points[PLACE[card]] >= least - 1e-3)

    def fate(self, card: Card) -> Fate:
        place = PLACE[card]
        points = self.points[place]
        return Fate(
            wins=self.mean(self._wins[place]),
            wins_points=self.mean(points > 0),
            points=self.mean(points * ~self.measures["shoots"]),
            thrown=self.mean(self._thrown[place]),
            spoils=self.mean(self._spoils[place]),
        )

    @property
    def next_lead(self) -> Card | None:
        """The card that the seat most often leads to the next trick, if it mostly leads the same."""
        shares = np.bincount(self._next_lead, self.weights, len(BIT))
        shares[NO_CARD] = 0
        return CARD_AT[int(shares.argmax())] if shares.max() > 0.6 * shares.sum() else None

    @cached_property
    def margin(self) -> Array:
        """The side's points against the table's average: the cost, were there no match to think of."""
        points = standings(self.view.rules, self.measures["points_by_seat"]) * self._deals.game.scale
        margin: Array = points[self.view.seat] - points.mean(axis=0)
        return margin

    def _taken(self) -> Array:
        game = self._deals.game
        return (points_in(game, self._deals.piles[:, self._side]) * game.scale).astype(np.float32)

    def _has_every_point(self) -> Array:
        has_all: Array = self._deals.moon_takers & ~self._deals.game.scorers[self.view.seat] == 0
        return has_all


class Tracer:
    """The deals are the race's own, so the two tell of the same playouts."""

    def __init__(self, view: View, seed: int, effort: float) -> None:
        self.view = view
        with one_thread():
            self._trial = trial_for(view, seed, effort)
        draw = Draw(self._trial.weights, self._trial.rng)
        self._rows = draw.order[: max(1, int(_MOST_DEALS * effort))]
        self._weights = draw.shares(len(self._rows))
        self._traces: dict[Action | None, Trace] = {}

    def trace(self, action: Action | None) -> Trace:
        """With no action, before the first lead, everyone plays the cards that they hold now."""
        if action not in self._traces:
            with one_thread():
                self._traces[action] = self._played_out(action)
        return self._traces[action]

    def chance_to_lose(self, card: Card) -> float:
        """That if it were led now, another side would have to go over it."""
        rules, place = self.view.rules, PLACE[card]
        others = [holder for holder in range(rules.holders) if holder not in rules.side(self.view.seat)]
        held = self._hands[others] & SUIT_OF[place]
        must_cover = (held != 0) & (held & (BIT[place] << np.uint64(1)) - np.uint64(1) == 0)
        return float(must_cover.any(axis=0) @ self._weights)

    @cached_property
    def _hands(self) -> Array:
        trial = self._trial
        assert isinstance(trial, InPlayTrial | BeforePlayTrial)
        return (trial.deals if isinstance(trial, InPlayTrial) else trial.sample).hands[0][:, self._rows]

    def _played_out(self, action: Action | None) -> Trace:
        trial, deals = self._trial, self._start(action)
        policy, is_card = policy_for(deals.game), isinstance(trial, CardTrial)
        trace, follow_ups = Trace(self.view, deals, self._weights, is_card), np.zeros(len(deals), np.uint64)
        if isinstance(trial, CardTrial):
            follow_ups |= trial.follow_up(Card(action))
            trace.play(np.full(len(deals), PLACE[Card(action)]))
        while deals.rounds_left:
            policy.exchange_kitty(deals)
            due = follow_ups & deals.legal() * (deals.mover == self.view.seat)
            trace.play(np.where(due, place_of(due), policy.next_cards(deals)))
        trace.measures = measure(self.view, deals)
        return trace

    def _start(self, action: Action | None) -> Deals:
        trial, rows = self._trial, self._rows
        if isinstance(trial, BeforePlayTrial):
            cards = trial.cards(rows)
            if isinstance(trial, PassTrial) and action is not None:
                cards = trial.after(Cards(action), rows, self._mixing_order)
            return at_first_lead(trial.game, *cards, self.view.board.dealer)
        assert isinstance(trial, InPlayTrial)
        deals = trial.deals.select(rows)
        for card in Cards(action) if self.view.phase == "discard" else ():
            deals.discard(np.full(len(rows), BIT[PLACE[card]]))
        return deals

    @cached_property
    def _mixing_order(self) -> Array:
        assert isinstance(self._trial, BeforePlayTrial)
        return self._trial.mixing_order(len(self._rows))


@lru_cache(maxsize=2)
def tracer_for(view: View, seed: int, effort: float) -> Tracer:
    """A tracer takes megabytes, and is the same if it is made again, so nothing that lasts should keep one."""
    return Tracer(view, seed, effort)

"""Trials of a card to play, and of the shooter's choice."""

from collections.abc import Hashable
from functools import cached_property

import numpy as np

from hearts_learn.cards import Card, Cards
from hearts_learn.coach.hidden.likely_deals import likely_sample
from hearts_learn.coach.hidden.weighted_deals import weighted_deals
from hearts_learn.coach.playout.deals import Deals
from hearts_learn.coach.playout.masks import PLACE, Array, count, mask_of, place_of
from hearts_learn.coach.playout.policy import policy_for
from hearts_learn.coach.playout.tally import points_in
from hearts_learn.coach.search.equal_cards import equal_cards
from hearts_learn.coach.search.measures import Measures, measure, side_by_side
from hearts_learn.coach.search.race import Trial
from hearts_learn.coach.situation import Situation
from hearts_learn.rules import Action, Play
from hearts_learn.rules.decisions import MOON_CHOICES

CARDS_PLAYED = 105_000  # in all the playouts for one decision, at an effort of 1
DEALS_SAMPLED = 1400
# A line that keeps the queen for later counts on a faultless follow-up, and on opponents who play as the policy does.
# So handing over a card as heavy as she is earns this share of its cost besides.
CAUTION = 0.125
_HEAVY = 7
_PLANNED_TRICKS = 4


class InPlayTrial(Trial):
    def prepare(self) -> None:
        drawn = likely_sample(self.clues, max(1, int(DEALS_SAMPLED * self.effort)), self.rng)
        found = weighted_deals(self.clues, drawn)
        self.deals, self.weights, self.policy = found.deals, found.weights, policy_for(found.deals.game)
        cards_left = self.deals.rounds_left * self.rules.holders - self.deals.turn
        self.playouts = int(CARDS_PLAYED * self.effort / max(cards_left, 1))


class CardTrial(InPlayTrial):
    rounds = ((0.5, 4), (0.5, 0))

    @cached_property
    def _here(self) -> Situation:
        return Situation(self.view)

    @cached_property
    def _groups(self) -> dict[Action, Cards]:
        return {card: group for group in equal_cards(self.view, self.clues.out) for card in group}

    def shortlist(self) -> list[Action]:
        """Where nothing else decides: lead low, spare a partner, stay under Q♠, or else be rid of the worst card."""
        view, worth = self.view, self.deals.game.worth
        winning = view.trick.winning
        if winning and winning.holder != view.seat and winning.holder in self.rules.side(view.seat):
            return [*sorted(view.legal, key=lambda card: (worth[PLACE[card]], -card.rank))]
        by_danger = sorted(view.legal, key=lambda card: (worth[PLACE[card]], card.rank))
        if view.trick:
            by_danger.reverse()
            by_danger.sort(key=self._may_catch_the_queen)
        return [*by_danger]

    def _may_catch_the_queen(self, card: Card) -> bool:
        here = self._here
        is_on_top = here.trick_with(card).winning == Play(card, here.holder, self.view.seat)
        return is_on_top and bool(here.still_to_play and here.heavy_below(card))

    def kind(self, action: Action) -> Hashable:
        return self._groups[action]

    def equals(self, action: Action) -> Cards:
        return self._groups[action].without(Card(action))

    def play_out(self, actions: list[Action], rows: Array) -> Measures:
        return self._play_out(actions, [self._follow_ups.get(action, Cards()) for action in actions], rows)

    def follow_up(self, card: Card) -> np.uint64:
        return mask_of(self._follow_ups.get(card, Cards()))

    @cached_property
    def _follow_ups(self) -> dict[Action, Cards]:
        """For each card, the one to play at the first chance after it, where that beats leaving it to the policy.

        The policy seldom meets a moon so near its end, and misses stops that take two cards. A follow-up is the same
        in every deal, so it uses nothing that the seat cannot see.
        """
        here = self._here
        is_late = len(here.cards) <= _PLANNED_TRICKS and here.holder == self.view.seat
        if not is_late or here.lone_taker is None or here.is_ours(here.lone_taker):
            return {}
        rows, found = np.arange(len(self.deals)), dict[Action, Cards]()
        for card in self.view.legal:
            plans = [Cards(), *map(Cards, here.cards.without(card))]
            costs = self._play_out([card] * len(plans), plans, rows)["cost"].reshape(len(plans), -1) @ self.weights
            found[card] = plans[costs.round(6).argmin()]
        return found

    def _step(self, deals: Deals, follow_ups: Array) -> None:
        self.policy.exchange_kitty(deals)
        places = self.policy.next_cards(deals)
        if follow_ups.any():
            due = follow_ups & deals.legal() * (deals.mover == self.view.seat)
            places = np.where(due, place_of(due), places)
        deals.play(places)

    def _play_out(self, actions: list[Action], plans: list[Cards], rows: Array) -> Measures:
        deals = self.deals.select(np.tile(rows, len(actions)))
        follow_ups = np.repeat([mask_of(plan) for plan in plans], len(rows))
        before = self._our_points(deals)
        places = np.repeat([PLACE[Card(action)] for action in actions], len(rows))
        deals.play(places)
        takes_trick, points = np.zeros(len(deals), bool), np.zeros(len(deals))
        goes_on = np.ones(len(deals), bool)
        while True:
            while deals.turn:
                self._step(deals, follow_ups)
            ends, goes_on = goes_on & ~deals.is_boosted, goes_on & deals.is_boosted
            takes_trick |= ends & (deals.pot[0] == 0) & np.isin(deals.last_taker, self.rules.side(self.view.seat))
            points += ends * (self._our_points(deals) - before)
            if not goes_on.any():
                break
            self._step(deals, follow_ups)
        while deals.rounds_left:
            self._step(deals, follow_ups)
        measures, worth = measure(self.view, deals), deals.game.worth.take(places)
        is_handed_over = (worth >= _HEAVY) & ~takes_trick & (self.view.holder == self.view.seat)
        cost = measures["cost"] - CAUTION * worth * is_handed_over
        return measures | {"cost": cost, "takes_trick": takes_trick, "trick_points": points}

    def _our_points(self, deals: Deals) -> Array:
        game, piles = deals.game, deals.piles[:, list(self.rules.side(self.view.seat))]
        bonuses = count(piles & game.bonus).sum(axis=0, dtype=np.int64)
        return (points_in(game, piles) - game.bonus_points * bonuses).sum(axis=0)


class MoonTrial(InPlayTrial):
    def shortlist(self) -> list[Action]:
        return [*MOON_CHOICES]

    def play_out(self, actions: list[Action], rows: Array) -> Measures:
        return side_by_side([measure(self.view, self.deals.select(rows), moon=str(action)) for action in actions])

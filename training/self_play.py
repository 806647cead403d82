"""Examples for the networks: a choice, and what each of its candidates turned out to cost."""

import numpy as np

from hearts_learn.coach.playout.dealing import at_first_lead, hand_over, shuffled_deals, usual_passes
from hearts_learn.coach.playout.features import choice_to_pass, choices_to_play
from hearts_learn.coach.playout.masks import BIT, NO_CARD, lowest, mask_of, place_of, remove
from hearts_learn.coach.playout.policy import is_open
from hearts_learn.coach.playout.stakes import costs
from hearts_learn.coach.playout.tally import tally
from hearts_learn.rules.passing import directions_at, seats_on

DEALS = 1500
TURNS_STUDIED = 10  # of the cards in a deal
PASSES_STUDIED = 600


class Examples:
    def __init__(self, game, rng):
        self.game, self.rng, self.rules = game, rng, game.rules
        self.hands, self.kitty = shuffled_deals(game, DEALS, rng)
        self.dealer = int(rng.integers(self.rules.players))
        ways = directions_at(self.rules.players)
        self.offsets = (seats_on(ways[rng.integers(len(ways))], self.rules.players),) * self.rules.pass_size
        self.moon_rate = 0.0

    def one_of_each_kind(self):
        yield self._pass_choice(self.hands[0, 0], 1)
        deals = at_first_lead(self.game, self.hands, self.kitty, self.dealer)
        for _ in range(3 * self.rules.holders):
            legal = deals.legal()
            yield from choices_to_play(deals, legal, is_open(deals, legal))
            deals.play(place_of(lowest(legal)).astype(np.intp))

    def gather(self, policy, temperature):
        passes = usual_passes(policy, self.game, self.hands, self.offsets)
        yield self._study_pass(policy, passes)
        if self.rules.cycle != ("hold",) and self.rng.random() < 0.75:
            hand_over(self.hands, passes, self.offsets)
        deals = at_first_lead(self.game, self.hands, self.kitty, self.dealer)
        cards = self.rules.holders * (self.rules.cards_each - 1)
        studied = self.rng.choice(cards, TURNS_STUDIED, replace=False)
        for turn in range(cards + self.rules.holders):
            policy.exchange_kitty(deals)
            legal = deals.legal()
            choices = choices_to_play(deals, legal, is_open(deals, legal))
            if turn in studied and choices:
                yield from self._study_cards(policy, deals, choices)
            places = place_of(lowest(legal)).astype(np.intp)
            for choice in choices:
                places[choice.rows] = self._explore(policy, choice, temperature)
            deals.play(places)
        self.moon_rate = tally(deals, self._no_totals).shot.any(axis=0).mean()

    @property
    def _no_totals(self):
        return (0,) * self.rules.players

    def _explore(self, policy, choice, temperature):
        scores = policy.scores(choice) + temperature * self.rng.gumbel(size=choice.places.shape)
        best = np.where(choice.places & NO_CARD == NO_CARD, -np.inf, scores).argmax(axis=0)
        return choice.places[best, np.arange(len(best))]

    def _costs(self, policy, deals, seats):
        policy.finish(deals)
        return costs(self.game, self._no_totals, tally(deals, self._no_totals))[seats, np.arange(len(deals))]

    def _study_cards(self, policy, deals, choices):
        # A card may be two candidates at once, and is played out only once.
        tries = [np.where(c.places & NO_CARD == NO_CARD, -1, c.rows * 64 + c.places) for c in choices]
        distinct = np.unique(np.concatenate([codes[codes >= 0] for codes in tries]))
        branches = deals.select(distinct // 64)
        seats = branches.mover.copy()
        is_dummy = seats == self.rules.players
        seats[is_dummy] = 1 - branches.leader[is_dummy] if self.game.declarer is None else self.game.declarer
        branches.play(distinct % 64)
        cost = self._costs(policy, branches, seats)
        for choice, codes in zip(choices, tries, strict=True):
            yield choice, cost[np.searchsorted(distinct, codes)]

    def _pass_choice(self, hand, left):
        unplayed = np.full(len(hand), mask_of(self.rules.pack))
        return choice_to_pass(self.game, np.arange(len(hand)), hand, unplayed, left, self.offsets[0])

    def _study_pass(self, policy, passes):
        """Seat 0 keeps to its usual pass up to one card, tries each candidate there, and goes on as usual."""
        nth = int(self.rng.integers(len(self.offsets)))
        hand = self.hands[:, 0, :PASSES_STUDIED].copy()
        for bits in passes[:nth, 0, :PASSES_STUDIED]:
            remove(hand, bits)
        choice = self._pass_choice(hand[0], len(self.offsets) - nth)
        candidate, rows = np.nonzero(choice.places & NO_CARD != NO_CARD)
        hands, tried, hand = self.hands[..., rows], passes[..., rows], hand[:, rows].copy()
        tried[nth, 0] = BIT[choice.places[candidate, rows]]
        remove(hand, tried[nth, 0])
        unplayed = np.full(len(rows), mask_of(self.rules.pack))
        tried[nth + 1 :, 0] = policy.cards_to_give(self.game, hand, unplayed, self.offsets[nth + 1 :])
        hand_over(hands, tried, self.offsets)
        cost = np.zeros(choice.places.shape)
        cost[candidate, rows] = self._costs(
            policy, at_first_lead(self.game, hands, self.kitty[:, rows], self.dealer), 0
        )
        return choice, cost

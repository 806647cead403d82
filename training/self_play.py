"""Examples for the networks: a choice, and what each of its candidates turned out to cost."""

from dataclasses import replace

import numpy as np

from hearts_learn.coach.playout.dealing import at_first_lead, hand_over, shuffled_deals, usual_passes
from hearts_learn.coach.playout.deals import MOON_SIGNS
from hearts_learn.coach.playout.features import choice_to_pass, choices_to_play
from hearts_learn.coach.playout.masks import BIT, NO_CARD, count, lowest, mask_of, place_of, remove
from hearts_learn.coach.playout.policy import is_open
from hearts_learn.coach.playout.stakes import costs
from hearts_learn.coach.playout.tally import tally
from hearts_learn.rules.passing import directions_at, seats_on

DEALS = {"plain": 8000, "any": 3000}  # a round plays one game, and there are many to meet
TURNS_STUDIED = 12  # of the cards in a deal
SHARE_STUDIED = 0.4  # of the deals, at such a turn
PASSES_STUDIED = 0.2
FAR_BEHIND = 1.5  # points
ALL_TRIED = 0.2  # the share of choices in which even such candidates are played out
# A player who searches finds moons that the networks miss, so they learn to fear one as if it cost this much more.
MOON_FEAR = 2.0


class Examples:
    def __init__(self, game, rng):
        self.game, self.rng, self.rules = game, rng, game.rules
        self.hands, self.kitty = shuffled_deals(game, DEALS["plain" if game.is_plain else "any"], rng)
        self.dealer = int(rng.integers(self.rules.players))
        ways = directions_at(self.rules.players)
        self.offsets = (seats_on(ways[rng.integers(len(ways))], self.rules.players),) * self.rules.pass_size
        self.moon_rate = 0.0

    def one_for_each_network(self):
        yield self._pass_choice(self.hands[0, 0], 1)
        deals = at_first_lead(self.game, self.hands, self.kitty, self.dealer)
        while deals.rounds_left:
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
            if turn in studied:
                some = choices_to_play(deals, legal, self._worth_study(deals, legal))
                if some := [choice for each in some if len((choice := self._in_doubt(policy, each)).rows)]:
                    yield from self._study_cards(policy, deals, some)
            places = place_of(lowest(legal)).astype(np.intp)
            for choice in choices:
                places[choice.rows] = self._explore(policy, choice, temperature)
            deals.play(places)
        self.moon_rate = tally(deals, self._no_totals).shot.any(axis=0).mean()

    @property
    def _no_totals(self):
        return (0,) * self.rules.players

    def _worth_study(self, deals, legal):
        """Some deals, and all with a moon under way. That goes by what all have seen, so it biases no choice."""
        is_under_way = (count(deals.moon_takers) == 1) & (deals.moon_signs[MOON_SIGNS.index("point_tricks")] > 1)
        return is_open(deals, legal) & (is_under_way | (self.rng.random(len(deals)) < SHARE_STUDIED))

    def _in_doubt(self, policy, choice):
        """Without most of the candidates that are far behind, and without the deals in which that leaves one card."""
        scores = np.where(choice.places & NO_CARD == NO_CARD, -np.inf, policy.scores(choice))
        behind = scores.max(axis=0) - scores
        is_tried = behind < FAR_BEHIND * np.where(self.rng.random(len(choice.rows)) < ALL_TRIED, 100, 1)
        kept = np.flatnonzero((is_tried & (choice.places != choice.places.max(0, where=is_tried, initial=0))).any(0))
        places = np.where(is_tried, choice.places, np.uint8(NO_CARD))[:, kept]
        return replace(
            choice, rows=choice.rows[kept], suits=choice.suits[kept], facts=choice.facts[:, kept], places=places
        )

    def _explore(self, policy, choice, temperature):
        scores = policy.scores(choice) + temperature * self.rng.gumbel(size=choice.places.shape)
        best = np.where(choice.places & NO_CARD == NO_CARD, -np.inf, scores).argmax(axis=0)
        return choice.places[best, np.arange(len(best))]

    def _costs(self, policy, deals, seats):
        policy.finish(deals)
        result = tally(deals, self._no_totals)
        cost = costs(self.game, self._no_totals, result)
        cost += MOON_FEAR * (result.shot.any(axis=0) & (cost > 0))
        return cost[seats, np.arange(len(deals))]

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
        some = int(PASSES_STUDIED * self.hands.shape[-1])
        hand = self.hands[:, 0, :some].copy()
        for bits in passes[:nth, 0, :some]:
            remove(hand, bits)
        choice = self._in_doubt(policy, self._pass_choice(hand[0], len(self.offsets) - nth))
        candidate, studied = np.nonzero(choice.places & NO_CARD != NO_CARD)
        rows = choice.rows[studied]
        hands, tried, hand = self.hands[..., rows], passes[..., rows], hand[:, rows].copy()
        tried[nth, 0] = BIT[choice.places[candidate, studied]]
        remove(hand, tried[nth, 0])
        unplayed = np.full(len(rows), mask_of(self.rules.pack))
        tried[nth + 1 :, 0] = policy.cards_to_give(self.game, hand, unplayed, self.offsets[nth + 1 :])
        hand_over(hands, tried, self.offsets)
        cost = np.zeros(choice.places.shape)
        cost[candidate, studied] = self._costs(
            policy, at_first_lead(self.game, hands, self.kitty[:, rows], self.dealer), 0
        )
        return choice, cost

"""Sampled deals, played through to the point of a view and weighted by how well they explain that play."""

from dataclasses import dataclass

import numpy as np

from hearts_learn.cards import Cards
from hearts_learn.coach.hidden.inference import likelihood
from hearts_learn.coach.hidden.sampling import Sample
from hearts_learn.coach.playout.deals import Deals
from hearts_learn.coach.playout.game import game_of
from hearts_learn.coach.playout.masks import PLACE, Array, joined, set_of
from hearts_learn.coach.playout.policy import policy_for
from hearts_learn.rules.clues import Clues

_POWERS = (1, 0.85, 0.7, 0.55, 0.4, 0.25)
_LEAST_EFFECTIVE_SHARE = 0.15


@dataclass(frozen=True)
class WeightedDeals:
    deals: Deals
    weights: Array


def weighted_deals(clues: Clues, sample: Sample) -> WeightedDeals:
    """For a view in which the play has begun."""
    deals, weights = at_the_start(clues, sample), np.ones(len(sample))
    policy = policy_for(deals.game)
    for step, play in enumerate(clues.plays):
        # What a hand held before it exchanged the kitty is not sampled, and a dummy's cards show nothing.
        if play.holder not in clues.shown and step >= clues.since(play.holder) and len(deals) > 1:
            weights *= likelihood(policy, deals, play.card)
        deals.play(np.full(len(deals), PLACE[play.card]))
        if clues.exchanger is not None and step + 1 == clues.exchange_step:
            deals.voids[clues.exchanger] = 0
    deals.exchanges_kitty = clues.rules.kitty_exchange and clues.board.kitty_is_waiting
    return WeightedDeals(deals, _tempered(sample.weights, weights))


def _tempered(prior: Array, likelihoods: Array) -> Array:
    """Play that the policy cannot explain would put all the weight on a few deals, so it is believed less."""
    for power in _POWERS:
        weights = prior * likelihoods**power
        weights /= weights.sum()
        if 1 / np.square(weights).sum() >= _LEAST_EFFECTIVE_SHARE * prior.sum() ** 2 / np.square(prior).sum():
            break
    return weights


def at_the_start(clues: Clues, sample: Sample) -> Deals:
    """Every holder has their played cards back. An exchange that is over counts as made before the deal began."""
    board, start, rules = clues.board, clues.boards[0], clues.rules
    hands = sample.hands.copy()
    for holder in range(rules.holders):
        played = Cards([play.card for play in clues.plays if play.holder == holder])
        hands[:, holder] = joined(hands[:, holder], set_of(played, rules.packs)[:, None])
    game = game_of(rules, board.charged, board.declarer)
    deals = Deals(game, hands, sample.face_down, np.full(len(sample), start.leader))
    deals.exchanges_kitty = False
    if board.unknown_rounds:
        deals.skip_rounds(start, sample.gone)
        if board.kitty_taker is not None:
            deals.take(np.full(len(sample), board.kitty_taker), sample.face_down)
    return deals

"""Sampled deals, played through to the point of a view and weighted by how well they explain that play."""

from dataclasses import dataclass

import numpy as np

from hearts_learn.cards import Cards
from hearts_learn.coach.hidden.inference import likelihood
from hearts_learn.coach.hidden.sampling import Sample
from hearts_learn.coach.playout.deals import LANE_FEET, Deals
from hearts_learn.coach.playout.game import game_of
from hearts_learn.coach.playout.masks import PLACE, Array, count, joined, set_of, suit_mask
from hearts_learn.coach.playout.policy import policy_for
from hearts_learn.rules import Board
from hearts_learn.rules.clues import Clues

_POWERS = (0.75, 0.6, 0.45, 0.3)  # even at best, the policy is not quite how anyone plays
_LEAST_EFFECTIVE_SHARE = 0.2
_CARELESS = 0.15  # the share of players who might play any card, so that odd play is soon taken to mean nothing


@dataclass(frozen=True)
class WeightedDeals:
    deals: Deals
    weights: Array


def weighted_deals(clues: Clues, sample: Sample) -> WeightedDeals:
    """For a view in which the play has begun."""
    deals = at_the_start(clues, sample)
    policy, (if_careful, if_careless) = policy_for(deals.game), np.ones((2, clues.rules.holders, len(sample)))
    for step, play in enumerate(clues.plays):
        # What a hand held before it exchanged the kitty is not sampled, and a dummy's cards show nothing.
        if play.holder not in clues.shown and step >= clues.since(play.holder) and len(deals) > 1:
            if_careful[play.holder] *= likelihood(policy, deals, play.card)
            if_careless[play.holder] /= count(deals.legal())
        deals.play(np.full(len(deals), PLACE[play.card]))
        if clues.exchanger is not None and step + 1 == clues.exchange_step:
            deals.voids[clues.exchanger] = 0
    deals.exchanges_kitty = clues.rules.kitty_exchange and clues.board.kitty_is_waiting
    likelihoods = ((1 - _CARELESS) * if_careful + _CARELESS * if_careless).prod(axis=0)
    return WeightedDeals(deals, _tempered(sample.weights, likelihoods / sample.guessed))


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
        _suppose(board, deals, sample)
        if board.kitty_taker is not None:
            deals.take(np.full(len(sample), board.kitty_taker), sample.face_down)
    return deals


def _suppose(board: Board, deals: Deals, sample: Sample) -> None:
    for holder, suit in board.gone_voids:
        deals.voids[holder] |= suit_mask(suit) & LANE_FEET
    if board.gone_to is not None:
        taker = np.full(len(sample), board.gone_to)
        deals.moon_takers[:] = 0
        deals.take(taker, sample.gone)
        if board.kitty_taker is None and not board.kitty_is_waiting:
            deals.take(taker, sample.face_down)

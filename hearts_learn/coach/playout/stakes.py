"""What the end of a deal is worth to a seat: its points against the others', and its chance to win the match."""

import numpy as np

from hearts_learn.coach.playout.game import Game
from hearts_learn.coach.playout.masks import Array
from hearts_learn.coach.playout.tally import FinalScores, standings

# All in points of a pack worth 26.
_RISE_PER_DEAL = 8.5  # of the highest total
_SPREAD_PER_DEAL = 6.2  # the logistic scale of one deal's luck
_LEAST_SPREAD = 10.0
MATCH_MATTERS_FROM, _MATCH_MATTERS_FULLY = 65.0, 26.0  # distances of the highest total from the target
_MATCH_SHARE = 0.65  # the rest stays with the points, so that a lost or won match is still played well
_LEAST_CHANCE = 0.1
_LOSING_NOW = 13.0  # however slim the chance was, ending the match as a loser is a blunder


def costs(
    game: Game, before: tuple[int, ...], tally: FinalScores, is_settled: bool = False, deals_left: int | None = None
) -> Array:
    """For each seat and deal; low is good. Early in a match, taking one more point costs 1.

    Once the cards are settled, only the match is left to play for, however far off its end.
    """
    scale, start = game.scale, np.array(before)[:, None]
    margin = standings(game.rules, tally.totals - start) * scale
    margin -= margin.mean(axis=0)
    is_over = tally.winners.any(axis=0)
    left = np.inf if deals_left is None else deals_left
    distance = min((game.rules.target - max(before)) * scale, _MATCH_MATTERS_FULLY + left * _RISE_PER_DEAL)
    nearness = is_settled or np.interp(distance, [_MATCH_MATTERS_FULLY, MATCH_MATTERS_FROM], [1, 0])
    if not nearness and not is_over.any():
        return margin
    chance_before, spread = _chances(game, start, left + 1)
    chance = np.where(
        is_over, tally.winners / _sides_among(game, tally.winners), _chances(game, tally.totals, max(left, 1))[0]
    )
    # Scaled so that a small change in chance costs as much as the points that would cause it.
    for_match = (chance_before - chance) * np.maximum(spread, _LEAST_SPREAD) / np.maximum(chance_before, _LEAST_CHANCE)
    share = _MATCH_SHARE * np.where(is_over, 1, nearness)
    return (1 - share) * margin + share * for_match + _LOSING_NOW * (is_over & ~tally.winners)


def _sides_among(game: Game, seats: Array) -> Array:
    return np.maximum(seats.sum(axis=0) / len(game.rules.side(0)), 1)


def _chances(game: Game, totals: Array, most_deals: float) -> tuple[Array, Array]:
    """Each side's chance to win from these totals, and how far luck can still move them."""
    rules = game.rules
    deals_left = np.maximum((rules.target - totals.max(axis=0)) * game.scale / _RISE_PER_DEAL, 0) + 0.75
    spread = _SPREAD_PER_DEAL * np.sqrt(np.minimum(deals_left, most_deals))
    standing = standings(rules, totals) * game.scale
    odds = np.exp((standing.min(axis=0) - standing) / spread)
    return odds / odds.sum(axis=0) * len(rules.side(0)), spread

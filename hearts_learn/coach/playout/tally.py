"""The scores of played-out deals, in the rule book's order. Arrays are (seats, deals)."""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np

from hearts_learn.cards import Card
from hearts_learn.coach.playout.deals import ALL_HEARTS, QUEEN, Deals
from hearts_learn.coach.playout.game import Game
from hearts_learn.coach.playout.masks import Array, count, joined, mask_of, set_of
from hearts_learn.rules import Rules
from hearts_learn.rules.scoring import moon_cards, moon_value


@dataclass(frozen=True)
class FinalScores:
    scores: Array
    shot: Array
    totals: Array
    winners: Array  # all False while the match goes on


def tally(
    deals: Deals, totals: tuple[int, ...], bids: Array | int = 0, moon: str | None = None, is_last: bool = False
) -> FinalScores:
    """A shooter who may choose is taken to add, unless that loses the match."""
    game, rules = deals.game, deals.game.rules
    piles = deals.piles[:, : rules.players]
    if rules.teams == "pooled":
        piles = joined(piles, _partners(piles))
    needed = set_of(moon_cards(rules), rules.packs)[:, None, None]
    shot = (piles & needed == needed).all(axis=0) & bool(game.moon)

    def under(moon: str) -> FinalScores:
        points = _penalties(deals, piles, shot, moon)
        if rules.no_tricks_bonus:
            has_none = deals.trick_takers & game.scorers[: rules.players, None] == 0
            points -= rules.no_tricks_bonus * (has_none & ~shot.any(axis=0))
        scores = _with_extras(game, piles, points) + bids
        return after(rules, totals, scores, shot, wins_outright=moon == "wins", is_last=is_last)

    moon = moon or rules.moon
    if moon not in ("choice", "add_unless_losing"):
        return under(moon)
    added = under("add")
    loses = shot.any(axis=0) & added.winners.any(axis=0) & (added.winners != _sides(rules, shot)).any(axis=0)
    if not loses.any():
        return added
    subtracted = vars(under("subtract"))
    return FinalScores(**{name: np.where(loses, subtracted[name], value) for name, value in vars(added).items()})


def after(
    rules: Rules,
    before: tuple[int, ...],
    scores: Array,
    shot: Array,
    wins_outright: bool = False,
    is_last: bool = False,
) -> FinalScores:
    totals = scores + np.array(before)[:, None]
    if rules.exact_target != "none":
        totals = np.where(totals == rules.target, rules.target // 2 if rules.exact_target == "halve" else 0, totals)
    standing = standings(rules, totals)
    winners = (standing == standing.min(axis=0)) & (is_last | (totals.max(axis=0) >= rules.target))
    if rules.tie == "play_on":
        winners &= winners.sum(axis=0) == len(rules.side(0))
    if wins_outright:
        winners = np.where(shot.any(axis=0), _sides(rules, shot), winners)
    return FinalScores(scores, shot, totals, winners)


def standings(rules: Rules, points: Array) -> Array:
    """The points that each seat's side is ranked by."""
    return points + _partners(points) if rules.teams == "individual" else points


def _partners(by_seat: Array) -> Array:
    return np.roll(by_seat, by_seat.shape[-2] // 2, axis=-2)


def _sides(rules: Rules, seats: Array) -> Array:
    return seats if rules.teams == "none" else seats | _partners(seats)


def points_in(game: Game, piles: Array) -> Array:
    alike: defaultdict[int, list[Card]] = defaultdict(list)
    for card, points in game.points.items():
        alike[points].append(card)
    total = np.zeros(piles.shape[1:], np.int64)
    for points, cards in alike.items():
        total += count(piles & mask_of(cards)).sum(axis=0, dtype=np.int64) * points
    return total


def _penalties(deals: Deals, piles: Array, shot: Array, moon: str) -> Array:
    game, rules = deals.game, deals.game.rules
    points = points_in(game, piles)
    if moon == "reverse":
        return points - 2 * shot * points_in(game, piles & (ALL_HEARTS | QUEEN))
    reward = shot.any(axis=0) * np.int64(moon_value(rules, game.charged))
    if rules.sun:
        reward *= 1 + (count(deals.trick_takers) == 1)
    points *= ~shot
    if moon == "subtract":
        points -= reward * shot
    if moon == "add":
        points += reward * ~shot
    return points


def _with_extras(game: Game, piles: Array, points: Array) -> Array:
    rules = game.rules
    if rules.bonus:
        points = points - game.bonus_points * count(piles & game.bonus).sum(axis=0, dtype=np.int64)
    if rules.doubler:
        factor = game.factor(rules.doubler)
        doubled = points * 2 * factor
        if rules.lone_doubler:
            is_alone = piles[0] & ~game.doubler & (ALL_HEARTS | game.penalties | game.bonus) == 0
            doubled = np.where(is_alone, points - rules.lone_doubler * factor, doubled)
        points = np.where(piles[0] & game.doubler != 0, doubled, points)
    return points

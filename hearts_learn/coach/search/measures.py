"""What one seat wants to know about each played-out deal. Every array's last axis runs over the deals."""

import numpy as np

from hearts_learn.coach.playout.deals import QUEEN, Deals
from hearts_learn.coach.playout.masks import Array
from hearts_learn.coach.playout.stakes import costs
from hearts_learn.coach.playout.tally import tally
from hearts_learn.rules import View

Measures = dict[str, Array]  # "cost", and the fields of Evidence


def measure(view: View, deals: Deals, bids: Array | None = None, moon: str | None = None) -> Measures:
    """`bids` is what each seat pays for the dummy, where the view's auction is not over."""
    game, board, rules = deals.game, view.board, view.rules
    if bids is None:
        bids = np.array([board.highest_bid * (seat == game.declarer) for seat in range(rules.players)])[:, None]
    result = tally(deals, board.totals, bids, moon, is_last=board.deals_left == 0)
    side = list(rules.side(view.seat))
    ours = np.bitwise_or.reduce(deals.piles[0, side])
    shoots, has_won = result.shot[side].any(axis=0), result.winners[view.seat]
    return {
        "cost": costs(game, board.totals, result, is_settled=moon is not None, deals_left=board.deals_left)[view.seat],
        "takes_trick": np.zeros(len(deals), bool),
        "trick_points": np.zeros(len(deals)),
        "takes_queen": ours & QUEEN != 0,
        "takes_bonus": ours & game.bonus != 0,
        "takes_doubler": ours & game.doubler != 0,
        "shoots": shoots,
        "other_shoots": result.shot.any(axis=0) & ~shoots,
        "match_won": has_won,
        "match_lost": result.winners.any(axis=0) & ~has_won,
        "points_by_seat": result.scores,
    }


def side_by_side(parts: list[Measures]) -> Measures:
    return {name: np.concatenate([part[name] for part in parts], axis=-1) for name in parts[0]}

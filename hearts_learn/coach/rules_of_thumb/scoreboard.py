"""What points do to a match that may end with this deal: ending it is right only for the side that then wins."""

from math import tanh

from hearts_learn.cards import Card
from hearts_learn.coach.situation import Situation

# In points of a pack worth 26: more than the queen, so that it is better to take her than to lose at once.
_WORTH_OF_THE_MATCH = 20.0
# Of the points still to be taken: how far they may move one side against another, and what a careful player takes.
_SWING, _OWN_SHARE = 0.5, 0.12
_SURE_AT_MOST = 0.5  # the chance that a total reaches the target, until it has


class Scoreboard:
    def __init__(self, here: Situation, totals: list[int], points_left: int) -> None:
        self.here, self._totals, self._points_left = here, totals, points_left

    def cost(self, card: Card, takers: dict[int, float]) -> float:
        """Of the trick with this card in it. Below zero if that brings a win nearer."""
        points = self.here.worth(*self.here.on_table, card)
        return -_WORTH_OF_THE_MATCH * sum(chance * self._outlook(taker, points) for taker, chance in takers.items())

    def _outlook(self, taker: int, points: int) -> float:
        """From -1 for a match lost with this deal to 1 for one won. It is 0 if the match goes on."""
        here, rules = self.here, self.here.rules
        scorers = rules.scorer(taker) if taker < rules.players else ()
        totals = [total + points * (seat in scorers) for seat, total in enumerate(self._totals)]
        left = max(self._points_left - max(points, 0), 0)
        short = rules.target + (rules.exact_target != "none") - max(totals)
        is_over = short <= 0 or here.view.board.deals_left == 0
        ends = 1.0 if is_over else min(_SURE_AT_MOST, _OWN_SHARE * left / short) * (left >= short)
        standings = totals
        if rules.teams == "individual":
            standings = [sum(totals[member] for member in rules.side(seat)) for seat in range(rules.players)]
        lead = min(standings[rival] for rival in here.rivals) - standings[here.view.seat]
        return ends * tanh(lead / (_SWING * left + 0.5))


def scoreboard(here: Situation) -> Scoreboard | None:
    """None if this deal's points cannot end the match."""
    rules, board = here.rules, here.view.board
    whole = here.worth(*rules.penalty_cards) if board.charged else rules.total_points
    if max(board.totals) + whole + board.highest_bid < rules.target and board.deals_left != 0:
        return None
    piles = here.view.piles
    totals = [
        total + sum(here.worth(*piles[member]) for member in rules.scorer(seat))
        for seat, total in enumerate(board.totals)
    ]
    if board.declarer is not None:
        totals[board.declarer] += board.highest_bid
    in_play = (*here.out, *here.cards, *here.on_table)
    left = sum(max(here.worth(card), 0) for card in in_play)
    return Scoreboard(here, totals, left) if max(totals) + left >= rules.target or board.deals_left == 0 else None

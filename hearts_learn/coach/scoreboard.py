"""Where a seat stands in the match, with the penalties taken so far in this deal."""

from dataclasses import dataclass

from hearts_learn.coach.situation import Situation


@dataclass(frozen=True)
class Scoreboard:
    here: Situation

    def standing(self, seat: int) -> int:
        here, side = self.here, self.here.rules.side(seat)
        totals = sum(here.view.totals[member] for member in side) // len(here.rules.scorer(seat))
        return totals + sum(map(self._taken, {here.rules.scorer(member) for member in side}))

    def running_total(self, seat: int) -> int:
        return self.here.view.totals[seat] + self._taken(self.here.rules.scorer(seat))

    def _taken(self, scorer: tuple[int, ...]) -> int:
        view, doubler = self.here.view, self.here.rules.doubler
        cards = [card for seat in scorer for card in view.piles[seat]]
        times = 1 if doubler not in cards else 4 if doubler in view.charged else 2
        return times * self.here.worth(*cards)

    @property
    def nearest_rival(self) -> int:
        """The opponent with the lowest total."""
        return min(self.here.rivals, key=self.standing)

    @property
    def is_in_front(self) -> bool:
        return self.standing(self.here.view.seat) < self.standing(self.nearest_rival)

    @property
    def place(self) -> str:
        own, rival = self.standing(self.here.view.seat), self.standing(self.nearest_rival)
        return "ahead" if own < rival else "level" if own == rival else "behind"

    @property
    def is_last_deal(self) -> bool:
        return self.here.view.board.deals_left == 0

    def is_near_the_end(self, seat: int) -> bool:
        """Whether this deal's points could take the seat to the target, and that would decide anything."""
        rules = self.here.rules
        return not self.is_last_deal and 0 < rules.target - self.here.view.totals[seat] <= rules.total_points

    def may_reach_the_end(self, seat: int) -> bool:
        """The same, by the points that are still to be taken."""
        here = self.here
        left = sum(max(here.worth(card), 0) for card in (*here.cards, *here.out, *here.on_table))
        return self.is_near_the_end(seat) and self.running_total(seat) + left >= here.rules.target

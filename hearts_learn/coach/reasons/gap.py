"""Where the difference between two choices comes from, deal by deal."""

from collections.abc import Iterable

from hearts_learn.cards import Card
from hearts_learn.coach.playout.masks import PLACE, Array
from hearts_learn.coach.search.tracing import Trace


class Gap:
    """Each share is what the better choice saves in that way, in points of a pack worth 26. They add up to `whole`."""

    def __init__(self, better: Trace, worse: Trace, bonus_worth: float) -> None:
        self._better, self._worse = better, worse
        mean, margin = better.mean, worse.margin - better.margin

        def differs(measure: str) -> Array:
            found: Array = better.measures[measure] != worse.measures[measure]
            return found

        shoots = better.measures["shoots"] | worse.measures["shoots"]
        other_shoots = ~shoots & (better.measures["other_shoots"] | worse.measures["other_shoots"])
        doubles = ~shoots & ~other_shoots & differs("takes_doubler")
        self._is_quiet = ~(shoots | other_shoots | doubles)
        self.whole = mean(worse.measures["cost"] - better.measures["cost"])
        self.match = self.whole - mean(margin)
        self.shoot, self.stop, self.doubler = (mean(margin * deals) for deals in (shoots, other_shoots, doubles))
        bonus = better.measures["takes_bonus"] * 1.0 - worse.measures["takes_bonus"]
        self.bonus = self._quiet(bonus * bonus_worth)
        self.points = self._quiet(margin) - self.bonus
        # These three are parts of `points`. The rest of it is what the opponents take.
        self.now = self._quiet(worse.now - better.now)
        self.later = self._quiet((worse.points - better.points).sum(axis=0))
        self.partner = self._quiet(worse.partners - better.partners)

    def saved_on(self, cards: Iterable[Card]) -> float:
        """The part of `later` that these cards of the seat's would have won."""
        places = sorted({PLACE[card] for card in cards})
        return self._quiet((self._worse.points[places] - self._better.points[places]).sum(axis=0))

    def _quiet(self, values: Array) -> float:
        return self._better.mean(values * self._is_quiet)

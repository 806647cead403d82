"""The search's choices in the order that the coach gives them."""

from dataclasses import replace
from functools import lru_cache

from hearts_learn.cards import Card, Cards
from hearts_learn.coach.options import NOISE, Option
from hearts_learn.coach.search import search
from hearts_learn.coach.situation import Situation
from hearts_learn.coach.taught import departures_of_a_card, departures_of_a_pass, departures_of_a_shooter
from hearts_learn.rules import View

# The most that a choice may seem to lose, and still tie with the best.
_TIE = {"play": 0.2, "pass": 0.4}
_TRIFLE = 0.1  # the networks' own habits move a figure by this much, however many deals are played
# From this chance of a moon the maxims for ducking no longer hold, and from the next a shooter's do.
_MOON_IN_VIEW, _SHOOTING = 0.15, 0.5


@lru_cache(maxsize=64)  # a plan looks back at the seat's earlier turns
def ranked(view: View, seed: int, effort: float) -> tuple[Option, ...]:
    """Best first, with one option for each set of equal cards."""
    groups: list[Option] = []
    for option in search(view, seed, effort):
        if not (isinstance(option.action, Card) and any(option.action in group.equals for group in groups)):
            groups.append(option)
    best = _as_taught(view, groups)
    rest = (replace(each, loss=max(round(each.loss - best.loss, 6), 0.0)) for each in groups if each is not best)
    return (replace(best, loss=0.0, error=0.0), *rest)


def _as_taught(view: View, groups: list[Option]) -> Option:
    tied = [each for each in groups if each.loss <= min(_TIE.get(view.phase, -1), max(NOISE * each.error, _TRIFLE))]
    if len(tied) < 2 or view.holder != view.seat:
        return groups[0]
    here, evidence = Situation(view), groups[0].evidence
    if view.phase == "play" and evidence.shoots >= _SHOOTING:
        return min(tied, key=lambda each: departures_of_a_shooter(here, Card(each.action)))
    if max(max(each.evidence.shoots, each.evidence.other_shoots) for each in tied) >= _MOON_IN_VIEW:
        return groups[0]
    if view.phase == "pass":
        return min(tied, key=lambda each: departures_of_a_pass(here, Cards(each.action)))
    return min(tied, key=lambda each: departures_of_a_card(here, Card(each.action)))

"""The steady bot's card: the one whose likely cost on this trick is least, less the danger that it gets rid of."""

from hearts_learn.cards import Card
from hearts_learn.coach.rules_of_thumb.danger import danger, guarding
from hearts_learn.coach.rules_of_thumb.forecast import Forecast
from hearts_learn.coach.rules_of_thumb.moon_watch import moon_watch
from hearts_learn.coach.rules_of_thumb.scoreboard import scoreboard
from hearts_learn.coach.situation import Situation

_COST_OF_THE_LEAD = 0.25
_REAL_THREAT = 0.25


def steady_card(here: Situation) -> Card:
    forecast, moon, match = Forecast(here), moon_watch(here), scoreboard(here)
    # In a moon the points are wiped out or handed round, so the usual fears count for less.
    usual = 1 - moon.threat if moon else 1.0
    is_idle_dummy = here.rules.dummy == "auction" and here.holder != here.view.seat

    def cost(card: Card) -> float:
        best = here.trick_with(card).winning
        takers = forecast.takers(best) if best else {}
        ours = sum(chance for taker, chance in takers.items() if here.is_ours(taker))
        points = _points(here, card) + (forecast.points_to_come(best.card) if best else 0.0)
        total = ours * (points * here.scale + _COST_OF_THE_LEAD)
        if match:
            total += usual * match.cost(card, takers)
        if is_idle_dummy:
            # The dummy's tricks score for nobody, so its high cards are no burden.
            return total - (1 - ours - takers.get(here.holder, 0.0)) * 0.5 * points * here.scale
        if moon and best:
            total += moon.cost(card, best, takers)
        if here.is_heavy(card) or here.worth(card) < 0:
            total -= (
                usual * (1 - ours) * here.worth(card) * here.scale / here.rules.players
            )  # the table's average moves
        return total + usual * (_cost_of_leading(here, card) - _relief(here, card))

    return min(here.view.legal, key=lambda card: (cost(card), card.order))


def has_high_stakes(here: Situation) -> bool:
    """Whether the card may decide a moon, or how the match ends."""
    moon = moon_watch(here)
    return (moon is not None and moon.threat >= _REAL_THREAT) or scoreboard(here) is not None


def _points(here: Situation, card: Card) -> float:
    points: float = here.worth(*here.on_table, card)
    if here.rules.doubler and here.rules.doubler in (*here.on_table, card):
        points += here.worth(*here.view.piles[here.view.seat]) + 3 / here.scale
    return points


def _relief(here: Situation, card: Card) -> float:
    """What it is worth to be rid of the card."""
    relief = danger(here, card)
    if here.worth(card) < 0:
        return relief
    if card.suit == here.trick.suit:
        relief += 0.7 * guarding(here, card)  # this is what a guard was kept for
    if len(here.cards) == 2 or here.holder != here.view.seat:
        relief *= 0.5  # only one trick can follow; or it is a shared dummy's card, and may yet trouble the other side
    return relief if here.trick else 0.45 * relief


def _cost_of_leading(here: Situation, card: Card) -> float:
    if here.trick:
        return 0.0
    if any(here.is_heavy(other) or here.heavy_below(other) for other in here.held_in[card.suit]):
        return 0.8
    return -1.0 if any(map(here.is_heavy, here.out_above(card))) else 0.0

"""The steady bot's card: the one whose likely cost on this trick is least, less the danger that it gets rid of."""

from math import prod

from hearts_learn.cards import Card
from hearts_learn.coach.rules_of_thumb.danger import danger
from hearts_learn.coach.situation import Situation
from hearts_learn.rules import Play
from hearts_learn.rules.scoring import moon_cards

_COST_OF_THE_LEAD = 0.25
# A side that has this share of the moon's points, with no one else on the score, is taken to be shooting.
_LOOKS_LIKE_A_MOON = 0.68
_WORTH_OF_A_STOP = 14.0


def steady_card(here: Situation) -> Card:
    shooter = _suspected_shooter(here)
    return min(here.view.legal, key=lambda card: (_cost(here, card, shooter), card.order))


def _cost(here: Situation, card: Card, shooter: int | None) -> float:
    best = here.trick_with(card).winning
    holds = _chance_to_hold(here, best) if best else 0.0
    ours = holds if best and here.is_ours(here.taker(best)) else _chance_partner_overtakes(here, holds)
    points = here.worth(*here.on_table, card) + (_points_to_come(here, best.card) if best else 0.0)
    if here.rules.doubler and here.rules.doubler in (*here.on_table, card):
        points += here.worth(*here.view.piles[here.view.seat]) + 3 / here.scale
    cost = ours * (points * here.scale + _COST_OF_THE_LEAD)
    if here.rules.dummy == "auction" and here.holder != here.view.seat:
        # The dummy's tricks score for nobody, so its high cards are no burden.
        wasted = holds if best and best.holder == here.holder else 0.0
        return cost - (1 - ours - wasted) * 0.5 * points * here.scale
    if shooter is not None and best is not None:
        return cost + _moon_cost(here, card, shooter, here.taker(best), holds)
    return cost - danger(here, card) * (0.45 if not here.trick else 1.0) + _cost_of_leading(here, card)


def _cost_of_leading(here: Situation, card: Card) -> float:
    if here.trick:
        return 0.0
    if any(here.is_heavy(other) or here.heavy_below(other) for other in here.held_in[card.suit]):
        return 0.8
    return -1.0 if any(map(here.is_heavy, here.out_above(card))) else 0.0


def _share(here: Situation, holder: int, card: Card) -> float:
    """Roughly the chance that this holder has a card that is still out."""
    if holder in here.open_hands:
        return float(card in here.open_hands[holder])
    if card.suit in here.voids[holder] or card not in here.unseen:
        return 0.0
    hidden = [other for other in here.voids if other != here.holder and other not in here.open_hands]
    return 1 / sum(card.suit not in here.voids[other] for other in hidden)


def _chance_of_none(here: Situation, holder: int, cards: list[Card]) -> float:
    return prod(1 - _share(here, holder, card) for card in cards)


def _chance_to_hold(here: Situation, best: Play) -> float:
    """That no one overtakes, if each plays under the card where they can."""
    below, above = here.out_below(best.card), here.out_above(best.card)
    wants_it = here.worth(*here.on_table, best.card) < 0
    chance = 1.0
    for holder in here.still_to_play:
        if here.rules.dummy == "shared" and here.trick and here.taker(best) == here.view.seat:
            continue  # we play the dummy's card too, so its win would be ours
        must = 1.0 if wants_it else _chance_of_none(here, holder, below)
        chance *= 1 - must * (1 - _chance_of_none(here, holder, above))
    return chance


def _chance_partner_overtakes(here: Situation, holds: float) -> float:
    later = here.still_to_play
    if here.rules.dummy == "shared" and here.trick:
        return (1 - holds) * bool(later)
    return (1 - holds) * sum(map(here.is_ours, later)) / len(later) if later else 0.0


def _points_to_come(here: Situation, winning: Card) -> float:
    """What those still to play are likely to add, by discarding or by playing under the winning card."""
    suit, total = list(here.out_in[winning.suit]), 0.0
    elsewhere = [card for card in here.out if card.suit != winning.suit and here.worth(card) > 0]
    under = [card for card in here.out_below(winning) if here.worth(card) > 0]
    for holder in here.still_to_play:
        discard = _likely_gift(here, holder, elsewhere)
        total += _chance_of_none(here, holder, suit) * discard + 1.5 * _likely_gift(here, holder, under)
    return total


def _likely_gift(here: Situation, holder: int, cards: list[Card]) -> float:
    """The expected cost of the dearest of these cards that the holder has."""
    expected, has_no_dearer = 0.0, 1.0
    for card in sorted(cards, key=here.worth, reverse=True):
        share = _share(here, holder, card)
        expected += has_no_dearer * share * here.worth(card)
        has_no_dearer *= 1 - share
    return expected


def _suspected_shooter(here: Situation) -> int | None:
    seat = here.lone_taker
    if seat is None or here.is_ours(seat):
        return None
    whole = sum(here.rules.points.get(card, 0) for card in moon_cards(here.rules))
    return seat if sum(here.points_taken.values()) >= _LOOKS_LIKE_A_MOON * whole else None


def _moon_cost(here: Situation, card: Card, shooter: int, taker: int, holds: float) -> float:
    """Against a shooter: get a point to anyone else, and keep the high cards that may yet do it."""
    needed = moon_cards(here.rules)
    has_points = any(other in needed for other in (*here.on_table, card))
    if has_points and taker not in here.rules.scorer(shooter):
        is_safe = not any(holder in here.rules.scorer(shooter) for holder in here.still_to_play)
        stops = 1.0 if is_safe or not here.out_above(card) else 0.3 * holds
        return -_WORTH_OF_A_STOP * stops - 0.1 * danger(here, card)
    return 0.05 * card.rank + 0.5 * (card in needed) - (danger(here, card) if here.is_heavy(card) else 0.0)

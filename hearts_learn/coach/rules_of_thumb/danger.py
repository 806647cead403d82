"""How much trouble a card promises if it stays in the hand, on the scale of a 26-point pack."""

from hearts_learn.cards import Card
from hearts_learn.coach.situation import Situation

# Each lower card of the suit lets a dangerous one wait out one more round.
_LEFT_BY_A_GUARD = 0.62


def danger(here: Situation, card: Card) -> float:
    """Below zero for a card worth keeping."""
    exposed = _LEFT_BY_A_GUARD ** len(here.guards(card))
    worth = here.worth(card) * here.scale
    below, above = len(here.out_below(card)), len(here.out_above(card))
    height = below / (below + above) if below + above else 0.0
    if worth < 0:
        return worth * 0.3
    if here.is_heavy(card):
        return worth * (0.35 + 0.4 * exposed) + height
    suit_cost = 1.7 if worth else 1.0
    captures = here.worth(*here.heavy_below(card)) * here.scale
    trouble = 2.2 * suit_cost * height * (0.35 + 0.65 * exposed) + 0.35 * captures * exposed**0.6 + 0.25 * worth
    trouble += 0.01 * card.rank + _shortness(here, card) - _use(here, card) + 2.0 * (card == here.rules.doubler)
    return float(trouble)


def _shortness(here: Situation, card: Card) -> float:
    """An empty suit is a way to throw away other cards."""
    return 0.7 / len(here.held_in[card.suit]) if here.out_in[card.suit] else 0.0


def _use(here: Situation, card: Card) -> float:
    """What the card is good for: guarding a dangerous card above it, or catching the bonus card below it."""
    prize = -min((here.worth(other) for other in here.out_below(card)), default=0) * here.scale
    catching = 0.2 * max(prize, 0.0)
    if here.heavy_below(card):
        return catching
    is_under_heavy = any(here.is_heavy(other) for other in here.out_above(card))
    return catching + guarding(here, card) + 0.8 * is_under_heavy


def guarding(here: Situation, card: Card) -> float:
    """What the card is worth as a guard of a dangerous one above it."""
    if here.is_heavy(card) or here.heavy_below(card):
        return 0.0
    higher = (other for other in here.held_in[card.suit] if other.rank > card.rank)
    guarded = next((other for other in higher if here.is_heavy(other) or here.heavy_below(other)), None)
    return 4.0 * _LEFT_BY_A_GUARD ** (len(here.guards(guarded)) - 1) if guarded else 0.0

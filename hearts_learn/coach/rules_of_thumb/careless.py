"""The two weak bots: one that chooses by chance, and one with a learner's habits."""

from random import Random

from hearts_learn.cards import Card, Cards
from hearts_learn.coach.rules_of_thumb.steady import steady
from hearts_learn.coach.situation import Situation
from hearts_learn.rules import Action, View
from hearts_learn.rules.decisions import MOON_CHOICES, allowed_bids
from hearts_learn.rules.passing import directions_at

_HOW_OFTEN_BY_HABIT = 0.7
# A bid drawn from all 27 would cost more than the rest of the deal.
_BIDS_CONSIDERED = 4


def at_random(view: View, chance: Random) -> Action:
    rules = view.rules
    match view.phase:
        case "call":
            return " ".join(chance.choices(directions_at(rules.players), k=rules.pass_size))
        case "pass":
            return Cards(chance.sample(rules.passable(view.hand), rules.pass_size))
        case "bid":
            return chance.choice(allowed_bids(view.board)[:_BIDS_CONSIDERED])
        case "charge":
            cards = Cards([card for card in rules.chargeable if card in view.hand and chance.random() < 0.5])
            return cards[:1] if rules.charging == "one" else cards
        case "discard":
            return Cards(chance.sample(view.cards_to_choose_from, rules.kitty_size)).sorted()
        case "moon":
            return chance.choice(MOON_CHOICES)
    card: Card = chance.choice(view.legal)
    return card


def beginner(view: View, chance: Random) -> Action:
    """Knows the rules and fears points, but does not count or look ahead."""
    if chance.random() >= _HOW_OFTEN_BY_HABIT:
        return steady(view)
    here = Situation(view)
    match view.phase:
        case "pass":  # points first, however low or well guarded
            ranked = sorted(
                view.rules.passable(view.hand), key=lambda card: (here.worth(card), card.rank), reverse=True
            )
            return Cards(ranked[: view.rules.pass_size])
        case "play":
            return _by_habit(here)
        case "charge":
            return Cards()
        case "bid":
            return 0
    return steady(view)


def _by_habit(here: Situation) -> Card:
    """Spends low cards first, and throws away points before the high cards that will win them."""
    legal = here.view.legal
    if here.trick and legal[0].suit != here.trick.suit:
        return max(legal, key=lambda card: (here.worth(card), card.rank))
    return min(legal, key=lambda card: (here.is_heavy(card), card.rank))

"""How likely a player is to have chosen the card that they did, with each hand that they might hold."""

from functools import cache

import numpy as np

from hearts_learn.cards import Card
from hearts_learn.coach.playout.candidates import key_cards
from hearts_learn.coach.playout.deals import Deals
from hearts_learn.coach.playout.features import choices_to_play
from hearts_learn.coach.playout.masks import CARD_AT, NO_CARD, PLACE, Array, count
from hearts_learn.coach.playout.policy import Policy, is_open

# Chosen by hand. People do not play as the policy does, so all three err towards believing less.
TEMPERATURE = 0.7  # in points
WHIM = 0.1  # the share of choices put down to chance
NEARNESS = 0.75  # how much of a card's likelihood reaches the next rank


def likelihood(policy: Policy, deals: Deals, card: Card) -> Array:
    """For each deal, up to a factor that is the same in all."""
    legal = deals.legal()
    chances = 1 / count(legal).astype(np.float32)
    kinship = _kinship(card, key_cards(deals.game.rules), NEARNESS)
    for choice in choices_to_play(deals, legal, is_open(deals, legal)):
        scores = policy.scores(choice) / np.float32(TEMPERATURE)
        scores -= (choice.places & NO_CARD == NO_CARD) * np.float32(1000)
        odds = np.exp(np.maximum(scores - scores.max(axis=0), -30))
        chosen = (odds * kinship.take(choice.places)).sum(axis=0) / odds.sum(axis=0)
        chances[choice.rows] = WHIM * chances[choice.rows] + (1 - WHIM) * chosen
    return chances


@cache
def _kinship(card: Card, keys: tuple[Card | None, ...], nearness: float) -> Array:
    """How much a wish to play the card at each place explains this one. A key card is like no other."""
    kinship = np.zeros(64, np.float32)
    for place, other in CARD_AT.items():
        if other.suit == card.suit and card not in keys and other not in keys:
            kinship[place] = nearness ** abs(other.rank - card.rank)
    kinship[PLACE[card]] = 1
    return kinship

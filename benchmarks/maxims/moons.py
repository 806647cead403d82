"""Which hands shoot the moon, when the networks play every seat."""

import numpy as np

from benchmarks.maxims.of_passing import HEARTS, ranks
from benchmarks.maxims.twins import GAME, RULES, WAYS, pass_from
from hearts_learn.coach.playout.dealing import at_first_lead, hand_over, shuffled_deals
from hearts_learn.coach.playout.masks import count
from hearts_learn.coach.playout.policy import policy_for
from hearts_learn.coach.playout.tally import tally

TOP_HEARTS = ranks("H", "QKA")


def _after_the_pass(way, size, rng):
    hands, kitty = shuffled_deals(GAME, size, rng)
    hand_over(hands, np.stack([pass_from(hand, way) for hand in hands[0]], axis=1), (WAYS[way],) * RULES.pass_size)
    deals = at_first_lead(GAME, hands.copy(), kitty, dealer=0)
    policy_for(GAME).finish(deals)
    return hands[0].ravel(), tally(deals, (0,) * RULES.players).shot.ravel()


def moons(size):
    """For each kind of hand after the pass, whether each such hand shot the moon."""
    rng = np.random.default_rng(0)
    hands, shot = map(np.concatenate, zip(*(_after_the_pass(way, size, rng) for way in WAYS), strict=True))
    hearts, has_the_top = hands & HEARTS, count(hands & TOP_HEARTS) == 3
    is_solid = hearts & ranks("H", "23456789") == 0
    is_high = count(hands & sum(ranks(suit, "QKA") for suit in "CDHS")) >= 6
    kinds = {
        "any hand": np.ones(len(hands), bool),
        "6 cards from Q up, no heart below 10": is_high & is_solid,
        "6 cards from Q up, a lower heart, up to 4 hearts": is_high & ~is_solid & (count(hearts) <= 4),
        "A♥ K♥ Q♥ in 6 hearts or more": has_the_top & (count(hearts) >= 6),
    }
    return {name: shot[fits] for name, fits in kinds.items()}

"""Twin deals: the same cards played twice by the coach's networks, with one change to the first seat's pass."""

from dataclasses import dataclass

import numpy as np

import hearts_learn as hl
from hearts_learn.coach.playout.dealing import at_first_lead, hand_over, shuffled_deals
from hearts_learn.coach.playout.features import choice_to_pass
from hearts_learn.coach.playout.game import game_of
from hearts_learn.coach.playout.masks import BIT, NO_CARD, lowest, mask_of
from hearts_learn.coach.playout.policy import policy_for
from hearts_learn.coach.playout.tally import tally

RULES = hl.variant("classic")
GAME = game_of(RULES)
WAYS = {"left": 1, "across": 2, "right": 3}
NOTHING = np.uint64(0)
TOP_SPADES = mask_of(hl.Cards("QS KS AS"))
SLIPS = 0.25  # the share of a careless player's cards that are chosen at random


@dataclass(frozen=True)
class Outcome:
    """Of each deal, for the first seat."""

    points: np.ndarray  # against the table's average, so that anyone's moon counts
    receiver_shoots: np.ndarray


def deals_with(fits, wanted, rng):
    """Hands, as (1, seats, deals), of which the first seat's fits. `fits` takes an array of hands."""
    found = []
    while sum(each.shape[-1] for each in found) < wanted:
        hands, _ = shuffled_deals(GAME, 50_000, rng)
        found.append(hands[..., fits(hands[0, 0]) != 0])
    return np.concatenate(found, axis=-1)[..., :wanted]


def pass_from(hand, way, send=NOTHING, keep=NOTHING):
    """(cards, deals) bits: the networks' pass, given that it has to send these cards and to keep those."""
    hand, rows, given = hand.copy(), np.arange(len(hand)), []
    unplayed = np.full(len(hand), mask_of(RULES.pack))
    for left in range(RULES.pass_size, 0, -1):
        choice = choice_to_pass(GAME, rows, hand, unplayed, left, WAYS[way])
        choice.places[BIT.take(choice.places) & keep != 0] |= NO_CARD
        given.append(np.where(hand & send, lowest(hand & send), BIT.take(policy_for(GAME).pick(choice))))
        hand &= ~given[-1]
    return np.array(given)


def played(hands, way, own_pass, is_careless=False):
    """Careless opponents pass every top spade that they are dealt, and slip at the same moments in both twins."""
    hands, size, rng = hands.copy(), hands.shape[-1], np.random.default_rng(0)
    others = [pass_from(hand, way, send=TOP_SPADES if is_careless else NOTHING) for hand in hands[0, 1:]]
    hand_over(hands, np.stack([own_pass, *others], axis=1), (WAYS[way],) * RULES.pass_size)
    deals = at_first_lead(GAME, hands, np.zeros((1, size), np.uint64), dealer=RULES.players - 1)
    while deals.rounds_left:
        places = policy_for(GAME).next_cards(deals)
        if is_careless:
            at_random = ((BIT[:, None] & deals.legal() != 0) * (1 + rng.random((len(BIT), size)))).argmax(axis=0)
            places = np.where((deals.mover != 0) & (rng.random(size) < SLIPS), at_random, places)
        deals.play(places)
    result = tally(deals, (0,) * RULES.players)
    return Outcome(result.scores[0] - result.scores.mean(axis=0), result.shot[WAYS[way]])


def gap(worse, better):
    """The mean of the differences in points, and its standard error."""
    gaps = np.concatenate([one.points - other.points for one, other in zip(worse, better, strict=True)])
    return gaps.mean(), gaps.std(ddof=1) / len(gaps) ** 0.5

import random
from collections import Counter

import numpy as np
import pytest

import hearts_learn as hl
from hearts_learn.coach.hidden.sampling import sample
from hearts_learn.coach.playout.masks import cards_in
from hearts_learn.rules.clues import Clues
from tests.rules.strategies import random_rules, random_states


def hands_drawn(view, size=300):
    drawn = sample(Clues(view), size, np.random.default_rng(0))
    holders = range(view.rules.holders)
    return [[cards_in(drawn.hands[:, holder, at]) for holder in holders] for at in range(len(drawn))], drawn.weights


@pytest.mark.parametrize("seed", range(40))
def test_the_clues_hold_for_the_true_hands_and_for_every_sampled_one(seed):
    rules = random_rules(random.Random(seed))
    for match in list(random_states(rules, seed))[::9]:
        if match.deal.phase != "play":
            continue
        view = match.view(match.deal.to_act)
        clues, (deals, _) = Clues(view), hands_drawn(view, 4)
        for hands in (match.deal.hands, *deals):
            assert hands[view.seat].sorted() == view.hand.sorted()
            assert list(map(len, hands)) == list(map(len, match.deal.hands))
            assert not Counter(card for cards in (*hands, view.board.played) for card in cards) - Counter(rules.pack)
            for holder in set(range(rules.holders)) - set(clues.shown):
                assert not set(hands[holder]) & clues.lacks(holder)


def test_a_passed_card_stays_where_it_went_and_a_void_stays_a_void():
    hand, history = "5C 6C 2D 3D 4D 5D 2H 3H 4H 2S 3S 4S", "2C 3C KD 4C"
    view = hl.position("classic", hand, "7D", history, passing="left", passed="QS AH KH")
    for hands in hands_drawn(view)[0]:
        assert {"QS", "AH", "KH"} <= set(hands[1]) and not hands[2].of_suit("C")
    known = hl.knowledge(view)
    assert known.voids[2] == ("C",) and known.chances("queen of spades") == (0, 1, 0, 0)
    assert "QS" in known.out and "KD" not in known.out and "5C" not in known.out
    assert sum(known.chances("AS")) == pytest.approx(1, abs=0.01) and known.chances("AC")[2] == 0


def test_with_nothing_known_a_card_is_as_likely_in_each_hand():
    view = hl.Match.new(seed=1).view(0)
    card = next(card for card in view.rules.pack if card not in view.hand)
    deals, weights = hands_drawn(view, 1500)
    shares = np.array([[card in hand for hand in hands] for hands in deals]).T @ weights / weights.sum()
    assert shares == pytest.approx([0, 1 / 3, 1 / 3, 1 / 3], abs=0.04)

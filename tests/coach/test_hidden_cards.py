import random
from collections import Counter
from itertools import product

import numpy as np
import pytest

import hearts_learn as hl
from hearts_learn.coach.hidden.by_odds import SuitOdds, draw_by_odds
from hearts_learn.coach.hidden.likely_deals import likely_sample
from hearts_learn.coach.hidden.sampling import sample
from hearts_learn.coach.playout.masks import cards_in
from hearts_learn.rules.clues import Clues
from tests.rules.strategies import random_rules, random_states


def hands_drawn(view, size=300, draw=likely_sample):
    drawn = draw(Clues(view), size, np.random.default_rng(0))
    holders = range(view.rules.holders)
    return [[cards_in(drawn.hands[:, holder, at]) for holder in holders] for at in range(len(drawn))], drawn.weights


@pytest.mark.parametrize("seed", range(44))
def test_the_clues_hold_for_the_true_hands_and_for_every_sampled_one(seed):
    rules = random_rules(random.Random(seed)) if seed < 40 else hl.variant(["classic", "three-player"][seed % 2])
    for match in list(random_states(rules, seed))[::9]:
        if match.deal.phase != "play":
            continue
        view = match.view(match.deal.to_act)
        clues, deals = Clues(view), hands_drawn(view, 3)[0] + hands_drawn(view, 2, sample)[0]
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


def test_deals_are_drawn_as_often_as_their_odds_say():
    rng, room = np.random.default_rng(0), [2, 1, 2]
    suits = [SuitOdds(np.array(at), rng.random((len(at), 3)), rng.random((3, 4))) for at in ([0, 3, 5], [], [33, 40])]
    suits[0].by_card[1, 2] = 0
    odds = {}
    for first, last in product(product(range(3), repeat=3), product(range(3), repeat=2)):
        if [(first + last).count(place) for place in range(3)] == room:
            masks, product_of_odds = [0, 0, 0], 1
            for suit, places in ((suits[0], first), (suits[2], last)):
                product_of_odds *= np.prod([suit.by_length[place, places.count(place)] for place in range(3)])
                for nth, place in enumerate(places):
                    product_of_odds *= suit.by_card[nth, place]
                    masks[place] |= 1 << int(suit.cards[nth])
            odds[tuple(masks)] = product_of_odds
    drawn = Counter(map(tuple, draw_by_odds(suits, room, 40_000, rng).T.tolist()))
    assert all(odds[deal] for deal in drawn)
    expected = np.array(list(odds.values())) / sum(odds.values())
    assert [drawn[deal] / 40_000 for deal in odds] == pytest.approx(expected, abs=0.008)


def test_no_deal_is_drawn_from_cards_that_do_not_fit():
    only_the_first = SuitOdds(np.array([0, 1]), np.array([[1.0, 0, 0]] * 2), np.ones((3, 3)))
    assert draw_by_odds([only_the_first], [1, 1, 0], 5, np.random.default_rng(0)) is None


@pytest.mark.parametrize("name", ["classic", "spot"])
@pytest.mark.parametrize(("passing", "giver"), [("left", 3), ("across", 2), ("right", 1)])
def test_whoever_passed_three_middle_diamonds_is_seldom_left_with_a_low_one(name, passing, giver):
    hand = "2C 5C 6C 7D 8D 9D 2H 3H 4H 2S 3S 4S 5S"
    read = hl.position(name, hand, passing=passing, passed="AH KH AC", received="7D 8D 9D")
    assert hl.knowledge(read).chances("4D")[giver] < 0.2
    assert hl.knowledge(hl.position(name, hand)).chances("4D")[giver] == pytest.approx(1 / 3, abs=0.05)


def test_reading_finds_the_true_hands_more_often_than_counting_alone():
    gains = []
    for seed in range(12):
        match = hl.Match.new(seed=seed)
        for _ in range(4):
            match = match.act(hl.bot("strong")(match.view(match.deal.to_act)))
        view, hands = match.view(match.deal.to_act), match.deal.hands
        known = hl.knowledge(view)
        truths = [(card, seat) for seat in range(4) for card in hands[seat] if card in known.out.without(view.passed)]
        gains.append(np.mean([known.chances(card)[seat] for card, seat in truths]) - 1 / 3)
    assert np.mean(gains) > 0.015

"""Faults that players report in other Hearts programs."""

import pytest

import hearts_learn as hl
from tests.rules.strategies import random_states
from tests.rules.tables import dealt, play, reasons, table


@pytest.mark.parametrize("seed", range(4))
def test_the_two_of_clubs_opens_a_deal_with_no_pass(seed):
    *_, fourth = (match for match in random_states(hl.Rules(target=500), seed, deals=4) if not match.deal.steps)
    deal = fourth.deal
    assert (len(fourth.deals), deal.setup.passing, deal.phase) == (4, "hold", "play")
    assert ("2C" in fourth.view(deal.to_act).hand, str(deal.legal)) == (True, "2C")


@pytest.mark.parametrize("options", [{}, {"queen_breaks_hearts": True}, {"hearts_before_queen": True}])
@pytest.mark.parametrize("first_trick", ["AC 2C", "3C KC 4C"], ids=["led", "discarded"])
def test_the_queen_may_be_the_last_card_though_hearts_are_unbroken(first_trick, options):
    hands = ("AC QS", "2C 2H") if first_trick == "AC 2C" else ("3C QS", "KC 4C")
    assert reasons(play(table(*hands, first_trick_points=False, **options), first_trick)) == {"QS": None}


@pytest.mark.parametrize("taken", ["QS 2H 3H 4H", "♥23456789TJQKA", "QS ♥23456789TJQK"])
def test_only_all_26_points_are_a_moon(taken):
    scores = hl.score("windows", [taken, "rest", "", ""])
    points = len(hl.Cards(taken)) + 12 * ("QS" in taken)
    assert (scores, scores.shooters) == ((points, 26 - points, 0, 0), ())


def test_a_moon_less_the_jack_of_diamonds_is_still_a_moon_and_16_points_are_not():
    rules = hl.variant("omnibus").but(moon="add")
    assert hl.score(rules, ["rest", "", "", ""]) == (-10, 26, 26, 26)
    assert hl.score(rules, ["QS 2H 3H 4H", "rest", "", ""]) == (16, 0, 0, 0)


@pytest.mark.parametrize("name", ["classic", "windows"])
def test_a_tie_for_second_is_no_draw(name):
    scores = hl.score(name, ["QS", "rest", "", ""], totals=[93, 32, 45, 20])
    assert (scores.totals, scores.winners) == ((106, 45, 45, 20), (3,))


def test_the_jack_of_diamonds_is_remembered_after_a_reload():
    taken = play(table("AD 2H", "JD 3H", bonus="JD", moon="none"), "AD JD")
    loaded = hl.loads(hl.dumps(taken))
    assert "JD" in loaded.view(0).taken[0]
    assert hl.loads(hl.dumps(play(loaded, "2H 3H"))).totals == (-10, 2)


def test_a_hand_of_nothing_but_penalty_cards_may_play_any_to_the_first_trick():
    hands = ["♣23456789TJQKA", "QS ♥3456789TJQKA", "♦23456789TJQKA", "2H ♠23456789TJKA"]
    match = dealt(hl.variant("windows").but(passing="hold"), hands).act("2C")
    assert match.deal.legal == hl.Cards(hands[1]).sorted()
    assert reasons(play(match, "QS 2D"))["2H"] == "no_points_first_trick"

"""Who leads first, and which cards may be played."""

import pytest

from tests.rules.tables import act, assert_reads_well, play, reasons, refused, table

OPENING, FOLLOW, UNBROKEN = "opening_card", "follow_suit", "hearts_not_broken"
NO_POINTS, CHARGED, FORCED = "no_points_first_trick", "charged_card", "forced_queen"


def test_the_lowest_club_in_a_hand_must_be_led_though_the_kitty_has_a_lower():
    match = table("5C 2H", "3C 9C", "4C 2D", kitty="2C", opening="lowest_club")
    assert match.deal.to_act == 1
    assert reasons(match) == {"3C": None, "9C": OPENING}


def test_only_the_first_lead_must_be_a_club():
    match = play(table("2C 3D 4D", "AC 3C 2D", "4C 2H 5D", opening="lowest_club"), "2C AC 4C")
    assert reasons(match) == {"3C": None, "2D": None}


@pytest.mark.parametrize(("dealer", "leader"), [(2, 0), (0, 2), (1, 2)])
def test_of_two_lowest_clubs_the_one_nearest_the_dealers_left_leads(dealer, leader):
    assert table("2C", "2H", "2C", packs=2, opening="lowest_club", dealer=dealer).deal.to_act == leader


def test_with_no_club_dealt_the_dealers_left_leads_any_card():
    match = table("2D 2H", "3D 3S", "4D 4S", kitty="2C", opening="lowest_club", dealer=0)
    assert match.deal.to_act == 1
    assert reasons(match) == {"3D": None, "3S": None}


def test_the_opener_is_found_after_the_pass():
    match = act(table("2C 2H", "3C 3H", opening="lowest_club", passing="left", pass_size=1), "2C", "3H")
    assert (match.deal.to_act, list(match.deal.legal)) == (1, ["2C"])


def test_the_dealers_left_leads_within_the_restrictions():
    match = table("2C 4D 5D", "3C 2D 2H", dealer=0)
    assert match.deal.to_act == 1
    assert reasons(match) == {"3C": None, "2D": None, "2H": UNBROKEN}


def test_with_no_queen_taker_the_lowest_spade_holder_leads_any_card():
    match = table("QS 2C", "3S 3C", opening="queen_taker")
    assert match.deal.to_act == 1
    assert reasons(match) == {"3C": None, "3S": None}


@pytest.mark.parametrize(("hands", "kitty"), [(("2S 2H", "QS 3H", "AS 4H"), ""), (("2S 2H", "3S 3H", "AS 4H"), "QS")])
def test_whoever_took_the_queen_face_up_or_down_leads_the_next_deal(hands, kitty):
    match = table(*hands, kitty=kitty, opening="queen_taker", hearts_lead="any_time", moon="none")
    match = play(match, ["2S", hands[1][:2], "AS 4H 2H 3H"]).next_deal()
    assert match.deal.setup.queen_takers == (2,)
    assert match.deal.to_act == 2


def test_of_two_queen_takers_the_one_nearest_the_dealers_left_leads():
    match = table("QS", "2S", "QS", packs=2, opening="queen_taker", queen_takers=(0, 2), dealer=0)
    assert match.deal.to_act == 2


def test_a_player_follows_suit_or_else_plays_any_card():
    match = play(table("2C 2D 3D", "3C AC 2H", "QS 3H 4D"), "2C")
    assert reasons(match) == {"3C": None, "AC": None, "2H": FOLLOW}
    assert reasons(play(match, "3C")) == {"4D": None, "3H": None, "QS": None}


@pytest.mark.parametrize(
    ("discard", "options", "rule"),
    [
        ("3D", {}, UNBROKEN),
        ("3H", {}, None),
        ("QS", {}, UNBROKEN),
        ("QS", {"queen_breaks_hearts": True}, None),
        ("3D", {"queen_breaks_hearts": True}, UNBROKEN),
        ("3D", {"hearts_lead": "any_time"}, None),
        ("3H", {"penalties": "gong-zhu"}, None),
    ],
)
def test_what_breaks_hearts(discard, options, rule):
    match = play(table("2C 2H 2S", "3D 3H QS", **options), ["2C", discard])
    assert reasons(match) == {"2H": rule, "2S": None}


def test_a_hand_of_hearts_may_lead_one():
    assert reasons(table("2H 3H", "2C 3C")) == {"2H": None, "3H": None}


def test_a_face_down_heart_breaks_nothing():
    match = play(table("AC 2H 2S", "2C 3D 4D", kitty="3H"), "AC 2C")
    assert reasons(match)["2H"] == UNBROKEN


@pytest.mark.parametrize(
    ("hand", "is_on", "rule"), [("2H 3H QS", False, UNBROKEN), ("2H 3H QS", True, None), ("2H 2S QS", True, UNBROKEN)]
)
def test_hearts_before_queen(hand, is_on, rule):
    found = reasons(table(hand, "2C 3C 4C", hearts_before_queen=is_on))
    assert (found["2H"], found["QS"]) == (rule, None)


def test_no_points_binds_the_first_trick_only_and_not_the_bonus_or_doubler():
    options = {"penalties": "dirty-nasty", "bonus": "JD", "doubler": "TC"}
    match = table("2S 3S 4S 5S", "TC JD 2H QD", first_trick_points=False, **options)
    assert reasons(play(match, "2S")) == {"TC": None, "JD": None, "QD": NO_POINTS, "2H": NO_POINTS}
    assert reasons(play(match, "2S TC 3S")) == {"JD": None, "QD": None, "2H": None}


def test_no_points_binds_the_leader_and_a_player_who_follows_suit():
    match = table("2S QS", "3S KS", first_trick_points=False, penalties="black-maria")
    assert reasons(match) == {"2S": None, "QS": NO_POINTS}
    assert reasons(play(match, "2S")) == {"3S": None, "KS": NO_POINTS}


def test_a_heart_worth_nothing_is_no_penalty_card():
    match = play(table("2C 3C", "4H 5H", first_trick_points=False, penalties="gong-zhu"), "2C")
    assert reasons(match) == {"4H": None, "5H": NO_POINTS}


def test_the_first_restriction_to_remove_a_card_is_its_reason():
    strict = {"first_trick_points": False, "forced_queen": True}
    assert reasons(table("2D 2H QS", "3D 4D 5D", **strict)) == {"2D": None, "2H": UNBROKEN, "QS": NO_POINTS}
    assert reasons(table("2C 2H QS", "3D 4D 5D", opening="lowest_club", **strict))["2H"] == OPENING
    assert reasons(play(table("2D 4D", "3D 2H", **strict), "2D"))["2H"] == FOLLOW


def test_a_restriction_that_would_leave_no_card_is_skipped_but_the_earlier_ones_stand():
    assert reasons(table("2H QS", "2C 3C", first_trick_points=False)) == {"2H": UNBROKEN, "QS": None}


def test_a_charged_card_is_neither_led_nor_played_to_its_suits_first_trick():
    assert reasons(act(table("2S QS", "3S 2C", charging="one"), "QS", "")) == {"2S": None, "QS": CHARGED}
    match = play(act(table("AS KS 2C", "2S 3S QS", charging="one"), "", "QS"), "AS")
    assert reasons(match) == {"2S": None, "3S": None, "QS": CHARGED}
    assert reasons(play(match, "2S KS")) == {"3S": None, "QS": None}


def test_a_charged_card_is_still_held_back_after_tricks_in_other_suits():
    match = play(act(table("AC AS 2D", "2S 3S QS", charging="one"), "", "QS"), "AC 2S AS")
    assert reasons(match) == {"3S": None, "QS": CHARGED}


def test_a_charged_card_may_be_discarded_and_a_singleton_may_be_led():
    assert reasons(play(act(table("2C 3C", "2S QS", charging="one"), "", "QS"), "2C")) == {"2S": None, "QS": None}
    assert reasons(act(table("2C QS", "3C 2S", charging="one"), "QS", "")) == {"2C": None, "QS": None}


@pytest.mark.parametrize(
    ("trick", "expected"),
    [
        ("2C 3C", {"2D": FORCED, "4S": FORCED, "QS": None}),
        ("2S KS", {"2D": FOLLOW, "4S": FORCED, "QS": None}),
        ("AS 3S", {"2D": FOLLOW, "4S": FORCED, "QS": None}),
        ("2S 3S", {"2D": FOLLOW, "4S": None, "QS": None}),
        ("3D 3C", {"2D": None, "4S": FOLLOW, "QS": FOLLOW}),
    ],
)
def test_the_queen_is_forced_when_she_is_safe(trick, expected):
    match = table("2C 3D 2S AS", "3C 4C 3S KS", "2D 4D 4S QS", forced_queen=True)
    assert reasons(play(match, trick)) == expected | {"4D": expected["2D"]}


def test_the_queen_is_not_forced_on_a_leader_or_without_the_option():
    assert reasons(table("2C QS", "3C 4C", forced_queen=True)) == {"2C": None, "QS": None}
    assert reasons(play(table("3C 4C", "2D QS"), "3C")) == {"2D": None, "QS": None}


def test_the_first_trick_and_a_charge_come_before_the_forced_queen():
    calm = play(table("2C 3C", "2D QS", forced_queen=True, first_trick_points=False), "2C")
    assert reasons(calm) == {"2D": None, "QS": NO_POINTS}
    charged = play(act(table("AS 3C", "2S QS", forced_queen=True, charging="one"), "", "QS"), "AS")
    assert reasons(charged) == {"2S": None, "QS": CHARGED}


def test_a_card_that_is_not_held_or_out_of_turn_is_refused():
    match = table("2C 2H", "3C 3H")
    assert refused(match, "3C") == "not_in_hand"
    assert refused(match, "2H") == UNBROKEN
    assert (match.view(1).why_not("3C").rule, match.view(1).legal) == ("not_your_turn", ())
    passing = table("2C 2H", "3C 3H", passing="left", pass_size=1).view(0)
    assert (passing.why_not("2C").rule, passing.legal) == ("wrong_phase", ())
    assert_reads_well(match.view(1).why_not("3C"))


def test_a_refusal_says_what_to_play():
    refusal = play(table("2C 2D 3D", "3C TC 2H"), "2C").view(1).why_not("2♥")
    assert str(refusal) == "You must follow suit: clubs were led, and your hand still has at least one. Play 3♣ or 10♣."

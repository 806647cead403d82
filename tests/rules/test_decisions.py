"""The order of a deal, passing, charging and the games with a dummy."""

import random

import pytest

import hearts_learn as hl
from tests.rules.strategies import random_action, random_match
from tests.rules.tables import act, as_text, play, reasons, refused, table

FOUR = ("2C 3C 4C", "2D 3D 4D", "2H 3H 4H", "2S 3S 4S")


def received(match):
    return as_text(match.view(seat).received for seat in range(match.rules.players))


def test_the_steps_come_in_order_and_from_the_dealers_left():
    rules = hl.variant("dummy").but(passing="call", charging="any", hand_size=12, kitty_exchange=True)
    steps = [(step.phase, step.seat) for step in random_match(rules, seed=3).deal.steps]
    assert steps[:10] == [("call", 2), *[(phase, seat) for phase in ("pass", "bid", "charge") for seat in range(3)]]
    assert [phase for phase, _ in steps[10:16]] == ["play"] * 4 + ["discard", "play"]
    assert table(*FOUR, passing="left", dealer=1).deal.to_act == 2


def test_the_last_seat_deals_first_and_the_pass_goes_round_its_cycle():
    deals = random_match(hl.variant("classic").but(target=1000), seed=1, deals=5).deals
    assert [deal.setup.dealer for deal in deals] == [3, 0, 1, 2, 3]
    assert [deal.board.passing for deal in deals] == ["left", "right", "across", "hold", "left"]
    assert [deal.steps[0].phase for deal in deals] == ["pass", "pass", "pass", "play", "pass"]


@pytest.mark.parametrize(("way", "to"), [("left", 1), ("right", 5), ("across", 3), ("left2", 2), ("right2", 4)])
def test_where_a_pass_goes(way, to):
    cards = ["2H", "3H", "4H", "5H", "6H", "7H"]
    match = act(table(*cards, passing=way, pass_size=1), *cards)
    assert received(match) == cards[-to:] + cards[:-to]


def test_passes_stay_secret_until_all_are_chosen():
    match = act(table(*FOUR, passing="left", pass_size=1), "2C", "2D", "2H")
    assert (str(match.view(1).hand), received(match)) == ("3D 4D", [""] * 4)
    assert str(match.act("2S").view(1).hand) == "2C 3D 4D"


def test_a_scatter_is_listed_from_the_left_round_to_the_right():
    assert received(act(table(*FOUR, passing="scatter"), *FOUR)) == ["4D 3H 2S", "2C 4H 3S", "3C 2D 4S", "4C 3D 2H"]
    hands = ("2C 3C 4C 5C", "2D 3D 4D 5D", "2H 3H 4H 5H")
    match = act(table(*hands, passing="scatter", pass_size=4), "5C 4C 3C 2C", *hands[1:])
    assert received(match) == ["4D 5D 2H 3H", "4C 5C 4H 5H", "2C 3C 2D 3D"]


@pytest.mark.parametrize("mix_kitty", [False, True])
def test_a_mix_deals_back_what_was_put_in(mix_kitty):
    match = act(table(*FOUR, kitty="AC AD AH AS", passing="mix", mix_kitty=mix_kitty), *FOUR)
    drawn = hl.Cards(match.deal.received)
    assert [len(cards) for cards in match.deal.received] == [3] * 4
    assert (drawn + match.deal.kitty).sorted() == match.rules.pack
    assert (str(match.deal.kitty) != "AC AD AH AS") == mix_kitty
    assert received(match) != list(FOUR)


def test_the_dealer_calls_a_destination_for_each_card_before_anyone_looks():
    match = table(*FOUR, passing="call")
    assert (match.deal.phase, match.deal.to_act, match.view(3).hand) == ("call", 3, ())
    match = act(match, "Left, left, RIGHT", *FOUR)
    assert received(match) == ["4D 2S 3S", "2C 3C 4H", "2D 3D 4S", "4C 2H 3H"]
    assert table(*FOUR, passing="call").act("mix").deal.board.is_mix


@pytest.mark.parametrize("call", ["left", "left left", "left left hold", "mix mix mix", "left left across", "", 3])
def test_a_bad_call_is_refused(call):
    assert refused(table(*FOUR[:3], passing="call"), call) == "call"


def test_a_pass_is_the_right_number_of_ones_own_cards():
    match = table(*FOUR, passing="left", pass_size=2)
    assert [refused(match, cards) for cards in ("", "2C", "2C 3C 4C")] == ["pass_size"] * 3
    assert refused(match, "2C 2D") == "not_in_hand"
    with pytest.raises(hl.CardError, match="2C"):
        match.act("2C 2C")


def test_a_player_who_declines_hands_the_cards_on():
    match = table(*FOUR, passing="left", pass_size=1, pass_optional=True)
    assert received(act(match, "2C", "", "2H", "2S")) == ["2S", "", "2C", "2H"]
    assert received(act(match, "2C", "", "", "")) == ["2C", "", "", ""]
    assert as_text(act(match, "", "", "", "").deal.hands) == list(FOUR)
    across = table(*FOUR, passing="across", pass_size=1, pass_optional=True)
    assert received(act(across, "2C", "2D", "", "2S")) == ["2C", "2S", "", "2D"]


def test_declining_is_offered_only_when_all_the_cards_go_to_one_player():
    for passing in ("scatter", "mix"):
        assert refused(table(*FOUR, passing=passing, pass_optional=True), "") == "pass_size"
    called = table(*FOUR, passing="call", pass_optional=True)
    assert refused(called.act("left left right"), "") == "pass_size"
    assert act(called, "across left2 right2", "").deal.to_act == 1


def test_what_may_be_charged():
    hands = ("TC JD AH QS 2C", "3C 4C 5C 6C 7C")
    one = table(*hands, charging="one", bonus="JD", doubler="TC")
    assert [refused(one, cards) for cards in ("AH QS", "2C", "3C")] == ["one_charge", "not_chargeable", "not_in_hand"]
    assert refused(table(*hands, charging="any"), "JD") == "not_chargeable"
    match = table(*hands, charging="any", bonus="JD", doubler="TC").act("QS AH JD TC")
    assert str(match.view(1).charged) == "TC JD AH QS"
    assert (match.deal.phase, match.deal.to_act) == ("charge", 1)


def test_the_taker_and_not_the_holder_scores_a_charged_card():
    match = act(table("AS 2H", "QS 3H", charging="one"), "", "QS")
    assert play(match, "AS QS 2H 3H").deal.scores == (26, 2)


def test_in_huse_the_player_who_did_not_lead_plays_the_dummy_and_wins_with_either_card():
    match = play(table("5C 2D", "3C 3D", "AC 2H", dummy="shared"), "5C 3C")
    assert (match.deal.to_act, reasons(match)) == (1, {"AC": None, "2H": "follow_suit"})
    assert refused(match, "3D") == "not_in_hand"
    match = play(match, "AC 3D 2D")
    assert (match.deal.tricks[0].winner, match.deal.to_act, str(match.deal.legal)) == (1, 0, "2H")


def test_the_shared_dummy_turns_up_after_the_pass_and_never_opens():
    match = table("5C 2D", "3C 3D", "2C 2H", dummy="shared", passing="left", pass_size=1, opening="lowest_club")
    assert match.view(0).dummy == ()
    match = act(match, "2D", "3D")
    assert (str(match.view(0).dummy), match.deal.to_act, str(match.deal.legal)) == ("2C 2H", 1, "3C")


def test_the_dummys_cards_cannot_be_charged():
    assert refused(table("2C", "3C", "QS", dummy="shared", charging="any"), "QS") == "not_in_hand"


def test_a_bid_is_up_to_26_and_above_any_earlier_one():
    match = table(*FOUR, dummy="auction")
    assert [refused(match, bid) for bid in (27, -1, 2.5, "five", True, None)] == ["bid"] * 6
    assert [refused(match.act(5), bid) for bid in (4, 5)] == ["bid"] * 2
    assert refused(match.act(26), 26) == "bid"
    assert act(match, "۵", 0).view(0).dummy == ()
    view = act(match, "۵", 0, 26).view(0)
    assert (view.bids, view.board.declarer, str(view.dummy)) == ((5, 0, 26), 2, "2S 3S 4S")


@pytest.mark.parametrize(
    ("bids", "holders", "seats"),
    [
        ((3, 0, 0), [0, 1, 3, 2], [0, 1, 0, 2]),
        ((3, 4, 0), [0, 1, 2, 3], [0, 1, 2, 1]),
        ((0, 0, 0), [0, 3, 1, 2], [0, 2, 1, 2]),
    ],
)
def test_the_dummy_sits_opposite_the_highest_bidder_or_else_the_dealer(bids, holders, seats):
    match, rng = act(table(*FOUR, dummy="auction"), *bids), random.Random(0)
    for _ in range(4):
        match = match.act(random_action(match.view(match.deal.to_act), rng))
    plays = match.deal.tricks[0].plays
    assert ([each.holder for each in plays], [each.seat for each in plays]) == (holders, seats)


def test_the_auction_dummy_opens_wins_and_leads_and_its_points_score_for_nobody():
    match = act(table("3C AH", "4D 2H", "5D 3H", "2C 4H", kitty="QS", dummy="auction", opening="lowest_club"), 0, 4, 0)
    assert (match.deal.to_act, str(match.deal.legal)) == (1, "2C")
    assert play(match, "2C 3C 4D 5D AH 2H 3H 4H").deal.phase == "moon"
    match = act(table("2C AH", "4D 2H", "5D 3H", "3C 4H", kitty="QS", dummy="auction"), 0, 4, 0)
    match = play(match, "2C 4D 5D 3C")
    assert (match.deal.tricks[0].winner, match.deal.to_act, match.view(1).kitty) == (None, 1, ())
    assert play(match, "4H AH 2H 3H").deal.scores == (4, 4, 0)


def test_the_dummys_exchange_is_made_by_its_player_in_sight_of_all():
    match = act(table("2C 2D", "4D 2H", "5D 3H", "3C 4H", kitty="QS", dummy="auction", kitty_exchange=True), 0, 4, 0)
    match = play(match, "2C 4D 5D 3C")
    assert (match.deal.phase, match.deal.to_act, str(match.view(0).dummy)) == ("discard", 1, "4H QS")
    assert refused(match, "2H") == "not_in_hand"
    assert str(match.act("QS").view(2).discards) == "QS"


def test_the_shooter_chooses_and_of_partners_the_one_nearest_the_dealers_left():
    hands = ("AH", "2H", "3H", "4H")
    match = play(table(*hands), "AH 2H 3H 4H")
    assert (match.deal.phase, match.deal.to_act, match.deal.scores) == ("moon", 0, None)
    assert refused(match, "QS") == "moon_choice"
    assert (match.act(" Add ").deal.scores, match.act("subtract").deal.scores) == ((0, 4, 4, 4), (-4, 0, 0, 0))
    assert play(table(*hands, teams="pooled", dealer=0), "2H 3H 4H AH").deal.to_act == 2


@pytest.mark.parametrize(("second", "score"), [("2C 3C", -4), ("AC 2C", -8)])
def test_a_sun_needs_every_trick(second, score):
    mine, theirs = hl.Cards(second)
    match = table(f"AH {mine}", f"2H {theirs}", "3H 2D", "4H 3D", sun=True, moon="subtract", hearts_lead="any_time")
    assert play(match, ["AH 2H 3H 4H", second, "2D 3D"]).deal.scores[0] == score


@pytest.mark.parametrize(("teams", "score"), [("pooled", -8), ("individual", -4)])
def test_a_partners_trick_spoils_a_sun_unless_they_pool(teams, score):
    match = table("AH 2C", "2H 2D", "3H AC", "4H 3D", sun=True, moon="subtract", hearts_lead="any_time", teams=teams)
    assert play(match, "AH 2H 3H 4H 2C 2D AC 3D").deal.scores[0] == score


def test_a_trick_won_by_the_auction_dummy_spoils_a_sun():
    match = table(
        "AH 2C", "2H 2D", "3H 3D", "4H AC", sun=True, moon="subtract", hearts_lead="any_time", dummy="auction"
    )
    assert play(act(match, 0, 1, 0), "AH 2H 3H 4H 2C 2D 3D AC").deal.scores == (-4, 1, 0)

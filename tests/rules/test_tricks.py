"""Who wins a trick, with Booster Nines and two packs, and who gets the kitty."""

from tests.rules.tables import act, as_text, play, reasons, refused, table


def winners(match):
    return [trick.winner for trick in match.deal.tricks]


def test_the_highest_card_of_the_suit_led_wins_and_leads():
    match = play(table("KC 2D", "AC 3D", "AH 4D", "TC 5D"), "KC AC AH TC")
    assert (winners(match), match.deal.to_act) == ([1], 1)
    assert as_text(match.view(0).taken) == ["", "KC AC AH TC", "", ""]
    assert winners(play(table("2C", "AS", "AH"), "2C AS AH")) == [0]


def test_a_nine_of_the_suit_led_sends_the_trick_round_again_from_the_same_leader():
    match = play(table("2C AC 2H", "9C 3C 3H", booster_nines=True), "2C 9C")
    assert (winners(match), match.deal.to_act) == ([], 0)
    assert reasons(match) == {"AC": None, "2H": "follow_suit"}
    match = play(match, "AC 3C")
    assert (winners(match), str(match.deal.tricks[0].cards)) == ([0], "2C 9C AC 3C")


def test_the_first_rounds_card_can_win_both_and_the_suit_stays():
    match = play(table("2C AH 2D", "9C 3C 3H", booster_nines=True), "2C 9C")
    assert reasons(match) == {"2D": None, "AH": None}
    assert reasons(play(match, "AH")) == {"3C": None, "3H": "follow_suit"}
    assert winners(play(match, "AH 3C")) == [1]


def test_no_boost_from_another_suit_on_the_last_cards_or_without_the_option():
    assert winners(play(table("2C 2H", "9D 3H", booster_nines=True), "2C 9D")) == [0]
    assert winners(play(table("2C", "9C", kitty="2H", booster_nines=True), "2C 9C")) == [1]
    assert winners(play(table("2C 2H", "9C 3H"), "2C 9C")) == [1]


def test_no_trick_is_boosted_twice():
    assert winners(play(table("2C 9C 2H", "9C 3C 3H", packs=2, booster_nines=True), "2C 9C 9C 3C")) == [1]


def test_both_rounds_of_a_boost_are_the_first_trick():
    match = play(table("9C 2D 2H", "2C 3C 4C", booster_nines=True, first_trick_points=False), "9C 2C")
    assert reasons(match) == {"2D": None, "2H": "no_points_first_trick"}


def test_identical_cards_cancel_for_winning_and_still_score():
    match = play(table("QS", "QS", "2S", kitty="2H", packs=2, moon="none"), "QS QS 2S")
    assert (winners(match), match.deal.scores) == ([2], (0, 0, 27))


def test_a_fully_cancelled_trick_goes_to_the_next_winner_and_the_same_player_leads():
    match = play(table("2C 2D", "2C 3D", "2H AD", packs=2, moon="none"), "2C 2C 2H")
    assert (winners(match), match.deal.to_act, match.view(0).hearts_broken) == ([None], 0, True)
    assert as_text(match.view(0).taken) == ["", "", ""]
    assert play(match, "2D 3D AD").deal.scores == (0, 0, 1)


def test_cards_left_on_the_table_go_to_the_last_winner_or_to_nobody():
    assert play(table("2C 2H", "3C 2H", packs=2, moon="none"), "2C 3C 2H 2H").deal.scores == (0, 2)
    assert play(table("2C 2H", "2C 2H", kitty="QS", packs=2), "2C 2C 2H 2H").deal.scores == (0, 0)


def test_a_cancelled_nine_still_boosts_and_cards_cancel_across_the_rounds():
    match = play(table("9C 3C 2H", "9C 2C 3H", packs=2, booster_nines=True), "9C 9C")
    assert (winners(match), winners(play(match, "3C 2C"))) == ([], [0])
    assert winners(play(table("AC 2C 2H", "9C AC 3H", packs=2, booster_nines=True), "AC 9C 2C AC")) == [1]


def test_a_cancelled_ace_still_forces_the_queen():
    match = play(table("AS 2C", "AS 3C", "2S QS", packs=2, forced_queen=True), "AS AS")
    assert reasons(match) == {"2S": "forced_queen", "QS": None}


def test_a_card_held_twice_is_legal_once():
    assert str(table("2C 2C", "2H 3H", packs=2).deal.legal) == "2C"


def test_the_first_trick_takes_the_kitty_which_only_the_taker_sees_until_the_end():
    match = table("2C AD 2H", "3C 2D 3H", kitty="QS")
    assert as_text(match.view(seat).kitty for seat in (0, 1)) == ["", ""]
    match = play(match, "2C 3C")
    assert as_text(match.view(seat).kitty for seat in (0, 1)) == ["", "QS"]
    assert as_text(match.view(seat).taken[1] for seat in (0, 1)) == ["2C 3C", "2C 3C QS"]
    match = play(match, "2D AD 2H 3H")
    assert str(match.view(0).kitty) == "QS"


def test_the_kitty_scores_and_counts_towards_a_moon():
    assert play(table("2C AH", "3C 2H", kitty="QS"), "2C 3C 2H AH").deal.scores == (2, 13)
    assert play(table("2C 2H", "3C AH", kitty="QS", moon="add"), "2C 3C AH 2H").deal.scores == (15, 0)


def test_under_first_points_the_bonus_card_does_not_win_the_kitty():
    match = table("AC 2S 3D", "JD 3S 2H", kitty="QS", kitty_to="first_points", bonus="JD", moon="none")
    assert play(match, "AC JD 2S 3S").deal.board.kitty_taker is None
    assert play(match, "AC 2H").deal.board.kitty_taker == 0


def test_with_no_points_won_the_kitty_goes_to_the_last_tricks_winner():
    match = table("AC 2D", "2C 3D", kitty="QS", kitty_to="first_points", moon="none")
    assert play(match, "AC 2C 2D 3D").deal.scores == (0, 13)


def test_a_cancelled_trick_wins_no_kitty_but_its_points_do_for_the_next_winner():
    hands = ("2H 2D AS", "2H 3D 2S")
    for kitty_to in ("first_trick", "first_points"):
        match = play(table(*hands, kitty="QS", packs=2, hearts_lead="any_time", kitty_to=kitty_to), "2H 2H")
        assert match.deal.board.kitty_taker is None
        assert play(match, "2D 3D").deal.board.kitty_taker == 1


def test_the_exchange_puts_cards_among_the_takers_tricks():
    match = play(table("2C 2D 3D", "3C 4D 2H", kitty="4C QS", kitty_exchange=True, moon="none"), "2C 3C")
    assert (match.deal.phase, match.deal.to_act, str(match.view(1).hand)) == ("discard", 1, "4C 4D 2H QS")
    assert (refused(match, "2H"), refused(match, "2H 2D")) == ("discard_size", "not_in_hand")
    match = match.act("2H 4D")
    assert (str(match.view(1).hand), match.view(0).discards, match.view(0).hearts_broken) == ("4C QS", (), False)
    assert play(match, "4C 2D QS 3D").deal.scores == (0, 14)


def test_a_suit_shown_out_of_may_be_back_after_the_exchange():
    match = table("2C 2D 3C", "4D 5D 6D", "2H 2S 3S", kitty="4C", kitty_exchange=True, kitty_to="first_points")
    match = play(match, "2C 4D 2S 2D 5D 2H").act("6D")
    assert reasons(match) == {"4C": None}


def test_a_taker_with_no_cards_left_makes_no_exchange():
    match = table("2C 2H", "3C 3H", kitty="QS", kitty_exchange=True, kitty_to="first_points", moon="none")
    assert play(match, "2C 3C 3H 2H").deal.scores == (0, 15)


def test_a_charged_card_may_be_put_down_and_scores_double():
    match = act(table("AC QS", "2C 2D", kitty="3D", kitty_exchange=True, charging="one", moon="none"), "QS", "")
    assert act(match, "AC", "2C", "QS", "3D", "2D").deal.scores == (26, 0)

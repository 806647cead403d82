"""Entering a game at the analysis board, and correcting it."""

import pytest

import hearts_learn as hl
from hearts_learn.practice.links import query_for
from hearts_learn.study import study_of
from tests.screens.analysing import page, played, plays, query, tap, taps_for, three_tricks, type_in, write
from tests.screens.driving import picture, send
from tests.study.games import HAND, OPENING, RULES, TRICKS

QUICK = ("classic",)


@pytest.mark.parametrize(
    "name", [name if name in QUICK else pytest.param(name, marks=pytest.mark.slow) for name in RULES]
)
def test_a_deal_by_any_rules_is_entered_with_the_keys_on_show(name):
    match, board = played(RULES[name]), page(query_for(RULES[name]), "fa")
    for key in taps_for(match):
        shown = picture(board)["board"]
        cards = [each["card"] for suit in shown["suits"] for each in suit["keys"] if each["can"]]
        assert key in (*cards, *(each["key"] for each in (*shown["options"], *shown["other_answers"])))
        assert tap(board, key) is None
    assert board.study == study_of(match) and board.study.deal.scores == match.deal.scores
    assert picture(board)["summary"] and "review" in picture(board)["offers"]


def test_an_impossible_card_is_refused_by_name_and_the_taps_behind_it_go_to_no_one():
    board = three_tricks()
    write(board, "name-3", "Dara")
    assert tap(board, "5D 6D TC 7D 8D") == "10♣ is impossible here: Dara showed out of clubs on trick 3."
    pressed = picture(board)["pressed"]
    assert pressed["left"] == ["TC", "7D", "8D"] and plays(board).endswith("7C 5D 6D")
    assert board.study.deal.entries[pressed["blames"]].value == "9S"


def test_a_card_that_cannot_be_among_several_is_refused_at_its_own_tap():
    board = page()
    type_in(board, HAND)
    assert "3♠" in tap(board, "QS 3S") and picture(board)["board"]["count"] == "1 of 3"
    assert tap(board, "QS AS KH 4S") is None and board.view.passed == hl.Cards("AS KH 4S")
    assert tap(board, "2C") == "2♣ is impossible here: you hold it."


def test_a_card_tapped_while_the_board_asks_who_led_is_not_taken_for_an_answer():
    board = page("pass=hold")
    type_in(board, HAND.replace("9742", "9743"))
    assert "who led" in tap(board, "2C") and "who led" in type_in(board, "2")
    assert type_in(board, " cleo", "2c") is None and board.view.trick.plays[0].holder == 2


@pytest.mark.parametrize("slip", ["2C AC 6X", "2C AC 4C", "hello"])
def test_typing_with_a_slip_enters_none_of_it_and_gets_it_back(slip):
    board = page()
    type_in(board, *OPENING)
    assert type_in(board, slip) and picture(board)["pressed"]["left"] == [f"={slip}"] and plays(board) == ""


def test_typed_cards_complete_those_that_were_tapped():
    board = page()
    tap(board, "AS QS 4S")
    assert type_in(board, "♥K92 ♦873 ♣9742") is None and board.view.hand == hl.Cards(HAND).sorted()


def test_a_hand_or_a_pass_can_be_typed_a_few_cards_at_a_time():
    board = page()
    assert type_in(board, "♠AQ4", "kh 9h 2h") is None and picture(board)["board"]["count"] == "6 of 13"
    assert "2 times" in type_in(board, "8d as") and "not 14" in type_in(board, "♦8732 ♣9742")
    assert type_in(board, "♦873 ♣9742") is None and board.view.hand == hl.Cards(HAND).sorted()
    assert "3♠" in type_in(board, "qs 3s") and picture(board)["board"]["count"] == "0 of 3"
    assert type_in(board, "qs", "as", "kh") is None and board.view.passed == hl.Cards("QS AS KH")
    assert type_in(board, "jc 2c") == "2♣ is impossible here: you hold it."


def test_an_earlier_card_is_corrected_and_the_rest_stay():
    board = three_tricks()
    send(board, "go", line=0, step=5)
    send(board, "edit", how="correct")
    assert "Correcting 6♣" in picture(board)["board"]["prompt"] and tap(board, "3C") is None
    assert plays(board) == " ".join(TRICKS).replace("6C", "3C") and len(board.study.lines) == 1
    assert picture(board)["board"]["step"] == 15
    tap(board, "undo")
    assert plays(board) == " ".join(TRICKS)


def test_two_cards_that_changed_places_take_a_correction_and_one_more_tap():
    board = three_tricks()
    send(board, "go", line=0, step=5)
    send(board, "edit", how="correct")
    tap(board, "8C")
    shown = picture(board)["board"]
    assert shown["prompt"].startswith("8♣ no longer fits") and "8♣ 9♠ 7♣" in shown["waiting"]
    assert tap(board, "6C") is None and plays(board) == "2C AC 8C 5C AD 4D 9D 3D KC 6C 9S 7C"


def test_a_wrong_card_in_the_hand_is_swapped_in_two_taps():
    board = three_tricks()
    tap(board, "start")
    assert "enough cards" in tap(board, "3H") and tap(board, "2H 3H") is None
    assert "3H" in board.view.hand and plays(board) == " ".join(TRICKS)


def test_a_card_is_removed_or_inserted_and_the_rest_can_be_cut():
    board = three_tricks()
    send(board, "go", line=0, step=12)
    send(board, "edit", how="remove")
    assert plays(board).endswith("KC 9S") and picture(board)["board"]["waiting"]
    send(board, "go", line=0, step=12)
    send(board, "edit", how="insert")
    assert tap(board, "8C") is None and plays(board) == " ".join(TRICKS)
    send(board, "go", line=0, step=7)
    send(board, "edit", how="cut")
    assert plays(board) == TRICKS[0]


def test_undo_takes_back_one_tap_even_after_a_reload():
    board = page()
    type_in(board, *OPENING, "2C AC")
    board = page(query(board))
    tap(board, "undo undo undo")
    assert plays(board) == "" and picture(board)["board"]["count"] == "2 of 3"


def test_a_change_of_pass_says_what_it_drops_and_keeps_a_half_picked_hand():
    board = page()
    tap(board, "AS QS")
    send(board, "set", name="passing", value="right")
    assert picture(page(query(board)))["board"]["count"] == "2 of 13"
    type_in(board, HAND)
    assert "to Dan" in picture(board)["board"]["prompt"]
    type_in(board, *OPENING[1:])
    assert "Passed: Q♠ A♠ K♥" in send(board, "set", name="passing", value="hold")
    tap(board, "undo")
    assert board.view.received


def test_totals_reach_the_coach_and_a_slip_stays_in_its_field():
    board = three_tricks()
    write(board, "total-1", " ۸۷ ")
    write(board, "total-2", "4o")
    assert board.view.totals == (0, 87, 0, 0) and plays(board) == " ".join(TRICKS)
    assert picture(board)["slips"] == {
        "total-2": {"text": "4o", "problem": "“4o” is not a total. Give a whole number."}
    }


def test_the_next_deal_keeps_the_names_and_carries_the_totals():
    match = played()
    board = hl.Analysis(match)
    write(board, "name-1", "Bo")
    send(board, "next")
    assert board.view.totals == match.totals and board.view.board.passing == "right" and board.study.names[1] == "Bo"
    assert len(picture(board)["studies"]) == 2

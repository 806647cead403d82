"""The house rules that players of other programs ask for, each worked by hand and followed through the app."""

import json

import pytest

import hearts_learn as hl
from hearts_learn.rules import CLASSIC
from tests.rules.tables import act, assert_reads_well, play, refused, table  # noqa: F401
from tests.screens.driving import picture, send, write_down  # noqa: F401

HEARTS = "♥23456789TJQKA"


def changes(rules):
    return " ".join(sentence.text for sentence in rules.describe(full=False).sentences)


KEEP_SPADES = CLASSIC.but(unpassable="as ks qs")
TOP_SPADES = "♣2345 ♦234 ♥234 ♠QKA"


def test_an_unpassable_card_stays_and_the_table_says_why():
    match = table("QS 2C 3C 4C", "2H 3H 4H 5H", passing="left", unpassable="QS")
    assert refused(match, "QS 2C 3C") == "unpassable"
    assert act(match, "2C 3C 4C", "2H 3H 4H").deal.hands[0] == hl.Cards("2H 3H 4H QS")
    assert json.dumps(picture(hl.Table(match=match)), ensure_ascii=False).count("do not let you pass Q♠") == 1
    assert "These may not be passed: Q♠ K♠ A♠." in changes(KEEP_SPADES)
    with pytest.raises(hl.RulesError, match="pass Q♠"):
        hl.position(KEEP_SPADES, TOP_SPADES, passing="left", received="QS 2C 3C")


def test_a_hand_must_keep_enough_cards_to_pass():
    assert CLASSIC.but(unpassable="♠56789TJQKA") and CLASSIC.but(unpassable=HEARTS, passing="hold")
    with pytest.raises(hl.RulesError, match="unpassable and pass_size") as caught:
        CLASSIC.but(unpassable="♠456789TJQKA")
    assert_reads_well(caught.value)


@pytest.mark.parametrize(("hand", "barred"), [(TOP_SPADES, "QS KS AS"), ("♠23456789TJQKA", "♠23456TJQKA")])
def test_no_bot_and_no_advice_passes_one(hand, barred):
    view = hl.position(CLASSIC.but(unpassable=barred), hand, passing="left")
    advice = hl.advise(view, effort=0.02)
    passes = [hl.bot(name, seed)(view) for name in ("random", "beginner", "steady") for seed in range(4)]
    assert not set(hl.Cards([*passes, *(option.action for option in advice.options)])) & set(hl.Cards(barred))
    assert advice.reasons


NO_TRICKS = CLASSIC.but(no_tricks_bonus=5)


def test_winning_no_trick_takes_points_off_unless_someone_shoots():
    assert hl.score(NO_TRICKS, ["QS", "rest", "2C", ""]) == (13, 13, 0, -5)
    assert hl.score(NO_TRICKS, ["QS", HEARTS, "", ""], no_tricks=[2]) == (13, 13, -5, 0)
    assert hl.score(NO_TRICKS, ["", "rest", "", ""], moon="add") == (26, 0, 26, 26)
    assert hl.score(NO_TRICKS.but(moon="none", teams="pooled"), ["", "rest", "", ""]) == (-5, 26, -5, 26)
    assert hl.score(NO_TRICKS.but(teams="pooled"), ["QS", "rest", "", ""]) == (13, 13, 13, 13)
    for told, complaint in (({}, "empty pile"), ({"no_tricks": [0]}, "Seat 0 took cards")):
        with pytest.raises(hl.RulesError, match=complaint) as caught:
            hl.score(NO_TRICKS, ["QS", HEARTS, "", ""], **told)
        assert_reads_well(caught.value)


def test_the_sheet_asks_who_won_no_trick():
    sheet = hl.Scoreboard(NO_TRICKS)
    assert write_down(sheet, count_0_1=13, card_1=0, no_tricks_3="yes") is None
    assert sheet.totals == (13, 13, 0, -5)

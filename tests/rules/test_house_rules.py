"""The house rules that players of other programs ask for, each worked by hand and followed through the app."""

import json
from dataclasses import replace

import pytest

import hearts_learn as hl
from hearts_learn.practice.puzzles.puzzle import puzzle_at
from hearts_learn.rules import CLASSIC
from tests.rules.strategies import random_match
from tests.rules.tables import act, assert_reads_well, refused, table
from tests.screens.driving import picture, write_down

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


def test_a_match_ends_after_its_last_deal_and_so_does_its_record():
    match = random_match(CLASSIC.but(max_deals=2, hand_size=4), seed=1, deals=9)
    lowest = tuple(seat for seat, total in enumerate(match.totals) if total == min(match.totals))
    assert (len(match.deals), match.winners, hl.loads(hl.dumps(match)).winners) == (2, lowest, lowest)
    assert puzzle_at(match, next(match.deal.states()), ()).view.board.deals_left == 0
    shown = picture(hl.Table(match=replace(match, deals=match.deals[:1])))
    assert shown["subtitle"] == "Deal 1 of 2 · to 100"
    assert "ends after deal 2, or sooner if someone reaches 100" in shown["summary"]["notes"][-1]


def test_a_tie_after_the_last_deal_is_shared_or_played_on():
    rules, taken = CLASSIC.but(max_deals=2), ["QS", "rest", "", ""]
    assert [hl.score(rules, taken, deal=deal).winners for deal in (1, 2)] == [(), (2, 3)]
    assert hl.score(rules.but(tie="play_on"), taken, deal=2).winners == ()
    assert hl.score(rules.but(tie="play_on"), taken, totals=[0, 0, 1, 0], deal=3).winners == (3,)
    with pytest.raises(hl.RulesError, match="ends after deal 2"):
        hl.position(rules, "2D", deal=3)
    sheet = hl.Scoreboard(rules)
    for is_over in (False, True):
        assert write_down(sheet, count_0_1=13, card_1=0) is None
        assert picture(sheet)["is_over"] == is_over


def test_the_coach_knows_that_the_last_deal_decides_the_match():
    for deal, ends in ((1, 0), (2, 1)):
        view = hl.position(CLASSIC.but(max_deals=2), "2D AD", "5D QS 3D", totals=[10, 15, 40, 40], deal=deal)
        evidence = hl.advise(view, effort=0.05).option("AD").evidence
        assert evidence.match_won + evidence.match_lost == pytest.approx(ends)


def test_a_moon_may_need_the_bonus_card():
    rules = hl.variant("omnibus").but(moon="add", moon_needs_bonus=True)
    assert hl.score(rules, ["JD", "rest", "", ""]) == (-10, 26, 0, 0)
    assert hl.score(rules, ["", "rest", "", ""]) == (26, -10, 26, 26)
    assert hl.score(rules.but(packs=2), ["JD", "rest", "", ""]) == (-10, 42, 0, 0)
    assert hl.score(rules.but(removed="JD"), ["", "rest", "", ""]) == (26, 0, 26, 26)
    assert hl.score(rules.but(moon="reverse"), ["JD", "rest", "", ""]) == (-10, -26, 0, 0)
    assert "A moon needs J♦ as well" in changes(rules)


def test_a_moon_may_have_a_fixed_value():
    rules, taken = hl.variant("spot").but(moon_points=50, sun=True, charging="any"), ["", "rest", "", ""]
    assert hl.score(rules, taken, moon="add", charges="AH QS") == (50, 0, 50, 50)
    assert hl.score(rules, taken, moon="subtract", sun=True) == (0, -100, 0, 0)
    assert hl.score(rules.but(moon="reverse"), taken) == (0, -129, 0, 0)
    assert "take 50 points off" in changes(rules)
    assert "raise the moon" not in changes(rules) and "worth as much as" not in changes(rules)

"""Positions in which the coach once chose well and explained badly."""

import pytest

import hearts_learn as hl


def advice_on(*cards, rules="classic", **more):
    return hl.advise(hl.position(rules, *cards, **more))


def test_a_near_certain_moon_is_the_plan_and_the_reason():
    advice = advice_on("AS AC AH KH QH TH 8H 7H 4H 3H 2H", history="2C QC TC JC 6D KD 3D TD")
    assert (advice.plan.aim, advice.concept) == ("shoot", "judge_a_moon") and advice.plan.moon > 0.8
    assert "Go for the moon" in advice.hints[0].say() and "go for the moon" in str(advice.reasons[0])


def test_stopping_a_moon_is_the_first_reason_and_its_price_is_owned():
    advice = advice_on("♠642 ♥K92 ♦7 ♣74", "5H 4H 3H", history="2C AC 5C 9C KC 3C 6C TC AD 2D 5D 9D KD QS 8H 6D")
    assert (advice.plan.aim, advice.concept, advice.plan.moon) == ("stop", "keep_a_stopper", 0)
    assert "to stop the moon" in str(advice.reasons[0]) and "costs you 4 points" in str(advice.reasons[0])


@pytest.mark.parametrize(
    ("hand", "history", "guard"),
    [
        ("QS 3S QH TH 2H JD 6D 3D", "2C 9C JC TC 9D 4D TD 8D TS 9S KS 4S 3C KC 6C 5C 5D 2D KD QD", "3S"),
        ("QS 9S 6H 3H TD 9D 8D 7C 6C 4C 3C", "2C 9C AC KC 5S KS 6S 2S", "9S"),
    ],
)
def test_a_lead_that_bares_the_queen_says_so(hand, history, guard):
    advice = advice_on(hand, history=history)
    said = str(advice.reasons[0])
    assert advice.plan.dangers[0] == "QS" and said.startswith(f"Lead {advice.best.label}")
    assert ("leaves Q♠ with no guard" in said) == (advice.best == guard)
    assert advice.best != guard or advice.concept not in ("avoid_spades", "make_a_void")


def test_a_tie_goes_to_the_pass_that_the_course_teaches():
    best = advice_on("♠AQ85 ♥9 ♦Q752 ♣9532", passing="left").best
    assert best.of_suit("S").sorted() == hl.Cards("QS AS")


def test_a_close_call_among_losers_teaches_ducking_high():
    advice = advice_on("7S 3S 2S 4H 5H 2D 3D 2C 4C", "9S 5S 4S")
    assert (advice.best, advice.concept) == ("7S", "duck_high")
    assert "none of your spades beats 9♠" in str(advice.reasons[0])


@pytest.mark.parametrize(("bids", "is_warned"), [([3, 0, 0], False), ([0, 3, 0], True)])
def test_the_dummys_discard_is_feared_only_when_an_opponent_plays_it(bids, is_warned):
    gone = hl.Rules().pack.without("AD 2C 3C QS KH 5C 3D 4D 5D 9C TC JC")
    advice = advice_on("AD 2C 3C", rules="dummy", dummy="QS KH 5C", bids=bids, gone=gone)
    said = " ".join(map(str, (*advice.reasons, advice.why_worse("AD"))))
    assert ("the dummy has no diamonds" in said) == is_warned


def test_a_plan_says_what_changed_it():
    hand, history = "♠642 ♥K92 ♦7 ♣74", "2C AC 5C 9C KC 3C 6C TC AD 2D 5D 9D KD QS 8H 6D"
    assert "worth 14 points, have gone to the player on your left" in str(
        advice_on(hand, "5H 4H 3H", history=history).plan
    )
    stopped = advice_on("♠642 ♥92 ♦7 ♣74", history=f"{history} 5H 4H 3H KH").plan
    assert stopped.aim == "duck" and str(stopped).startswith("The moon has been stopped, since you have taken")


@pytest.mark.parametrize(
    ("rules", "hand", "more", "aim"),
    [
        ("classic", "QS 2S 3S 4S 9D", {"trick": "2C 3C AC", "totals": [20, 80, 30, 90]}, "match"),
        ("classic", "QS 2S 3S 4S 9D", {"trick": "2C 3C AC"}, "duck"),
        ("omnibus", "AD KD QD JD 2C 3H", {}, "bonus"),
    ],
)
def test_the_aim_follows_what_is_at_stake(rules, hand, more, aim):
    assert advice_on(hand, rules=rules, **more).plan.aim == aim


def test_whoever_plays_the_dummys_card_next_is_told_what_it_will_do():
    hand, dummy = "QS 9S 9H 8H 3H 2H KD JC TC", "JS TS TH 7H JD 7C 6C 4C 3C"
    history = "2C 8C QC 2S 3S 4S 7D 9D TD 5S AS 7S 8D 6D AD 5C 9C KC 8S JH KS"
    assert "this trick is yours whatever you do" in str(
        advice_on(hand, "4H", history, rules="huse", dummy=dummy).reasons[0]
    )
    hand, history = "AH KH QH JH 6H 4H 5D 4D 3D 2D", history.removesuffix(" 8S JH KS")
    shooter = advice_on(hand, "8S", history, rules="huse", dummy=f"KS {dummy}", passing="left", passed="QS 9H 8H")
    assert "it can win this trick for you" in str(shooter.reasons[0])


def test_a_lower_card_that_must_win_too_is_no_reason_to_wait():
    history = "2C AH QS QC 2H 3H 4H KH 8D 7D TD 6D 5H 6H 7H 9D 4S 8S QD TS JD JH 9S 5D 4D 9H KC KD 8H QH 6S AC"
    said = str(advice_on("AS KS JS 7S 2S", "3S", history).reasons[0])
    assert said.startswith("Play 2♠") and "no hurry" not in said and "if it won" not in said

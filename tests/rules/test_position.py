import itertools
import random

import pytest
from hypothesis import given, settings

import hearts_learn as hl
from hearts_learn.rules import CLASSIC
from tests.rules.strategies import playable_rules, random_states, seeds
from tests.rules.tables import assert_reads_well, dealt, only
from tests.screens.driving import picture, send

FULL = "♣2345 ♦234 ♥234 ♠234"
NO_TWO = "♣3456 ♦234 ♥234 ♠234"
ELEVEN = "♣56 ♦234 ♥234 ♠234"


def told_of(view):
    """Everything that a view's seat could type in."""
    board = view.board
    told = {"seat": view.seat, "totals": board.totals, "dummy": view.dummy, "dummy_to_play": view.holder != view.seat}
    told |= {"kitty": view.kitty, "discards": view.discards}
    if view.phase != "pass":
        told |= {"bids": board.bids or None, "charges": board.charges or None}
    if board.bids and not board.highest_bid:
        told["dealer"] = board.dealer
    if not board.declined:
        told |= {"passing": " ".join(board.call) or board.passing, "passed": view.passed, "received": view.received}
    return told


def decisions(rules, seed, plays):
    """The views at some plays of a random deal, and at every other decision that can be typed."""
    views = [match.view(match.deal.to_act) for match in random_states(rules, seed) if match.deal.phase != "over"]
    playing = [view for view in views if view.phase == "play"]
    chosen = playing[:2] + random.Random(seed).sample(playing, min(plays, len(playing))) + playing[-1:]
    return chosen + [view for view in views if view.phase in ("pass", "bid", "charge", "discard")]


def check_typed_again(view):
    history = [trick.cards for trick in view.tricks]
    typed = hl.position(view.rules, view.hand, view.trick, history, **told_of(view))
    for name in ("seat", "to_act", "phase", "hand", "holder", "legal", "trick", "tricks", "taken", "charged", "dummy"):
        assert getattr(typed, name) == getattr(view, name), name
    assert [typed.why_not(card) for card in view.rules.pack] == [view.why_not(card) for card in view.rules.pack]


@pytest.mark.parametrize("name", hl.VARIANTS)
def test_a_real_decision_in_each_variant_can_be_typed_in(name):
    for view in decisions(hl.variant(name), seed=1, plays=3):
        check_typed_again(view)


@settings(max_examples=40)
@given(playable_rules(), seeds())
def test_a_real_decision_under_any_options_can_be_typed_in(rules, seed):
    for view in decisions(rules, seed, plays=3):
        check_typed_again(view)


@settings(max_examples=40)
@given(playable_rules(), seeds())
def test_a_real_play_can_be_typed_in_without_its_history(rules, seed):
    for view in decisions(rules.but(charging="none"), seed, plays=3):
        if view.phase == "play":
            told = told_of(view) | {"kitty": "", "discards": "", "hearts_broken": view.hearts_broken}
            if rules.kitty_exchange:
                told |= {"passed": "", "received": "", "passing": None}
            typed = hl.position(view.rules, view.hand, view.trick, gone=[each.cards for each in view.tricks], **told)
            assert (typed.legal, typed.trick.plays) == (view.legal, view.trick.plays)


def reachable(rules):
    """Each hand and run of plays that seat 0 can face, found by playing every deal every way."""
    found, size = set(), rules.cards_each

    def explore(deal, plays):
        if deal.phase == "play":
            if deal.to_act == 0:
                found.add((deal.hands[0], plays))
            for card in deal.legal:
                explore(deal.act(card), (*plays, card))

    orders = itertools.permutations(rules.pack)
    for *hands, kitty in {
        tuple(tuple(sorted(order[at : at + size])) for at in range(0, size * rules.players + 1, size))
        for order in orders
    }:
        for dealer in range(rules.players):
            explore(dealt(rules, hands, kitty, dealer=dealer).deal, ())
    return found


@pytest.mark.parametrize(
    ("cards", "options"),
    [
        ("2C 3C 2D 2H 3H QS", {"players": 3, "first_trick_points": False}),
        ("2C 3C 2H 2S QS", {"players": 2, "hearts_before_queen": True}),
        ("2C 2H 3H 2S QS KS", {"players": 2, "forced_queen": True, "opening": "dealers_left"}),
        ("2C 2C 9C 2H 2H 2D", {"players": 2, "packs": 2, "booster_nines": True}),
    ],
)
def test_in_a_tiny_game_exactly_the_positions_that_can_arise_are_accepted(cards, options):
    rules = CLASSIC.but(removed=only(cards, options.get("packs", 1)), passing="hold", **options)
    candidates = {
        (hl.Cards(order[:held]).sorted(), order[held:][:played])
        for order in itertools.permutations(rules.pack)
        for held in range(1, rules.cards_each + 1)
        for played in range(1, len(order))
    }
    possible = reachable(rules)
    accepted = set()
    for hand, plays in candidates:
        try:
            hl.position(rules, hand, history=plays)
        except hl.RulesError:
            continue
        accepted.add((hand, plays))
    assert 0 < len(accepted) < len(candidates)
    assert accepted == {(hand, plays) for hand, plays in possible if plays}


def test_a_short_hand_is_a_later_trick_with_hearts_broken():
    view = hl.position(CLASSIC, hand="AS QS 4H 9D", trick="2S KS 5S")
    assert (view.seat, view.to_act, view.board.leader, view.board.unknown_rounds) == (0, 0, 1, 9)
    assert (str(view.legal), view.why_not("4H").rule, view.tricks) == ("QS AS", "follow_suit", ())
    assert "4H" in hl.position(CLASSIC, "AS QS 4H 9D").legal
    assert hl.position(CLASSIC, "AS QS 4H 9D", hearts_broken=False).why_not("4H").rule == "hearts_not_broken"


def test_a_full_hand_is_the_first_trick_or_with_a_direction_the_pass():
    assert str(hl.position(CLASSIC, FULL).legal) == "2C"
    assert hl.position("windows", "♦23456 ♥2345 ♠234Q", "2C").why_not("QS").rule == "no_points_first_trick"
    view = hl.position(CLASSIC, NO_TWO, passing="Across", seat=2)
    assert (view.phase, view.to_act, view.board.pass_offsets) == ("pass", 2, (2, 2, 2))
    assert hl.position(CLASSIC, FULL, passing="left", passed="QS KS AS").phase == "play"
    assert hl.position("dirty-nasty", FULL, passing="left left right").board.pass_offsets == (1, 1, 3)
    assert hl.position("dirty-nasty", FULL, passing="right").board.call == ("right",) * 3


TWELVE = "TC JC QC QD KD AD KS AS 2H 3H 4H 5H"


@pytest.mark.parametrize(
    ("rules", "hand", "gone", "is_broken"),
    [
        (CLASSIC, TWELVE, "2C 4C KC AC", False),
        (CLASSIC, TWELVE, "2C 4C KC QS", False),
        (CLASSIC.but(queen_breaks_hearts=True), TWELVE, "2C 4C KC QS", True),
        (CLASSIC, TWELVE, "2C 4C KC AH", True),
        (CLASSIC, TWELVE, "2C 4C KC", True),
        ("windows", TWELVE, "", False),
        ("windows", TWELVE[3:], "", True),
        (CLASSIC.but(removed="♥6789TJQKA"), "2D 2H 3H 4H 5H", "", False),
    ],
)
def test_hearts_are_broken_only_if_an_earlier_card_can_have_broken_them(rules, hand, gone, is_broken):
    view = hl.position(rules, hand, gone=gone)
    assert (view.hearts_broken, "2H" in view.legal) == (is_broken, is_broken)
    if not is_broken:
        assert view.why_not("2H").rule == "hearts_not_broken"
        with pytest.raises(hl.RulesError, match="cannot be broken"):
            hl.position(rules, hand, gone=gone, hearts_broken=True)


def test_the_position_page_and_the_coach_lead_no_unbroken_heart():
    editor = hl.PositionEditor("classic", TWELVE)
    assert send(editor, "type", place="gone", text="2C 4C KC AC") is None
    assert not picture(editor)["asks_broken"]
    assert not hl.Cards([option.action for option in hl.advise(editor.view, effort=0.05).options]).of_suit("H")


@pytest.mark.parametrize(
    ("hand", "gone", "is_held_back"),
    [
        ("♣345 ♦234 ♥234 ♠23Q", "", True),
        ("♣34 ♦234 ♥234 ♠23Q", "♣2AKQ ♦AKQT", True),
        ("♣34 ♦234 ♥234 ♠23Q", "♣2AKQ ♠4567", False),
        ("♣34 ♦234 ♥234 ♠23Q", "♣2AKQ", False),
    ],
)
def test_a_charged_card_is_held_back_if_its_suit_cannot_have_been_led(hand, gone, is_held_back):
    assert ("QS" not in hl.position("turbo", hand, gone=gone, charges="QS").legal) == is_held_back


def test_the_kitty_waits_exactly_until_a_known_card_has_won_it():
    assert hl.position("kitty", TWELVE[3:], gone="2C 4C KC AC").board.kitty_is_waiting
    assert not hl.position("kitty", TWELVE[3:], gone="2C 4C KC QS").board.kitty_is_waiting
    with pytest.raises(hl.RulesError, match="not taken the kitty"):
        hl.position("kitty", TWELVE[3:], gone="2C 4C KC AC", kitty="♦2345")


def test_the_history_gives_the_tricks_and_who_took_them():
    view = hl.position(CLASSIC, ELEVEN, history="2C 3C AC KC, 4C QC 7C AH", seat=1)
    assert [trick.winner for trick in view.tricks] == [0, 1]
    assert (view.hearts_broken, str(view.taken[1])) == (True, "4C QC 7C AH")


def test_the_dealer_is_worked_out_where_it_matters():
    assert hl.position("black-maria-four", NO_TWO, "5D 6D", seat=1).board.dealer == 2


def test_ones_own_charge_needs_no_seat():
    view = hl.position("gong-zhu", "♣2345 ♦234 ♥234 ♠23Q", charges="QS", seat=2)
    assert (view.board.charges, view.why_not("QS").rule) == (((), (), ("QS",), ()), "charged_card")


def test_the_dummys_turn():
    view = hl.position("huse", "2D 3D", "5S 6S", dummy="QS 2H 3H")
    assert (view.holder, str(view.legal)) == (2, "QS")
    assert str(hl.position("huse", "", "5S 6S", dummy="QS").legal) == "QS"
    view = hl.position("dummy", "2D 3D", "5S", dummy="QS 2H", dummy_to_play=True)
    assert (view.board.declarer, view.board.leader, str(view.legal)) == (0, 1, "QS")


def test_a_hand_that_still_holds_the_kitty_is_the_exchange():
    rules = hl.variant("three-player").but(kitty_exchange=True)
    assert hl.position(rules, "2D 3D 4D QS", kitty="QS").phase == "discard"
    view = hl.position(rules, "2D 3D QS", kitty="QS", discards="4H")
    assert (view.phase, str(view.taken[0])) == ("play", "4H")


@pytest.mark.parametrize(
    ("name", "hand", "told", "complaint"),
    [
        ("classic", "", {}, "hand is empty"),
        ("classic", "QS QS", {}, "Q♠ .* 2 times"),
        ("classic", "QS 2H", {"trick": "QS"}, "Q♠ .* 2 times"),
        ("classic", "QS 1H", {}, "“1H” is not a card"),
        ("black-maria", "2C 3C", {}, "2♣ out of the pack"),
        ("classic", f"{FULL} AS", {}, "13 cards, not 14"),
        ("classic", f"{FULL} AS", {"passing": "left"}, "13 cards, not 14"),
        ("classic", "2D 3D", {"history": "2C 3C 4C 5C"}, "12 cards, not 2"),
        ("classic", "2D", {"trick": "2S 3S 4S 5S"}, "ends after 4 cards"),
        ("booster-nines", "2D", {"trick": "2S 3S 4S 5S 6S"}, "if a nine boosts it"),
        ("classic", ELEVEN, {"history": "2C 3C 4C", "trick": "AC"}, "middle of a trick"),
        ("classic", NO_TWO, {}, "first lead is not yours.* 2♣"),
        ("classic", NO_TWO, {"trick": "7C"}, "cannot begin with 7♣"),
        ("classic", NO_TWO, {"trick": "AD"}, "cannot begin with A♦.* 2♣"),
        ("classic", "♦23456 ♥2345 ♠2345", {"trick": "3C"}, "cannot begin with 3♣.* 2♣"),
        ("classic", f"{ELEVEN} 7C", {"history": "2C AC KC AD", "trick": "5D 6D"}, "seat 0 cannot have played A♦.*suit"),
        ("windows", "♦234567 ♠234567", {"history": "2C AC KC AH", "trick": "8D 9D"}, "seat 0 .* A♥.*no points"),
        ("classic", f"{ELEVEN} 7C", {"history": "2C AC AD 3C", "trick": "4C 8C"}, "seat 3 .* A♦ while holding 8♣"),
        ("classic", "♦2345 ♥2345 ♠2345", {"history": "2C AD KD QD"}, "No deal fits .*3♣"),
        ("classic", "QS 2H", {"hearts_broken": False}, "Hearts must be broken"),
        ("classic", FULL, {"hearts_broken": True}, "cannot be broken"),
        ("classic", ELEVEN, {"gone": "AH", "hearts_broken": False}, "Hearts are broken"),
        ("classic", FULL, {"gone": "AH"}, "No earlier trick is unknown"),
        ("classic", ELEVEN, {"gone": "♦AKQJT9876"}, "held 8 cards"),
        ("classic", FULL, {"totals": [100, 0, 1, 2]}, "already over"),
        ("classic", FULL, {"seat": 4}, "no seat “4”"),
        ("classic", FULL, {"passing": "scatter"}, "no pass “scatter”"),
        ("classic", FULL, {"passed": "QS KS AS"}, "which way"),
        ("classic", FULL, {"passing": "left", "passed": "QS"}, "A pass is 3 cards"),
        ("classic", FULL, {"passing": "left", "passed": "QS KS 2S"}, "seat 1 had 2♠"),
        ("classic", FULL, {"passing": "left", "received": "QS 3S 2S"}, "seat 0 had Q♠"),
        ("classic", NO_TWO, {"trick": "2C", "passing": "left", "passed": "2C KS AS"}, "seat 1 had 2♣"),
        ("classic", FULL, {"charges": "AH"}, "no charging"),
        ("turbo", FULL, {"charges": "QS"}, "who charged it"),
        ("turbo", FULL, {"charges": ["QS", ""]}, "list of 4"),
        ("turbo", FULL, {"charges": ["", "QS AH", "", ""]}, "one card at most"),
        ("turbo", FULL, {"charges": ["QS", "", "", ""]}, "seat 0 had Q♠"),
        ("turbo", FULL, {"charges": [None, "", None, ""]}, "not your turn to charge"),
        ("turbo", NO_TWO, {"charges": [None] * 4, "trick": "2C"}, "charging is not over"),
        ("black-maria-four", NO_TWO, {"trick": "5D", "dealer": 0}, "seat 1, leads the first trick"),
        ("classic", "2D", {"dummy": "3D"}, "no dummy"),
        ("huse", "2D", {"trick": "2S 3S"}, "give the dummy’s cards"),
        ("huse", "2D", {"dummy": "3D 4D"}, "the dummy should hold one card"),
        ("huse", "2D", {"dummy": "3D", "dummy_to_play": True}, "not the dummy’s turn"),
        ("dummy", "2D", {"dummy": "3D", "dummy_to_play": True, "bids": [0, 3, 0]}, "Another player won"),
        ("dummy", "2D", {"bids": [3, 2, 1]}, "above every earlier"),
        ("classic", "2D", {"kitty": "QS"}, "no kitty"),
        ("kitty", "2D", {"kitty": "QS"}, "4 cards, not 1"),
        ("kitty", "2D", {"discards": "♠2345"}, "no exchange"),
        ("kitty", "♣2345 ♦2345 ♥2345", {"kitty": "♠2345"}, "not taken the kitty"),
    ],
)
def test_a_position_that_cannot_arise_is_refused_with_the_reason(name, hand, told, complaint):
    with pytest.raises(hl.HeartsError, match=complaint) as caught:
        hl.position(name, hand, **told)
    assert_reads_well(caught.value)

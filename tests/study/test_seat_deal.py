"""A deal entered from one seat knows what the whole deal would show that seat, and no more."""

import random
from dataclasses import replace

import pytest

import hearts_learn as hl
from hearts_learn.coach.guessing import guessed_match
from hearts_learn.records.links import link_text, study_in_link
from hearts_learn.study import Entry, Impossible, SeatDeal, Study, study_of, with_names
from tests.rules.strategies import random_match, random_rules
from tests.study.games import HAND, NAMES, OPENING, RULES, TRICKS, entered, side_by_side

ANOTHER = "in every layout of the unseen cards Dan has another card to play, and"


def as_a_person_sees_it(view):
    """What another player took up from the kitty is never shown, though the rules module tells it at the end."""
    is_secret = view.discards and view.board.kitty_taker not in (view.seat, view.rules.players)
    return replace(view, kitty=hl.Cards()) if is_secret else view


def check(rules, seed, share):
    """Every view; and at this share of the steps, the slower things."""
    rng, end = random.Random(seed), random_match(rules, seed).deal
    seat = rng.randrange(rules.players)
    for state, seen in side_by_side(end, seat):
        assert seen.view() == as_a_person_sees_it(state.view(seat))
        if rng.random() < share or state.phase == "over":
            study = Study.new(seen)
            assert study_of(state, seat) == study == hl.loads(hl.dumps(study))
            guess = guessed_match(seen, seed=seed)
            assert guess.guess and as_a_person_sees_it(guess.view(seat)) == seen.view()
        if state.phase == "play" and rng.random() < share:
            fitting = [card for card in rules.pack.unique() if seen.fits(Entry("play", card))]
            assert list(seen.possible) == fitting
            for card in rules.pack.unique().without(fitting):
                with pytest.raises(hl.HeartsError) as caught:
                    seen.act(card)
                assert caught.value.say("en") != caught.value.say("fa")
    assert (seen.scores, seen.ask) == (end.scores, None)
    assert study_in_link(link_text(study)) == study


@pytest.mark.parametrize("name", ["classic", "huse", "dummy exchange", "optional pass"])
def test_each_view_is_the_one_that_the_whole_deal_gives(name):
    check(RULES[name], 1, share=0.02)


@pytest.mark.long
@pytest.mark.parametrize("name", RULES)
def test_in_every_variant(name):
    check(RULES[name], 2, share=0)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(120))
def test_under_any_rules(seed):
    check(random_rules(random.Random(seed)), seed, share=0.04)


def refused(deal, typed):
    with pytest.raises(Impossible) as caught:
        deal.act(typed)
    assert caught.value.say("fa") != caught.value.say("en")
    blamed = caught.value.blames
    return with_names(caught.value.message, NAMES).say("en"), None if blamed is None else str(
        deal.entries[blamed].value
    )


@pytest.mark.parametrize(
    ("before", "card", "why", "blamed"),
    [
        ("2C", "9C", "you hold it", "2C 4C 7C 9C 3D 7D 8D 2H 9H KH 4S QS AS"),
        ("2C", "JC", "you hold it", "JC 2D 5S"),
        ("2C 5C", "2C", "you played it to trick 1", "2C"),
        ("2C 5C 6C AC", "5C", "Ben played it to trick 1", "5C"),
        ("2C 5C", "QS", "you passed it to Ben", "QS AS KH"),
        (" ".join(TRICKS) + " 5D 6D", "3C", "Dan showed out of clubs on trick 3", "9S"),
        ("2C 5C 6C AC 3S 4S", "4D", "Ben still holds Q♠, which you passed, and everyone must follow suit", "QS AS KH"),
        ("2C 5C 6C AC", "5H", f"{ANOTHER} hearts were not broken", None),
        ("2C 5D 6D", "9D", "Dan still holds 3♣, which can be nowhere else, and everyone must follow suit", None),
    ],
)
def test_an_impossible_card_is_refused_with_its_reason(before, card, why, blamed):
    deal = entered(*OPENING, before)
    assert refused(deal, card) == (f"{hl.Card(card).label} is impossible here: {why}.", blamed)
    assert card not in deal.possible


def test_a_card_is_refused_when_the_rest_would_have_no_room():
    # Ben and Cleo have no clubs, so all the cards that Dan has left are clubs.
    deal = entered("♠32 ♥432 ♦AKQJT9 ♣32", "2C AH KH 4C", "2D AD 3D 4D", "KD 5D 6D 7D", "QD 8D JH", passing="hold")
    assert refused(deal, "AS")[0].startswith("A♠ is impossible here: no layout of the unseen cards gives it to Dan")


def test_what_turns_up_is_checked_too():
    passed = entered(HAND, "QS AS KH")
    assert refused(passed, "QS 2D 5S")[0] == "Q♠ is impossible here: you passed it to Ben."
    assert refused(passed, "2D 5S")[0] == "What you received must be 3 cards, not 2."
    assert refused(SeatDeal.new(), "2D 5S")[0] == "Your hand must be 13 cards, not 2."
    charged = entered(HAND, "", "AH", "", "", "2C 5C", rules="turbo", passing="hold")
    assert refused(charged, "AH") == ("A♥ is impossible here: Ben charged it.", "AH")


def test_the_first_leader_is_asked_only_when_it_cannot_be_known():
    assert entered(*OPENING).ask == ("play", 0, 0, 1)
    assert entered(HAND, "2C AS KH", "JC 2D 5S").ask == ("play", 1, 1, 1)
    unknown = entered(HAND.replace("9742", "9743"), passing="hold")
    assert (unknown.ask.kind, unknown.possible, unknown.phase, unknown.to_act) == ("leader", (1, 2, 3), "waiting", None)
    assert refused(unknown, 0)[0].endswith("whoever holds the lowest club leads. It belongs to Ben, Cleo or Dan.")
    assert unknown.act("۲").possible == ("2C",)
    assert "must lead it" in refused(unknown.act(2), "5C")[0]


def test_cards_are_taken_as_people_type_them():
    typed = entered("aq4.k92.873.9742", "q♠, ace of spades, K♥", "♣J ♦2 ♠5", "۲ گشنیز", "5c 6c")
    assert typed == entered(*OPENING, "2C 5C 6C")


def test_a_pass_that_is_not_remembered_is_not_made_up():
    deal = entered(HAND, "unknown", "2C")
    assert (deal.view().passed, deal.view().received, deal.board.passing) == ((), (), "left")
    assert [step.phase for step in deal.steps] == ["play"]
    assert guessed_match(deal).deal.passes == ()


def test_a_guess_has_the_cards_that_later_plays_show_and_can_be_played_on():
    end = random_match(hl.variant("classic"), 5).deal
    seen = study_of(end, 2).deal
    guess = guessed_match(seen, 10)
    true = next(state for state in end.states() if state.board == seen.at(10).board)
    assert (guess.deal.hands, guess.guess.hands) == (true.hands, (0, 1, 3))
    assert guess.act(guess.deal.legal[0]).guess
    with pytest.raises(hl.RulesError, match="made up"):
        hl.review(guess)


@pytest.mark.parametrize("typed", [(), (HAND,), (HAND, "QS AS KH"), (HAND.replace("9742", "9743"), "unknown")])
def test_a_guess_can_be_made_while_a_fact_is_due(typed):
    deal = entered(*typed)
    assert not deal.view().hand.without(guessed_match(deal).view(0).hand)


POSITIONS = [
    ("classic", "AS QS 4H 9D", "2S KS 5S", {}),
    ("classic", "AS QS 4H 9D", "", {"gone": "2C KH", "passing": "left", "passed": "KS AH AD", "totals": [9, 80, 3, 0]}),
    ("classic", "♠AQ4 ♥K92 ♦873 ♣974", "", {"history": "2C 3C KD AC", "passing": "right", "received": "AS QS KH"}),
    ("classic", HAND, "", {"passing": "across"}),
    ("turbo", "AS QS 4H 9D", "2S", {"charges": ["QS", "AH", "", ""]}),
    ("huse", "AS QS 4H", "2S", {"dummy": "3S 9D TD"}),
    ("dummy", "AS QS 4H", "2S", {"dummy": "9D TD", "bids": [0, 3, 0]}),
    (RULES["exchange"], "AS QS 4H 9D 2D 3D 4D", "", {"kitty": "9D 2D 3D 4D"}),
]


@pytest.mark.parametrize(("rules", "hand", "trick", "facts"), POSITIONS)
def test_a_typed_position_becomes_a_study_with_the_same_view(rules, hand, trick, facts):
    view = hl.position(rules, hand, trick, **facts)
    study = study_of(view)
    assert (study.view(), study.lines[0].waiting) == (view, ())
    assert hl.loads(hl.dumps(study)) == study
    assert guessed_match(study.deal).view(0).legal == view.legal


def test_a_deal_whose_first_tricks_are_unknown_has_no_score():
    study = study_of(hl.position("classic", "QS", "2S KS 5S")).act("QS").study
    assert (study.deal.phase, study.deal.scores, study.totals) == ("over", None, (0, 0, 0, 0))
    with pytest.raises(hl.RulesError, match="cannot be reviewed"):
        hl.review(study)

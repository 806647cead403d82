"""Whatever a teacher passes to an exercise, they get one, or a HeartsError that can be read."""

import pytest

import hearts_learn as hl
from hearts_learn.exercises.making import Words
from tests.exercises.deals import RECORD
from tests.rules.test_odd_values import HAND, faults_of

ex = hl.exercises
ENDING = hl.position("classic", "4D QD", "6D 9D 2D")
USUAL = {
    ex.choose_card: {"text": "Which?", "cards": "QS 2H"},
    ex.mark_cards: {"text": "Which?", "cards": "QS 2H"},
    ex.choose_pass: {"text": "Which?", "hand": HAND, "rules": hl.Rules(pass_size=1)},
    ex.who_gets_pass: {"text": "Who?", "deal": 1},
    ex.pick_winner: {"text": "Which?", "trick": "2D 3D 4D 5D"},
    ex.work_out_score: {"text": "How many?", "taken": "QS"},
    ex.who_wins_match: {"text": "Who?", "totals": [1, 2, 3, 4]},
    ex.who_is_void: {"text": "Who?", "view": ENDING, "suit": "hearts"},
    ex.still_out: {"text": "Which?", "view": ENDING, "suit": "hearts"},
    ex.play_out: {"text": "Go on.", "view": ENDING, "others": ["KH", "7D", "5H"]},
    ex.choose: {"text": "How many?", "options": [3, 13], "answer": 3},
    ex.guided_deal: {"record": hl.loads(RECORD)},
    ex.small_game: {"text": "Play.", "up_to": "cards"},
    ex.counting_drill: {},
    ex.show: {"caption": "Look.", "cards": "QS"},
    ex.show_trick: {"caption": "Look.", "trick": "2D 3D 4D 5D"},
}


@pytest.mark.parametrize(
    "function",
    [pytest.param(each, marks=[pytest.mark.slow] * (each is ex.guided_deal), id=each.__name__) for each in USUAL],
)
def test_each_argument_with_each_odd_value(function):
    function(**USUAL[function])
    assert not faults_of(function, USUAL[function])


@pytest.mark.slow
def test_the_parts_of_a_guided_deals_stops():
    def guided(words="Look.", hint="Think.", plans=None, cards="3H", passed="QS KS TH"):
        plans = {"Duck.": cards, "Win.": "KH"} if plans is None else plans
        at_the_pass = {"plans": {"High.": passed, "Low.": "2C 2D 3D"}}
        ex.guided_deal(RECORD, stops={"pass": at_the_pass, 6: {"hint": hint, "plans": plans}, 10: words})

    guided()
    assert not faults_of(guided, {})


def test_a_tally_and_a_listener():
    assert not faults_of(ex.stars, {})
    assert not faults_of(lambda listener: ex.on_result(listener)(), {})


def test_the_arguments_that_every_kind_takes():
    assert not faults_of(ex.who_gets_pass, USUAL[ex.who_gets_pass], Words.__annotations__)

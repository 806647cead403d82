import json

import pytest

import hearts_learn as hl
from tests.exercises.learner import answer, hints, solve
from tests.screens.driving import deliver, picture, revision, send

ex = hl.exercises
VIEW = hl.position("classic", hand="3D 9D KD QS 4H", trick="7D TD 2D")


def winning(**words):
    return ex.choose_card("Win the trick.", VIEW, "win", **words)


@pytest.fixture
def results():
    heard = []
    stop = ex.on_result(heard.append)
    yield heard
    stop()


@pytest.mark.parametrize(("misses", "asked", "stars"), [(0, 0, 3), (1, 0, 2), (0, 1, 2), (1, 1, 1), (4, 3, 1)])
def test_each_miss_and_hint_costs_a_star_but_one_is_always_left(misses, asked, stars):
    exercise = winning()
    for _ in range(misses):
        answer(exercise, "3D")
    for _ in range(asked):
        send(exercise, "hint")
    assert (exercise.solved, exercise.stars) == (False, 0)
    solve(exercise)
    assert (exercise.solved, exercise.stars) == (True, stars)


def test_every_answer_is_reported_under_the_exercises_id(results):
    exercise = winning(id="week-1")
    answer(exercise, "3D")
    answer(exercise, "KD")
    assert [(each.id, each.solved, each.stars) for each in results] == [("week-1", False, 0), ("week-1", True, 2)]


def test_a_listener_that_fails_does_not_cost_the_answer():
    stop = ex.on_result(lambda result: 1 / 0)
    try:
        assert answer(winning(), "KD")[0] == "right"
    finally:
        stop()


def test_an_exercise_without_an_id_keeps_the_same_one_until_it_changes():
    assert winning().id == winning(lang="fa").id != ex.choose_card("Lose the trick.", VIEW, "lose").id


@pytest.mark.parametrize("given", [[], ["AC"], ["KD", "9D"], ["nonsense"], [""]])
def test_what_is_no_answer_costs_nothing(given, results):
    exercise = winning()
    assert answer(exercise, *given)[0] == "notice"
    solve(exercise)
    assert (exercise.stars, len(results)) == (3, 1)


def test_a_click_from_a_stale_page_changes_nothing():
    exercise = winning()
    click = {"type": "answer", "data": {"answer": ["3D"]}, "revision": revision(exercise)}
    assert deliver(exercise, click) is None
    assert deliver(exercise, click)
    solve(exercise)
    assert exercise.stars == 2


def test_starting_again_is_only_for_a_solved_exercise():
    exercise = winning()
    answer(exercise, "3D")
    send(exercise, "restart")
    solve(exercise)
    assert exercise.stars == 2
    assert answer(exercise, "KD") == ("notice", "You have solved this one already.")
    send(exercise, "restart")
    assert not exercise.solved
    solve(exercise)
    assert exercise.stars == 3


def test_the_browser_is_not_sent_the_answer():
    win, lose = (ex.choose_card("Play.", VIEW, goal, id="same") for goal in ("win", "lose"))
    assert picture(win) == picture(lose)
    assert win.static_html() == lose.static_html()
    seats = picture(ex.pick_winner("Who wins?", "5C AH 9C 7C"))["scene"]["felt"]["seats"]
    assert not any(seat["takes"] or seat["cards"][0]["winning"] for seat in seats)


def test_stored_steps_bring_an_attempt_back_without_reporting_it_again(results):
    first, second = winning(), winning()
    answer(first, "3D")
    hints(first)
    second._attempt.resume(json.loads(json.dumps(first._attempt.steps)))
    assert second._draw() == first._draw()
    assert len(results) == 1


@pytest.mark.parametrize("steps", [[["answer", "3D"], ["answer", "AC"]], [[]], [5], None])
def test_steps_that_no_longer_fit_start_afresh(steps):
    exercise = winning()
    exercise._attempt.resume(steps)
    assert exercise._draw() == winning()._draw()


def test_the_tally_keeps_the_best_stars_of_each_exercise():
    one, other = winning(id="tally-1"), winning(id="tally-2")
    tally = ex.stars("tally-")
    solve(one)
    send(one, "restart")
    assert (picture(tally)["title"], picture(tally)["total"]) == ("1 of 2 solved", "3 of 6 stars")
    answer(other, "3D")
    solve(other)
    assert (picture(tally)["title"], picture(tally)["total"]) == ("Lesson complete!", "5 of 6 stars")


def test_a_teachers_text_stays_text():
    exercise = ex.choose_card("<b>Win</b> { $it }", VIEW, "win")
    assert picture(exercise)["question"] == "<b>Win</b> { $it }"
    assert "&lt;b&gt;Win" in exercise.static_html()


def test_a_card_typed_in_a_persian_question_keeps_its_order():
    assert "\u2066Q♠\u2069" in picture(ex.choose_card("ورق Q♠ را بدهید.", "QS 2H", "spades", lang="fa"))["question"]


@pytest.mark.parametrize(
    ("make", "said"),
    [
        (lambda: ex.choose_card("Play.", VIEW, "loose"), "Did you mean “lose”"),
        (lambda: ex.choose_card("Play.", VIEW, "spades"), "No answer meets"),
        (lambda: ex.choose_card("Play.", VIEW, hnt="Low."), "Did you mean “hint”"),
        (lambda: ex.choose_card("exercise-hnit", VIEW), "Did you mean “exercise-hint”"),
        (lambda: ex.choose_card("", VIEW), "needs text"),
        (lambda: ex.choose_card("Play.", "QS 2H", "coach"), "needs a view"),
        (lambda: ex.choose_card("Play.", "QS QS"), "Q♠"),
        (lambda: ex.choose_pass("Pass.", "QS KS AS 2H"), "whole hand of 13"),
        (lambda: ex.pick_winner("Who?", "2C 3C 4C"), "not one whole trick"),
        (lambda: ex.pick_winner("Who?", "2C 3C 4C 5C 6C"), "not one whole trick"),
        (lambda: ex.who_gets_pass("Who?", 0), "counted from 1"),
        (lambda: ex.who_wins_match("Who?", [1, 2]), "4 whole numbers"),
        (lambda: ex.choose("Which?", [1, 2], 3), "must be among the options"),
        (lambda: ex.play_out("Go.", hl.position("classic", "AH"), ["2H", "3H", "4H"]), "No answer meets"),
        (lambda: ex.play_out("Go.", hl.position("classic", "AH"), ["2H", "3H"]), "They number 3"),
        (lambda: ex.play_out("Go.", hl.position("classic", "AH"), ["2H", "3H", "4H 5H"]), "should hold 1"),
        (lambda: ex.play_out("Go.", hl.position("classic", "AH"), ["2H", "3H", "4H"], "stop the moon"), "shooter"),
        (lambda: ex.stars("never-made"), "Run the cells above"),
    ],
)
def test_an_exercise_that_cannot_be_set_says_why(make, said):
    with pytest.raises(hl.HeartsError, match=said):
        make()

"""A guided deal as a learner and an author meet it. tests/feedback checks what it says."""

import json
import re

import pytest

import hearts_learn as hl
from hearts_learn.course.exercises import coach_tasks
from hearts_learn.store import this_learner
from tests.exercises.deals import RECORD, played
from tests.exercises.learner import answer, hints, solve, task_of
from tests.screens.driving import picture, send

STOPS = {
    6: "Two hearts already.",
    10: {"plans": {"Cash the ace.": "AD", "Get off lead.": "3D 6D"}, "hint": "Count.", "why": "Yes.", "wrong": "No."},
}


def guided(**more):
    return hl.exercises.guided_deal(RECORD, **{"stops": STOPS, "id": "week-1"} | more)


def to_the_stop(exercise):
    while (task := task_of(exercise)).is_pause:
        answer(exercise, *task.solution())
    return picture(exercise)


def past_the_stop(exercise):
    to_the_stop(exercise)
    for _ in range(2):
        assert answer(exercise, *task_of(exercise).solution())[0] == "good"


def test_it_goes_by_a_trick_at_a_time_and_shows_only_what_the_seat_has_seen():
    exercise, deal = guided(), hl.loads(RECORD).deal
    told = []
    while (task := task_of(exercise)).is_pause:
        drawn, view = picture(exercise), task.scene.view
        told.append(drawn["stage"]["told"])
        assert set(re.findall(r'"card": "(\w\w)"', json.dumps(drawn))) <= {
            *deal.setup.hands[0],
            *view.received,
            *view.board.played,
        }
        answer(exercise, "next")
    assert told[1:4] == [
        "You passed 10♥, Q♠ and K♠, and received A♦, Q♥ and K♥.",
        "Cleo takes the trick: 13 points.",
        "Dan takes the trick, with no points.",
    ]
    stage = picture(exercise)["stage"]
    assert (len(told), stage["heading"], stage["told"]) == (7, "Decision 1 of 2", "Two hearts already.")
    assert [row["label"] for row in stage["recall"]["rows"]][1:4] == ["You received", "Trick 1", "Trick 2"]
    assert [sum(len(seat["cards"]) for seat in scene["felt"]["seats"]) for scene in stage["lead_in"]] == [0, 1]


def test_a_stop_asks_for_the_plan_and_then_the_card_in_its_authors_words():
    exercise = guided()
    past_the_stop(exercise)
    assert [each["label"] for each in to_the_stop(exercise)["options"]] == ["Cash the ace.", "Get off lead."]
    assert answer(exercise, "3D")[0] == "notice"
    tone, said = answer(exercise, "plan-1")
    assert tone == "wrong" and said.startswith("That plan means A♦.") and picture(exercise)["options"][0]["refused"]
    tone, said = answer(exercise, "plan-2")
    assert tone == "good" and said.startswith("Get off lead.") and "3♦" not in said
    assert said.endswith("Now play the card that carries out this plan.")
    assert hints(exercise)[0] == "Count." and "3♦" in picture(exercise)["hints"][2]
    tone, said = answer(exercise, "AD")
    assert tone == "wrong" and said.endswith("No.") and len(picture(exercise)["hints"]) == 3
    tone, said = answer(exercise, "6D")
    assert tone == "good" and said.endswith("Yes. This deal was played with 3♦, so it goes on from there.")
    solve(exercise)
    drawn = picture(exercise)
    assert [len(row["cards"]) for row in drawn["scene"]["rows"]] == [13] * 4
    outcomes = [[(each["choice"], each["role"]) for each in at["outcomes"]] for at in drawn["stage"]["comparisons"]]
    assert outcomes[0][0] == ("3♥", "your choice") and outcomes[0][1][1] == "a worse choice"
    assert outcomes[1] == [("3♦", "as the deal was played"), ("A♦", "your first try")]
    assert exercise.stars == this_learner().stars()["week-1"] == 1


def test_a_wrong_plan_gets_its_authors_words_and_is_played_out_at_the_end():
    exercise = guided()
    past_the_stop(exercise)
    to_the_stop(exercise)
    assert answer(exercise, "plan-1")[1].endswith("No.")
    solve(exercise)
    _, missed = picture(exercise)["stage"]["comparisons"][1]["outcomes"]
    assert (missed["choice"], missed["role"]) == ("A♦", "your first try")


def test_a_pass_is_hinted_from_the_right_plan_and_compared_with_the_wrong_one():
    exercise = guided(stops={"pass": {"plans": {"Low cards.": "2C 2D 3S", "Top spades.": "QS KS 7D"}}})
    to_the_stop(exercise)
    assert answer(exercise, "plan-2")[1].endswith("Now choose the cards that carry out this plan.")
    assert hints(exercise)[1:] == ["Look at your diamonds and spades.", "Pass Q♠, K♠ and 7♦."]
    solve(exercise)
    assert picture(exercise)["stage"]["comparisons"][0]["outcomes"][-1]["choice"] == "passing 2♣, 2♦ and 3♠"


@pytest.mark.parametrize(("hinted", "stars"), [(0, 3), (1, 2), (2, 2), (3, 1)])
def test_slips_are_shared_among_the_stops(hinted, stars):
    exercise = guided()
    to_the_stop(exercise)
    for _ in range(hinted):
        send(exercise, "hint")
    solve(exercise)
    assert exercise.stars == stars


def test_it_opens_without_the_coach_and_then_takes_up_where_it_was_left(monkeypatch):
    first = guided()
    past_the_stop(first)
    to_the_stop(first)
    answer(first, "plan-1")
    with monkeypatch.context() as patched:
        patched.setattr(coach_tasks, "_advice_on", None)
        again, late, found = guided(), guided(), guided(stops=None, id="week-2")
    assert [picture(each)["thinking"] for each in (again, found)] == [True, False]
    assert send(again, "think") is None
    answer(late, "next")
    assert picture(again) == picture(late) == picture(first)


def test_other_stops_start_it_afresh():
    to_the_stop(guided())
    changed = guided(stops=[10])
    send(changed, "think")
    assert picture(changed)["stage"]["key"] == 0


def test_the_coach_stops_at_a_recorded_mistake_and_says_that_the_deal_goes_on_with_it():
    match = next(each for each in hl.loads(RECORD).states() if len(each.deal.tricks) == 9).act("AD")
    while (seat := match.deal.to_act) is not None:
        match = match.act(hl.bot("steady")(match.view(seat)))
    exercise, said = hl.exercises.guided_deal(match), []
    while not exercise.solved:
        said.append(answer(exercise, *task_of(exercise).solution())[1])
    assert any(text.endswith("with A♦, which is worse than your choice. It goes on from there.") for text in said)
    assert 1 <= len(picture(exercise)["stage"]["comparisons"]) <= 3


@pytest.mark.parametrize("stops", [["10", " Pass"], ("trick 10", "pass"), {"۱۰": None, "pass": ""}])
def test_stops_may_be_typed_in_many_ways(stops):
    assert guided(stops=stops).wording.setting == guided(stops=["pass", 10]).wording.setting


@pytest.mark.parametrize(
    ("record", "more", "said"),
    [
        (7, {}, "needs a record"),
        (hl.position("classic", "4D QD"), {}, "needs a record"),
        (RECORD.replace("QS 6C", "6C QS"), {}, "6♣"),
        (RECORD.replace("  2S 4H 3C 6D", ""), {}, "stops with 12 of its tricks played"),
        (RECORD, {"deal": 2}, "no deal “2”"),
        (RECORD, {"seat": 4}, "seat"),
        (RECORD, {"stops": [1]}, "cannot stop at “1”"),
        (RECORD, {"stops": [14]}, "“pass”, 2, 4, 5, 6"),
        (RECORD, {"stops": []}, "cannot stop"),
        (RECORD, {"stops": [6, "6"]}, "given twice"),
        (RECORD, {"stops": {6: {"hints": "Duck."}}}, "Did you mean “hint”"),
        (RECORD, {"stops": {6: 3}}, "needs text"),
        (RECORD, {"stops": {6: {"plans": ["Duck.", "Win."]}}}, "must be a dict"),
        (RECORD, {"stops": {6: {"plans": {"Duck.": "3H", "Throw.": "AD"}}}}, "“Throw.” cannot be carried out.*follow"),
        (RECORD, {"stops": {"pass": {"plans": {"All.": "QS KS TH", "Two.": "QS KS"}}}}, "“Two.” cannot be carried"),
    ],
)
def test_what_cannot_be_a_guided_deal_is_refused_with_its_cause(record, more, said):
    with pytest.raises(hl.HeartsError, match=said):
        hl.exercises.guided_deal(record, **more)


@pytest.mark.slow
@pytest.mark.parametrize("rules", hl.VARIANTS)
def test_a_deal_of_any_variant_can_be_gone_through(rules):
    match = played(rules, 1)
    stop = next(len(state.tricks) + 1 for state in match.deal.states() if state.to_act == 1 and state.legal[1:])
    exercise = hl.exercises.guided_deal(match, 1, stops=[stop], lang="fa")
    solve(exercise)
    assert exercise.stars == 3

"""The plan, the hints and the story, wherever a screen shows them."""

import json
import re
from dataclasses import replace

import pytest

import hearts_learn as hl
from hearts_learn.cli.main import main
from hearts_learn.coach.search import tracing
from hearts_learn.practice.puzzles.puzzle import with_ids
from hearts_learn.screens.parts.advice import advice_picture
from hearts_learn.screens.parts.narrator import Narrator
from hearts_learn.screens.practice import Retry
from tests.coach.test_review_and_compare import BLUNDER
from tests.screens.driving import graded, picture, send, wait
from tests.screens.finished import finished
from tests.screens.matches import at_phase, mid_trick, played_until

THREAT = "2C AC 5C 9C KC 3C 6C TC AD 2D 5D 9D KD QS 8H 6D"


def badged(table, kind):
    return {card["card"] for card in picture(table)["hand"]["cards"] if card.get("badge", {}).get("kind") == kind}


def test_the_plan_is_made_at_the_players_turn_and_stays_until_the_next():
    table = hl.Table(match=mid_trick("classic", 1), plan=True)
    assert picture(table)["plan"]["aim"] == "…" and picture(table)["delay"] == 0
    wait(table)
    advice, shown = hl.advise(table.match.view(0)), picture(table)["plan"]
    assert (shown["text"], shown["title"]) == (str(advice.plan), "The plan at trick 2")
    assert badged(table, "danger") == set(advice.plan.dangers) != set()
    assert badged(table, "exit") == {min(advice.plan.exits.of_suit(card.suit)) for card in advice.plan.exits}
    send(table, "act", action=advice.best)
    while (drawn := picture(table))["delay"] is not None:
        assert drawn["plan"] == shown
        send(table, "advance", step=drawn["step"])
    assert drawn["plan"]["title"] == "The plan at trick 3"
    send(table, "undo")
    assert picture(table)["plan"]["aim"] == "…"
    table.plan = False
    assert picture(table)["plan"] is None and picture(table)["delay"] is None and not badged(table, "danger")


def test_a_change_of_aim_is_new_for_one_turn(monkeypatch):
    aims = {2: "stop", 3: "stop"}
    usual = hl.advise(at_phase("classic", "pass").view(0), effort=0.01).plan
    plan = property(lambda advice: replace(usual, aim=aims.get(len(advice.view.tricks), "duck"), change=None))
    monkeypatch.setattr("hearts_learn.coach.advice.Advice.plan", plan)
    table, seen = hl.Table(match=mid_trick("classic", 1), plan=True), []
    for _ in range(3):
        wait(table)
        seen.append([picture(table)["plan"][part] for part in ("label", "aim", "is_new")])
        send(table, "act", action=table.match.deal.legal[0])
    assert seen == [
        ["Plan", "avoid points", False],
        ["New plan", "stop the moon", True],
        ["Plan", "stop the moon", False],
    ]


def test_the_plans_switch_is_kept_and_takes_the_first_hints_place():
    send(hl.Table(seed=1, keep="mine"), "switch", name="plan", on=True)
    table = hl.Table(seed=1, keep="mine")
    wait(table)
    send(table, "hint")
    assert table.plan and picture(table)["hints"]["steps"][:-1] == [picture(table)["plan"]["text"]]


@pytest.mark.parametrize(("rules", "phase"), [("classic", "pass"), ("turbo", "charge"), ("classic", "play")])
def test_the_last_hint_names_the_choice_and_with_what_follows_gives_each_reason_once(rules, phase):
    table = hl.Table(match=mid_trick(rules, 1) if phase == "play" else at_phase(rules, phase))
    for _ in range(3):
        send(table, "hint")
    hints, advice = picture(table)["hints"], hl.advise(table.match.view(0))
    said = " ".join([hints["steps"][2], *hints["reasons"]])
    assert [said.count(str(reason)) for reason in advice.reasons] == [1] * len(advice.reasons)
    assert all(card.label in hints["steps"][2] for card in hl.Cards(advice.best))


def test_advice_has_its_plan_wherever_it_is_shown(capsys):
    view = hl.position("classic", "♠642 ♥K92 ♦7 ♣74", "5H 4H 3H", history=THREAT)
    advice = hl.advise(view)
    assert advice_picture(view, advice, Narrator.of(view.rules, "en", you=0))["plan"]["text"] == str(advice.plan)
    assert "Stop the moon" in advice._repr_html_() and str(advice.footnote) in advice._repr_html_()
    assert main(["hint", "--hand", "♠642 ♥K92 ♦7 ♣74", "--trick", "5H 4H 3H", "--history", THREAT, "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    assert (found["plan"]["aim"], found["plan"]["text"]) == ("stop", str(advice.plan))
    assert found["footnote"] == str(advice.footnote)


def test_a_puzzles_loss_agrees_with_its_expected_points_or_says_what_else_it_counts():
    (puzzle,) = with_ids(["641c8e91f84d"], [])
    retry = Retry(puzzle, context=hl.Practice()._context)
    send(retry, "answer", action="2D")
    said, advice = json.dumps(picture(retry)["puzzle"]["verdict"]), retry._round.advice
    assert advice.option("2D").loss > advice.option("2D").points - advice.options[0].points + 1
    assert said.count("A loss also counts") == 1


@pytest.mark.parametrize(
    "name", [pytest.param(name, marks=[] if name == "spot" else pytest.mark.slow) for name in hl.VARIANTS]
)
def test_wherever_a_loss_is_beside_expected_points_they_agree_or_a_sentence_says_why_not(name):
    review = hl.review(finished(name), effort=0.03, progress=False)
    narrator, disagreed = Narrator.of(hl.variant(name), "en", you=0), 0
    for each_turn in review:
        decision = replace(each_turn, action=each_turn.advice.options[-1].action)  # as if the worst had been chosen
        advice, option = decision.advice, decision.option
        best = advice.options[0].points
        if any(each.loss and abs(each.loss - each.points + best) > 0.25 for each in advice.options):
            assert "A loss " in advice.say() and "A loss " in advice._repr_html_(), advice
        if not option.is_sound and abs(option.loss - option.points + best) > 0.25:
            disagreed += 1
            assert json.dumps(advice_picture(decision.view, advice, narrator, decision.action)).count("A loss ")
            assert "Points to expect" not in decision.say() or "A loss " in decision.say()
    is_scaled = hl.variant(name).total_points != 26
    assert ("are scaled" in review.say()) == is_scaled and (disagreed or not is_scaled)


def test_a_review_tells_the_story_with_names_and_opens_its_turning_point():
    review = hl.Review(replace(BLUNDER, names=("Noor", "Omid", "Pia", "Quin")))
    drawn = graded(review)["review"]
    assert drawn["story"]["text"].startswith("At the start, Noor’s hand") and not drawn["chosen"]
    assert drawn["story"]["turning_point"] == {"at": drawn["costliest"][0]["at"]}
    for _ in range(2):
        assert send(review, "turning") is None and picture(review)["review"]["chosen"] == drawn["costliest"][0]
    worst, advice = drawn["costliest"][0], hl.advise(review._decision(drawn["costliest"][0]["at"]).view)
    assert worst["plan"]["text"] == str(advice.plan)
    assert all(str(reason.parts[0]) in " ".join([worst["why"], *worst["answer"]]) for reason in advice.reasons)


def test_a_review_works_out_only_the_words_on_show_and_a_turning_trick_opens_in_a_replay(monkeypatch):
    def coach(view):
        return hl.advise(view, effort=0.01).best if view.seat == 0 else hl.bot("steady")(view)

    monkeypatch.setattr("hearts_learn.coach.decision.advise", lambda view, *_, **__: hl.advise(view, effort=0.01))
    monkeypatch.setattr("hearts_learn.coach.story.turning._good_decision", lambda events: None)
    monkeypatch.setattr("hearts_learn.coach.story.turning._good_pass", lambda events: None)
    first = played_until(hl.Match.new(seed=2), lambda match: match.deal.phase == "over", coach)
    review = hl.Review(played_until(first.next_deal(), lambda match: match.deal.phase == "over", coach))
    tracing.tracer_for.cache_clear()
    assert len(graded(review)["review"]["story"]["deals"]) == 2 and tracing.tracer_for.cache_info().misses <= 1
    assert send(review, "story", deal="3") and send(review, "story", deal="2") is None
    story = picture(review)["review"]["story"]
    assert story["deal"] == "2" and review._place()["story"] == 2 and send(review, "turning") is None
    trick = int(re.search(r"turning point was trick (\d+)", story["text"])[1])
    assert review.guest.view.tricks == review.match.deals[1].tricks[:trick]


def test_a_replay_draws_without_working_out_words():
    replay = hl.Replay(BLUNDER, 0, grades=True, step=len(BLUNDER.deal.steps))
    while picture(replay)["thinking"]:
        send(replay, "think")
    assert picture(replay)["coach"]["advice"]["plan"]["text"]
    tracing.tracer_for.cache_clear()
    replay.step = picture(replay)["coach"]["slips"][0]["at"]
    assert picture(replay)["thinking"] and not tracing.tracer_for.cache_info().misses

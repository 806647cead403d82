"""Every plan and every card at each stop of a guided deal: what is said is true, and no hidden card is shown."""

import re
from dataclasses import replace
from types import SimpleNamespace

import pytest

import hearts_learn as hl
from hearts_learn.coach.plan.earlier import earlier_view
from hearts_learn.course.exercises.guided_plans import is_right, tempting
from hearts_learn.course.exercises.wording import Written
from hearts_learn.screens.parts.scene import scene_picture
from hearts_learn.text import Message
from tests.coach.claims.case import Case
from tests.coach.claims.checking import false_in
from tests.exercises.deals import RECORD, played
from tests.exercises.learner import task_of
from tests.feedback.claims_coach import THE_COACHS
from tests.feedback.claims_guided import CLAIMS, PLANS
from tests.feedback.guided import guided_in, recorded, steps_of
from tests.feedback.telling import LESSONS, sentences
from tests.feedback.test_feedback import cards_in
from tests.notebooks.course import each

WITH_DEALS = [lesson for lesson in LESSONS if any(".guided_deal(" in cell.source for cell in lesson.cells("code"))]
_CLAIM_NOTHING = ("guided-how", "guided-idea-aim", "guided-plan-", "guided-aim-")


def untrue(said, c, chosen=None):
    for sentence in sentences(said):
        is_ours = isinstance(sentence, Message) and not isinstance(sentence.values.get("plan"), Written)
        if is_ours and re.search("[A-Za-z]{3}", sentence.say("fa")):
            yield f"not Persian: {sentence}"
        if not isinstance(sentence, Message) or (sentence.id not in CLAIMS and sentence.id.startswith(_CLAIM_NOTHING)):
            continue
        if sentence.id in THE_COACHS:
            before = sentence == c.advice.plan.change and Case(hl.advise(earlier_view(c.view)))
            case = Case(c.advice, earlier=before or None)
            case.chosen = chosen
            yield from (f"{fault.what}: {fault.sentence}" for fault in false_in(sentence, case, set()))
        elif not CLAIMS[sentence.id](c, SimpleNamespace(**sentence.values)):
            yield f"false: {sentence}"


def faults_at_a_stop(step):
    task = step.task
    view, advice = task.scene.view, task._decision.coached.advice

    def is_accepted(action):
        option = advice.option(action)
        return not option.is_mistake if view.phase == "pass" else option.is_sound

    facts = {"view": view, "advice": advice, "task": task, "recorded": list(hl.Cards(recorded(task)))}
    facts["is_recorded_accepted"] = is_accepted(recorded(task))
    yield from untrue([hint.text for hint in task.hints()], SimpleNamespace(**facts))
    if len({hint.text.say("en") for hint in task.hints()}) != 3:
        yield "a hint is repeated"
    if not any(verdict.is_good for verdict in step.verdicts.values()):
        yield "nothing is accepted"
    for answer, verdict in step.verdicts.items():
        plan = task._plans[answer[0]] if task.options else None
        c = SimpleNamespace(**facts, plan=plan, answer=answer)
        actions = plan.actions if plan else [view.read_action(answer)]
        if actions and verdict.is_good != any(map(is_accepted, actions)):
            yield f"{answer} is judged wrongly"
        worst = None if verdict.is_good or not actions else min(actions, key=lambda each: advice.option(each).loss)
        yield from untrue(verdict.reasons, c, worst)
        if not verdict.reasons:
            yield f"{answer} is given no reason"
        if worst and advice.best in cards_in(" ".join(line.say("en") for line in verdict.reasons)):
            yield f"{answer} is told the answer"
        if plan and plan.actions and isinstance(plan.label, Message):
            serves, values = PLANS[plan.label.id.removeprefix("guided-plan-")], SimpleNamespace(**plan.label.values)
            yield from (f"{card} is not: {plan.label}" for card in plan.actions if not serves(c, values, card))


def hidden_cards_in(scene):
    view = scene.view
    drawn = set(re.findall(r"'card': '(\w\w)'", repr(scene_picture(scene, "en", {}))))
    return drawn - {*view.hand, *view.board.played, *view.dummy}


def faults_at_the_end(steps, end):
    stops = [step.task for step in steps if step.task.control != "option"]
    for task, comparison in zip(stops, end.stage.comparisons, strict=True):
        walk, advice, first = task._decision.walk, task._decision.coached.advice, comparison.outcomes[0]
        before, true = walk.states[task._decision.stop.step], walk.states[-1]
        if first.end.board != true.board:
            yield "the first outcome is not the deal that was watched"
        for outcome in comparison.outcomes:
            view, named = outcome.end, outcome.choice.values["action"]
            deal = before.act(named if isinstance(named, str) else named.values["cards"].items)
            action = deal.steps[-1].action
            if (
                view.board.played[: len(deal.board.played)] != deal.board.played
                or view.passed != deal.view(view.seat).passed
            ):
                yield f"{named} is not what was played on from"
            if (outcome.score, outcome.average) != (view.scores[view.seat], advice.option(action).points):
                yield f"{named} has the wrong figures"
            yield from untrue(outcome.told, SimpleNamespace(view=view, first=comparison.trick))


def faults(exercise):
    steps, end = steps_of(exercise)
    for step in steps:
        scenes = [step.task.scene, *step.taken.lead_in]
        yield from (f"{card} is shown too soon" for scene in scenes for card in hidden_cards_in(scene))
        if step.task.is_pause:
            yield from untrue(step.task.stage.told, SimpleNamespace(view=step.task.scene.view))
        else:
            yield from faults_at_a_stop(step)
    yield from faults_at_the_end(steps, end)


def test_a_guided_deal_tells_the_truth():
    plans = {"Cash the ace.": "AD", "Get off lead.": "3D 6D"}
    assert list(faults(hl.exercises.guided_deal(RECORD, stops={6: "", 10: {"plans": plans}}))) == []


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rules", "seed", "seat", "totals"),
    [("classic", 7, 0, None), ("classic", 7, 2, None), ("classic", 2, 1, [95, 80, 88, 90]), ("omnibus", 5, 3, None)],
)
def test_it_does_so_at_every_stop_that_a_deal_has(rules, seed, seat, totals):
    match = played(rules, seed, totals=totals, first="strong")
    states = [state for state in match.deal.states() if state.to_act == seat and state.legal[1:]]
    stops = ["pass", *(len(state.tricks) + 1 for state in states)]
    assert list(faults(hl.exercises.guided_deal(match, seat, stops=stops))) == []


def test_a_false_sentence_is_caught():
    view = hl.loads(RECORD).view(0)
    said = [Message("guided-queen", trick=trick, name=Message("ui-name-2"), you=False) for trick in (1, 2)]
    assert list(untrue(said, SimpleNamespace(view=view))) == ["false: Cleo takes Q♠ in trick 2."]


@pytest.mark.slow
@each(WITH_DEALS)
def test_a_lessons_guided_deals_tell_the_truth(notebook):
    assert [fault for exercise in guided_in(notebook) for fault in faults(exercise)] == []


@pytest.mark.long
@each(WITH_DEALS)
def test_each_stop_of_a_lesson_has_a_plan_and_a_choice_to_get_wrong_and_the_record_gets_it_right(notebook):
    for exercise in guided_in(notebook):
        for decision in decisions_of(exercise):
            coached, where = decision.coached, f"{exercise.id} {decision.stop.name}"
            assert coached.accepts(decision.walk.states[-1].steps[decision.stop.step].action), where
            assert tempting(coached) is not None, where
            assert not all(is_right(plan, coached) for plan in decision.plans), where
            assert not decision.stop.plans or [plan.actions for plan in decision.plans] == [*decision.stop.plans], where


def decisions_of(exercise):
    """Without the coach's words, which take most of the time."""
    task = task_of(exercise)
    while task.is_pause:
        task = task.check(task.solution()).then
    walk = task._decision.walk
    for at, stop in enumerate(walk.stops):
        yield type(task._decision)(replace(walk, tried=((),) * at), stop)

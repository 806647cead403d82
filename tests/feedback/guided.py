"""All that a guided deal can tell a learner. `python -m tests.feedback.guided fa 9 12` prints it, to be read."""

import sys
from dataclasses import dataclass

from hearts_learn.course.exercises.task import Task, Verdict
from hearts_learn.screens.exercise import Exercise
from tests.exercises.learner import candidates, is_guided, task_of
from tests.feedback.telling import LESSONS

PASSES_TRIED = 3


@dataclass
class Step:
    """One stage, with the verdict on each answer that was tried there."""

    task: Task
    verdicts: dict[tuple, Verdict]
    taken: Verdict


def guided_in(notebook):
    return [each for each in notebook.run().values() if isinstance(each, Exercise) and is_guided(each)]


def recorded(task):
    """The record's choice at a stop."""
    return task._decision.walk.states[-1].steps[task._decision.stop.step].action


def _answers(task):
    if task.is_pause:
        return [("next",)]
    tried = candidates(task)
    if task.control == "cards":
        tried = [*tried[:PASSES_TRIED], recorded(task), task.solution()]
    return list(dict.fromkeys(map(tuple, tried)))


def steps_of(exercise):
    """Trick by trick. At each stop the learner misses once, and then chooses as the record did if that is accepted."""
    task, steps = task_of(exercise), []
    while task.options or not task.is_pause:
        verdicts = {answer: task.check(answer) for answer in _answers(task)}
        answer = "next" if task.is_pause else task.solution()
        if task.control != "option":
            task = next((each.then for each in verdicts.values() if each.is_right is False), task)
            answer = recorded(task) if task.check(_as_answer(recorded(task))).is_good else answer
        steps.append(Step(task, verdicts, task.check(_as_answer(answer))))
        task = steps[-1].taken.then
    return steps, task


def _as_answer(given):
    return [given] if isinstance(given, str) else list(given)


def _dump(exercise, lang):
    def said(lines):
        return " ".join(line.say(lang) for line in lines if line)

    print(f"\n== {exercise.id}: {exercise.wording.question.say(lang)}")
    steps, end = steps_of(exercise)
    for step in steps:
        task, view = step.task, step.task.scene.view
        if task.is_pause:
            print(f"  {view.tricks[-1] if task.scene.finished else ''} {said(task.stage.told)}")
            continue
        print(f"\n  {said([task.stage.heading, *task.stage.told, task.stage.question])}  [{view.hand} | {view.trick}]")
        for answer, verdict in step.verdicts.items():
            label = task.options[answer[0]].say(lang) if task.options else " ".join(answer)
            print(f"    {'✓' if verdict.is_good else '✗'} {label} → {said(verdict.reasons)}")
        print(*(f"    hint: {hint.text.say(lang)}" for hint in task.hints()), sep="\n")
    for comparison in end.stage.comparisons:
        print(f"\n  {said([comparison.title])}: {said(comparison.notes)}")
        for each in comparison.outcomes:
            print(
                f"    {said([each.choice, each.role])}: {each.score}, on average {each.average:.1f}. {said(each.told)}"
            )


if __name__ == "__main__":
    for lesson in LESSONS:
        if str(lesson.number) in sys.argv[2:] or not sys.argv[2:]:
            for guided in guided_in(lesson):
                _dump(guided, sys.argv[1])

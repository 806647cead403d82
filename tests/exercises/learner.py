"""A learner who works an exercise through its widget, as the browser would."""

from itertools import combinations

from tests.screens.driving import picture, send

MOST_MOVES = 60


def answer(exercise, *given):
    """The tone of the verdict and its sentences; or "notice" and its text, if this was no answer at all."""
    if notice := send(exercise, "answer", answer=[str(each) for each in given]):
        return "notice", notice
    feedback = picture(exercise)["feedback"] or {"tone": "going", "lines": []}
    return feedback["tone"], " ".join(feedback["lines"])


def hints(exercise):
    while picture(exercise)["hints_left"]:
        assert send(exercise, "hint") is None
    return picture(exercise)["hints"]


def task_of(exercise):
    return exercise._attempt.task


def is_guided(exercise):
    """Asked before it is begun."""
    return task_of(exercise).stage is not None


def candidates(task):
    """Answers that a learner could give, right and wrong. Where there are too many to list, a spread of them."""
    hand = task.scene.hand
    match task.control:
        case "card":
            return [[card] for card in (task.scene.view.legal if task.scene.dims_illegal else hand.unique())]
        case "trick":
            return [[each] for each in (*task.scene.view.tricks[-1].cards.unique(), *task.options)]
        case "option" | "options":
            return [[option] for option in task.options]
        case "number":
            return [[str(int(task.solution()[0]) + step)] for step in (-1, 1, 0)]
    if task.size:
        by_rank = sorted(hand)
        return [by_rank[: task.size], by_rank[-task.size :], *list(combinations(hand, task.size))[::29]]
    return [list(hand), *([card] for card in hand)]


def path_to_a_miss(task):
    """Answers that end in a refusal, or None if nothing can go wrong."""
    for given in candidates(task):
        verdict = task.check(given)
        if verdict.is_right is False:
            return [given]
        if verdict.is_right is None and (rest := path_to_a_miss(verdict.then)):
            return [given, *rest]
    return None


def solve(exercise):
    """Give right answers until it is solved, and return the last verdict."""
    for _ in range(MOST_MOVES):
        verdict = answer(exercise, *task_of(exercise).solution())
        if exercise.solved:
            return verdict
        assert verdict[0] in ("going", "good"), verdict
    raise AssertionError(f"{exercise!r} never ends")

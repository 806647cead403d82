"""All that an exercise can tell a learner. `python -m tests.feedback.telling fa 13 17` prints it, to be read."""

import inspect
import sys
from contextlib import ExitStack
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import combinations
from unittest.mock import patch

import hearts_learn as hl
from hearts_learn.course.exercises.task import Task, Verdict
from tests.exercises.learner import task_of
from tests.notebooks.course import ENGLISH

# Whole deals and functions have tests of their own.
KINDS = sorted(
    {*hl.exercises.__all__} - {"on_result", "stars", "guided_deal", "small_game", "counting_drill", "write_function"}
)
LESSONS = [notebook for notebook in ENGLISH if notebook.number]
MOST_MARKED_EVERY_WAY = 7


@dataclass
class Made:
    """An exercise or a figure, with the arguments that it was made from."""

    kind: str
    given: dict
    screen: object

    @property
    def is_figure(self):
        return self.kind.startswith("show")

    @property
    def rules(self):
        views = [each for each in self.given.values() if hasattr(each, "board")]
        return views[0].rules if views else hl.variant(self.given["rules"])

    @cached_property
    def tellings(self):
        return list(_tellings(self, task_of(self.screen), ()))

    def part(self, name):
        return self.screen.wording.part(name)


@dataclass
class Telling:
    """What is said to one answer, or as hints if there is no verdict."""

    made: Made
    task: Task
    path: tuple  # the answers so far, of which this is the last
    verdict: Verdict | None
    said: tuple

    @property
    def answer(self):
        return self.path[-1]

    @property
    def is_miss(self):
        return self.verdict is not None and self.verdict.is_right is False


def make(kind, *args, **named):
    function = getattr(hl.exercises.kinds if not kind.startswith("show") else hl.exercises.figures, kind)
    # A function as the goal may read a name that a later cell changes, so it is held to what it first said.
    args = [cache(each) if inspect.isfunction(each) else each for each in args]
    bound = inspect.signature(function).bind(*args, **named)
    bound.apply_defaults()
    return Made(kind, {**bound.arguments, **named}, function(*args, **named))


@cache
def made_by(notebook):
    found = []

    def noting(kind):
        return lambda *args, **named: found.append(make(kind, *args, **named)) or found[-1].screen

    with ExitStack() as stack:
        for kind in KINDS:
            stack.enter_context(patch.object(hl.exercises, kind, noting(kind)))
        notebook.run()
    return found


def subsets(things, sizes):
    return [each for size in sizes for each in combinations(things, size)]


def every_answer(task):
    hand = task.scene.hand.unique()
    match task.control:
        case "card":  # where illegal cards are dimmed, they cannot be played
            return subsets(task.scene.view.legal if task.scene.dims_illegal else hand, [1])
        case "trick":
            return subsets((*task.scene.view.tricks[-1].cards.unique(), *task.options), [1])
        case "option":
            return subsets(task.options, [1])
        case "options":
            players = [option for option in task.options if option != "nobody"]
            return [("nobody",), *subsets(players, range(1, len(players) + 1))]
        case "number":
            reach = max(110 if task.scene.totals else 60, abs(int(task.solution()[0])) + 20)
            return [(str(number),) for number in range(-reach, reach + 1)]
    if task.size:
        return subsets(task._view.rules.passable(hand), [task.size])
    if len(hand) <= MOST_MARKED_EVERY_WAY:
        return subsets(hand, range(1, len(hand) + 1))
    slips = [set(task.solution()) ^ set(slip) for slip in subsets(hand, [0, 1, 2])]
    marks = [tuple(card for card in hand if card in marked) for marked in slips if marked]
    return list(dict.fromkeys([*marks, *subsets(hand, [1, len(hand)])]))


def _tellings(made, task, path):
    """The hints and every answer; in an ending, at every turn of every line."""
    yield Telling(made, task, path, None, tuple(hint.text for hint in task.hints()))
    for answer in every_answer(task):
        verdict = task.check(answer)
        yield Telling(made, task, (*path, answer), verdict, verdict.reasons)
        if verdict.is_right is None:
            yield from _tellings(made, verdict.then, (*path, answer))


def sentences(said):
    """Each message or written text in what is said."""
    for each in said:
        if hasattr(each, "parts"):
            yield from sentences(each.parts)
        else:
            yield getattr(each, "message", each)


def _dump(made, lang):
    if made.is_figure:
        told = [line.say(lang) for frame in made.screen._frames for line in frame.told]
        print(f"\n== {made.kind}: {made.screen.wording.question.say(lang)}", *told, sep="\n  ")
        return
    print(f"\n== {made.screen.id}: {made.screen.wording.question.say(lang)}")
    for name in filter(made.part, ("hint", "wrong", "why")):
        print(f"  [{name}] {made.part(name).say(lang)}")
    seen = set()
    for telling in made.tellings:
        mark = "hints" if telling.verdict is None else {True: "✓", False: "✗", None: "…"}[telling.verdict.is_right]
        text = " ".join(each.say(lang) for each in telling.said)
        forms = tuple(getattr(each, "id", each) for each in sentences(telling.said))
        # Of the hundreds of passes, marks and numbers, one is enough to read for each form of words.
        is_one_of_many = telling.task.control in ("cards", "number") and "exercise-left-out" not in forms
        key = (mark, forms if is_one_of_many else text)
        if key not in seen and (text or mark in "✓✗"):
            seen.add(key)
            print(f"  {' '.join(' '.join(each) for each in telling.path if each != ('next',))} {mark} {text}")


if __name__ == "__main__":
    for lesson in LESSONS:
        if str(lesson.number) in sys.argv[2:] or not sys.argv[2:]:
            for each in made_by(lesson):
                _dump(each, sys.argv[1])

"""Advice worked out in the background, so that clicks are answered meanwhile.

The browser keeps asking while a picture says `thinking`, and each request collects what is ready and starts the next
piece, so the work stops when nobody is looking.
"""

from collections.abc import Hashable, Iterable
from concurrent.futures import Future, wait
from typing import TYPE_CHECKING, Generic, NamedTuple, TypeVar

from hearts_learn.rules import Action, View
from hearts_learn.screens.context import Context

if TYPE_CHECKING:
    from hearts_learn.coach.advice import Advice

Q = TypeVar("Q", bound=Hashable)
A = TypeVar("A")
_LONGEST_WAIT = 0.05
_MOST_KEPT = 1000


class Worker(Generic[Q, A]):
    """A subclass writes `_work`."""

    def __init__(self, context: Context) -> None:
        self._in_background = context.in_background
        self._answers: dict[Q, A | None] = {}
        self._job: tuple[Q, Future[A]] | None = None

    def _work(self, question: Q) -> A:
        raise NotImplementedError

    def _keep(self, question: Q, answer: A | None) -> None:
        self._answers[question] = answer

    def has_answered(self, question: Q) -> bool:
        return question in self._answers

    def answer(self, question: Q) -> A | None:
        """None until it is ready, and for good if the coach failed."""
        return self._answers.get(question)

    def work_on(self, wanted: Iterable[Q]) -> None:
        """Get on with the first of these that has no answer yet. A fault in the coach is raised here, once."""
        if self._job is None:
            due = next((question for question in wanted if question not in self._answers), None)
            if due is None:
                return
            self._job = due, self._in_background(lambda: self._work(due))
        question, future = self._job
        if wait([future], _LONGEST_WAIT).done:
            while len(self._answers) >= _MOST_KEPT:
                del self._answers[next(iter(self._answers))]
            self._job = None
            self._keep(question, None)
            self._keep(question, future.result())


class Question(NamedTuple):
    """Words cost more than a grade, so they are asked for only where they may be read."""

    view: View
    chosen: Action
    in_words: bool = False


class Thinker(Worker[Question, "Advice"]):
    def _work(self, question: Question) -> "Advice":
        from hearts_learn.coach.advice import advise

        advice = self.answer(question._replace(in_words=False)) or advise(question.view)
        advice.option(question.chosen)  # a pass that is off the shortlist takes a search of its own
        if question.in_words:
            advice.work_out_words(question.chosen)
        return advice

    def _keep(self, question: Question, answer: "Advice | None") -> None:
        grade = question._replace(in_words=False)
        self._answers[question], self._answers[grade] = answer, answer or self.answer(grade)

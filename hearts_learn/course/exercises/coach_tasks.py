"""A card or a pass judged by the coach, who is asked only when the learner answers or wants a hint."""

from functools import lru_cache
from typing import TYPE_CHECKING

from hearts_learn.cards import QUEEN_OF_SPADES, Card, Cards
from hearts_learn.course.exercises.card_goals import why_illegal
from hearts_learn.course.exercises.card_tasks import read_shown
from hearts_learn.course.exercises.scenes import question_scene, scene_after
from hearts_learn.course.exercises.task import Answer, Hint, Task, Verdict, bad_exercise, right, words, wrong
from hearts_learn.rules import Action, View
from hearts_learn.text import Joined

if TYPE_CHECKING:
    from hearts_learn.coach.advice import Advice


@lru_cache(maxsize=64)
def _advice_on(view: View) -> "Advice":
    from hearts_learn.coach.advice import advise

    return advise(view, seed=0)


class Coached(Task):
    def __init__(self, view: View) -> None:
        self._view, self._is_pass = view, view.phase == "pass"
        if not self._is_pass and not view.legal:
            raise bad_exercise("no-play")
        self.control = "cards" if self._is_pass else "card"
        self.size = view.rules.pass_size if self._is_pass else None
        self.scene, self.position = question_scene(view), view

    @property
    def advice(self) -> "Advice":
        return _advice_on(self._view)

    def accepts(self, action: Action) -> bool:
        option = self.advice.option(action)
        # Of hundreds of passes, a learner cannot be asked for the very best.
        return not option.is_mistake if self._is_pass else option.is_sound

    def check(self, answer: Answer) -> Verdict:
        cards = read_shown(answer, self.scene.hand)
        if not self._is_pass and (refusal := why_illegal(self._view, Card(cards))):
            return wrong(refusal, cards=cards)
        action = self._view.read_action(cards)
        if not self.accepts(action):
            reason, *figures = self.advice.why_worse(action).parts
            # Figures about the very card that is wanted would give it away.
            are_telling = self.advice.best in (QUEEN_OF_SPADES, self._view.rules.bonus, self._view.rules.doubler)
            # A lesson shows no loss, so it has no need to say what else one counts.
            return wrong(reason, *(() if are_telling else figures[:1]), cards=() if self._is_pass else cards)
        best = Cards(self.solution())
        other = (
            [words("sound-pass" if self._is_pass else "as-good", best=Joined(best))]
            if cards.sorted() != best.sorted()
            else []
        )
        after = None if self._is_pass else scene_after(self._view, Card(cards))
        return right(*other, *self.advice.reasons[:1], cards=cards, scene=after)

    def solution(self) -> Answer:
        return Cards(self.advice.best)

    def hints(self) -> tuple[Hint, ...]:
        idea, suit, card = self.advice.lesson_hints
        return Hint(idea), Hint(suit), Hint(card, Cards(self.solution()))

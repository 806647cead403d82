"""Choosing one card, and marking several."""

from collections.abc import Container

from hearts_learn.cards import Card, Cards, suit_name
from hearts_learn.course.exercises.card_goals import CARD_GOALS, LEGAL, card_difference, idea_for
from hearts_learn.course.exercises.goals import read_goals, sift
from hearts_learn.course.exercises.scenes import loose_view, question_scene, scene_after
from hearts_learn.course.exercises.task import (
    Answer,
    Hint,
    Scene,
    Task,
    Verdict,
    bad_exercise,
    right,
    suits_among,
    words,
    wrong,
)
from hearts_learn.errors import CardError
from hearts_learn.rules import Rules, View
from hearts_learn.text import Joined, Sayable


def read_shown(answer: Answer, shown: Cards) -> Cards:
    cards = Cards(answer)
    if missing := cards.without(shown):
        raise CardError(words("not-shown", card=missing[0]))
    return cards


def card_hints(idea: str, card: Card, hand: Cards, right: Container[Card]) -> tuple[Hint, ...]:
    """Where all the cards are of one suit, naming it would tell nothing, so the second hint rules one out."""
    where = Hint(words("hint-suit", suit=suit_name(card.suit)), hand.of_suit(card.suit))
    if len(where.cards) == len(hand) and (others := [other for other in hand if other not in right]):
        where = Hint(words("hint-not-card", card=others[0]))
    return Hint(words(f"idea-{idea}")), where, Hint(words("hint-card", card=card), Cards([card]))


class _Sifted(Task):
    """Cards judged by goals: at a table if they come in a view, and otherwise just as cards."""

    def __init__(self, cards: object, goal: object, rules: Rules) -> None:
        self._is_at_table = isinstance(cards, View)
        self._view = view = cards if isinstance(cards, View) else loose_view(rules, cards)
        if not view.legal:
            raise bad_exercise("no-play")
        self.scene = question_scene(view) if self._is_at_table else Scene(hand=view.hand, hand_label=words("cards"))
        self.position = view if self._is_at_table else None
        goals = read_goals(goal, CARD_GOALS, card_difference)
        self._idea = idea_for(view, goals[0].idea) if self._is_at_table else goals[0].idea
        is_implied = self._is_at_table and goals[0] is not LEGAL
        self._right, self._reasons = sift(view, list(self.scene.hand.unique()), [LEGAL] * is_implied + goals)
        for card in self._right:  # that a card is legal is worth saying only where that was the question
            del self._reasons[card][:is_implied]


class ChooseCard(_Sifted):
    control = "card"

    def check(self, answer: Answer) -> Verdict:
        card = Card(read_shown(answer, self.scene.hand))
        if card not in self._right:
            return wrong(*self._reasons[card], cards=[card])
        after = scene_after(self._view, card) if self._is_at_table else None
        return right(*self._reasons[card], cards=[card], scene=after)

    def solution(self) -> Answer:
        return self._right[:1]

    def hints(self) -> tuple[Hint, ...]:
        among = self.scene.hand if len(self._view.legal) == len(self._right) else self._view.legal
        return card_hints(self._idea, self._right[0], among, self._right)


def check_marks(
    marked: Cards, wanted: Cards, reasons: dict[Card, list[Sayable]], clue: Sayable | None = None
) -> Verdict:
    """One slip is explained at a time, and the last card missing gets only a `clue`, so the answer is never told."""
    if extra := marked.unique().without(wanted):
        more = [words("more-extra", count=len(extra) - 1)] if extra[1:] else []
        return wrong(*reasons[extra[0]], *more, cards=extra[:1])
    missed = wanted.without(marked)
    if missed[1:]:
        return wrong(words("missed", count=len(missed), card=missed[0]), *reasons[missed[0]])
    if missed:
        return wrong(words("missed-one"), clue or words("look-again", suit=suit_name(missed[0].suit)))
    return right(cards=wanted)


class MarkCards(_Sifted):
    control = "cards"

    def check(self, answer: Answer) -> Verdict:
        return check_marks(read_shown(answer, self.scene.hand), Cards(self._right), self._reasons)

    def solution(self) -> Answer:
        return self._right

    def hints(self) -> tuple[Hint, ...]:
        wanted = Cards(self._right)
        near = Cards([card for card in self.scene.hand if wanted.of_suit(card.suit)])
        return (
            Hint(words(f"idea-{self._idea}")),
            Hint(words("hint-count", count=len(wanted), suits=suits_among(wanted)), near),
            Hint(words("hint-mark", cards=Joined(wanted)), wanted),
        )

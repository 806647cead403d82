"""What the earlier tricks have shown: who has none of a suit, and which of its cards are still out."""

from dataclasses import replace

from hearts_learn.cards import Card, suit_name
from hearts_learn.cards.spelling import suit_code
from hearts_learn.course.exercises.card_goals import SUIT_NAMES
from hearts_learn.course.exercises.card_tasks import check_marks, read_shown
from hearts_learn.course.exercises.scenes import question_scene
from hearts_learn.course.exercises.task import (
    Answer,
    Hint,
    Row,
    Task,
    Verdict,
    bad_exercise,
    look_up,
    player,
    right,
    words,
    wrong,
)
from hearts_learn.errors import RulesError
from hearts_learn.rules import View
from hearts_learn.text import Joined, Message, Sayable

NOBODY = "nobody"


def read_suit(suit: object) -> str:
    """From its name, its letter or its symbol."""
    return (isinstance(suit, str) and suit_code(suit)) or look_up(suit, SUIT_NAMES)


class WhoIsVoid(Task):
    control = "options"

    def __init__(self, view: View, suit: str) -> None:
        from hearts_learn.coach.knowledge import knowledge

        self._view, self._suit, self.scene = view, suit, question_scene(view)
        self.position = view
        others = [seat for seat in range(view.rules.players) if seat != view.seat]
        self.options = {str(seat): player(view.rules, seat, view.seat) for seat in others} | {NOBODY: words("nobody")}
        voids = knowledge(view).voids
        self._void = [str(seat) for seat in others if suit in voids[seat]]
        self._tricks = {at: trick for at, trick in enumerate((*view.tricks, view.trick), 1) if trick.suit == suit}

    def evidence(self, option: str) -> Message:
        """The last card that this seat played when the suit was led."""
        about = {"name": self.options[option], "suit": suit_name(self._suit)}
        plays = [(at, play) for at, trick in self._tricks.items() for play in trick.plays if str(play.holder) == option]
        at, card = (plays[-1][0], plays[-1][1].card) if plays else (0, None)
        if option in self._void:
            is_shown = card and card.suit != self._suit
            return words("showed-out", trick=at, card=card, **about) if is_shown else words("must-be-void", **about)
        if card and card.suit == self._suit:
            return words("followed", trick=at, card=card, **about)
        return words("not-shown-out", **about)

    def check(self, answer: Answer) -> Verdict:
        chosen, suit = self.read_options(answer), suit_name(self._suit)
        if NOBODY in chosen and set(chosen) != {NOBODY}:
            raise RulesError(words("nobody-or-somebody"))
        if extra := [option for option in chosen if option not in (*self._void, NOBODY)]:
            return wrong(self.evidence(extra[0]))
        if missed := [option for option in self._void if option not in chosen]:
            shown = self.evidence(missed[0]).values.get("trick")
            return wrong(words("void-missed" if shown else "void-by-count", suit=suit, trick=shown))
        return right(*map(self.evidence, self._void)) if self._void else right(words("none-void", suit=suit))

    def solution(self) -> Answer:
        return self._void or [NOBODY]

    def hints(self) -> tuple[Hint, ...]:
        led = words("hint-tricks", suit=suit_name(self._suit), count=len(self._tricks), tricks=Joined(self._tricks))
        names = Joined([self.options[option] for option in self.solution()])
        return Hint(words("idea-shown-out")), Hint(led), Hint(words("hint-option", option=names))


class StillOut(Task):
    control = "cards"

    def __init__(self, view: View, suit: str) -> None:
        from hearts_learn.coach.knowledge import knowledge

        self._view, self._suit, self.position = view, suit, view
        self._out = knowledge(view).out.of_suit(suit).unique().sorted()
        if not self._out:
            raise bad_exercise("unsolvable")
        whole = view.rules.pack.of_suit(suit).unique()
        scene = question_scene(view)
        rows = (*scene.rows, Row(Message("ui-your-hand"), view.hand))
        label = words("whole-suit", suit=suit_name(suit))
        self.scene = replace(scene, rows=rows, hand=whole, hand_label=label)

    def _count(self) -> Message:
        whole, out = len(self.scene.hand), len(self._out)
        return words("count-out", suit=suit_name(self._suit), whole=whole, seen=whole - out, count=out)

    def whereabouts(self, card: Card) -> Sayable:
        view = self._view
        tricks = [at for at, trick in enumerate((*view.tricks, view.trick), 1) if card in trick]
        if card in self._out:
            return words("is-out", card=card)
        if card in view.hand:
            return words("is-yours", card=card)
        return words("was-played", card=card, trick=tricks[-1]) if tricks else words("is-seen", card=card)

    def check(self, answer: Answer) -> Verdict:
        reasons = {card: [self.whereabouts(card)] for card in self.scene.hand}
        return check_marks(read_shown(answer, self.scene.hand), self._out, reasons, self._count())

    def solution(self) -> Answer:
        return self._out

    def hints(self) -> tuple[Hint, ...]:
        return (
            Hint(words("idea-out")),
            Hint(self._count()),
            Hint(words("hint-mark", cards=Joined(self._out)), self._out),
        )

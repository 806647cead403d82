"""One choice with its figures, and the grade that they earn."""

from collections.abc import Hashable
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Literal, get_args

from hearts_learn.cards import Card, Cards
from hearts_learn.rules import Action, View
from hearts_learn.rules.decisions import allowed_bids
from hearts_learn.text import Message

if TYPE_CHECKING:
    from hearts_learn.coach.search.evidence import Evidence

Grade = Literal["best", "good", "inaccuracy", "mistake", "blunder"]
GRADES: tuple[Grade, ...] = get_args(Grade)
# The least loss for each grade below "good", in points of a pack worth 26.
INACCURACY, MISTAKE, BLUNDER = 0.5, 1.5, 4.0
# A loss counts only when it is more than this many standard errors.
NOISE = 2.0
HINT_STEPS = 3  # the idea, the suit, the card


@dataclass(frozen=True)
class Option:
    """A legal action, and how it did in the playouts."""

    action: Action
    points: float
    """Expected in this deal, in the rules' own points. Low is good."""
    loss: float
    """How much worse it is than the best choice, in points of a pack worth 26."""
    error: float
    """The loss's standard error."""
    equals: Cards
    """The other cards that come to exactly the same."""
    evidence: "Evidence" = field(repr=False, compare=False)

    @property
    def is_within_noise(self) -> bool:
        return self.loss <= NOISE * self.error

    @property
    def is_sound(self) -> bool:
        """Whether it is the best choice, or about as good."""
        return self.is_within_noise or self.loss < INACCURACY

    @property
    def is_mistake(self) -> bool:
        """Whether it is a mistake or a blunder."""
        return not self.is_sound and self.loss >= MISTAKE

    @property
    def grade(self) -> Grade:
        """By the size of the loss. One that may be noise is never worse than good."""
        if self.loss <= 0:
            return "best"
        if self.is_sound:
            return "good"
        return "inaccuracy" if self.loss < MISTAKE else "mistake" if self.loss < BLUNDER else "blunder"

    def each(self) -> list["Option"]:
        """This option, and the same for each of its equal cards."""
        if not isinstance(self.action, Card):
            return [self]
        cards = Cards([self.action, *self.equals]).unique()
        return [replace(self, action=card, equals=cards.without(card)) for card in cards]


def identity(view: View, action: Action) -> object:
    """The same for two spellings of one action."""
    if view.phase == "pass" and isinstance(action, Cards):
        return by_destination(action, view.board.pass_offsets)
    return tuple(sorted(action.split())) if view.phase == "call" and isinstance(action, str) else action


def by_destination(cards: Cards, offsets: tuple[int, ...]) -> Hashable:
    """The order of passed cards counts only where it sends them apart."""
    return tuple(sorted(zip(offsets or [0] * len(cards), map(str, cards), strict=False)))


def has_choice(view: View) -> bool:
    if view.phase == "charge":
        return any(card in view.hand for card in view.rules.chargeable)
    return len(allowed_bids(view.board)) > 1 if view.phase == "bid" else len(view.legal) != 1


def cards_in(action: object) -> Cards:
    return Cards(action) if isinstance(action, Card | Cards) else Cards()


def grade_label(grade: str) -> Message:
    return Message(f"coach-grade-{grade}")

"""What every kind of exercise is made of."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice
from types import MappingProxyType
from typing import Literal, NamedTuple, TypeGuard, TypeVar

from hearts_learn.cards import SUITS, Cards, suit_name
from hearts_learn.errors import RulesError
from hearts_learn.rules import Rules, View
from hearts_learn.text import Joined, Message, Sayable, as_name, closest, quoted

T = TypeVar("T")
_LONGEST_LIST = 1000

# How an answer is given: one or several cards of the hand, a card of the trick, one or several options, a number.
Control = Literal["card", "cards", "trick", "option", "options", "number"]
Answer = Sequence[str]


def words(name: str, /, **values: object) -> Message:
    return Message(f"exercise-{name}", **values)


def bad_exercise(name: str, /, **values: object) -> RulesError:
    """The error for whoever wrote an exercise that cannot be set."""
    return RulesError(words(f"bad-{name}", **values))


def player(rules: Rules, holder: int, you: int = 0) -> Message:
    """A holder's name, as the felt shows it."""
    return Message("ui-you" if holder == you else "ui-dummy" if holder == rules.players else f"ui-name-{holder}")


def suits_among(cards: Cards) -> Joined:
    return Joined([suit_name(suit) for suit in SUITS if cards.of_suit(suit)])


def look_up(name: object, known: Mapping[str, T]) -> T:
    plain = as_name(name, " ") if isinstance(name, str) else ""
    if plain not in known:
        listed = Joined(map(quoted, known), "or")
        raise bad_exercise("name", given=quoted(name), near=quoted(closest(plain, known)), known=listed)
    return known[plain]


def is_several(given: object) -> TypeGuard[Iterable[object]]:
    # NumPy's single numbers say that they are iterable.
    return isinstance(given, Iterable) and not isinstance(given, str) and getattr(given, "ndim", 1) != 0


def one_or_more(given: object) -> list[object]:
    items = list(islice(given, _LONGEST_LIST + 1)) if is_several(given) else [given]
    if len(items) > _LONGEST_LIST:
        raise bad_exercise("long-list", given=quoted(given), most=_LONGEST_LIST)
    return items


class Sentences:
    """Several sentences that are said as one."""

    def __init__(self, *parts: Sayable) -> None:
        self.parts = parts

    def say(self, lang: str | None = None) -> str:
        return " ".join(part.say(lang) for part in self.parts)


def named_totals(rules: Rules, totals: Sequence[int], you: int = 0) -> tuple[tuple[Sayable, int], ...]:
    return tuple((player(rules, seat, you), total) for seat, total in enumerate(totals))


class Row(NamedTuple):
    label: Sayable | None
    cards: Cards


@dataclass(frozen=True)
class Scene:
    """All that the learner is shown, and so all that reaches the browser."""

    view: View | None = None  # the felt, and under it the earlier tricks
    finished: bool = False  # the felt holds the trick that has just ended
    tells_winning: bool = True
    tells_broken: bool = False
    tells_points: bool = False
    tells_history: bool = True
    tells_lead: bool = True  # and speaks of tricks at all
    recalled: tuple[int, ...] | None = None  # these earlier tricks, counted from 1, stand in the felt's place
    rows: tuple[Row, ...] = ()
    totals: tuple[tuple[Sayable, int], ...] = ()
    hand: Cards = field(default_factory=Cards)
    hand_label: Sayable | None = None
    dims_illegal: bool = False
    costs: Rules | None = None  # the cards of the rows carry what they cost under these rules
    ringed: Cards = field(default_factory=Cards)

    @property
    def cards(self) -> Cards:
        on_felt = self.view.board.played if self.view else Cards()
        return on_felt + self.hand + [card for row in self.rows for card in row.cards]


class Hint(NamedTuple):
    text: Sayable
    cards: Cards = Cards()


class Outcome(NamedTuple):
    """What followed from one choice."""

    choice: Sayable
    role: Sayable  # whose choice it was
    is_sound: bool
    score: int
    average: float
    told: tuple[Sayable, ...]
    end: View


class Comparison(NamedTuple):
    title: Sayable
    trick: int  # of the decision, from 0
    outcomes: tuple[Outcome, ...]
    notes: tuple[Sayable, ...]


@dataclass(frozen=True)
class Stage:
    """The words of a task that is one step in a deal being played through."""

    heading: Sayable
    told: tuple[Sayable, ...] = ()
    question: Sayable | None = None
    recalls: bool = False  # the pass and the earlier tricks may be looked at again
    result: Sayable | None = None  # of the round, said after the verdict
    comparisons: tuple[Comparison, ...] = ()


@dataclass(frozen=True)
class Verdict:
    is_right: bool | None  # None while there is more to play
    reasons: tuple[Sayable, ...] = ()
    cards: Cards = field(default_factory=Cards)  # those that the reasons are about
    scene: Scene | None = None  # what to show from now on
    then: "Task | None" = None  # what to ask next, if not the same again
    is_good: bool = False  # it was right, and there is more to come
    title: Sayable | None = None  # in place of the usual one
    lead_in: tuple[Scene, ...] = ()  # shown one after another, on the way to the next scene


def right(*reasons: Sayable, cards: Iterable[str] = (), scene: Scene | None = None) -> Verdict:
    return Verdict(True, reasons, Cards(cards), scene)


def wrong(*reasons: Sayable, cards: Iterable[str] = ()) -> Verdict:
    return Verdict(False, reasons, Cards(cards))


class Task:
    """A question that never changes. Whatever judges it is worked out from the cards, by the rules or the coach."""

    control: Control
    scene: Scene
    options: Mapping[str, Sayable] = MappingProxyType({})
    position: View | None = None  # a real one at a table, which can be analysed once it is solved
    size: int | None = None  # how many cards an answer has, where that is fixed
    hint_count = 3  # known without working them out, which may take the coach
    stage: Stage | None = None
    is_pause: bool = False  # its options only go on, and none is wrong
    is_slow: bool = False  # what follows it takes the coach more than a moment
    decisions: int = 1  # in the exercise that this task ends
    next_level: int = 1  # after the round that this task ends

    def check(self, answer: Answer) -> Verdict:
        """Raises a HeartsError for what is no answer at all, which then costs no try."""
        raise NotImplementedError

    def solution(self) -> Answer:
        """One of the right answers."""
        raise NotImplementedError

    def hints(self) -> tuple[Hint, ...]:
        """The idea, the suit, the card; or the nearest thing to those."""
        raise NotImplementedError

    def read_options(self, answer: Answer) -> list[str]:
        fits = len(answer) == 1 or (self.control == "options" and len(answer) > 0)
        if not fits or not set(answer) <= set(self.options):
            raise RulesError(words("choose-an-option"))
        return list(answer)

"""How a deal begins: who deals, who holds what, and which way the pass goes."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from hearts_learn.cards import Cards
from hearts_learn.rules.options import Rules
from hearts_learn.rules.shuffle import shuffled

if TYPE_CHECKING:
    from hearts_learn.rules.deal import Deal


@dataclass(frozen=True)
class Guess:
    """The mark of a deal that nobody played: the coach made it up, to show how a decision might turn out."""

    seat: int  # whose decision it was
    step: int  # how many steps come before it
    points: float | None  # what the coach expects of the action over all its sampled deals, if that is fair to show
    hands: tuple[int, ...]  # the holders whose cards the seat could not see
    start: "Deal | None" = None  # where it begins, if the tricks before the decision are not known


@dataclass(frozen=True)
class Setup:
    rules: Rules
    dealer: int
    hands: tuple[Cards, ...]  # by holder, each sorted
    kitty: Cards
    passing: str
    cycle_place: int  # which turn of `rules.cycle` this deal uses up
    totals: tuple[int, ...]
    queen_takers: tuple[int, ...] = ()  # in the deal before
    deals_left: int | None = None  # after this one, under `max_deals`
    is_after_pass: bool = False  # the hands are as they were then, and no one's pass is known
    # A mix is shuffled by the key, unless a record says what each seat drew.
    mix_key: str = field(default="", compare=False)
    drawn: tuple[Cards, ...] | None = field(default=None, compare=False)
    guess: Guess | None = field(default=None, compare=False)


def deal_out(rules: Rules, key: str) -> tuple[tuple[Cards, ...], Cards]:
    """The hands and the kitty."""
    pack, dealt = shuffled(rules.pack, key), rules.cards_each * rules.holders
    hands = tuple(pack[holder : dealt : rules.holders].sorted() for holder in range(rules.holders))
    return hands, pack[dealt:].sorted()

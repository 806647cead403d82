"""What a function is tried on: positions from deals played at random, a few of each kind."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass, replace
from random import Random
from typing import TypeVar

from hearts_learn.cards import Cards
from hearts_learn.course.exercises.scenes import table_scene
from hearts_learn.course.exercises.task import Scene
from hearts_learn.rules import CLASSIC, VARIANTS, Deal, Match, Rules, View
from hearts_learn.rules.position import position
from hearts_learn.rules.variants import base_variant, python_for
from hearts_learn.text import Message

T = TypeVar("T")
_MOST_TRICKS = 7  # which have to fit on the screen


@dataclass(frozen=True)
class Case:
    arguments: tuple[object, ...]
    python: str  # the same arguments, for the learner to paste into a cell
    scene: Scene
    expected: object
    because: Message


def because(name: str, /, **values: object) -> Message:
    return Message(f"function-because-{name}", **values)


def moments(rules: Rules = CLASSIC, deals: int = 30) -> Iterator[Deal]:
    """Each turn of the early tricks."""
    rules = rules.but(passing="hold")
    for seed in range(deals):
        deal, dice = Match.new(rules, seed).deal, Random(seed)
        while len(deal.tricks) <= _MOST_TRICKS:
            yield deal
            deal = deal.act(dice.choice(deal.legal))


def views(rules: Rules = CLASSIC, deals: int = 30) -> Iterator[View]:
    return (deal.view(deal.to_act or 0) for deal in moments(rules, deals))


def few_of_each(things: Iterable[T], kind: Callable[[T], Hashable], most: int) -> Iterator[T]:
    """Those whose kind is None are left out."""
    seen: Counter[Hashable] = Counter()
    for thing in things:
        if (key := kind(thing)) is not None and seen[key] < most:
            seen[key] += 1
            yield thing


def history_of(view: View) -> Cards:
    return Cards([trick.cards for trick in view.tricks])


def at_table(view: View, expected: object, why: Message, rules: Rules = CLASSIC) -> Case:
    """The position as `hl.position` makes it, so that the line shown gives the very same view."""
    typed = {"hand": view.hand, "trick": view.trick.cards, "history": history_of(view)}
    view = position(rules, typed["hand"], typed["trick"], typed["history"])
    name = base_variant(rules)
    parts = [f'"{name}"' if rules == VARIANTS[name] else python_for(rules)]
    parts += [f'{argument}="{cards}"' for argument, cards in typed.items() if cards]
    scene = replace(table_scene(view), dims_illegal=True)
    return Case((view,), f"hl.position({', '.join(parts)})", scene, expected, why)

"""Cases for the functions that choose cards. Each position has at most one reason for the answer None."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from itertools import chain, pairwise
from typing import NamedTuple

from hearts_learn.cards import PACK, QUEEN_OF_SPADES, SPADES, SUITS, Card, Cards
from hearts_learn.course.functions.cases import Case, at_table, because, few_of_each, history_of, views
from hearts_learn.rules import CLASSIC, VARIANTS, Rules, View
from hearts_learn.rules.position import position
from hearts_learn.text import Message

UNLUCKY_SEVEN = CLASSIC.but(penalties={**CLASSIC.points, Card("7C"): 7})


class _Ruling(NamedTuple):
    expected: object
    why: Message
    kind: Hashable = None  # what else sets this case apart from those with the same reason


def _cases(
    rule: Callable[[View], _Ruling | None], among: Iterable[View], most: int, rules: Rules = CLASSIC
) -> Iterator[Case]:
    ruled = ((view, ruling) for view in among if (ruling := rule(view)))
    for view, ruling in few_of_each(ruled, lambda each: (each[1].why.id, each[1].kind), most):
        yield at_table(view, ruling.expected, ruling.why, rules)


def _can_follow(view: View) -> bool:
    return bool(view.trick) and view.legal[0].suit == view.trick.suit


def _smoke_out(view: View) -> _Ruling | None:
    spades = view.hand.of_suit(SPADES)
    against = [_Ruling(None, because("high-spade", card=card), card) for card in spades if card >= QUEEN_OF_SPADES]
    if view.trick:
        against.append(_Ruling(None, because("not-leading"), view.trick.suit == SPADES))
    elif not view.tricks:
        against.append(_Ruling(None, because("opening")))
    if not spades:
        against.append(_Ruling(None, because("no-spades")))
    for number, trick in enumerate(view.tricks, 1):
        if QUEEN_OF_SPADES in trick:
            against.append(_Ruling(None, because("queen-gone", trick=number), number == len(view.tricks)))
    if against:
        return against[0] if len(against) == 1 else None
    return _Ruling(max(spades), because("smoke", card=max(spades)), max(spades))


def smoke_out() -> Iterator[Case]:
    return _cases(_smoke_out, views(), most=3)


def _win_high(view: View) -> _Ruling | None:
    best, waiting = view.trick.winning, view.rules.players - 1 - len(view.trick)
    if best is None:
        return _Ruling(None, because("leading"))
    if not _can_follow(view):
        return None if waiting else _Ruling(None, because("cannot-follow"), min(view.legal) > best.card)
    if (lowest := min(view.legal)) < best.card:
        return None if waiting else _Ruling(None, because("can-duck", card=lowest), max(view.legal) > best.card)
    if waiting:
        return _Ruling(None, because("not-last", waiting=waiting), waiting)
    if view.legal == (QUEEN_OF_SPADES,):
        return _Ruling(QUEEN_OF_SPADES, because("only-queen"))
    card = max(view.legal.without(QUEEN_OF_SPADES))
    if card != max(view.legal):
        return _Ruling(card, because("spare-queen", card=card))
    return _Ruling(card, because("win", card=card), len(view.legal))


def win_high() -> Iterator[Case]:
    hands = "♣4 ♦J93 ♥K852 ♠AQJ9", "♣4 ♦J93 ♥AK852 ♠QJ9", "♣74 ♦J963 ♥AK852 ♠Q", "♣QJ9 ♦KJ109 ♥AKQJ9"
    seldom_dealt = [position(CLASSIC, hand, "3S 8S 5S", "2C AC 5C 3C") for hand in hands]
    return _cases(_win_high, chain(seldom_dealt, views(deals=20)), most=3)


def _throw(view: View) -> _Ruling | None:
    if not view.trick or _can_follow(view):
        return _Ruling(None, because("can-follow" if view.trick else "leading"))

    def danger(card: Card) -> tuple[int, int]:
        return view.rules.points.get(card, 0), card.rank

    *others, card = sorted(view.legal, key=danger)
    if danger(card) in map(danger, others):
        return None
    if not (points := danger(card)[0]):
        return _Ruling(card, because("throw-high", card=card), view.legal == view.hand)
    return _Ruling(card, because("throw", card=card, points=points), (points, QUEEN_OF_SPADES in view.hand))


def throw() -> Iterator[Case]:
    for rules in (CLASSIC, UNLUCKY_SEVEN, VARIANTS["spot"], VARIANTS["black-maria-four"]):
        yield from _cases(_throw, views(rules, deals=8), 1, rules)
    # Only here are some of the cards in the hand not legal.
    windows = VARIANTS["windows"]
    yield from _cases(_throw, [position(windows, "♦KJ73 ♥A852 ♠Q7654", "2C 9C")], 1, windows)


def _worth_trying(view: View) -> _Ruling:
    points, gone = view.rules.points, history_of(view)
    spared, reasons = [], {}
    for suit in SUITS:
        for low, high in pairwise(view.legal.of_suit(suit).sorted()):
            between = PACK[low.order + 1 : high.order]
            live = between.without(gone)
            if not live and points.get(low) == points.get(high):
                spared.append(high)
                reasons["gone-between" if between else "touching"] = {"low": low, "high": high}
            elif not live:
                reasons["dearer"] = {"low": low, "high": high}
            elif not live.without(view.trick.cards):
                reasons["table-between"] = {"low": low, "high": high}
    name = next((name for name in ("dearer", "table-between", "gone-between", "touching") if name in reasons), None)
    kept: Cards = view.legal.without(spared).sorted()
    return _Ruling(kept, because(name, **reasons[name]) if name else because("all-differ"), bool(view.trick))


def worth_trying() -> Iterator[Case]:
    def has_one_reading(view: View) -> bool:
        """J♠ and K♠ come to the same in a hand with the queen, which a solution need not notice."""
        return len(view.legal) > 1 and not all(card in view.legal for card in Cards("JS QS KS"))

    return _cases(_worth_trying, filter(has_one_reading, views(deals=10)), most=4)

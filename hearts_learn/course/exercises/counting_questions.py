"""What the counting drill asks of the tricks that have gone by, and the tricks that hold each answer."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from itertools import combinations
from random import Random
from typing import NamedTuple

from hearts_learn.cards import QUEEN_OF_SPADES, SPADES, Card, Cards, suit_name
from hearts_learn.course.exercises.memory_tasks import NOBODY, StillOut, WhoIsVoid
from hearts_learn.course.exercises.task import Answer, Control, player
from hearts_learn.rules import View
from hearts_learn.rules.clues import Clues
from hearts_learn.text import Joined, Message, Sayable

_NUMBERS_OFFERED = 6


class Proof(NamedTuple):
    said: tuple[Sayable, ...]
    tricks: tuple[int, ...]  # counted from 1
    cards: Cards  # to look at
    shows_pass: bool = False


@dataclass(frozen=True)
class Question:
    text: Sayable
    control: Control
    right: frozenset[str]
    prove: Callable[[Answer], Proof]  # of the right answer, and against whatever else was given
    options: Mapping[str, Sayable] = field(default_factory=dict)
    to_mark: Cards = field(default_factory=Cards)


def shown_out(view: View, suit: str) -> set[int]:
    plays = [play for trick in view.tricks if trick.suit == suit for play in trick.plays]
    return {play.holder for play in plays if play.card.suit != suit} - {view.seat}


def plain_places(view: View) -> dict[Card, set[int]] | None:
    """Who may hold each unseen card, by the pass and by who has shown out. None if more than that can be proved."""
    clues = Clues(view)
    others, taker = set(clues.room), (view.seat + sum(view.board.pass_offsets[:1])) % view.rules.players
    plain = {card: {taker} if card in view.passed else others - shown_out(view, card.suit) for card in clues.out}
    if plain != {each.card: set(each.places) for each in clues.unseen}:
        return None
    for seats in (set(each) for size in (1, 2) for each in combinations(others, size)):
        # Hands that are filled by the cards that fit nowhere else have no room for any other.
        is_full = sum(places <= seats for places in plain.values()) == sum(clues.room[seat] for seat in seats)
        if is_full and any(places & seats and not places <= seats for places in plain.values()):
            return None
    return plain


def _tricks_with(view: View, cards: Cards) -> tuple[int, ...]:
    return tuple(at for at, trick in enumerate(view.tricks, 1) if any(card in trick for card in cards))


def _counted(view: View, suit: str) -> Proof:
    played, held = view.board.played.of_suit(suit), view.hand.of_suit(suit)
    whole = len(view.rules.pack.of_suit(suit))
    figures = {"whole": whole, "played": len(played), "held": len(held), "count": whole - len(played) - len(held)}
    return Proof(
        (Message("drill-counted", suit=suit_name(suit), **figures),), _tricks_with(view, played), played + held
    )


def how_many(view: View, suit: str, chance: Random) -> Question:
    count = len(Clues(view).out.of_suit(suit))
    lowest = chance.randint(max(0, count - _NUMBERS_OFFERED + 1), count)
    numbers = {str(each): Message("text-value", value=each) for each in range(lowest, lowest + _NUMBERS_OFFERED)}
    text = Message("drill-how-many", suit=suit_name(suit))
    return Question(text, "option", frozenset([str(count)]), lambda answer: _counted(view, suit), numbers)


def which(view: View, suit: str) -> Question:
    out = Clues(view).out.of_suit(suit).sorted()

    def prove(answer: Answer) -> Proof:
        extra, counted = Cards(answer).without(out), _counted(view, suit)
        slips = map(StillOut(view, suit).whereabouts, extra[:2])
        said = Message("drill-still-out", cards=Joined(out), count=len(out)), *slips
        if extra and not out.without(answer):
            return Proof(said, _tricks_with(view, extra), extra)
        return counted._replace(said=said)

    text = Message("drill-which", suit=suit_name(suit))
    return Question(text, "cards", frozenset(out), prove, to_mark=view.rules.pack.of_suit(suit))


def _showing(view: View, suit: str, seats: list[str]) -> Proof:
    """What each of these players last did when the suit was led."""
    said = tuple(map(WhoIsVoid(view, suit).evidence, seats))
    cards = Cards([each.values["card"] for each in said if "card" in each.values])
    return Proof(said, _tricks_with(view, cards), cards)


def _names(view: View) -> dict[str, Sayable]:
    return {str(seat): player(view.rules, seat, view.seat) for seat in view.board.order_from(view.seat)[1:]}


def who_is_void(view: View, suit: str) -> Question:
    void = frozenset(map(str, shown_out(view, suit)))

    def prove(answer: Answer) -> Proof:
        proof = _showing(view, suit, sorted({*void, *answer} - {NOBODY}))
        if void:
            return proof
        return proof._replace(said=(Message("drill-all-followed", suit=suit_name(suit)), *proof.said))

    options = _names(view) | {NOBODY: Message("exercise-nobody")}
    return Question(Message("drill-void", suit=suit_name(suit)), "options", void or frozenset([NOBODY]), prove, options)


def where_is_the_queen(view: View, places: Mapping[Card, set[int]]) -> Question:
    """She is not in the seat's own hand."""
    names, queen = _names(view), Cards([QUEEN_OF_SPADES])
    holders = sorted(map(str, places.get(QUEEN_OF_SPADES, ())))

    def prove(answer: Answer) -> Proof:
        if not holders:
            (trick,) = _tricks_with(view, queen)
            return Proof((Message("exercise-was-played", card=QUEEN_OF_SPADES, trick=trick),), (trick,), queen)
        if QUEEN_OF_SPADES in view.passed:
            return Proof((Message("drill-queen-passed", name=names[holders[0]]),), (), queen, shows_pass=True)
        proof = _showing(view, SPADES, [seat for seat in names if seat not in holders])
        may = Message("drill-queen-out", names=Joined([names[seat] for seat in holders], "or"), sure=not holders[1:])
        led = tuple(at for at, trick in enumerate(view.tricks, 1) if trick.suit == SPADES)
        return Proof((*proof.said, may), proof.tricks or led, proof.cards)

    options: dict[str, Sayable] = {"played": Message("drill-queen-played")}
    options |= {seat: Message("drill-queen-with", name=name) for seat, name in names.items()}
    options |= {"unknown": Message("drill-queen-unknown")}
    right = "unknown" if holders[1:] else holders[0] if holders else "played"
    return Question(Message("drill-queen"), "option", frozenset([right]), prove, options)

"""Cases for the functions that count cards, or say whether something is so."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import comb

from hearts_learn.cards import SUITS, Card, Cards, suit_name
from hearts_learn.course.exercises.task import Row, Scene, player
from hearts_learn.course.functions.cases import Case, at_table, because, few_of_each, history_of, moments, views
from hearts_learn.course.functions.of_play import UNLUCKY_SEVEN
from hearts_learn.rules import CLASSIC, VARIANTS, Deal, Match, View
from hearts_learn.rules.variants import python_for
from hearts_learn.rules.words import title
from hearts_learn.text import Message


def _lengths(hand: Cards) -> list[int]:
    return [len(hand.of_suit(suit)) for suit in SUITS]


def shape() -> Iterator[Case]:
    hands = (hand for seed in range(40) for hand in Match.new(CLASSIC, seed).deal.hands)
    for hand in few_of_each(hands, lambda hand: tuple(sorted(_lengths(hand))), most=2):
        why = because("shape", **dict(zip(SUITS, _lengths(hand), strict=True)))
        yield Case((hand,), f'hl.Cards("{hand}")', Scene(hand=hand), tuple(sorted(_lengths(hand), reverse=True)), why)


def _shown_out(view: View) -> set[tuple[int, str | None]]:
    tricks = (*view.tricks, view.trick)
    return {(play.seat, trick.suit) for trick in tricks for play in trick.plays if play.card.suit != trick.suit}


def _still_out(view: View, suit: str) -> int:
    return len(view.rules.pack.of_suit(suit).without(view.hand + history_of(view)))


def all_follow() -> Iterator[Case]:
    leads = (view for view in views(deals=6) if not view.trick and not _shown_out(view) and len(view.hand) % 2 == 0)
    asked = ((view, suit, _still_out(view, suit)) for view in leads for suit in SUITS if view.hand.of_suit(suit))
    for view, suit, out in few_of_each(asked, lambda each: (len(each[0].hand), each[2]), most=1):
        size = len(view.hand)
        chance = 1 - (3 * comb(2 * size, out) - 3 * comb(size, out)) / comb(3 * size, out) if out else 0.0
        case = at_table(view, round(chance, 3), because("all-follow", out=out, suit=suit_name(suit), size=size))
        yield replace(case, arguments=(*case.arguments, suit), python=f'{case.python}, "{suit}"')


def moon() -> Iterator[Case]:
    for rules in (CLASSIC, UNLUCKY_SEVEN, *(VARIANTS[name] for name in ("black-maria-four", "spot", "omnibus"))):
        needed = rules.penalty_cards.sorted()
        for left_out in dict.fromkeys(
            Cards(cards) for cards in ("", "2H", "QS", needed.without(CLASSIC.penalty_cards))
        ):
            for harmless in ("", "3C KD"):
                pile = (needed.without(left_out) + Cards(harmless)).sorted()
                why = because("missing", card=left_out[0]) if left_out else because("moon")
                scene = Scene(rows=(Row(title(rules), pile),), costs=rules)
                yield Case((pile, rules), f'hl.Cards("{pile}"), {python_for(rules)}', scene, not left_out, why)


def _guesses(deal: Deal) -> Iterator[tuple[Sequence[Cards], Message]]:
    """The true hands of the other three, and then the same with one thing wrong."""
    view, hands = deal.view(0), deal.hands[1:]

    def swapped(old: Card, new: Card, *, both_ways: bool) -> list[Cards]:
        swaps = {old: new} | ({new: old} if both_ways else {})
        return [Cards([swaps.get(card, card) for card in hand]).sorted() for hand in hands]

    yield hands, because("fits")
    first, second, third = hands
    moved = [first[1:], (second + first[:1]).sorted(), third]
    yield moved, because("hand-size", name=player(CLASSIC, 1), size=len(first))
    yield swapped(first[0], view.tricks[0][0], both_ways=False), because("played", card=view.tricks[0][0])
    yield swapped(second[0], view.hand[0], both_ways=False), because("yours", card=view.hand[0])
    yield swapped(third[0], first[0], both_ways=False), because("twice", card=first[0])
    for seat, suit in sorted(_shown_out(view)):
        if seat and suit and (held := Cards(hands).of_suit(suit)):
            why = because("void", name=player(CLASSIC, seat), card=held[0], suit=suit_name(suit))
            yield swapped(deal.hands[seat][0], held[0], both_ways=True), why


def could_be() -> Iterator[Case]:
    deals = (deal for deal in moments(deals=12) if deal.to_act == 0 and len(deal.tricks) > 2)
    guesses = ((deal.view(0), hands, why) for deal in deals for hands, why in _guesses(deal))
    for view, hands, why in few_of_each(guesses, lambda each: (each[2].id, len(each[0].trick)), most=2):
        case = at_table(view, why == because("fits"), why)
        rows = tuple(Row(player(CLASSIC, seat), hand) for seat, hand in enumerate(hands, 1))
        typed = ", ".join(f'hl.Cards("{hand}")' for hand in hands)
        arguments, scene = (*case.arguments, tuple(hands)), replace(case.scene, rows=rows)
        yield replace(case, arguments=arguments, python=f"{case.python}, [{typed}]", scene=scene)

"""How a recorded deal began: its dealer, its cards and its pass."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from hearts_learn.cards import Cards
from hearts_learn.records.faults import fault, holder_name, under
from hearts_learn.records.keys import by_seat, cards_in, is_unknown
from hearts_learn.rules import Rules, read_seat
from hearts_learn.rules.match import with_pass
from hearts_learn.rules.setup import Setup
from hearts_learn.text import Joined, as_name, quoted, whole_number


def read_setup(due: Setup, table: dict[str, Any], names: Sequence[str], is_first: bool) -> Setup:
    """The setup that was due, changed to what the record says."""
    rules = due.rules
    hands = read_hands(rules, table, names)
    kitty = rules.pack.without([card for hand in hands for card in hand])
    if "kitty" in table and (given := cards_in(table["kitty"], "kitty").sorted()) != kitty:
        raise fault("kitty", given=quoted(str(given)), cards=kitty, any=bool(kitty))
    setup = replace(read_dealer_and_pass(due, table), hands=hands, kitty=kitty)
    leader = read_leader(rules, table)
    if is_first and rules.opening == "queen_taker" and leader is not None:
        setup = replace(setup, queen_takers=(leader,))  # in a deal from before the record
    return replace(setup, is_after_pass=is_unknown(table.get("passes")))


def read_dealer_and_pass(due: Setup, table: dict[str, Any]) -> Setup:
    rules, dealer = due.rules, due.dealer
    is_from_the_deal = rules.opening == "dealers_left" and "earlier" not in table
    if is_from_the_deal and (leader := read_leader(rules, table)) is not None:
        dealer = (leader - 1) % rules.players
    with under("dealer"):
        dealer = read_seat(rules, table.get("dealer", dealer))
    return replace(with_pass(due, table.get("pass", due.passing)), dealer=dealer)


def read_leader(rules: Rules, table: dict[str, Any]) -> int | None:
    """A seat; or the dummy of the auction game, as "dummy" or as the number after the last seat's."""
    if "leader" not in table:
        return None
    typed = table["leader"]
    is_dummy = whole_number(typed) == rules.players or (isinstance(typed, str) and as_name(typed) == "dummy")
    with under("leader"):
        return rules.players if is_dummy and rules.dummy == "auction" else read_seat(rules, typed)


def read_hands(rules: Rules, table: dict[str, Any], names: Sequence[str]) -> tuple[Cards, ...]:
    if "hands" not in table:
        raise fault("no-hands")
    has_dummy = rules.dummy != "none"
    if has_dummy != ("dummy" in table):
        raise fault("no-dummy" if has_dummy else "unused-dummy")
    hands = [cards_in(hand, "hands").sorted() for hand in by_seat(table["hands"], "hands", rules.players)]
    if has_dummy:
        hands.append(cards_in(table["dummy"], "dummy").sorted())

    in_pack = Counter(rules.pack)
    for card, times in Counter(card for hand in hands for card in hand).items():
        if times > in_pack[card]:
            holders = Joined([holder_name(at, rules.players, names) for at, hand in enumerate(hands) if card in hand])
            raise fault("dealt-too-often", card=card, code=str(card), times=times, most=in_pack[card], holders=holders)
    for holder, hand in enumerate(hands):
        if len(hand) != rules.cards_each:
            who = holder_name(holder, rules.players, names)
            raise fault("hand-size", who=who, count=len(hand), size=rules.cards_each)
    return tuple(hands)

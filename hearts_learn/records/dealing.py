"""How a recorded deal began: its dealer, its cards and its pass."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from hearts_learn.cards import Cards
from hearts_learn.records.faults import fault, holder_name, under
from hearts_learn.records.keys import by_seat, cards_in
from hearts_learn.rules import Rules, read_seat
from hearts_learn.rules.option_values import PASSES, pass_words
from hearts_learn.rules.setup import Setup
from hearts_learn.text import Joined, closest, quoted


def read_setup(due: Setup, table: dict[str, Any], names: Sequence[str]) -> Setup:
    """The setup that was due, changed to what the record says."""
    rules = due.rules
    hands = read_hands(rules, table, names)
    kitty = rules.pack.without([card for hand in hands for card in hand])
    if "kitty" in table and (given := cards_in(table["kitty"], "kitty").sorted()) != kitty:
        raise fault("kitty", given=quoted(str(given)), cards=kitty, any=bool(kitty))
    with under("dealer"):
        dealer = read_seat(rules, table.get("dealer", due.dealer))
    passing, place = _read_pass(due, table.get("pass", due.passing))
    return replace(due, dealer=dealer, hands=hands, kitty=kitty, passing=passing, cycle_place=place)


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


def _read_pass(due: Setup, typed: object) -> tuple[str, int]:
    """The pass, and the turn of the cycle that it uses up."""
    cycle, passing = due.rules.cycle, " ".join(pass_words(typed) or ())
    if passing in cycle:
        from_now = cycle[due.cycle_place :] + cycle[: due.cycle_place]
        return passing, (due.cycle_place + from_now.index(passing)) % len(cycle)
    if passing == "hold":
        return passing, due.cycle_place
    known = Joined(dict.fromkeys((*cycle, "hold")), "or")
    if passing in PASSES:
        raise fault("pass-not-in-cycle", given=quoted(typed), known=known)
    raise fault("no-such-pass", given=quoted(typed), known=known, near=closest(passing, (*cycle, "hold")))

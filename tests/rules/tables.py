"""Deals with chosen cards, small enough to check by eye."""

from dataclasses import replace

import pytest

from hearts_learn.cards import PACK, Cards
from hearts_learn.errors import IllegalAction
from hearts_learn.rules import CLASSIC, Deal, Match
from hearts_learn.rules.match import first_setup


def only(cards, packs=1):
    """The value of `removed` that leaves just these cards."""
    return Cards(PACK * packs).without(cards)


def dealt(rules, hands, kitty="", totals=None, **changes):
    """A match whose first deal has these hands; `changes` are to its Setup."""
    setup = first_setup(rules, 0, tuple(totals or [0] * rules.players))
    hands = tuple(Cards(hand).sorted() for hand in hands)
    return Match(rules, 0, (Deal.new(replace(setup, hands=hands, kitty=Cards(kitty).sorted(), **changes)),))


def table(*hands, kitty="", totals=None, dealer=None, queen_takers=(), **options):
    """A match in which only these cards are in the pack. Unless told, no one passes and seat 0 leads any card."""
    players = len(hands) - ("dummy" in options)
    options = {"passing": "hold", "opening": "dealers_left", **options}
    removed = only([*hands, kitty], options.get("packs", 1))
    rules = CLASSIC.but(players=players, removed=removed, hand_size=len(Cards(hands[0])), **options)
    dealer = players - 1 if dealer is None else dealer
    return dealt(rules, hands, kitty, totals, dealer=dealer, queen_takers=queen_takers)


def act(match, *actions):
    for action in actions:
        match = match.act(action)
    return match


def play(match, cards):
    return act(match, *Cards(cards))


def reasons(match):
    """For each card that the player to act chooses from, the rule against it, or None."""
    view = match.view(match.deal.to_act)
    found = {card: view.why_not(card) and view.why_not(card).rule for card in view.cards_to_choose_from}
    assert list(match.deal.legal) == [card for card, rule in found.items() if rule is None]
    return found


def refused(match, action):
    """The rule that this action breaks."""
    with pytest.raises(IllegalAction) as caught:
        match.act(action)
    assert_reads_well(caught.value)
    return caught.value.rule


def assert_reads_well(sayable):
    """It can be said in both languages, and the Persian is no copy of the English."""
    english, persian = sayable.say("en"), sayable.say("fa")
    assert english == str(sayable)
    assert any("\u0600" <= char <= "\u06ff" for char in persian)
    assert english != persian


def as_text(rows):
    return [str(cards) for cards in rows]

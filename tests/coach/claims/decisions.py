"""Seeded decisions of every kind: one seat's turns through a deal, and some of them typed in without their history."""

from contextlib import suppress
from dataclasses import replace
from random import Random

import hearts_learn as hl
from hearts_learn.cards import Cards
from hearts_learn.coach.plan.earlier import earlier_view
from hearts_learn.rules.deal import Deal
from hearts_learn.rules.decisions import allowed_bids
from tests.coach.claims.case import Case
from tests.rules.strategies import random_action, random_rules

EFFORT = 0.1
_VARIANTS = list(hl.VARIANTS)
_RARE = (
    {"kitty_exchange": True, "hand_size": 12},
    {"pass_optional": True},
    {"max_deals": 1},
    {"packs": 2, "players": 7, "booster_nines": True, "passing": "left"},
)


def cases_of(number):
    """Of every six deals three are of the named variants, two of random rules, and one is Classic or nearly."""
    rng, (turn, kind) = Random(number), divmod(number, 6)
    if kind % 2 == 0:
        rules = hl.variant(_VARIANTS[(number // 2 * 7) % len(_VARIANTS)])
    else:
        rules = random_rules(rng) if kind < 5 else hl.Rules().but(**(_RARE[turn // 2 % len(_RARE)] if turn % 2 else {}))
    seat = rng.randrange(rules.players)
    shooter = rng.choice([None, None, None, seat, rng.randrange(rules.players)])
    deal, earlier = _dealt(rules, number, rng, shooter), None
    while deal.phase != "over":
        view = deal.view(deal.to_act)
        if view.seat != seat:
            deal = deal.act(_greedy(view, rng) if view.seat == shooter else _ordinary(view, rng))
            continue
        case = Case(hl.advise(view, number, effort=EFFORT), deal, earlier)
        yield case
        if len(view.legal) > 1 and rng.random() < 0.15 and (typed := _typed(view, rng)):
            yield Case(hl.advise(typed, number, effort=EFFORT))
        earlier = case if _is_a_turn(view) else earlier
        deal = deal.act(case.best if rng.random() < 0.85 else random_action(view, rng))


def case_of(view):
    """A typed position, after the turns that its history shows."""
    before = earlier_view(view)
    return Case(hl.advise(view, effort=EFFORT), earlier=before and case_of(before))


def _is_a_turn(view):
    """A call is made without cards, and a declaration that the rules leave no choice in is a formality."""
    if view.phase == "charge":
        return any(card in view.hand for card in view.rules.chargeable)
    return len(allowed_bids(view.board)) > 1 if view.phase == "bid" else view.phase != "call"


def _dealt(rules, number, rng, shooter):
    """Some deals come late in a match, and a would-be shooter is dealt mostly high cards."""
    totals = [max(0, rules.target - 1 - int(rng.random() ** 2 * rules.target)) for _ in range(rules.players)]
    totals = [totals[rules.scorer(seat)[0]] for seat in range(rules.players)]
    setup = hl.Match.new(rules, number, totals=totals if rng.random() < 0.3 else None).deal.setup
    if shooter is None:
        return Deal.new(setup)
    size, luck = rules.cards_each, rng.uniform(1, 4)
    cards = sorted(Cards(setup.hands), key=lambda card: -rng.gauss(card.rank + (card.suit == "H"), luck))
    rest = rng.sample(cards[size:], len(cards) - size)
    hands = [rest[at : at + size] for at in range(0, len(rest), size)]
    hands.insert(shooter, cards[:size])
    return Deal.new(replace(setup, hands=tuple(Cards(hand).sorted() for hand in hands)))


def _ordinary(view, rng):
    return hl.bot("steady")(view) if rng.random() < 0.85 else random_action(view, rng)


def _greedy(view, rng):
    if view.phase == "pass":
        return sorted(view.rules.passable(view.hand), key=lambda card: card.rank)[: view.rules.pass_size]
    if view.phase != "play":
        return _ordinary(view, rng)
    if view.trick and view.legal[0].suit != view.trick.suit:
        return min(view.legal, key=lambda card: (card in view.rules.points, card.rank))
    return max(view.legal, key=lambda card: card.rank)


def _typed(view, rng):
    """With all, some or none of the earlier cards named. None where the position cannot be typed so."""
    gone = view.board.played.without(view.trick.cards)
    told = {"seat": view.seat, "totals": view.totals, "dummy": view.dummy, "bids": view.bids or None}
    told |= {"charges": view.board.charges or None, "gone": rng.choice([gone, gone[::2], ""])}
    told |= {"dummy_to_play": view.holder != view.seat and view.rules.dummy == "auction"}
    with suppress(hl.RulesError):
        typed = hl.position(view.rules, view.hand, view.trick.cards, **told)
        is_first_turn = all(play.seat != view.seat for play in view.trick.plays)
        return typed if typed.board.unknown_rounds and is_first_turn else None
    return None

"""Random playable option sets, and random legal play in every phase."""

import random
from contextlib import suppress

from hypothesis import strategies as st

from hearts_learn.cards import PACK, Cards
from hearts_learn.errors import RulesError
from hearts_learn.rules import VARIANTS, Match
from hearts_learn.rules.decisions import MOON_CHOICES, allowed_bids
from hearts_learn.rules.option_values import PASSES, POINTS, read_switch, some_cards
from hearts_learn.rules.options import OPTIONS
from hearts_learn.rules.passing import directions_at
from hearts_learn.rules.penalties import TABLES

CHOICES = {name: option.values for name, option in OPTIONS.items() if isinstance(option.values, tuple)}
_BY_KIND = {read_switch: (False, True), POINTS: (0, 1, 2, 5, 50), some_cards: ("", "QS", "QS KS AS", "2C JD AH")}
_VALUES = {
    "players": lambda rng: rng.randint(2, 10),
    "packs": lambda rng: rng.randint(1, 2),
    "removed": lambda rng: rng.sample(PACK[: rng.choice([3, 13, 52])], rng.randint(0, 3)),
    "hand_size": lambda rng: rng.randint(0, 13),
    "passing": lambda rng: rng.choices(PASSES, k=rng.randint(1, 3)),
    "pass_size": lambda rng: rng.randint(1, 4),
    "penalties": lambda rng: rng.choice([*TABLES, {card: rng.randint(0, 9) for card in rng.sample(PACK, 4)}]),
    "bonus": lambda rng: rng.choice(["", "JD", "TD"]),
    "bonus_points": lambda rng: rng.choice([0, 5, 10, 100]),
    "doubler": lambda rng: rng.choice(["", "TC"]),
    "lone_doubler": lambda rng: rng.choice([0, 50]),
    "target": lambda rng: rng.choice([1, 13, 26, 50, 100]),
}


def random_rules(rng):
    """A variant with up to twenty options changed at random; a change that cannot be played is passed over."""
    rules = rng.choice(list(VARIANTS.values()))
    for option in rng.sample(list(OPTIONS), rng.randint(0, 20)):
        kind = OPTIONS[option].values
        value = _VALUES[option](rng) if option in _VALUES else rng.choice(_BY_KIND.get(kind, kind))
        with suppress(RulesError):
            rules = rules.but(**{option: value})
    return rules


def playable_rules():
    return seeds().map(lambda seed: random_rules(random.Random(seed)))


def seeds():
    return st.integers(0, 2**32)


def random_action(view, rng):
    """A legal action for the seat whose turn it is."""
    rules, board = view.rules, view.board
    match view.phase:
        case "call":
            return rng.choice(["mix", *[" ".join(rng.choices(directions_at(rules.players), k=rules.pass_size))] * 3])
        case "pass":
            return Cards(
                []
                if board.may_decline and rng.random() < 0.3
                else rng.sample(rules.passable(view.hand), rules.pass_size)
            )
        case "bid":
            return rng.choice([0, rng.choice(allowed_bids(board))])
        case "charge":
            cards = [card for card in rules.chargeable if card in view.hand and rng.random() < 0.6]
            return Cards(cards[:1] if rules.charging == "one" else cards)
        case "discard":
            return Cards(rng.sample(view.cards_to_choose_from, rules.kitty_size))
        case "moon":
            return rng.choice(MOON_CHOICES)
    return rng.choice(view.legal)


def random_states(rules, seed, deals=1):
    """Every state of a match played at random, until it is won or this many deals are over."""
    rng, match = random.Random(seed), Match.new(rules, seed)
    while True:
        yield match
        if match.deal.phase != "over":
            match = match.act(random_action(match.view(match.deal.to_act), rng))
        elif match.winners or len(match.deals) == deals:
            return
        else:
            match = match.next_deal()


def random_match(rules, seed, deals=1):
    return list(random_states(rules, seed, deals))[-1]

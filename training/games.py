"""The games that each family of networks is trained on."""

import contextlib

from hearts_learn.cards import Cards
from hearts_learn.coach.playout.game import game_of
from hearts_learn.errors import RulesError
from hearts_learn.rules import CLASSIC, VARIANTS

PLAIN_CHANGES = {
    "first_trick_points": (0.6, [False]),
    "queen_breaks_hearts": (0.4, [True]),
    "hearts_lead": (0.1, ["any_time"]),
    "opening": (0.1, ["dealers_left"]),
}
ANY_CHANGES = {
    "players": (0.15, [2, 3, 5, 6, 7, 8, 10]),
    "teams": (0.06, ["pooled", "individual"]),
    "booster_nines": (0.05, [True]),
    "bonus": (0.06, ["JD", "TD"]),
    "moon": (0.1, ["none", "wins", "subtract"]),
    "penalties": (0.05, ["standard", "spot", "black-maria", "dirty-nasty"]),
    "first_trick_points": (0.15, [False]),
    "forced_queen": (0.04, [True]),
    "kitty_exchange": (0.1, [True]),
}


def game_to_train(family, rng):
    while True:
        rules = CLASSIC if family == "plain" else _one_of(list(VARIANTS.values()), rng)
        for option, (chance, values) in (PLAIN_CHANGES if family == "plain" else ANY_CHANGES).items():
            if rng.random() < chance:
                with contextlib.suppress(RulesError):
                    rules = rules.but(**{option: _one_of(values, rng)}, passing="left")
        charged = Cards([card for card in rules.chargeable if rng.random() < 0.3])
        game = game_of(rules, charged, 0 if rules.dummy == "auction" else None)
        if game.is_plain == (family == "plain"):
            return game


def _one_of(values, rng):
    return values[rng.integers(len(values))]

"""The named sets of options."""

import json
from collections.abc import Mapping
from dataclasses import replace
from types import MappingProxyType

from hearts_learn.rules.options import Rules
from hearts_learn.rules.variant_names import read_variant_name

CLASSIC = Rules()
_BLACK_MARIA_FOUR = Rules(passing="right", opening="dealers_left", hearts_lead="any_time", penalties="black-maria")

VARIANTS: Mapping[str, Rules] = MappingProxyType(
    {
        "classic": CLASSIC,
        "windows": Rules(first_trick_points=False, moon="add", tie="play_on"),
        "kitty": Rules(hand_size=12, kitty_to="first_points"),
        "omnibus": Rules(bonus="JD"),
        "partnership": Rules(teams="pooled"),
        "partnership-individual": Rules(teams="individual"),
        "three-player": Rules(players=3, passing="left right hold"),
        "five-player": Rules(players=5, passing="left right left2 right2 hold"),
        "turbo": Rules(bonus="JD", doubler="TC", charging="one"),
        "booster-nines": Rules(booster_nines=True),
        "cancellation": Rules(players=6, packs=2, opening="dealers_left", passing="hold", hearts_lead="any_time"),
        "spot": Rules(penalties="spot", target=500),
        "spot-pictures": Rules(penalties="spot-pictures", target=500),
        "black-maria": replace(_BLACK_MARIA_FOUR, players=3, removed="2C"),
        "black-maria-four": _BLACK_MARIA_FOUR,
        "dirty-nasty": Rules(
            penalties="dirty-nasty", bonus="JD", target=300, moon="wins", first_trick_points=False, passing="call"
        ),
        "gong-zhu": Rules(
            penalties="gong-zhu",
            bonus="JD",
            bonus_points=100,
            doubler="TC",
            lone_doubler=50,
            charging="any",
            moon="reverse",
            passing="hold",
            opening="queen_taker",
            hearts_lead="any_time",
            target=1000,
            clockwise=False,
        ),
        "huse": Rules(
            players=2, dummy="shared", hand_size=16, kitty_to="first_points", passing="left", first_trick_points=False
        ),
        "dummy": Rules(players=3, dummy="auction", passing="hold"),
    }
)
_NAMES = {rules: name for name, rules in VARIANTS.items()}


def variant(name: "str | Rules") -> Rules:
    """The rules of a variant, by its name or its title in English or Persian, however that is spaced.

    >>> hl.variant("Black Maria").but(target=50)
    hl.variant("black-maria").but(target=50)
    >>> hl.variant("اسپات هارتز")
    hl.variant("spot")
    """
    return name if isinstance(name, Rules) else VARIANTS[read_variant_name(name, VARIANTS)]


def nearest_variant(rules: Rules) -> str:
    """The variant that these rules differ from in the fewest options. Stored names are hashed from it."""
    return min(VARIANTS, key=lambda name: len(rules.changes_from(VARIANTS[name])))


def base_variant(rules: Rules) -> str:
    """The variant to call these rules by: the one that they are, or else the one that they were built from."""
    return _NAMES.get(rules) or _NAMES.get(rules.origin, "classic")


def python_for(rules: Rules) -> str:
    """The line of Python that makes these rules."""
    name = base_variant(rules)
    changes = [f"{option}={_literal(value)}" for option, value in rules.changes_from(VARIANTS[name]).items()]
    return f'hl.variant("{name}")' + (f".but({', '.join(changes)})" if changes else "")


def _literal(value: object) -> str:
    if isinstance(value, int):
        return repr(value)
    return json.dumps(dict(value) if isinstance(value, Mapping) else value)

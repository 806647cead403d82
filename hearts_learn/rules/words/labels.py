"""Short names for variants, options and their values."""

from hearts_learn.cards import Cards
from hearts_learn.rules.option_values import read_value
from hearts_learn.rules.options import Rules
from hearts_learn.rules.variants import VARIANTS, base_variant
from hearts_learn.text import Joined, Message, Sayable

# The sections of a description, in order, with the options that each is about.
OPTION_GROUPS = {
    "table": ("players", "teams", "packs", "removed", "hand_size", "clockwise"),
    "dummy": ("dummy",),
    "passing": ("passing", "pass_size", "pass_optional", "mix_kitty"),
    "charging": ("charging",),
    "play": (
        "opening",
        "hearts_lead",
        "queen_breaks_hearts",
        "hearts_before_queen",
        "first_trick_points",
        "forced_queen",
        "booster_nines",
    ),
    "kitty": ("kitty_to", "kitty_exchange"),
    "scoring": ("penalties", "bonus", "bonus_points", "doubler", "lone_doubler"),
    "moon": ("moon", "sun"),
    "end": ("target", "exact_target", "tie"),
}
_CARD_OPTIONS = ("removed", "bonus", "doubler")


def _label(*words: str, **values: object) -> Message:
    return Message("-".join(("labels", *words)).replace("_", "-"), **values)


def title(rules: Rules) -> Message:
    """The base variant's name and how far these rules are from it: "Omnibus, with 2 changes"."""
    name = base_variant(rules)
    changes = len(rules.changes_from(VARIANTS[name]))
    return _label("changed", name=variant_name(name), changes=changes) if changes else variant_name(name)


def variant_name(name: str) -> Message:
    return _label("variant", name)


def variant_blurb(name: str) -> Message:
    return _label("blurb", name)


def heading(section: str) -> Message:
    return _label("section", section)


def option_label(option: str) -> Message:
    return _label("option", option)


def option_help(option: str) -> Message:
    return _label("help", option)


def value_label(option: str, value: object) -> Sayable:
    """Any value that the option takes; for `passing`, one pass or a whole cycle."""
    value = read_value(option, value)
    if isinstance(value, bool):
        return _label("yes" if value else "no")
    if option == "hand_size" and not value:
        return _label("value", option, "all")
    if isinstance(value, int):
        return _label("number", number=value)
    if not isinstance(value, str):
        return _label("value", option, "table")
    if option in _CARD_OPTIONS:
        return Cards(value) or _label("no-card")
    if option == "passing":
        return Joined([_label("value", option, way) for way in value.split()])
    return _label("value", option, value)

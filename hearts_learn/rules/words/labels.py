"""Short names for variants, options and their values."""

from hearts_learn.cards import Cards
from hearts_learn.rules.option_values import one_card, some_cards
from hearts_learn.rules.options import OPTIONS, Rules
from hearts_learn.rules.variants import VARIANTS, base_variant
from hearts_learn.text import Joined, Message, Sayable

# The sections of a description, in order, with the options that each is about.
OPTION_GROUPS = {
    group: tuple(name for name, option in OPTIONS.items() if option.group == group)
    for group in ("table", "dummy", "passing", "charging", "play", "kitty", "scoring", "moon", "end")
}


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
    return OPTIONS[option].wording("option")


def option_help(option: str) -> Message:
    return OPTIONS[option].wording("help")


def value_label(name: str, value: object) -> Sayable:
    """Any value that the option takes; for `passing`, one pass or a whole cycle."""
    option = OPTIONS[name]
    value = option.read(value)
    if isinstance(value, bool):
        return _label("yes" if value else "no")
    if name == "hand_size" and not value:
        return option.wording("value", "all")
    if isinstance(value, int):
        return _label("number", number=value)
    if not isinstance(value, str):
        return option.wording("value", "table")
    if option.values in (some_cards, one_card):
        return Cards(value) or _label("no-card")
    ways = [option.wording("value", way) for way in value.split()]
    return Joined(ways) if name == "passing" else ways[0]

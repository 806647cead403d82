"""Options as text, from a command line, a link or a form."""

from collections.abc import Iterable, Mapping

from hearts_learn.cards import Card
from hearts_learn.errors import RulesError
from hearts_learn.rules.options import Rules, option_name
from hearts_learn.text import Message, quoted, tidy

_QUOTES = "\"'“”‘’ "


def with_typed_options(rules: Rules, options: Iterable[tuple[str, str]]) -> Rules:
    changes: dict[str, object] = {}
    for typed, value in options:
        option = option_name(typed)
        if option in changes:
            raise RulesError(Message("options-twice", option=option))
        changes[option] = typed_value(option, value)
    return rules.but(**changes)


def typed_value(option: str, text: str) -> object:
    return _table(text) if option == "penalties" and "=" in text else text


def split_setting(setting: str) -> tuple[str, str]:
    """From `name=value`."""
    name, equals, value = tidy(setting).partition("=")
    if not equals:
        raise RulesError(Message("printout-bad-setting", given=quoted(setting)))
    return name.strip(_QUOTES), value.strip(_QUOTES)


def table_as_text(points: Mapping[Card, int]) -> str:
    """As in "2H 3H=1, QS=13"."""
    worths = sorted(set(points.values()))
    return ", ".join(f"{' '.join(card for card in points if points[card] == worth)}={worth}" for worth in worths)


def _table(text: str) -> dict[str, str]:
    table: dict[str, str] = {}
    for entry in filter(str.strip, text.strip("{}").replace("،", ",").split(",")):
        cards, points = split_setting(entry)
        if cards in table:
            raise RulesError(Message("options-card-twice", option="penalties", card=cards))
        table[cards] = points
    return table

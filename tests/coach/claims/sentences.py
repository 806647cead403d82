"""A sentence taken apart: each message that is really printed in it, with its values as plain data."""

from functools import cache
from typing import NamedTuple

from fluent.syntax import ast, parse
from fluent.syntax.serializer import serialize_pattern

from hearts_learn.cards import Cards
from hearts_learn.text import Joined, Message
from hearts_learn.text.catalogue import FOLDER

AREAS = ("reason", "risk", "price", "plan", "hint")


class Ids(tuple):
    """No two are equal, so a second check of the same messages in a table cannot replace the first."""

    __eq__, __hash__ = object.__eq__, object.__hash__


def ids(area, *keys):
    return Ids(f"{area}-{key}" for key in keys)


def good(*keys):
    """The ids of what is said for the coach's choice."""
    return ids("reason", *keys)


def worse(*keys):
    """And against another."""
    return Ids(f"reason-{key}-worse" for key in keys)


def both(*keys):
    return Ids(good(*keys) + worse(*keys))


class Count(NamedTuple):
    number: int
    suit: str


class Often(NamedTuple):
    band: str
    percent: int

    def __call__(self, chance):
        """Whether these words are right for that chance."""
        return {"always": chance >= 0.95, "never": chance <= 0.05}.get(self.band, abs(self.percent - 100 * chance) <= 3)


class Values:
    """A message's values, and failing those the values of the sentence that it stands in."""

    def __init__(self, message, view, outer=None):
        self.id, self.given, self._view, self._outer = message.id, message.values, view, outer

    def __getattr__(self, name):
        return self._plain(self.given[name]) if name in self.given else getattr(self._outer, name)

    def _plain(self, value):
        if isinstance(value, Joined):
            return [self._plain(item) for item in value.items]
        if not isinstance(value, Message):
            return value
        inner, (kind, _, last) = Values(value, self._view, self), value.id.rpartition("-")
        match kind, last:
            case "text", "points":
                return inner.points
            case "cards-suit", suit:
                return suit
            case "coach-count", suit:
                return Count(inner.count, suit)
            case "coach", "often":
                return Often(inner.band, inner.percent)
            case "coach", "guards" | "few":
                return inner.cards
            case "coach-who", where:
                return self._holder(where, value.values.get("seats"))
            case "coach-action", "pass" | "charge" | "discard":
                return Cards(inner.cards)
            case "coach-action", "bid":
                return inner.bid
            case "coach-action", "call":
                return value.values["call"]
            case "coach-action", choice:
                return choice
        return inner

    def _holder(self, where, seats):
        rules = self._view.rules
        if where == "dummy":
            return rules.players
        to_the_left = {"left": seats, "right": seats and -seats}.get(where, rules.players // 2)
        return (self._view.seat + (to_the_left if rules.clockwise else -to_the_left)) % rules.players


@cache
def _patterns(area):
    entries = parse((FOLDER / "en" / f"{area}.ftl").read_text(encoding="utf-8"), with_spans=False).body
    return {entry.id.name: entry.value for entry in entries if isinstance(entry, ast.Message)}


def source_of(message_id):
    return serialize_pattern(_patterns(message_id.partition("-")[0])[message_id])


def printed(said, view, outer=None):
    """The values of each message in it. One in a variant that is not chosen says nothing, and is left out."""
    if isinstance(said, Message):
        values = Values(said, view, outer)
        yield values
        yield from _within(_patterns(said.id.partition("-")[0])[said.id], values, view)
    else:
        for part in said.items if isinstance(said, Joined) else getattr(said, "parts", ()):
            yield from printed(part, view, outer)


def _within(pattern, values, view):
    for expression in (each.expression for each in pattern.elements if isinstance(each, ast.Placeable)):
        if isinstance(expression, ast.VariableReference):
            yield from printed(values.given[expression.id.name], view, values)
        elif isinstance(expression, ast.MessageReference):
            yield from printed(Message(expression.id.name, **values.given), view, values)
        elif isinstance(expression, ast.SelectExpression):
            yield from _within(_variant(expression, values.given[expression.selector.id.name]).value, values, view)


def _variant(choice, value):
    keys = [("no", "yes")[value]] if isinstance(value, bool) else [str(value), *["one"] * (value == 1)]
    by_key = {getattr(each.key, "name", None) or each.key.value: each for each in choice.variants}
    return next((by_key[key] for key in keys if key in by_key), next(each for each in choice.variants if each.default))

"""A score sheet as a value: what has been written on it, and the scores that follow."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from hearts_learn.errors import HeartsError, RulesError
from hearts_learn.rules import Rules, Scores
from hearts_learn.screens.scoreboard.entry import Form
from hearts_learn.store.learner import plain_name
from hearts_learn.text import Message

MOST_DEALS = 200
Entry = dict[str, str]  # a filled-in form, by the names of its fields


@dataclass(frozen=True)
class Sheet:
    rules: Rules
    names: Sequence[str] = ()  # there may be more than these rules seat, so that other rules get them back
    deals: Sequence[Entry] = ()
    draft: Entry = field(default_factory=dict)  # of the next deal
    correcting: int | None = None  # the deal whose `correction` is being filled in, counted from 0
    correction: Entry = field(default_factory=dict)

    @classmethod
    def of(cls, rules: Rules, state: dict[str, Any]) -> "Sheet":
        """As much of a bookmark as can be read."""
        names = [plain_name(name) if isinstance(name, str) else "" for name in _listed(state.get("names"))]
        deals, at = list(map(_entry, _listed(state.get("deals"))[:MOST_DEALS])), state.get("correcting")
        at = at if type(at) is int and 0 <= at < len(deals) else None
        return cls(rules, names, deals, _entry(state.get("draft")), at, _entry(state.get("correction")))

    @property
    def state(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in ("names", "deals", "draft", "correcting", "correction")}

    @cached_property
    def scores(self) -> list[Scores]:
        """Up to the end of the match, which a correction may have brought forward."""
        found: list[Scores] = []
        for entry in self.deals:
            if found and found[-1].winners:
                break
            try:
                found.append(self._score(entry, found))
            except (HeartsError, ValueError):  # it came from an import
                break
        return found

    def _score(self, entry: Entry, before: list[Scores]) -> Scores:
        totals = before[-1].totals if before else (0,) * self.rules.players
        return Form(self.rules, [""] * self.rules.holders).scores(entry, totals, len(before) + 1)

    @property
    def entry(self) -> Entry:
        """The form on show."""
        return self.draft if self.correcting is None else self.correction

    def with_field(self, name: str, value: str) -> "Sheet":
        entry = self.entry | {name: value}
        return replace(self, draft=entry) if self.correcting is None else replace(self, correction=entry)

    def with_name(self, seat: int, name: str) -> "Sheet":
        names = [*self.names, *[""] * (self.rules.players - len(self.names))]
        names[seat] = plain_name(name)
        return replace(self, names=names)

    def opened_at(self, at: int | None) -> "Sheet":
        return replace(self, correcting=at, correction={} if at is None else self.deals[at])

    def scored(self) -> "Sheet":
        """With the form on show written into its place."""
        at = len(self.deals) if self.correcting is None else self.correcting
        if self.correcting is None and (at >= MOST_DEALS or (self.scores and self.scores[-1].winners)):
            raise RulesError(Message("sheet-over"))
        self._score(self.entry, self.scores[:at])
        deals = [*self.deals[:at], self.entry, *self.deals[at + 1 :]]
        return Sheet(self.rules, self.names, deals, {} if self.correcting is None else self.draft)

    def without(self, at: int) -> "Sheet":
        return Sheet(self.rules, self.names, [*self.deals[:at], *self.deals[at + 1 :]], self.draft)


def _listed(value: object) -> list[object]:
    return value if isinstance(value, list) else []


def _entry(value: object) -> Entry:
    return {name: str(each) for name, each in value.items()} if isinstance(value, dict) else {}

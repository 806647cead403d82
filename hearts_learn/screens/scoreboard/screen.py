"""The Scoreboard: a match's totals deal by deal, or a score sheet for a game with real cards."""

from collections.abc import Iterable
from contextlib import suppress
from itertools import groupby
from typing import Any

import traitlets

from hearts_learn.draw import chart_of_totals, to_html
from hearts_learn.draw.names import seat_names
from hearts_learn.errors import HeartsError, RulesError
from hearts_learn.practice.links import query_for, read_query
from hearts_learn.rules import Match, Rules, Scores, nearest_variant, variant
from hearts_learn.rules.match import read_names
from hearts_learn.rules.words import title
from hearts_learn.screens.bookmarks import KeepsProgress, read_keep
from hearts_learn.screens.context import Context
from hearts_learn.screens.messages import handles, malformed
from hearts_learn.screens.parts.fields import choice, labels, variant_choices
from hearts_learn.screens.parts.narrator import Narrator
from hearts_learn.screens.parts.scene import block_html
from hearts_learn.screens.parts.scores import sheet_of
from hearts_learn.screens.scoreboard.entry import Form, winners_line
from hearts_learn.screens.screen import Picture
from hearts_learn.store.learner import plain_name
from hearts_learn.text import Message, quoted, say_value

_LABELS = "label scores rules players score undo new new-question new-yes new-no more last"
MOST_DEALS = 200


class Scoreboard(KeepsProgress):
    """Given a match, its totals and their chart. Given rules, or nothing, a sheet to fill in after each real deal.

    `match` can be observed and assigned to, and is None for a sheet. `totals` can be observed. With `keep="a name"`,
    a sheet is saved in the learner's progress.
    """

    module = "panels/scoreboard.js"

    match = traitlets.Any(None)
    totals = traitlets.Tuple(read_only=True)

    def __init__(
        self,
        match: Match | Rules | str | None = None,
        *,
        names: Iterable[str] | None = None,
        keep: str | None = None,
        lang: str | None = None,
        context: Context | None = None,
    ) -> None:
        super().__init__(lang, context)
        self._kept_as = read_keep(keep) and f"sheet:{keep}"
        self._start(match.rules if isinstance(match, Match) else variant("classic" if match is None else match))
        self._names = read_names(self._rules, names)
        if isinstance(match, Match):
            self.match = match
        elif self._kept_as:
            self._resume(self._learner.bookmark(self._kept_as), any_rules=match is None)
        self._changed()

    def _start(self, rules: Rules) -> None:
        self._rules = rules
        self._names = ()
        self._entries: list[dict[str, str]] = []
        self._scores: list[Scores] = []
        self._entry: dict[str, str] = {}

    def _resume(self, state: dict[str, Any], any_rules: bool) -> None:
        with suppress(HeartsError, LookupError, TypeError, ValueError, AttributeError):
            rules, _ = read_query(state["rules"]) or (self._rules, None)
            if any_rules or rules == self._rules:
                self._start(rules)
                self._names = read_names(rules, state["names"])
                for entry in state["deals"][:MOST_DEALS]:
                    self._add(dict(entry))

    @traitlets.validate("match")
    def _check_match(self, proposal: Any) -> Match | None:
        if not isinstance(proposal.value, Match | None):
            raise RulesError(Message("table-not-a-match", given=quoted(proposal.value)))
        return proposal.value

    @traitlets.observe("match")
    def _changed(self, change: object = None) -> None:
        self.set_trait("totals", self._totals[-1])
        self._redraw()

    @property
    def _deals(self) -> list[Scores]:
        return [deal.scores for deal in self.match.deals if deal.scores is not None] if self.match else self._scores

    @property
    def _totals(self) -> list[tuple[int, ...]]:
        start = self.match.deals[0].setup.totals if self.match else (0,) * self._rules.players
        return [start, *(scores.totals for scores in self._deals)]

    @property
    def _holder_names(self) -> tuple[str, ...]:
        if self.match:
            return seat_names(self.match.rules, self.lang, self.match.names or self._names)
        return seat_names(self._rules, self.lang, self._names)

    @property
    def _form(self) -> Form:
        if self.match:
            raise malformed()
        return Form(self._rules, self._holder_names)

    def _add(self, entry: dict[str, str]) -> None:
        if len(self._scores) >= MOST_DEALS or (self._scores and self._scores[-1].winners):
            raise RulesError(Message("sheet-over"))
        self._scores.append(self._form.scores(entry, self._totals[-1]))
        self._entries.append(entry)

    def _save(self) -> None:
        if self._kept_as:
            self._bookmark(
                self._kept_as, {"rules": query_for(self._rules), "names": self._names, "deals": self._entries}
            )
        self._changed()

    @handles(repeatable=True)
    def _on_set(self, name: str, value: str) -> None:
        if not any(field.name == name and value in field.choices for field in self._form.fields(self._entry)):
            raise malformed()
        self._entry[name] = value

    @handles(repeatable=True)
    def _on_name(self, seat: int, name: str) -> None:
        names = list(self._names or [""] * self._form.rules.players)
        if seat not in range(len(names)):
            raise malformed()
        names[seat] = plain_name(name)
        self._names = tuple(names)
        self._save()

    @handles()
    def _on_add(self) -> None:
        self._add(self._entry)
        self._entry = {}
        self._save()

    @handles()
    def _on_undo(self) -> None:
        if not self._entries:
            raise malformed()
        self._entry, _ = self._entries.pop(), self._scores.pop()
        self._save()

    @handles()
    def _on_start(self, rules: str) -> None:
        """A new sheet, for this variant or else for the same rules."""
        names, before = self._names, self._form.rules
        self._start(variant(rules) if rules else before)
        self._names = names if len(names) == self._rules.players else ()
        self._save()

    def _form_picture(self) -> Picture:
        lang, fields = self.lang, self._form.fields(self._entry)
        groups = [
            {
                "title": group and group.say(lang),
                "fields": [
                    {
                        "name": field.name,
                        "label": field.label.say(lang),
                        "value": self._entry.get(field.name, next(iter(field.choices))),
                        "choices": [choice(key, say_value(label, lang)) for key, label in field.choices.items()],
                    }
                    for field in members
                ],
            }
            for group, members in groupby(fields, lambda field: field.group)
        ]
        return {
            "title": self._say("sheet-deal", number=len(self._scores) + 1),
            "groups": groups,
            "variant": nearest_variant(self._rules),
            "variants": variant_choices(lang),
            "names": [
                {"label": self._say("sheet-seat", number=seat + 1), "value": name}
                for seat, name in enumerate(self._holder_names[: self._rules.players])
            ],
        }

    def _draw(self) -> Picture:
        rules, deals, names, lang = (
            self.match.rules if self.match else self._rules,
            self._deals,
            self._holder_names,
            self.lang,
        )
        is_over = bool(deals and deals[-1].winners)
        sheet = sheet_of(rules, deals, self._totals[-1], Narrator(lang, -1, names))
        ledger = zip(names, deals[-1].ledger, deals[-1].adjustments, strict=False) if deals else ()
        return {
            "title": title(rules).say(lang),
            "standing": winners_line(deals[-1], names).say(lang) if is_over else sheet["note"],
            "is_over": is_over,
            "sheet": sheet,
            "chart": chart_of_totals(rules, self._totals, lang, names) if deals else None,
            "ledger": [
                {"name": name, "lines": [line.say(lang) for line in (*lines, adjustment) if line]}
                for name, lines, adjustment in ledger
            ],
            "form": None if self.match else self._form_picture(),
            "words": labels("sheet", _LABELS, lang),
        }

    def static_html(self) -> str:
        if self.match:
            return to_html(self.match, self.lang, self._holder_names) or ""
        return block_html(self.lang, self._say("sheet-label"), [], Message("panels-run-it"))

    def __repr__(self) -> str:
        return f"Scoreboard(totals={self.totals})"

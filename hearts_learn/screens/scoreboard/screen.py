"""The Scoreboard: a match's totals deal by deal, or a score sheet for a game with real cards."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import chain, groupby, repeat
from typing import Any

import traitlets

from hearts_learn.draw import chart_of_totals, to_html
from hearts_learn.draw.names import seat_name, seat_names
from hearts_learn.errors import HeartsError
from hearts_learn.practice.links import link_values, pairs_in, query_for, read_link, sheet_bookmark
from hearts_learn.rules import VARIANTS, Match, Rules, Scores, variant
from hearts_learn.rules.match import read_names
from hearts_learn.rules.words import title
from hearts_learn.screens.address import Pairs
from hearts_learn.screens.bookmarks import KeepsProgress, read_keep
from hearts_learn.screens.context import Context
from hearts_learn.screens.messages import handles, malformed
from hearts_learn.screens.parts.fields import choice, labels, variant_choices
from hearts_learn.screens.parts.narrator import Narrator
from hearts_learn.screens.parts.scores import sheet_of
from hearts_learn.screens.parts.sources import read_match
from hearts_learn.screens.pictures.forms import FieldsPicture, FormPicture, ScoreboardPicture
from hearts_learn.screens.scoreboard.entry import Form, winners_line
from hearts_learn.screens.scoreboard.sheet import Sheet
from hearts_learn.screens.screen import Checked
from hearts_learn.text import say_value

_LABELS = (
    "label scores rules players score new new-question new-yes new-no more last correct-help save cancel remove"
    " remove-question remove-yes house-rules"
)


class Scoreboard(KeepsProgress):
    """Given a match, its totals and their chart. Given rules, or nothing, a sheet to fill in after each real deal.

    `match` can be observed and assigned to, and is None for a sheet. `totals` can be observed. With `keep="a name"`,
    a sheet is saved in the learner's progress.
    """

    module = "panels/scoreboard.js"
    _area = "sheet"

    match = Checked[Match | None](None)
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
        self._keep = read_keep(keep)
        rules = match.rules if isinstance(match, Match) else variant("classic" if match is None else match)
        self._sheet = Sheet(rules, read_names(rules, names))
        self._given_rules = None if match is None else rules
        self.match = match if isinstance(match, Match) else None
        self.start_at(self._context.address.claim("" if match is None else None))

    def _place(self) -> Mapping[str, object]:
        return link_values(self._sheet.rules)

    def _go_to(self, place: Pairs) -> None:
        if not self.match:
            last = self._last_used() or self._sheet
            rules = self._given_rules or read_link(place)[0] or last.rules
            if self._keep or rules != self._sheet.rules:
                self._turn_to(rules, self._sheet.names or last.names)
        self._changed()

    def _last_used(self) -> Sheet | None:
        """Each set of rules has a sheet of its own, and one more bookmark says which was used last."""
        state = self._learner.bookmark(f"sheet:{self._keep}") if self._keep else {}
        with suppress(HeartsError):
            if rules := read_link(pairs_in(str(state.get("rules", ""))))[0]:
                sheet = Sheet.of(rules, state)
                if sheet.deals:  # the first release kept its one sheet here
                    self._learner.set_bookmark(sheet_bookmark(str(self._keep), sheet.rules), sheet.state, over={})
                return sheet
        return None

    def _turn_to(self, rules: Rules, names: Sequence[str]) -> None:
        """The sheet for these rules. One that has no deals yet gets these names."""
        sheet = Sheet.of(rules, self._open_bookmark(self._keep and sheet_bookmark(self._keep, rules)))
        self._sheet = sheet if sheet.deals or not any(names) else replace(sheet, names=names)

    def _resume(self, state: dict[str, Any]) -> None:
        self._sheet = Sheet.of(self._sheet.rules, state)
        self._changed()

    def _write(self, sheet: Sheet) -> None:
        self._sheet = sheet
        self._bookmark(sheet.state)
        if self._keep:
            self._learner.set_bookmark(f"sheet:{self._keep}", {"rules": query_for(sheet.rules), "names": sheet.names})
        self._changed()

    @traitlets.validate("match")
    def _check_match(self, proposal: Any) -> Match | None:
        return None if proposal.value is None else read_match(proposal.value)

    @traitlets.observe("match")
    def _changed(self, change: object = None) -> None:
        self.set_trait("totals", self._totals[-1])
        self._redraw()

    @property
    def _rules(self) -> Rules:
        return self.match.rules if self.match else self._sheet.rules

    @property
    def _deals(self) -> list[Scores]:
        if self.match:
            return [deal.scores for deal in self.match.deals if deal.scores is not None]
        return self._sheet.scores

    @property
    def _totals(self) -> list[tuple[int, ...]]:
        start = self.match.deals[0].setup.totals if self.match else (0,) * self._rules.players
        return [start, *(scores.totals for scores in self._deals)]

    @property
    def _holder_names(self) -> tuple[str, ...]:
        return seat_names(self._rules, self.lang, (self.match and self.match.names) or self._sheet.names)

    @property
    def _form(self) -> Form:
        if self.match:
            raise malformed()
        return Form(self._rules, self._holder_names)

    @handles(repeatable=True)
    def _on_set(self, name: str, value: str) -> None:
        if not any(field.name == name and value in field.choices for field in self._form.fields(self._sheet.entry)):
            raise malformed()
        self._write(self._sheet.with_field(name, value))

    @handles(repeatable=True)
    def _on_name(self, seat: int, name: str) -> None:
        if seat not in range(self._form.rules.players):
            raise malformed()
        self._write(self._sheet.with_name(seat, name))

    @handles()
    def _on_add(self) -> None:
        self._write(self._sheet.scored())

    @handles()
    def _on_correct(self, at: int) -> None:
        if at not in range(len(self._sheet.deals)):
            raise malformed()
        self._write(self._sheet.opened_at(at))

    @handles()
    def _on_cancel(self) -> None:
        self._write(self._sheet.opened_at(None))

    @handles()
    def _on_remove(self) -> None:
        if self._sheet.correcting is None:
            raise malformed()
        self._write(self._sheet.without(self._sheet.correcting))

    @handles()
    def _on_clear(self) -> None:
        self._write(Sheet(self._form.rules, self._sheet.names))

    @handles()
    def _on_rules(self, name: str) -> None:
        if self.match or not self._can_turn:
            raise malformed()
        self._turn_to(variant(name), self._sheet.names)
        self._write(self._sheet)

    @property
    def _can_turn(self) -> bool:
        """To other rules, without losing what has been written."""
        return bool(self._keep or not self._sheet.deals)

    def _form_picture(self) -> FormPicture:
        lang, sheet = self.lang, self._sheet
        fields, at = self._form.fields(sheet.entry), sheet.correcting
        groups: list[FieldsPicture] = [
            {
                "title": group.say(lang) if group else None,
                "fields": [
                    {
                        "name": field.name,
                        "label": field.label.say(lang),
                        "value": sheet.entry.get(field.name, next(iter(field.choices))),
                        "choices": [choice(key, say_value(label, lang)) for key, label in field.choices.items()],
                    }
                    for field in members
                ],
            }
            for group, members in groupby(fields, lambda field: field.group)
        ]
        preset = next((name for name, rules in VARIANTS.items() if rules == sheet.rules), "")
        own = [] if preset else [choice("", title(sheet.rules).say(lang))]
        uncounted = len(sheet.deals) - len(sheet.scores)
        return {
            "title": self._say("sheet-deal", number=len(sheet.deals) + 1) if at is None else self._correct(at),
            "correcting": at,
            "corrections": list(map(self._correct, range(len(sheet.deals)))),
            "builder_query": query_for(sheet.rules) if self._address.page.is_shown else None,
            "uncounted": self._say("sheet-uncounted", count=uncounted, last=len(sheet.scores)) if uncounted else None,
            "groups": groups,
            "variant": preset,
            "variants": [*own, *variant_choices(lang)] if self._can_turn else [],
            "names": [
                {"label": self._say("sheet-seat", number=seat + 1), "value": name, "stock": seat_name(seat, lang)}
                for seat, name in zip(range(sheet.rules.players), chain(sheet.names, repeat("")), strict=False)
            ],
        }

    def _correct(self, at: int) -> str:
        return self._say("sheet-correct", number=at + 1)

    def _draw(self) -> ScoreboardPicture:
        rules, deals, names, lang = self._rules, self._deals, self._holder_names, self.lang
        is_over = bool(deals and deals[-1].winners)
        sheet = sheet_of(rules, deals, self._totals[-1], Narrator(lang, None, names))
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
        return super().static_html()

    def __repr__(self) -> str:
        return f"Scoreboard(totals={self.totals})"

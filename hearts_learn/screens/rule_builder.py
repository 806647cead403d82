"""The RuleBuilder: any options, with their rules in words."""

import secrets
from collections.abc import Mapping
from typing import Any

import traitlets

from hearts_learn.draw import to_html
from hearts_learn.errors import RulesError
from hearts_learn.practice.links import link_values, query_for, read_link
from hearts_learn.rules import VARIANTS, Rules, base_variant, variant
from hearts_learn.rules.conflicts import Conflict
from hearts_learn.rules.match import read_seed
from hearts_learn.rules.option_values import PASSES
from hearts_learn.rules.options import OPTIONS
from hearts_learn.rules.penalties import TABLES
from hearts_learn.rules.typed_options import table_as_text, typed_value
from hearts_learn.rules.words import OPTION_GROUPS, heading, option_help, option_label, value_label, variant_blurb
from hearts_learn.screens.address import Pairs
from hearts_learn.screens.bookmarks import read_keep
from hearts_learn.screens.context import Context
from hearts_learn.screens.guests import OpensGuests, gone
from hearts_learn.screens.messages import handles, malformed
from hearts_learn.screens.parts.fields import choice, labels, variant_choices
from hearts_learn.screens.parts.rules_in_words import rules_picture
from hearts_learn.screens.pictures.forms import BuilderPicture, OptionPicture
from hearts_learn.screens.screen import Checked
from hearts_learn.text import Joined, Message

_LABELS = """label start play print python link seed share pick-seed sheet analyse in-full add-pass remove-pass
own-table stale"""
_LONGEST_MENU = 60
_LONGEST_CYCLE = 12
_MOST_SEEDS_PICKED = 9999
_OWN_TABLE = "own"


class RuleBuilder(OpensGuests):
    """`rules` can be observed and assigned to. While the options conflict, it stays at the last that did not.

    `keep` is passed on to the table at which the rules are played.
    """

    module = "panels/rule-builder.js"
    _area = "builder"

    rules = Checked[Rules]()

    def __init__(
        self,
        rules: Rules | str | None = None,
        *,
        keep: str | None = None,
        lang: str | None = None,
        context: Context | None = None,
    ) -> None:
        super().__init__(lang, context)
        self._keep = read_keep(keep)
        self._seed: int | None = None
        self._draft: dict[str, Any] = {}
        self._conflict: Conflict | None = None
        self._shows_table = False
        self._given = self.rules = variant("classic" if rules is None else rules)
        self.start_at(self._context.address.claim("" if rules is None else keep))

    def _place(self) -> Mapping[str, object]:
        return {"seed": self._seed} if self.rules == self._given else link_values(self.rules, self._seed)

    def _go_to(self, place: Pairs) -> None:
        rules, self._seed = read_link(place)
        if self.rules != (rules or self._given):
            self.rules = rules or self._given

    @traitlets.validate("rules")
    def _read_rules(self, proposal: Any) -> Rules:
        rules = variant(proposal.value)
        if rules.options != self._draft:
            self._start, self._shows_table = base_variant(rules), False
        self._draft, self._conflict = rules.options, None
        return rules

    @traitlets.observe("rules")
    def _rules_changed(self, change: object) -> None:
        self._redraw()

    @handles(repeatable=True)
    def _on_start(self, name: str) -> None:
        self._draft = {}
        self.rules = name

    @handles(repeatable=True)
    def _on_set(self, option: str, value: str) -> None:
        if option not in OPTIONS or (option == "passing" and len(value.split()) > _LONGEST_CYCLE):
            raise malformed()
        if (option, value) == ("penalties", _OWN_TABLE):
            value = table_as_text(self.rules.points)
            # A table that equals a named one is read as that one, so the field to type in has to be asked for.
            self._shows_table = True
        elif option == "penalties":
            self._shows_table = "=" in value
        self._draft = self._draft | {option: OPTIONS[option].read(typed_value(option, value))}
        try:
            self.rules = VARIANTS[self._start].but(**self._draft)
        except Conflict as conflict:
            self._conflict = conflict

    @handles(repeatable=True)
    def _on_seed(self, seed: str) -> None:
        self._seed = read_seed(seed) if seed.strip() else None

    @handles(repeatable=True)
    def _on_pick_seed(self) -> None:
        self._seed = 1 + secrets.randbelow(_MOST_SEEDS_PICKED)

    @handles()
    def _on_play(self) -> None:
        if self._conflict:
            raise RulesError(self._conflict_told(self._conflict))
        self._address.of_guest("table").write({"seed": self._seed})
        self._open("table")

    def _make_guest(self, kind: str, key: str) -> Any:
        if kind != "table":
            raise gone()
        return self._screen("Table", self.rules, keep=self._keep)

    @staticmethod
    def _conflict_told(conflict: Conflict) -> Message:
        return Message(
            "builder-conflict", cause=conflict.cause, options=Joined(map(option_label, conflict.options), "or")
        )

    def _field(self, option: str) -> OptionPicture:
        value, lang = self._draft[option], self.lang
        field: OptionPicture = {
            "kind": "cycle" if option == "passing" else "menu",
            "name": option,
            "label": option_label(option).say(lang),
            "help": option_help(option).say(lang),
            "changed": value != getattr(VARIANTS[self._start], option),
            "conflicts": bool(self._conflict and option in self._conflict.options),
            "value": value if isinstance(value, bool) else str(value),
        }
        values = {"passing": PASSES, "penalties": tuple(TABLES)}.get(option) or OPTIONS[option].values
        if callable(values) or len(values) > _LONGEST_MENU:
            return field | {"kind": "switch" if isinstance(value, bool) else "text"}
        field["choices"] = [choice(each, value_label(option, each).say(lang)) for each in values]
        if option == "penalties":
            field["choices"].append(choice(_OWN_TABLE, self._say("labels-value-penalties-table")))
            if self._shows_table or isinstance(value, Mapping):
                table = value if isinstance(value, Mapping) else TABLES[value]
                field |= {"value": _OWN_TABLE, "table": table_as_text(table)}
        return field

    def _draw(self) -> BuilderPicture:
        return {
            "start": self._start,
            "variants": variant_choices(self.lang),
            "blurb": variant_blurb(self._start).say(self.lang),
            "groups": [
                {"name": name, "heading": heading(name).say(self.lang), "fields": list(map(self._field, options))}
                for name, options in OPTION_GROUPS.items()
            ],
            "longest_cycle": _LONGEST_CYCLE,
            "conflict": self._conflict_told(self._conflict).say(self.lang) if self._conflict else None,
            "changes": rules_picture(self.rules, self.lang, full=False),
            "full": rules_picture(self.rules, self.lang),
            "python": repr(self.rules),
            "seed": "" if self._seed is None else str(self._seed),
            "share_help": self._say("builder-share-help", seeded=self._seed is not None),
            "sheet_query": query_for(self.rules),
            "query": query_for(self.rules, self._seed),
            "words": labels("builder", _LABELS, self.lang) | labels("panels", "copy copied", self.lang),
        }

    def static_html(self) -> str:
        return to_html(self.rules.describe(full=False, lang=self.lang)) or ""

    def __repr__(self) -> str:
        return f"RuleBuilder({self.rules!r})"

"""The sentences of table.ftl, in one language and from one seat."""

from collections.abc import Sequence
from dataclasses import dataclass

from hearts_learn.draw.names import seat_names
from hearts_learn.rules import Rules
from hearts_learn.text import Message


@dataclass(frozen=True)
class Narrator:
    lang: str
    seat: int | None  # the reader's, if they are at this table
    names: tuple[str, ...]  # by holder

    @classmethod
    def of(cls, rules: Rules, lang: str, given: Sequence[str] = (), you: int | None = None) -> "Narrator":
        """A reader who has a name is spoken of like anyone else."""
        is_named = you is not None and you < len(given) and given[you].strip()
        return cls(lang, None if is_named else you, seat_names(rules, lang, given, you))

    def __call__(self, name: str, /, **values: object) -> str:
        return Message(f"table-{name}", **values).say(self.lang)

    def about(self, holder: int, name: str, /, **values: object) -> str:
        """A sentence about a player, whose verb changes when that is the reader."""
        return self(name, name=self.names[holder], you=holder == self.seat, **values)

"""The sentences of table.ftl, in one language and from one seat."""

from dataclasses import dataclass

from hearts_learn.text import Message


@dataclass(frozen=True)
class Narrator:
    lang: str
    seat: int
    names: tuple[str, ...]

    def __call__(self, name: str, /, **values: object) -> str:
        return Message(f"table-{name}", **values).say(self.lang)

    def about(self, holder: int, name: str, /, **values: object) -> str:
        """A sentence about a player, whose verb changes when that is the reader."""
        return self(name, name=self.names[holder], you=holder == self.seat, **values)

"""A story's sentences, which leave open what the players are called and which of them is the reader."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from hearts_learn.text import Joined, Message, say


@dataclass(frozen=True)
class Player:
    """Stands among a message's values for a holder's name, for its possessive, or for whether it is the reader."""

    holder: int
    form: Literal["name", "whose", "is_you"] = "name"


@dataclass(frozen=True)
class Voice:
    names: Sequence[object]  # by holder
    you: int | None

    def say(self, clauses: Sequence[Message], lang: str | None) -> str:
        """Clauses are written in lower case, and none opens with a name, so any may come first."""
        text = f"{say('story-between', lang)} ".join(self._filled(clause).say(lang) for clause in clauses)
        return f"{text[:1].upper()}{text[1:]}."

    def _filled(self, message: Message) -> Message:
        return Message(message.id, **{name: self._value(value) for name, value in message.values.items()})

    def _value(self, value: object) -> object:
        if isinstance(value, Player):
            is_you = value.holder == self.you
            name = self.names[value.holder]
            return is_you if value.form == "is_you" else Message(f"story-{value.form}", you=is_you, name=name)
        if isinstance(value, Joined):
            return Joined(map(self._value, value.items), value.word)
        return self._filled(value) if isinstance(value, Message) else value

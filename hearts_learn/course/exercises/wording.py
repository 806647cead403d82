"""An exercise's own sentences: from the catalogue under its id, or as a teacher typed them."""

import hashlib
import re
from collections.abc import Mapping
from dataclasses import dataclass

from hearts_learn.course.exercises.task import bad_exercise
from hearts_learn.text import Message, Sayable, closest, current_language, has_message, is_right_to_left, quoted
from hearts_learn.text.catalogue import message_ids

PARTS = ("id", "hint", "why", "wrong")
_ID = re.compile(r"[a-z][a-z0-9]*(-[a-z0-9]+)+")
_CARD = re.compile(r"(?:10|[2-9JQKA])[♣♦♥♠]")


@dataclass(frozen=True)
class Written:
    """Text in which cards are typed as Q♠, and have to stay in that order in a right-to-left sentence."""

    text: Message | str

    def say(self, lang: str | None = None) -> str:
        text = self.text if isinstance(self.text, str) else self.text.say(lang)
        return _CARD.sub("\u2066\\g<0>\u2069", text) if is_right_to_left(lang or current_language()) else text


def read_text(text: object) -> Written:
    """The message with this id, or else the text itself."""
    if not isinstance(text, str) or not text.strip():
        raise bad_exercise("text", given=quoted(text))
    text = text.strip()
    if not _ID.fullmatch(text):
        return Written(text)
    if has_message(text):
        return Written(Message(text))
    if known := message_ids(text.partition("-")[0]):
        raise bad_exercise("id", given=quoted(text), near=quoted(closest(text, known)))
    return Written(text)


class Wording:
    """The question, and whichever other parts there are: `hint`, `why`, `wrong`, and those of a plain choice."""

    def __init__(self, text: object, given: Mapping[str, object] | None = None) -> None:
        given = given or {}
        for name in given.keys() - PARTS:
            raise bad_exercise("argument", given=quoted(name), near=quoted(closest(name, PARTS)))
        self.question = read_text(text)
        self._key = self.question.text.id if isinstance(self.question.text, Message) else None
        self._parts = {name: read_text(value) for name, value in given.items() if name != "id"}
        self._id = given.get("id", self._key)
        if self._id is not None and not (isinstance(self._id, str) and self._id.strip()):
            raise bad_exercise("text", given=quoted(self._id))

    @property
    def is_named(self) -> bool:
        return self._id is not None

    def part(self, name: str) -> Sayable | None:
        key = f"{self._key}-{name}"
        return self._parts.get(name) or (Written(Message(key)) if self._key and has_message(key) else None)

    def id_for(self, cards: str) -> str:
        """Without an id of its own, the same question on the same cards is the same exercise."""
        digest = hashlib.sha256(f"{self.question.text}\n{cards}".encode(errors="replace")).hexdigest()
        return str(self._id or f"own-{digest[:10]}").strip()

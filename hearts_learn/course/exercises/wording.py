"""An exercise's own sentences: as they were typed, and in every language where they are the course's."""

import hashlib
import re
from collections.abc import Mapping
from dataclasses import dataclass

from hearts_learn.course import manifest
from hearts_learn.course.exercises.task import bad_exercise
from hearts_learn.text import Message, closest, current_language, has_message, is_right_to_left, quoted
from hearts_learn.text.catalogue import SOURCE_LANGUAGE, message_ids

_ID = re.compile(r"[a-z][a-z0-9]*(-[a-z0-9]+)+")
_CARD = re.compile(r"(?:10|[2-9JQKA])[♣♦♥♠]")


@dataclass(frozen=True)
class Written:
    """Text in which cards are typed as Q♠, and have to stay in that order in a right-to-left sentence."""

    text: Message | str | Mapping[str, str]  # the last by language

    def say(self, lang: str | None = None) -> str:
        lang, text = lang or current_language(), self.text
        if isinstance(text, Mapping):
            text = text.get(lang) or text[SOURCE_LANGUAGE]
        elif isinstance(text, Message):
            text = text.say(lang)
        return _CARD.sub("\u2066\\g<0>\u2069", text) if is_right_to_left(lang) else text


def _stripped(text: object) -> str:
    if not isinstance(text, str) or not text.strip():
        raise bad_exercise("text", given=quoted(text))
    return text.strip()


def _translations(edition: manifest.Edition, part: str) -> dict[str, str]:
    return {lang: words[part] for lang, words in edition["words"].items() if part in words}


def _read_text(text: str) -> Written:
    """The words with this id, or else the text itself."""
    if text in manifest.editions():
        return Written(_translations(manifest.editions()[text][0], "text"))
    if not _ID.fullmatch(text):
        return Written(text)
    if has_message(text):
        return Written(Message(text))
    area = text.partition("-")[0]
    if known := message_ids(area) or [name for name in manifest.editions() if name.startswith(f"{area}-")]:
        raise bad_exercise("id", given=quoted(text), near=quoted(closest(text, known)))
    return Written(text)


class Wording:
    """The parts are `text`, `hint`, `why` and `wrong`; `row-N` for a row's label; `option-X` and `not-X` for a choice.

    In notebooks of the first release, the text is the course's id, which stands for all of its parts.
    """

    def __init__(self, setting: str, name: object, parts: Mapping[str, object]) -> None:
        self.setting = setting
        self.typed = {part: _stripped(text) for part, text in parts.items()}
        text = self.typed["text"]
        self._parts = {part: _read_text(each) for part, each in self.typed.items()}
        key = None if self._parts["text"].text == text else text
        self.name = key if name is None else _stripped(name)
        editions = manifest.editions().get(key or self.name or "", [])
        fitting = [edition for edition in editions if edition["setting"] == setting]
        if editions:
            self._take_from_course((fitting or editions)[0], editions, takes_all=bool(key))

    def _take_from_course(self, used: manifest.Edition, editions: list[manifest.Edition], *, takes_all: bool) -> None:
        for part in used["words"][SOURCE_LANGUAGE]:
            known = [text for edition in editions for text in _translations(edition, part).values()]
            if self.typed.get(part) in known or (takes_all and (part == "text" or part not in self.typed)):
                self._parts[part] = Written(_translations(used, part))

    @property
    def question(self) -> Written:
        return self._parts["text"]

    def part(self, name: str) -> Written | None:
        return self._parts.get(name)

    def id_for(self, cards: str) -> str:
        """Without an id of its own, the same question on the same cards is the same exercise."""
        digest = hashlib.sha256(f"{self.typed['text']}\n{cards}".encode(errors="replace")).hexdigest()
        return self.name or f"own-{digest[:10]}"

"""An exercise's own sentences: as they were typed, and in every language where they are the course's."""

import difflib
import hashlib
import re
from collections.abc import Mapping
from dataclasses import dataclass

from hearts_learn.course import manifest
from hearts_learn.course.exercises.task import bad_exercise
from hearts_learn.text import (
    Message,
    Sayable,
    as_name,
    closest,
    current_language,
    has_message,
    is_right_to_left,
    quoted,
)
from hearts_learn.text.catalogue import SOURCE_LANGUAGE, message_ids

_ID = re.compile(r"[a-z][a-z0-9]*(-[a-z0-9]+)+")
_LIKE_A_LESSONS_ID = re.compile(r"lesson\d+([-_]\S*)?", re.IGNORECASE)
_SENTENCE_END = re.compile(r"(?<=[.!]) +")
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
    if _ID.fullmatch(text) and has_message(text):
        return Written(Message(text))
    if near := _id_meant(text):
        raise bad_exercise("id", given=quoted(text), near=quoted(near))
    return Written(text)


def _id_meant(text: str) -> str | None:
    """If the text is a mistyped id, the nearest real one."""
    plain, course = as_name(text, "-"), list(manifest.editions())
    if _ID.fullmatch(text) and (known := message_ids(text.partition("-")[0])):
        return closest(text, known)
    is_like_one = _LIKE_A_LESSONS_ID.fullmatch(text)
    if is_like_one or (text.isascii() and re.search(r"\d", text) and (" " not in text or text.islower())):
        return next(iter(difflib.get_close_matches(plain, course, 1, 0 if is_like_one else 0.8)), None)
    return None


class Wording:
    """The parts are `text`, `hint`, `why` and `wrong`; `row-N` for a row's label; `option-X` and `not-X` for a choice.

    In notebooks of the first release, the text is the course's id, which stands for all of its parts.

    The course's words were written for one setting. In any other they are dropped, and the question is `asked`.
    Whatever someone has typed in their place stays.
    """

    def __init__(self, setting: str, name: object, parts: Mapping[str, object], asked: Sayable | None) -> None:
        self.setting = setting
        self.typed = {part: _stripped(text) for part, text in parts.items()}
        self._parts: dict[str, Sayable] = {part: _read_text(each) for part, each in self.typed.items()}
        text = self.typed.get("text")
        key = None if text is None or self.question == Written(text) else text
        if asked:
            self._parts.setdefault("text", asked)
        self.given_name = key if name is None else _stripped(name)
        self.is_edited = self.given_name in manifest.editions() and not self.fitting(self.given_name)
        self.name = None if self.is_edited else self.given_name  # under which progress is kept
        if (source := key or self.given_name) and source in manifest.editions():
            self._take_from_course(source, asked, takes_all=bool(key))

    def fitting(self, name: str | None) -> list[manifest.Edition]:
        return [edition for edition in manifest.editions().get(name or "", ()) if edition["setting"] == self.setting]

    def _take_from_course(self, name: str, asked: Sayable | None, *, takes_all: bool) -> None:
        editions, fitting = manifest.editions()[name], self.fitting(name)
        for edition in fitting[:1] or editions:
            for part in edition["words"][SOURCE_LANGUAGE]:
                known = [text for each in editions for text in _translations(each, part).values()]
                if not (self.typed.get(part) in known or (takes_all and (part == "text" or part not in self.typed))):
                    continue
                words = _translations(edition, part)
                if fitting or part.startswith(("option-", "row-")):
                    self._parts[part] = Written(words)
                elif part == "text":
                    # Nothing says what a plain choice asks but its last sentence. Those before it set the scene.
                    last = {lang: _SENTENCE_END.split(text)[-1] for lang, text in words.items()}
                    self._parts[part] = asked or Written(last)
                else:
                    self._parts.pop(part, None)

    @property
    def question(self) -> Sayable:
        return self._parts["text"]

    def part(self, name: str) -> Sayable | None:
        return self._parts.get(name)

    def id_for(self, cards: str) -> str:
        """Without an id of its own, the same question on the same cards is the same exercise."""
        digest = hashlib.sha256(f"{self.typed.get('text', self.setting)}\n{cards}".encode(errors="replace")).hexdigest()
        return self.name or f"own-{digest[:10]}"

"""Choosing the language that everything is said in."""

from hearts_learn.errors import RulesError
from hearts_learn.text import LANGUAGES, Joined, Message, as_name, current_language, quoted, set_language

_OTHER_NAMES = {"english": "en", "persian": "fa", "farsi": "fa", "فارسی": "fa"}


def read_language(lang: str | None) -> str:
    """The code of a language as someone typed it ("FA", "fa-IR", "Persian"); None is the current one."""
    if lang is None:
        return current_language()
    name = as_name(lang).partition("_")[0] if isinstance(lang, str) else ""
    code = _OTHER_NAMES.get(name, name)
    if code not in LANGUAGES:
        raise RulesError(Message("text-unknown-language", given=quoted(lang), known=Joined(LANGUAGES)))
    return code


def language(lang: str) -> None:
    """Say all that follows in this language: "en" or "fa"."""
    set_language(read_language(lang))

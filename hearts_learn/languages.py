"""Choosing the language that everything is said in."""

from hearts_learn.errors import RulesError
from hearts_learn.text import LANGUAGES, Joined, Message, as_name, current_language, quoted, set_language
from hearts_learn.text.catalogue import language_name, locale_of


def _codes_by_name() -> dict[str, str]:
    own = {as_name(language_name(code)): code for code in LANGUAGES}
    english = {as_name(str(locale_of(code).get_language_name("en"))): code for code in LANGUAGES}
    return own | english | {"farsi": "fa"}


def read_language(lang: str | None) -> str:
    """The code of a language as someone typed it ("FA", "fa-IR", "Persian"); None is the current one."""
    if lang is None:
        return current_language()
    name = as_name(lang).partition("_")[0] if isinstance(lang, str) else ""
    code = name if name in LANGUAGES else _codes_by_name().get(name)
    if code is None:
        raise RulesError(Message("text-unknown-language", given=quoted(lang), known=Joined(LANGUAGES)))
    return code


def language(lang: str) -> None:
    """Say all that follows in this language: "en" or "fa".

    >>> hl.language("fa")
    >>> print(hl.Card("QS").name)
    بی‌بی پیک
    >>> hl.language("en")
    """
    set_language(read_language(lang))

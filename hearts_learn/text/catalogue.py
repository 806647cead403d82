"""The Fluent files, one folder to a language.

An id's first word names its file: `table-your-turn` is in `table.ftl`. So a page parses only what it shows.
"""

import re
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from babel import Locale
    from fluent.runtime import FluentBundle

FOLDER = Path(__file__).parent
# Each language, and the locale that gives its name, direction, digits and lists.
LANGUAGES = {
    "en": "en_GB",
    "fa": "fa_IR",
}
SOURCE_LANGUAGE = "en"
_COUNTERS = {"arab": "arabic-indic", "arabext": "persian", "beng": "bengali", "deva": "devanagari", "mymr": "myanmar"}


@cache
def locale_of(lang: str) -> "Locale":
    from babel import Locale

    return Locale.parse(LANGUAGES[lang])


def language_name(lang: str) -> str:
    """What the language calls itself."""
    return str(locale_of(lang).get_language_name())


def direction(lang: str) -> str:
    return locale_of(lang).text_direction


def numbering(lang: str) -> str:
    """What CSS calls the digits of its numbered lists."""
    return _COUNTERS.get(locale_of(lang).default_numbering_system, "decimal")


@cache
def is_right_to_left(lang: str) -> bool:
    return direction(lang) == "rtl"


def _source(lang: str, area: str) -> str:
    path = FOLDER / lang / f"{area}.ftl"
    return path.read_text(encoding="utf-8") if area.isalnum() and path.is_file() else ""


@cache
def _bundle(lang: str, area: str) -> "FluentBundle":
    from fluent.runtime import FluentBundle, FluentResource

    # `values` isolates each value by its kind, which Fluent's blanket isolation cannot.
    bundle = FluentBundle([lang], use_isolating=False)
    bundle.add_resource(FluentResource(_source(lang, area)))
    return bundle


def _area(message_id: str) -> str:
    return message_id.partition("-")[0]


def has_message(message_id: str, lang: str = SOURCE_LANGUAGE) -> bool:
    return _bundle(lang, _area(message_id)).has_message(message_id)


def message_ids(area: str, lang: str = SOURCE_LANGUAGE) -> list[str]:
    return re.findall(r"^([a-zA-Z][\w-]*) *=", _source(lang, area), re.MULTILINE)


def fill(message_id: str, lang: str, values: dict[str, Any]) -> str:
    """The message with its placeholders filled. A missing id or value is a fault of ours, so it raises."""
    from fluent.runtime.resolver import CurrentEnvironment, ResolverEnvironment

    bundle = _bundle(lang, _area(message_id))
    pattern = bundle.get_message(message_id).value
    assert pattern is not None
    # Not `format_pattern`, which would turn our numbers back into ones that print ASCII digits.
    faults: list[Exception] = []
    text = pattern(ResolverEnvironment(context=bundle, current=CurrentEnvironment(args=values), errors=faults))
    if faults:
        raise LookupError(f"{message_id} ({lang}): {faults[0]}")
    return str(text)

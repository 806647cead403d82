"""A notebook's gettext file in one language, kept in step with the English."""

import io
from dataclasses import dataclass
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po, write_po

from hearts_learn.text import catalogue

_HEADER = """msgid ""
msgstr ""
"Language: {}\\n"
"MIME-Version: 1.0\\n"
"Content-Type: text/plain; charset=utf-8\\n"
"Content-Transfer-Encoding: 8bit\\n"

"""


@dataclass(frozen=True)
class Translation:
    texts: dict[str, str]  # by context. English stands in for what is missing or stale.
    lacking: list[str]  # the contexts of those
    file: str


def path_of(name: str, lang: str) -> Path:
    return catalogue.FOLDER / lang / "notebooks" / f"{name}.po"


def translate(english: dict[str, str], name: str, lang: str) -> Translation:
    """A translation whose English has changed is kept, and marked fuzzy until someone has looked at it."""
    path = path_of(name, lang)
    source = path.read_bytes() if path.is_file() else b""
    known = [message for message in read_po(io.BytesIO(source), abort_invalid=True) if message.id and message.string]
    catalog, texts, lacking = Catalog(), {}, []
    for context, text in english.items():
        near = [message for message in known if message.id == text or message.context == context]
        old = max(near, key=lambda message: (message.id == text, message.context == context), default=None)
        is_stale = old is not None and (old.fuzzy or old.id != text)
        message = catalog.add(text, old.string if old else "", context=context)
        message.flags, message.user_comments = {"fuzzy"} if is_stale else set(), old.user_comments if old else []
        texts[context] = str(old.string).strip() if old and not is_stale else text
        lacking += [context] if is_stale or not old else []
    # Babel's own header has the time in it.
    write_po(written := io.BytesIO(), catalog, width=0, omit_header=True, no_location=True)
    return Translation(texts, lacking, _HEADER.format(lang) + written.getvalue().decode().rstrip() + "\n")

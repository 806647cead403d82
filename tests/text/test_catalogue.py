import re

import pytest
from fluent.syntax import ast, parse

from hearts_learn.text import LANGUAGES, catalogue

FILES = sorted(catalogue.FOLDER.glob("*/*.ftl"))
TRANSLATIONS = [path for path in FILES if path.parent.name != "en"]
INTERFACE = [path.name for path in FILES if path.parent.name == "en"]


def entries(path):
    source = path.read_text(encoding="utf-8")
    return [(entry, source[entry.span.start : entry.span.end]) for entry in parse(source).body]


def placeholders(path):
    found = entries(path)
    return {entry.id.name: set(re.findall(r"\$(\w+)", text)) for entry, text in found if isinstance(entry, ast.Message)}


def name_of(path):
    return f"{path.parent.name}/{path.name}"


@pytest.mark.parametrize("path", FILES, ids=name_of)
def test_a_file_parses_and_holds_its_own_ids_once_each(path):
    assert [text for entry, text in entries(path) if isinstance(entry, ast.Junk)] == []
    ids = catalogue.message_ids(path.stem, path.parent.name)
    assert len(ids) == len(set(ids))
    assert [name for name in ids if not name.startswith(f"{path.stem}-")] == []


@pytest.mark.parametrize("path", TRANSLATIONS, ids=name_of)
def test_a_translation_has_the_english_ids_and_placeholders(path):
    assert placeholders(path) == placeholders(catalogue.FOLDER / "en" / path.name)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_whole_interface_is_in_every_language(lang):
    assert [name for name in INTERFACE if not (catalogue.FOLDER / lang / name).is_file()] == []

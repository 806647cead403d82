"""What a notebook must be like to serve JupyterLab and the app, in every language."""

import re
from urllib.parse import unquote, urlsplit

import nbformat

from hearts_learn.jupyter.saving import WIDGET_VIEW
from hearts_learn.practice.puzzles.choosing import topics
from hearts_learn.rules import VARIANTS
from hearts_learn.text import LANGUAGES, is_right_to_left
from tests.notebooks.course import ENGLISH, LAB_ONLY, LESSONS, NOTEBOOKS, TRANSLATIONS, Notebook, each, tags

MOST_LINES, MOST_LINES_FOR_CODERS = 20, 25
MOST_LINES_FOR_A_DEAL = 60  # its one call holds the words of every stop
LARGEST_FILE = 400_000
_LINK = re.compile(r'\]\(([^)\s]+)\)|href="([^"]+)"')
_LEFT_TO_RIGHT = re.compile(r'<(span|code|bdi|kbd|div)[^>]*dir="ltr"[^>]*>.*?</\1>', re.DOTALL)
_MARKUP = re.compile(r"<[^>]+>|\]\([^)]*\)|&\w+;")


def links(cell):
    return [inline or tagged for inline, tagged in _LINK.findall(cell.source)]


def anchors(notebook):
    headings = [line for cell in notebook.cells("markdown") for line in re.findall(r"^#+ (.*)", cell.source, re.M)]
    return [re.sub(r"<[^>]+>", "", heading).replace(" ", "-") for heading in headings]


@each(NOTEBOOKS)
def test_a_notebook_is_valid_small_and_titled(notebook):
    nbformat.validate(notebook.content)
    assert notebook.content.metadata.title
    assert notebook.path.stat().st_size < LARGEST_FILE
    assert WIDGET_VIEW not in notebook.path.read_text(encoding="utf-8"), "run `python -m authoring`"


@each(NOTEBOOKS)
def test_links_are_relative_and_lead_somewhere(notebook):
    for link in (urlsplit(link) for cell in notebook.cells("markdown") for link in links(cell)):
        if link.scheme == "https":
            continue
        target = Notebook((notebook.path.parent / unquote(link.path)).resolve()) if link.path else notebook
        assert not link.scheme and not link.path.startswith("/"), link.geturl()
        assert target.path.is_file(), link.geturl()
        practice = [*topics(), *VARIANTS, *(f"variant={name}" for name in VARIANTS)]
        places = practice if target.name == "practice" else anchors(target)
        assert not link.fragment or unquote(link.fragment) in places, link.geturl()


@each(LESSONS)
def test_a_lesson_opens_with_its_title_and_closes_with_a_recap_and_a_way_on(notebook):
    first, *_, last = prose = notebook.cells("markdown")
    assert f"# {notebook.content.metadata.title}\n" in first.source
    assert sum("recap" in tags(cell) for cell in prose) == 1
    assert any(".ipynb" in link for link in links(last))


@each(LESSONS)
def test_a_lessons_cells_are_short_use_the_public_names_and_are_saved_run(notebook):
    for cell in notebook.cells("code"):
        most = MOST_LINES_FOR_CODERS if notebook.is_for_coders else MOST_LINES
        assert len(cell.source.splitlines()) <= (MOST_LINES_FOR_A_DEAL if ".guided_deal(" in cell.source else most)
        assert not re.search(r"hearts_learn\.|\._[a-z]", cell.source), cell.source
        assert cell.execution_count, "run `python -m authoring`"
    assert notebook.is_for_coders or any(LAB_ONLY in tags(cell) for cell in notebook.content.cells)


@each(ENGLISH)
def test_a_notebook_is_in_every_language(notebook):
    assert [lang for lang in LANGUAGES if not notebook.edition(lang).path.is_file()] == []


@each(TRANSLATIONS)
def test_a_translation_has_the_english_links_and_chooses_its_language_first(notebook):
    def targets(edition):
        for cell in edition.cells("markdown"):
            yield cell.id, {urlsplit(link)._replace(fragment="").geturl() for link in links(cell) if "../" not in link}

    assert list(targets(notebook)) == list(targets(notebook.edition("en")))
    choice = f'hl.language("{notebook.lang}")'
    if code := [cell.source for cell in notebook.cells("code")]:
        assert choice in code[0] and "".join(code).count(choice) == 1


@each([notebook for notebook in TRANSLATIONS if is_right_to_left(notebook.lang)])
def test_right_to_left_prose_says_so_and_keeps_cards_and_signs_in_order(notebook):
    for cell in notebook.cells("markdown"):
        assert cell.source.startswith(f'<div dir="rtl" lang="{notebook.lang}">\n\n'), cell.id
        assert cell.source.endswith("\n\n</div>"), cell.id
        text = _MARKUP.sub("", _LEFT_TO_RIGHT.sub("", cell.source))
        assert re.findall(r"\w[♣♦♥♠]|[−+]\d", text) == [], cell.id


@each([notebook for notebook in LESSONS if notebook.lang == "fa"])
def test_a_persian_lesson_has_persian_letters_and_digits_and_no_english(notebook):
    for cell in notebook.cells("markdown"):
        text = _MARKUP.sub("", _LEFT_TO_RIGHT.sub("", cell.source))
        assert re.findall(r"[A-Za-z]{2,}|[0-9٠-٩يك]", re.sub(r"(?m)^\d+\. ", "", text)) == [], cell.id

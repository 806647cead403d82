"""The HTML around a page: header, contents, previous and next, and the pages that explain a refusal."""

import re
from collections.abc import Container
from dataclasses import replace
from functools import partial
from pathlib import Path
from urllib.parse import quote

import jinja2
from markupsafe import Markup

from hearts_learn.course.news import new_cells
from hearts_learn.course.syllabus import lessons
from hearts_learn.draw import card_svg
from hearts_learn.paths import WIDGETS
from hearts_learn.practice.next_steps import next_steps
from hearts_learn.practice.report import report
from hearts_learn.server import prose
from hearts_learn.server.course import HOME, MORE, PLAY, PRACTICE, Course, Page
from hearts_learn.server.settings import Settings
from hearts_learn.store import Learner
from hearts_learn.store.rows import MOST_STARS
from hearts_learn.text import LANGUAGES, Message, direction, language_name, say, say_value
from hearts_learn.text.catalogue import numbering

TEMPLATE = WIDGETS / "template"
ASSETS = TEMPLATE / "static"

_NOTEBOOK_LINK = re.compile(r"(?:\./|\.\./(?P<lang>\w+)/)?(?P<name>[\w-]+)\.ipynb(?P<rest>[?#].*)?")
_templates = jinja2.Environment(
    loader=jinja2.FileSystemLoader(TEMPLATE), autoescape=True, trim_blocks=True, lstrip_blocks=True
)


class Frame:
    """The site as a reader of one language sees it."""

    def __init__(self, site: Settings, lang: str) -> None:
        self.course = Course(Path(site.notebooks))
        self.base_url, self.is_shared = site.base_url, site.is_shared
        self.lang = lang

    def address(self, name: str, lang: str | None = None) -> str:
        return f"{self.base_url}{lang or self.lang}/{'' if name == HOME else quote(name)}"

    def _asset(self, name: str) -> str:
        return f"{self.base_url}assets/{name}?v={(ASSETS / name).stat().st_mtime_ns:x}"

    def _relink(self, href: str) -> str:
        """A link from one notebook to another, as an address in the app."""
        link = _NOTEBOOK_LINK.fullmatch(href)
        if not link:
            return href
        own_edition = self.course.page(self.lang, link["name"])
        # A link that leaves the language only for want of a translation keeps the reader's frame.
        is_untranslated = own_edition is not None and own_edition.lang != self.lang
        return self.address(link["name"], None if is_untranslated else link["lang"]) + (link["rest"] or "")

    def _render(self, template: str, **values: object) -> str:
        return _templates.get_template(template).render(
            lang=self.lang,
            languages={lang: language_name(lang) for lang in LANGUAGES},
            base_url=self.base_url,
            lessons=self.course.lessons(self.lang),
            play=self.course.page(self.lang, PLAY),
            practice=self.course.page(self.lang, PRACTICE),
            more=list(filter(None, (self.course.page(self.lang, name) for name in MORE))),
            is_shared=self.is_shared,
            address=self.address,
            asset=self._asset,
            card_svg=card_svg,
            direction=direction,
            numbering=numbering,
            say=lambda message_id, **values: say(message_id, self.lang, **values),
            digits=partial(say_value, lang=self.lang),
            **values,
        )

    def page(self, page: Page, learner: Learner) -> str:
        """All of the page but its outputs, which Voila streams after it."""
        blocks, sections = prose.read(page, self._relink)
        previous, following = self.course.neighbours(self.lang, page)
        stars = learner.stars()
        earned = {each.name: self._stars(count) for each in lessons(self.lang) if (count := each.stars(stars))}
        shown = [each for each in lessons(self.lang) if page.name in (HOME, each.name)]
        news = {each.name: cells for each in shown if (cells := new_cells(each, learner, stars))}
        steps = next_steps(learner, self.lang) if page.name == HOME else []
        has_begun = bool(stars) or len(steps) > 1
        return self._render(
            "page.html.j2",
            page=page,
            learner=learner,
            blocks=[self._with_stars(block, earned, news) for block in blocks],
            sections=sections,
            previous=previous,
            following=following,
            earned=earned,
            news=news,
            new_sections=prose.sections_with(news.get(page.name, ()), blocks),
            steps=[(self._relink(href), label.say(self.lang)) for href, label in steps] if has_begun else [],
            figures=report(learner) if steps and has_begun else None,
            problem=learner.problem and learner.problem.say(self.lang),
        )

    def _stars(self, count: int) -> Markup:
        label = say("exercise-stars", self.lang, earned=count, most=MOST_STARS)
        drawn = "★" * count + "☆" * (MOST_STARS - count)
        return Markup('<span class="hl-site-stars" role="img" aria-label="{}">{}</span>').format(label, drawn)

    def _with_stars(self, block: prose.Block, earned: dict[str, Markup], news: Container[str]) -> prose.Block:
        if block.html is None or "map" not in block.tags:
            return block
        html = str(block.html)
        for name, stars in earned.items():
            link = f'<a href="{self.address(name)}">'
            new = Markup('<span class="hl-site-new">{}</span>').format(say("app-new", self.lang)) * (name in news)
            html = html.replace(link, f"{stars}{new}{link}")
        return replace(block, html=Markup(html))

    def learner_page(self, learner: Learner, known: dict[str, str] | None, problem: str) -> str:
        return self._render("learner.html.j2", page=None, learner=learner, known=known, problem=problem)

    def problem(self, kind: str, suggestion: Page | None = None, cause: Message | None = None) -> str:
        return self._render("problem.html.j2", page=None, kind=kind, suggestion=suggestion, cause=cause or "")

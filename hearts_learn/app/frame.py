"""The HTML around a page: header, contents, previous and next, and the pages that explain a refusal."""

import re
from functools import partial
from pathlib import Path
from urllib.parse import quote

import jinja2

from hearts_learn.app import prose
from hearts_learn.app.course import HOME, PLAY, Course, Page
from hearts_learn.draw import card_svg
from hearts_learn.paths import WIDGETS
from hearts_learn.text import LANGUAGES, RIGHT_TO_LEFT, say, say_value

TEMPLATE = WIDGETS / "template"
ASSETS = TEMPLATE / "static"

_NOTEBOOK_LINK = re.compile(r"(?:\./|\.\./(?P<lang>\w+)/)?(?P<name>[\w-]+)\.ipynb(?P<rest>[?#].*)?")
_templates = jinja2.Environment(
    loader=jinja2.FileSystemLoader(TEMPLATE), autoescape=True, trim_blocks=True, lstrip_blocks=True
)


class Frame:
    """The site as a reader of one language sees it."""

    def __init__(self, notebooks: str, base_url: str, lang: str) -> None:
        self.course = Course(Path(notebooks))
        self.base_url = base_url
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
            languages=LANGUAGES,
            base_url=self.base_url,
            lessons=self.course.lessons(self.lang),
            play=self.course.page(self.lang, PLAY),
            address=self.address,
            asset=self._asset,
            card_svg=card_svg,
            direction=lambda lang: "rtl" if lang in RIGHT_TO_LEFT else "ltr",
            say=lambda message_id, **values: say(message_id, self.lang, **values),
            digits=partial(say_value, lang=self.lang),
            **values,
        )

    def page(self, page: Page) -> str:
        """All of the page but its outputs, which Voila streams after it."""
        blocks, sections = prose.read(page, self._relink)
        previous, following = self.course.neighbours(self.lang, page)
        return self._render(
            "page.html.j2", page=page, blocks=blocks, sections=sections, previous=previous, following=following
        )

    def problem(self, kind: str, suggestion: Page | None = None) -> str:
        return self._render("problem.html.j2", page=None, kind=kind, suggestion=suggestion)

"""The notebooks as pages: which there are, in what order, and in which languages."""

import json
import re
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

from hearts_learn.course.syllabus import LAB_ONLY
from hearts_learn.text import LANGUAGES
from hearts_learn.text.catalogue import SOURCE_LANGUAGE

HOME = "home"
PLAY = "play"
PRACTICE = "practice"
# The other pages, as the header's menu lists them.
MORE = ("progress", "review", "rules", "position", "score-sheet", "summary", "glossary")


@dataclass(frozen=True)
class Cell:
    id: str
    kind: str
    source: str
    tags: tuple[str, ...]


@dataclass(frozen=True)
class Page:
    name: str
    lang: str
    title: str
    cells: tuple[Cell, ...]
    is_lab_only: bool

    @property
    def number(self) -> int | None:
        """A lesson's number, from a name such as `02-tricks`."""
        match = re.match(r"([0-9]+)-", self.name)
        return int(match[1]) if match else None

    @property
    def file(self) -> str:
        return f"{self.lang}/{self.name}.ipynb"

    @property
    def has_code(self) -> bool:
        return any(cell.kind == "code" and cell.source.strip() for cell in self.cells)


def is_in_app(cell: dict[str, Any]) -> bool:
    return cell["cell_type"] != "raw" and LAB_ONLY not in cell["metadata"].get("tags", ())


@lru_cache(maxsize=256)
def _read(path: Path, _modified: int) -> Page:
    notebook = json.loads(path.read_bytes())
    cells = tuple(
        Cell(cell.get("id", str(at)), cell["cell_type"], "".join(cell["source"]), (*cell["metadata"].get("tags", ()),))
        for at, cell in enumerate(notebook["cells"])
        if is_in_app(cell)
    )
    metadata = notebook["metadata"]
    is_lab_only = LAB_ONLY in metadata.get("tags", ())
    return Page(path.stem, path.parent.name, metadata.get("title", path.stem), cells, is_lab_only)


class Course:
    """The pages that the app serves, as the folder holds them now."""

    def __init__(self, folder: Path) -> None:
        found = (_read(path, path.stat().st_mtime_ns) for lang in LANGUAGES for path in folder.glob(f"{lang}/*.ipynb"))
        self._pages = {(page.lang, page.name): page for page in found if not page.is_lab_only}

    @property
    def names(self) -> list[str]:
        return sorted({name for _, name in self._pages})

    def page(self, lang: str, name: str) -> Page | None:
        """The page in this language, or in English while it has no such edition."""
        return self._pages.get((lang, name)) or self._pages.get((SOURCE_LANGUAGE, name))

    def lessons(self, lang: str) -> list[Page]:
        pages = (self.page(lang, name) for name in self.names)
        return sorted((page for page in pages if page and page.number is not None), key=lambda page: page.number or 0)

    def neighbours(self, lang: str, page: Page) -> tuple[Page | None, Page | None]:
        """Before and after a lesson. The course starts from the home page and ends at the table."""
        if page.number is None:
            return None, None
        order = [self.page(lang, HOME), *self.lessons(lang), self.page(lang, PLAY)]
        at = order.index(page)
        return order[at - 1], order[at + 1]

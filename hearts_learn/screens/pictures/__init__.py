"""What a screen sends the browser, as types. Each is JSON, with every sentence already translated."""

from collections.abc import Mapping
from typing import Literal, TypedDict

Words = dict[str, str]  # fixed labels, by the last part of their ids
NoticeTone = Literal["info", "good", "warning"]


class AddressPicture(TypedDict):
    query: str
    is_shown: bool
    listens: bool
    changes: int
    steps: int


class NoticePicture(TypedDict):
    text: str
    tone: NoticeTone


class FilePicture(TypedDict):
    name: str
    text: str


class Picture(TypedDict):
    """The envelope that every screen's body travels in: see docs/architecture.md."""

    revision: int
    ticket: str | None
    notice: NoticePicture | None
    file: FilePicture | None
    lang: str
    dir: str
    numbering: str  # what CSS calls the digits of a list
    words: Words
    address: AddressPicture
    body: Mapping[str, object]

"""HTML that outlives JupyterLab's sanitiser, and suits a light or a dark page.

An untrusted notebook loses inline SVG, style elements, CSS variables and logical properties. So pictures are images,
styles are plain and inline, text takes the page's colour, and lines and tints are translucent.
"""

import re
from collections.abc import Iterable, Sequence
from html import escape
from urllib.parse import quote

from hearts_learn.text import Sayable, direction, is_right_to_left, say, say_value

RULE = "1px solid rgba(128,128,128,0.4)"
GOOD_TINT = "rgba(46,160,90,0.18)"
GOLD_TINT = "rgba(230,170,30,0.22)"
_GREY_TINT = "rgba(128,128,128,0.16)"
_RED = "#e5364d"
_COLUMNS_ON_A_PHONE = 5


class Html(str):
    """Markup of our own. Any other string is text, and is escaped on its way into an element."""


def join(parts: Iterable[str]) -> Html:
    return Html("".join(part if isinstance(part, Html) else escape(part) for part in parts))


def element(tag: str, /, *children: str, **attributes: object) -> Html:
    return Html(f"<{tag}{_attributes(attributes)}>{join(children)}</{tag}>")


def image(svg: str, alt: str, width: int, style: str = "") -> Html:
    source = "data:image/svg+xml," + quote(svg, safe=" =:/,;()'\"").replace("'", "%27").replace('"', "'")
    style = f"max-width:100%;height:auto;margin:0;vertical-align:middle;{style}".rstrip(";")
    return Html(f'<img src="{source}"{_attributes({"alt": alt, "width": width, "style": style})}>')


def page(lang: str, *children: str) -> Html:
    style = f"text-align:{start(lang)};line-height:1.6;max-width:46em;overflow-wrap:break-word"
    if is_right_to_left(lang):
        style += ";margin-left:auto"
    return element("div", *children, lang=lang, dir=direction(lang), style=style)


def block_html(lang: str, heading: str, lines: Iterable[str], note: Sayable) -> str:
    """Words in a screen's place. The heading and the lines are markup already."""
    body = "<br>".join([heading, *lines, f"<i>{escape(note.say(lang))}</i>"])
    return f'<div lang="{lang}" dir="{direction(lang)}"><blockquote>{body}</blockquote></div>'


def start(lang: str) -> str:
    return "right" if is_right_to_left(lang) else "left"


def block(*children: str, style: str = "") -> Html:
    return element("div", *children, style=f"margin:6px 0;{style}".rstrip(";"))


def heading(text: str, size: float = 1) -> Html:
    # Not an <h3>, which would join the notebook's table of contents.
    return element("div", text, style=f"margin:10px 0 2px;font-weight:bold;font-size:{size}em")


def aside(*children: str) -> Html:
    return element("span", *children, style="font-size:0.88em;font-weight:normal;opacity:0.85")


def chip(text: str, tint: str = _GREY_TINT) -> Html:
    style = "display:inline-block;margin:2px;padding:0 8px;border-radius:10px;font-size:0.88em;font-weight:normal"
    return element("span", suited(text), style=f"{style};background-color:{tint}")


def suited(text: str) -> Html:
    """With its hearts and diamonds in a red that shows on either page."""
    pieces = re.split("([♥♦])", text)
    return join(element("span", piece, style=f"color:{_RED}") if at % 2 else piece for at, piece in enumerate(pieces))


def name(text: str) -> Html:
    return element("bdi", text)


def seat_label(text: str, seat: int, lang: str) -> Html:
    """With the seat's number, which is how Python and records know it."""
    place = element("span", say("draw-seat", lang, seat=seat), style="white-space:nowrap")
    return join([element("b", name(text)), " ", aside(place)])


def bullets(items: Iterable[str], lang: str) -> Html:
    rows = [element("li", item, style="margin:2px 0") for item in items]
    return element("ul", *rows, style=f"margin:0;padding:0;padding-{start(lang)}:1.4em") if rows else Html()


def number(value: float, lang: str, *, signed: bool = False) -> Html:
    sign = "+" if signed and round(value, 1) > 0 else ""
    return element("span", sign + say_value(value, lang), dir="ltr", style="white-space:nowrap")


def table(
    head: Sequence[str], rows: Iterable[Sequence[str]], lang: str, *, marked: Iterable[int] = (), words: int = 1
) -> Html:
    """Each row's first cell heads it. The first `words` columns hold words and the rest figures."""
    marked = set(marked)

    def cell(tag: str, content: str, column: int, **attributes: object) -> Html:
        style = f"padding:4px 8px;border-bottom:{RULE};text-align:{start(lang) if column < words else 'center'}"
        weight = ";font-weight:normal" if attributes.get("scope") == "row" else ""
        return element(tag, content, style=f"{style};vertical-align:middle{weight}", **attributes)

    def row(place: int, contents: Sequence[str]) -> Html:
        cells = [cell("td", content, column) for column, content in enumerate(contents) if column]
        tint = GOOD_TINT if place in marked else "transparent"
        return element("tr", cell("th", contents[0], 0, scope="row"), *cells, style=f"background-color:{tint}")

    top = element("tr", *(cell("th", content, column, scope="col") for column, content in enumerate(head)))
    whole = element(
        "table",
        element("thead", top),
        element("tbody", *(row(place, contents) for place, contents in enumerate(rows))),
        style="border-collapse:collapse;table-layout:auto;margin:0;font-size:1em;width:auto",
    )
    # So that a keyboard can scroll a table that may be wider than the screen.
    focus = {"tabindex": 0} if len(head) > _COLUMNS_ON_A_PHONE else {}
    return element("div", whole, style="overflow-x:auto;margin:6px 0", **focus)


def _attributes(attributes: dict[str, object]) -> str:
    return "".join(f' {key.replace("_", "-")}="{escape(str(value))}"' for key, value in attributes.items())

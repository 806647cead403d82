"""Cards, hands, tricks and charts as static SVG and HTML."""

from hearts_learn.draw.pack import back_svg, card_svg

__all__ = ["back_svg", "card_svg", "to_html"]


def to_html(thing: object, lang: str | None = None) -> str | None:
    return None

"""Strokes of the brush. Each is one SVG element, which takes what it leaves unsaid from `inked`."""

from hearts_learn.draw.art.outline import Outline, outline

INK, WHITE, GOLD, DARK_GOLD, RED = "#223", "#fff", "#fc4", "#c92", "#c23"
SUIT = "currentColor"

Shape = Outline | str


def inked(*layers: str) -> str:
    pen = f'fill="none" stroke="{INK}" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"'
    return f"<g {pen}>{''.join(layers)}</g>"


def both_ends(*layers: str) -> str:
    half = "".join(layers)
    return f'{half}<g transform="scale(-1)">{half}</g>'


def solid(colour: str, shape: Shape) -> str:
    """Filled, with a line of ink round it."""
    return _path(shape, f' fill="{colour}"')


def wash(colour: str, shape: Shape) -> str:
    """Filled, with no line round it."""
    return _path(shape, f' fill="{colour}" stroke="none"')


def line(shape: Shape, colour: str = INK, width: int = 3) -> str:
    return _path(shape, _pen(colour, width))


def beads(shape: Shape, colour: str, size: int, step: int) -> str:
    return _path(shape, f'{_pen(colour, size)} stroke-dasharray="0 {step}"')


def dots(colour: str, size: int, *centres: tuple[int, int]) -> str:
    return line("".join(f"M{x} {y}L{x} {y}" for x, y in centres), colour, size)


def disc(colour: str, x: int, y: int, radius: int, *, edge: str = INK) -> str:
    place = "".join(f' {name}="{value}"' for name, value in (("cx", x), ("cy", y)) if value)
    return f'<circle{place} r="{radius}" fill="{colour}"{_pen(edge, 3)}/>'


def placed(x: int, y: int, *layers: str, mirrored: bool = False, scale: float = 1) -> str:
    return f'<g transform="matrix({-scale if mirrored else scale} 0 0 {scale} {x} {y})">{"".join(layers)}</g>'


def _pen(colour: str, width: int) -> str:
    return (f' stroke="{colour}"' if colour != INK else "") + (f' stroke-width="{width}"' if width != 3 else "")


def _path(shape: Shape, attributes: str) -> str:
    return f'<path{attributes} d="{outline(shape) if isinstance(shape, str) else shape}"/>'

"""Shapes that can be moved, turned and mirrored, and written as short SVG path data."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from itertools import pairwise

_POINTS_TAKEN = {"M": 1, "L": 1, "A": 1, "Q": 2, "C": 3, "Z": 0}


@dataclass(frozen=True)
class _Step:
    command: str
    points: tuple[complex, ...]
    radius: float = 0
    is_large: bool = False
    is_clockwise: bool = False


@dataclass(frozen=True)
class Outline:
    steps: tuple[_Step, ...]

    def __add__(self, other: "Outline") -> "Outline":
        return Outline(self.steps + other.steps)

    def at(self, x: float, y: float, scale: float = 1) -> "Outline":
        # Rounded before it is moved, so that a symmetrical shape stays so wherever it stands.
        return self._mapped(lambda point: _whole(point * scale) + complex(x, y), scale)

    def turned(self, degrees: float = 180) -> "Outline":
        return self._mapped(lambda point: point * 1j ** (degrees / 90))

    def mirrored(self) -> "Outline":
        flipped = self._mapped(lambda point: -point.conjugate())
        return Outline(tuple(replace(step, is_clockwise=not step.is_clockwise) for step in flipped.steps))

    def paired(self) -> "Outline":
        """With its mirror image."""
        return self + self.mirrored()

    def around(self, count: int) -> "Outline":
        """Copies at equal angles about the origin."""
        return joined(self.turned(360 * copy / count) for copy in range(count))

    def _mapped(self, move: Callable[[complex], complex], scale: float = 1) -> "Outline":
        return Outline(
            tuple(
                replace(step, points=tuple(map(move, step.points)), radius=step.radius * scale) for step in self.steps
            )
        )

    def __str__(self) -> str:
        text, last, here, start = "", "", 0j, 0j
        for step in self.steps:
            points = [_whole(point) for point in step.points]
            letter, numbers = _relative(step, [point - here for point in points])
            text += (" " if letter == last != "m" else letter) + " ".join(map(str, numbers))
            last, here = letter, points[-1] if points else start
            if letter == "m":
                start = here
        return text.replace(" -", "-")


def outline(data: str) -> Outline:
    """From path data of absolute M, L, Q, C and Z, and "A radius large clockwise x y" for a circle's arc."""
    steps = []
    for command, text in re.findall(r"([A-Z])([^A-Z]*)", data):
        numbers = [float(number) for number in re.findall(r"-?[\d.]+", text)]
        if command == "A":
            radius, is_large, is_clockwise, x, y = numbers
            steps.append(_Step("A", (complex(x, y),), radius, bool(is_large), bool(is_clockwise)))
        elif command == "Z":
            steps.append(_Step("Z", ()))
        else:
            points = [complex(x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=True)]
            size = _POINTS_TAKEN[command]
            steps += [_Step(command, tuple(points[at : at + size])) for at in range(0, len(points), size)]
    return Outline(tuple(steps))


def symmetrical(half: str) -> Outline:
    """The closed shape of which this is one side, from the vertical axis back to it."""
    side = outline(half)
    image = side.mirrored().steps
    back = [
        replace(step, points=(*reversed(step.points[:-1]), before.points[-1]), is_clockwise=not step.is_clockwise)
        for before, step in pairwise(image)
    ]
    return Outline((*side.steps, *reversed(back), _Step("Z", ())))


def joined(outlines: Iterable[Outline]) -> Outline:
    return Outline(tuple(step for each in outlines for step in each.steps))


def _whole(point: complex) -> complex:
    return complex(round(point.real), round(point.imag))


def _relative(step: _Step, moves: list[complex]) -> tuple[str, list[int]]:
    numbers = [int(part) for move in moves for part in (move.real, move.imag)]
    if step.command == "A":
        radius = round(step.radius)
        return "a", [radius, radius, 0, int(step.is_large), int(step.is_clockwise), *numbers]
    if step.command == "L" and 0 in numbers:
        return ("h", numbers[:1]) if numbers[1] == 0 else ("v", numbers[1:])
    return step.command.lower(), numbers

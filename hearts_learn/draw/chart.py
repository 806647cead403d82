"""A line chart of the totals, deal by deal."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count

from hearts_learn.draw.markup import Html, element
from hearts_learn.draw.names import seat_names, shortened
from hearts_learn.draw.pack import NAMESPACE
from hearts_learn.languages import read_language
from hearts_learn.rules import Match, Rules
from hearts_learn.text import Joined, say, say_value

CHART_WIDTH, _HEIGHT = 440, 270
_TOP, _BOTTOM = 22, 226
_FONT_SIZE, _LETTER_WIDTH, _LABEL_HEIGHT, _LONGEST_LABEL = 14, 8.5, 18, 12
_MOST_TICKS, _MOST_DEAL_TICKS, _MOST_MARKERS = 5, 10, 20

# Mid-tones, which stand out from a light page and from a dark one.
_COLOURS = (
    "#2f7ed8",
    "#d9611a",
    "#1f9a62",
    "#b65bcf",
    "#a68500",
    "#e0457b",
    "#1495a8",
    "#8a77e8",
    "#b0734f",
    "#7d8794",
)
_DASHES = ("none", "8 4", "2 4", "10 4 2 4")
_SHAPES = ("M-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0", "M-4-4h8v8h-8z", "M0-5 5 4H-5z", "M0-6 5 0 0 6-5 0z", "M0 5 5-4H-5z")


@dataclass(frozen=True)
class _Axes:
    left: float
    right: float
    deals: int
    ticks: range

    def x(self, deal: int) -> float:
        return round(self.left + (self.right - self.left) * deal / self.deals, 1)

    def y(self, total: int) -> float:
        low, high = self.ticks[0], self.ticks[-1]
        return round(_BOTTOM - (_BOTTOM - _TOP) * (total - low) / (high - low), 1)


def totals_by_deal(match: Match) -> list[tuple[int, ...]]:
    """Before the first deal, and after each finished one."""
    return [match.deals[0].setup.totals, *(deal.scores.totals for deal in match.deals if deal.scores is not None)]


def totals_chart(match: Match, lang: str | None = None, names: Sequence[str] | None = None) -> str:
    """An SVG to put inline, where its text takes the page's colour."""
    return chart_of_totals(match.rules, totals_by_deal(match), lang, names or match.names)


def chart_of_totals(
    rules: Rules, totals: Sequence[Sequence[int]], lang: str | None = None, names: Sequence[str] | None = None
) -> str:
    """The same from rows of totals, the first being those before any deal. Pooled partners share a line."""
    lang = read_language(lang)
    named = seat_names(rules, lang, names or ())
    scorers = sorted({rules.scorer(seat) for seat in range(rules.players)})
    series = [[row[seats[0]] for row in totals] for seats in scorers]
    labels = [" + ".join(shortened(named[seat], _LONGEST_LABEL // len(seats)) for seat in seats) for seats in scorers]
    ticks = _ticks(min(0, *map(min, series)), max(rules.target, *map(max, series)))
    left = 12 + _LETTER_WIDTH * max(len(str(tick)) for tick in ticks)
    right = CHART_WIDTH - 40 - _LETTER_WIDTH * max(map(len, labels))
    axes = _Axes(left, right, max(1, len(totals) - 1), ticks)
    heights = _spread([axes.y(line[-1]) for line in series])
    standings = Joined(
        say("draw-chart-total", lang, name=Joined(named[seat] for seat in seats), total=line[-1])
        for seats, line in zip(scorers, series, strict=True)
    )
    return element(
        "svg",
        *_frame(axes, rules.target, lang),
        *(_line(axes, place, *each) for place, each in enumerate(zip(series, labels, heights, strict=True))),
        xmlns=NAMESPACE,
        viewBox=f"0 0 {CHART_WIDTH} {_HEIGHT}",
        role="img",
        aria_label=say("draw-chart-summary", lang, deals=len(totals) - 1, standings=standings, target=rules.target),
        fill="currentColor",
        font_size=_FONT_SIZE,
        font_family="system-ui,sans-serif",
        style="direction:ltr",
    )


def _round_step(span: int, most: int) -> int:
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return int(next(step for step in steps if span <= step * most))


def _ticks(low: int, high: int) -> range:
    step = _round_step(high - low, _MOST_TICKS + 2)
    return range(low // step * step, high + step, step)


def _spread(heights: Sequence[float]) -> list[float]:
    """The labels' heights, moved as little as keeps them apart and above the axis."""
    order = sorted(range(len(heights)), key=heights.__getitem__)
    spread, limit = list(heights), -math.inf
    for at in order:
        spread[at] = limit = max(spread[at], limit + _LABEL_HEIGHT)
    limit = _BOTTOM + _LABEL_HEIGHT
    for at in reversed(order):
        spread[at] = limit = min(spread[at], limit - _LABEL_HEIGHT)
    return spread


def _text(text: str, x: float, y: float, anchor: str) -> Html:
    return element("text", text, x=round(x, 1), y=round(y + _FONT_SIZE / 3, 1), text_anchor=anchor)


def _frame(axes: _Axes, target: int, lang: str) -> Iterator[Html]:
    def level(total: int, **pen: object) -> Html:
        return element("path", d=f"M{axes.left} {axes.y(total)}H{axes.right}", stroke="currentColor", **pen)

    for tick in axes.ticks:
        yield level(tick, opacity=0.15 if tick else 0.5)
        yield _text(say_value(tick, lang), axes.left - 8, axes.y(tick), "end")
    for deal in range(0, axes.deals + 1, _round_step(axes.deals, _MOST_DEAL_TICKS)):
        yield _text(say_value(deal, lang), axes.x(deal), _BOTTOM + 14, "middle")
    yield _text(say("draw-chart-deals", lang), (axes.left + axes.right) / 2, _BOTTOM + 32, "middle")
    yield level(target, stroke_dasharray="4 3")
    yield _text(
        f"\u2068{say('draw-chart-target', lang, target=target)}\u2069", axes.left + 4, axes.y(target) - 10, "start"
    )


def _line(axes: _Axes, place: int, totals: Sequence[int], label: str, height: float) -> Html:
    """Told from the others by its marker, its dashes and the name at its end, as well as by colour."""
    colour = _COLOURS[place]
    points = [(axes.x(deal), axes.y(total)) for deal, total in enumerate(totals)]
    key = (axes.right + 20, round(height, 1))
    markers = [*points[:: -math.ceil(len(points) / _MOST_MARKERS)], key]
    return element(
        "g",
        element(
            "polyline",
            points=" ".join(f"{x},{y}" for x, y in points),
            fill="none",
            stroke=colour,
            stroke_width=2,
            stroke_dasharray=_DASHES[place % len(_DASHES)],
        ),
        element(
            "g",
            *(element("path", d=_SHAPES[place % len(_SHAPES)], transform=f"translate({x} {y})") for x, y in markers),
            fill=colour if place < len(_SHAPES) else "none",
            stroke=colour,
            stroke_width=1.5,
        ),
        _text(f"\u2068{label}\u2069", key[0] + 11, height, "start"),
    )

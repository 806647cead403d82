"""A deal's ledger, and a match's totals."""

from collections.abc import Sequence

from hearts_learn.draw.chart import CHART_WIDTH, totals_by_deal, totals_chart
from hearts_learn.draw.markup import (
    Html,
    aside,
    block,
    element,
    heading,
    image,
    join,
    name,
    number,
    seat_label,
    suited,
    table,
)
from hearts_learn.draw.names import seat_name, seat_names
from hearts_learn.rules import Match, Scores
from hearts_learn.rules.words import title
from hearts_learn.text import Joined, say


def scores_html(scores: Scores, lang: str, given: Sequence[str] = ()) -> Html:
    names = [seat_name(seat, lang, given) for seat in range(len(scores))]

    def row(seat: int) -> list[str]:
        lines = [
            element("div", suited(line.say(lang))) for line in (*scores.ledger[seat], scores.adjustments[seat]) if line
        ]
        return [
            seat_label(names[seat], seat, lang),
            join(lines) or aside(say("draw-no-points", lang)),
            element("b", number(scores[seat], lang)),
            number(scores.totals[seat], lang),
        ]

    head = [say(f"draw-column-{column}", lang) for column in ("player", "why", "score", "total")]
    ledger = table(head, map(row, range(len(scores))), lang, marked=scores.winners, words=2)
    return join([ledger, _winners(scores.winners, lang, names)])


def match_html(match: Match, lang: str, given: Sequence[str] = ()) -> Html:
    """It shows no card, so a match can be looked at while it is played."""
    names = seat_names(match.rules, lang, given or match.names)[: match.rules.players]
    before, *after = totals_by_deal(match)
    rows = [[say("draw-start", lang), *(number(total, lang) for total in before)]] if any(before) or not after else []
    for count, (deal, totals) in enumerate(zip(match.deals, after, strict=False), 1):
        cells = [
            join([element("b", number(total, lang)), element("div", aside(number(score, lang, signed=True)))])
            for total, score in zip(totals, deal.scores or (), strict=True)
        ]
        rows.append([number(count, lang), *cells])
    parts = [
        heading(title(match.rules).say(lang), 1.15),
        _winners(match.winners, lang, names)
        or block(say("draw-target", lang, target=match.rules.target, deals=match.rules.max_deals)),
        table([say("draw-column-deal", lang), *map(name, names)], rows, lang),
    ]
    if len(after) > 1:
        # An image cannot take the page's colours, so it brings its own paper.
        chart = totals_chart(match, lang, names)
        parts.append(
            block(image(chart, say("draw-chart", lang), CHART_WIDTH, "background-color:#fff;border-radius:8px"))
        )
    return join(parts)


def _winners(winners: Sequence[int], lang: str, names: Sequence[str]) -> Html:
    if not winners:
        return Html()
    return block(element("b", say("draw-winners", lang, count=len(winners), names=Joined(names[at] for at in winners))))

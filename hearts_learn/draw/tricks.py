"""A trick on the felt, and a deal's tricks in a table."""

from collections.abc import Sequence

from hearts_learn.draw.hands import card_image
from hearts_learn.draw.markup import Html, aside, block, element, join, name, number, suited, table
from hearts_learn.draw.names import seat_name
from hearts_learn.rules import Play, Trick
from hearts_learn.text import say

_CARD_WIDTH = 68
_FELT = "display:inline-block;padding:8px 6px 4px;border-radius:12px;background-color:#17573b;color:#fff"
_GOLD = "#ffd966"


def trick_html(trick: Trick, lang: str, given: Sequence[str] = (), you: int | None = None) -> Html:
    """From left to right in the order played, in every language. A boosted trick's second round starts a new row."""
    rounds: list[list[Play]] = []
    for play in trick.plays:
        if play.holder == trick.plays[0].holder:
            rounds.append([])
        rounds[-1].append(play)
    rows = [
        element(
            "div",
            *(_played(trick, play, lang, _holder_name(play, lang, given, you)) for play in plays),
            style="display:flex;flex-wrap:wrap",
        )
        for plays in rounds
    ]
    felt = block(element("div", *rows, dir="ltr", style=_FELT)) if rows else ""
    return join([felt, block(aside(suited(" ".join(_remarks(trick, lang, given, you)))))])


def tricks_table(tricks: Sequence[Trick], lang: str, given: Sequence[str] = ()) -> Html:
    def row(count: int, trick: Trick) -> list[str]:
        return [
            number(count, lang),
            name(_holder_name(trick.plays[0], lang, given)),
            element("span", *(_written(trick, play) for play in trick.plays), dir="ltr", style="word-spacing:0.3em"),
            name(_taker_name(trick, lang, given) or say("draw-nobody", lang)),
        ]

    head = [say(f"draw-column-{column}", lang) for column in ("trick", "leader", "cards", "taker")]
    return table(head, [row(count, trick) for count, trick in enumerate(tricks, 1)], lang, words=len(head))


def _written(trick: Trick, play: Play) -> Html:
    label = suited(play.card.label)
    if play == trick.winning:
        label = element("b", element("u", label))
    return join([element("s", label) if play.card in trick.cancelled else label, " "])


def _holder_name(play: Play, lang: str, given: Sequence[str], you: int | None = None) -> str:
    return seat_name(play.seat, lang, given, you) if play.holder == play.seat else say("ui-dummy", lang)


def _taker_name(trick: Trick, lang: str, given: Sequence[str], you: int | None = None) -> str | None:
    if trick.taker is None:
        return None
    return say("ui-dummy", lang) if trick.winner is None else seat_name(trick.winner, lang, given, you)


def _played(trick: Trick, play: Play, lang: str, player: str) -> Html:
    look, standing = "", ""
    if play.card in trick.cancelled:
        look, standing = "opacity:0.55", say("draw-cancelled", lang)
    elif play == trick.winning:
        look = f"border-radius:5px;box-shadow:0 0 0 3px {_GOLD}"
        word = say("draw-winning" if trick.taker is None else "draw-wins", lang)
        standing = element("b", word, style=f"color:{_GOLD}")
    return element(
        "div",
        card_image(play.card, lang, _CARD_WIDTH, look),
        element("div", name(player), style="margin-top:4px;overflow:hidden;text-overflow:ellipsis;white-space:nowrap"),
        element("div", standing),
        style=f"width:{_CARD_WIDTH}px;margin:2px 5px;text-align:center;font-size:13px;line-height:1.4",
    )


def _remarks(trick: Trick, lang: str, given: Sequence[str], you: int | None) -> list[str]:
    remarks = []
    if not trick.plays:
        remarks.append(say("draw-not-led", lang))
    elif trick.winning is None:
        remarks.append(say("draw-all-cancelled", lang))
    if trick.is_boosted:
        remarks.append(say("draw-boosted", lang))
    if taker := _taker_name(trick, lang, given, you):
        remarks.append(say("draw-taken-by", lang, name=taker))
    if trick.carried:
        remarks.append(say("draw-carried", lang, cards=trick.carried))
    return remarks

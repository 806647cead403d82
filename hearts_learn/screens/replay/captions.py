"""What happened at a moment, in words. A card that the viewer has not seen is never named."""

from collections.abc import Iterator
from dataclasses import replace

from hearts_learn.cards import Cards
from hearts_learn.rules import Deal, View
from hearts_learn.rules.words import value_label
from hearts_learn.screens.parts import narration
from hearts_learn.screens.parts.narrator import Narrator
from hearts_learn.screens.replay.timeline import Moment
from hearts_learn.study.known import WAITING
from hearts_learn.text import Joined, say


def caption(moment: Moment, seat: int, narrator: Narrator, *, is_open: bool) -> Iterator[str]:
    """`seat` is the viewer's; with `is_open`, nothing is hidden from it."""
    view, last = moment.view(seat), moment.last
    board = view.board

    def about(holder: int, name: str, /, **values: object) -> str:
        return say(f"replay-{name}", narrator.lang, name=narrator.names[holder], you=holder == narrator.seat, **values)

    if last is None:
        if not board.played and not board.unknown_rounds:
            yield about(board.dealer, "deals")
            is_past = view.phase not in ("call", "pass", WAITING)
            if is_past and board.passing != "hold" and not (view.passed or view.received or board.declined):
                yield say("replay-pass-unknown", narrator.lang, way=value_label("passing", board.passing))
        if view.phase == "play":
            yield about(board.holder_to_play, "to-play" if view.trick else "to-lead")
        elif view.phase == "pass":
            yield say("replay-passing", narrator.lang, way=value_label("passing", board.passing))
        return

    is_seen = is_open or last.seat == seat
    if last.phase == "call":
        yield about(last.seat, "calls", ways=value_label("passing", last.action))
    elif last.phase == "pass" and not is_seen:
        yield about(last.seat, "passes-unseen")
    elif last.phase == "pass":
        yield about(last.seat, "passes", cards=last.action) if last.action else about(last.seat, "declines")
    elif last.phase == "discard":
        yield about(last.seat, "discards", cards=last.action) if is_seen else about(last.seat, "discards-unseen")
    elif last.phase == "moon":
        yield about(last.seat, "moon", choice=last.action)
    elif last.phase == "charge" and not last.action:
        yield about(last.seat, "no-charge")
    else:
        yield from narration.events(_without_gone(moment.view_before(seat)), view, narrator)

    if last.phase == "pass" and view.phase != "pass":
        if board.declined:
            yield narrator("note-declined", names=Joined(narrator.names[each] for each in board.declined))
        if is_open:
            yield say("replay-exchanged", narrator.lang)
        elif view.received:
            yield about(seat, "receives", cards=view.received)
    if last.phase == "bid" and board.declarer is not None:
        yield narrator.about(board.declarer, "note-declarer", bid=board.highest_bid)
    if moment.ends_trick:
        yield narration.trick_result(view, narrator)
        if board.kitty_taker is not None and board.kitty_trick == len(view.tricks) - 1:
            kitty = moment.state.kitty if is_open and isinstance(moment.state, Deal) else view.kitty
            taker = board.kitty_taker
            yield about(taker, "kitty", cards=kitty) if kitty else narrator.about(taker, "note-kitty")


def _without_gone(view: View) -> View:
    return replace(view, board=replace(view.board, gone=Cards()))

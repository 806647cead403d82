"""The hands that lie beside a replay's felt."""

from collections.abc import Iterator

from hearts_learn.cards import Cards
from hearts_learn.rules import Deal
from hearts_learn.rules.setup import Guess
from hearts_learn.screens.parts.cards import hand_picture
from hearts_learn.screens.parts.narrator import Narrator
from hearts_learn.screens.pictures.pieces import RowPicture
from hearts_learn.screens.replay.timeline import Moment
from hearts_learn.text import Message


def hand_rows(
    moment: Moment, seat: int, narrator: Narrator, guess: Guess | None, *, is_open: bool
) -> Iterator[RowPicture]:
    """`seat` is the viewer's; with `is_open`, nothing is hidden from it."""
    view, state = moment.view(seat), moment.state
    rules, dummy = view.rules, view.rules.players

    def row(key: str, label: Message, cards: Cards, fresh: Cards, room: int, is_guessed: bool) -> RowPicture:
        label = Message("line-guessed", cards=label) if is_guessed else label
        picture = hand_picture(cards, narrator.lang, label=label.say(narrator.lang))
        for card in picture["cards"]:
            if card["card"] in fresh:
                card |= {"glow": "new", "note": narrator("glow-new")}
                fresh = fresh.without(card["card"])
        return {**picture, "key": key, "room": room, "guessed": is_guessed}

    if is_open and isinstance(state, Deal):
        # Until the auction ends, the dummy has no place in the order.
        held = {holder: state.hands[holder] for holder in (*view.board.order_from(seat), *range(rules.holders))}
        received = dict(enumerate(state.received))
    else:
        held = {view.seat: view.hand} | ({dummy: view.dummy} if rules.dummy != "none" else {})
        received = {view.seat: view.received}
    for holder, cards in held.items():
        label = Message("replay-hand", name=narrator.names[holder], you=holder == narrator.seat)
        fresh = Cards() if view.board.played else received.get(holder, Cards())
        yield row(str(holder), label, cards, fresh, rules.cards_each, bool(guess and holder in guess.hands))
    if is_open and view.board.kitty_is_waiting:
        yield row("kitty", Message("replay-the-kitty"), state.kitty, Cards(), rules.kitty_size, bool(guess))

"""Cards as `widgets/pieces/card.js` and `hand.js` draw them."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import cache

from hearts_learn.cards import Card, Cards
from hearts_learn.draw.hands import in_hand_order
from hearts_learn.rules import Refusal, View
from hearts_learn.rules.legality import refusal
from hearts_learn.screens.messages import malformed
from hearts_learn.screens.pictures.pieces import CardPicture, RowPicture
from hearts_learn.text import Joined, Sayable, say


def card_ids(cards: Iterable[Card]) -> list[str]:
    """A name for each card of a row: its code, and "QS+" for the second copy from two packs."""
    seen: Counter[Card] = Counter()
    ids = []
    for card in cards:
        ids.append(card + "+" * seen[card])
        seen[card] += 1
    return ids


def cards_from_ids(ids: list[str], row: Iterable[Card]) -> Cards:
    """The cards that the browser chose from a row."""
    if len(set(ids)) < len(ids) or not set(ids) <= set(card_ids(row)):
        raise malformed()
    return Cards([name.rstrip("+") for name in ids])


@cache
def card_name(card: Card, lang: str) -> str:
    return card.name.say(lang)


def card_pictures(cards: Iterable[Card], lang: str) -> list[CardPicture]:
    """Each may then be given `why` (dimmed, with the reason), `glow` or `mark`: see `widgets/pieces/card.js`."""
    row = Cards(cards)
    return [
        {"id": name, "card": str(card), "name": card_name(card, lang)}
        for name, card in zip(card_ids(row), row, strict=True)
    ]


def hand_picture(
    cards: Iterable[Card],
    lang: str,
    *,
    why_not: Callable[[Card], Sayable | None] | None = None,
    label: str | None = None,
    sort: bool = True,
) -> RowPicture:
    """A hand, in which the cards that `why_not` objects to are dimmed and explain themselves."""
    row = in_hand_order(cards) if sort else Cards(cards)
    pictures = card_pictures(row, lang)
    for card, picture in zip(row, pictures, strict=True):
        if why_not and (objection := why_not(card)):
            picture["why"] = objection.say(lang)
    return {"label": label or say("ui-your-hand", lang), "cards": pictures}


def why_not_chosen(view: View, card: Card) -> Refusal | None:
    """Why a card cannot be part of the decision in hand."""
    chargeable = view.rules.chargeable
    if view.phase == "charge" and card not in chargeable and any(held in chargeable for held in view.hand):
        return refusal("not_chargeable", card=card, known=Joined(chargeable, "or"))
    if view.phase == "pass" and card not in view.rules.passable(view.hand):
        return refusal("unpassable", card=card)
    return view.why_not(card) if view.phase == "play" else None

"""The card tracker: what is gone, who is void, and where the queen probably is."""

from hearts_learn.cards import PACK, QUEEN_OF_SPADES, SUIT_SYMBOLS, Card, Cards, suit_name
from hearts_learn.draw.hands import SUITS_IN_HAND
from hearts_learn.rules import View
from hearts_learn.screens.parts.felt import tag
from hearts_learn.screens.parts.narrator import Narrator
from hearts_learn.screens.pictures.pieces import TagPicture
from hearts_learn.screens.pictures.playing import SuitPicture, TrackerPicture
from hearts_learn.text import Joined, Message


def tracker_picture(view: View, narrator: Narrator) -> TrackerPicture:
    from hearts_learn.coach.knowledge import knowledge

    known = knowledge(view)
    others = [seat for seat in range(view.rules.players) if seat != view.seat]
    voids = {seat: [suit for suit in SUITS_IN_HAND if suit in known.voids[seat]] for seat in others}
    voids = {seat: suits for seat, suits in voids.items() if suits}
    lines = [
        narrator("void", name=narrator.names[seat], suits=Joined(map(suit_name, suits), "or"))
        for seat, suits in voids.items()
    ]
    if QUEEN_OF_SPADES in known.out:
        chances = known.chances(QUEEN_OF_SPADES)
        likely = sorted((seat for seat in others if chances[seat] > 0), key=lambda seat: -chances[seat])
        shares = [
            Message("table-chance", name=narrator.names[seat], percent=round(100 * chances[seat])) for seat in likely
        ]
        lines.append(narrator("queen-chances", shares=Joined(shares)) if shares else narrator("queen-face-down"))
    elif QUEEN_OF_SPADES in view.rules.pack:
        lines.append(narrator(f"queen-{_place(view, known.out, QUEEN_OF_SPADES)}"))
    return {
        "title": narrator("tracker"),
        "suits": [_suit_row(view, known.out, suit, narrator) for suit in SUITS_IN_HAND],
        "key": {place: narrator(f"key-{place}") for place in ("out", "held", "gone")},
        "lines": lines,
        "tags": {str(seat): _void_tag(suits, narrator) for seat, suits in voids.items()},
    }


def _place(view: View, out: Cards, card: Card) -> str:
    return "out" if card in out else "held" if card in view.hand + view.dummy else "gone"


def _suit_row(view: View, out: Cards, suit: str, narrator: Narrator) -> SuitPicture:
    cards, missing = PACK.of_suit(suit), out.of_suit(suit).sorted()
    ranks = Joined(Message(f"cards-rank-{card.rank}") for card in missing)
    return {
        "suit": suit,
        "symbol": SUIT_SYMBOLS[suit],
        "label": narrator("still-out", suit=suit_name(suit), count=len(missing), ranks=ranks),
        "count": narrator("out-count", count=len(missing)),
        "cells": [
            {"rank": card.label[:-1], "place": _place(view, out, card), "twice": missing.count(card) > 1}
            for card in cards
        ],
    }


def _void_tag(suits: list[str], narrator: Narrator) -> TagPicture:
    symbols = "".join(SUIT_SYMBOLS[suit] for suit in suits)
    return tag(
        narrator("void-tag", suits=symbols), "void", narrator("void-label", suits=Joined(map(suit_name, suits), "or"))
    )

"""The card tracker: what is gone, where the queen probably is, and what the play shows."""

from typing import TYPE_CHECKING

from hearts_learn.cards import PACK, QUEEN_OF_SPADES, SUIT_SYMBOLS, Card, Cards, suit_name
from hearts_learn.draw.hands import SUITS_IN_HAND
from hearts_learn.rules import View
from hearts_learn.screens.parts.clues import clues_picture, known_from
from hearts_learn.screens.parts.felt import tag
from hearts_learn.screens.parts.narrator import Narrator
from hearts_learn.screens.pictures.pieces import TagPicture
from hearts_learn.screens.pictures.playing import SuitPicture, TrackerPicture
from hearts_learn.text import Joined, Message

if TYPE_CHECKING:
    from hearts_learn.coach.knowledge import Knowledge

_CLUES_SHOWN = 3


def tracker_picture(view: View, narrator: Narrator) -> TrackerPicture:
    known = known_from(view)
    others = [seat for seat in range(view.rules.players) if seat != view.seat]
    voids = {seat: [suit for suit in SUITS_IN_HAND if suit in known.voids[seat]] for seat in others}
    voids = {seat: suits for seat, suits in voids.items() if suits}
    lines = []
    if QUEEN_OF_SPADES in known.out:
        lines.append(_who_has_the_queen(known, others, narrator))
    elif QUEEN_OF_SPADES in view.rules.pack:
        lines.append(narrator(f"queen-{_place(view, known.out, QUEEN_OF_SPADES)}"))
    return {
        "title": narrator("tracker"),
        "suits": [_suit_row(view, known.out, suit, narrator) for suit in SUITS_IN_HAND],
        "key": {place: narrator(f"key-{place}") for place in ("out", "held", "gone")},
        "lines": lines,
        "clues": clues_picture(view, narrator, _CLUES_SHOWN),
        "tags": {str(seat): _void_tag(suits, narrator) for seat, suits in voids.items()},
    }


def _who_has_the_queen(known: "Knowledge", seats: list[int], narrator: Narrator) -> str:
    """Only what is certain gets 100%."""
    chances = known.chances(QUEEN_OF_SPADES)
    likely = sorted((seat for seat in seats if chances[seat] > 0), key=lambda seat: -chances[seat])
    shares = []
    for seat in [seat for seat in likely if round(100 * chances[seat])] or likely:
        percent = 100 if known.must_hold(seat, QUEEN_OF_SPADES) else min(round(100 * chances[seat]), 99)
        shares.append(Message("table-chance", name=narrator.names[seat], percent=percent))
    return narrator("queen-chances", shares=Joined(shares)) if shares else narrator("queen-face-down")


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

"""Where the unseen cards probably are."""

from typing import TYPE_CHECKING

from hearts_learn.cards import HEARTS, QUEEN_OF_SPADES, SPADES, SUITS, Card
from hearts_learn.rules import View
from hearts_learn.rules.clues import Clues
from hearts_learn.rules.scoring import is_scoring
from hearts_learn.screens.parts.cards import card_name
from hearts_learn.screens.parts.narrator import Narrator
from hearts_learn.screens.pictures.analysis import ChancePicture, ChancesPicture, WhereaboutsPicture
from hearts_learn.text import say

if TYPE_CHECKING:
    from hearts_learn.coach.knowledge import Knowledge


def chances_picture(view: View, known: "Knowledge", narrator: Narrator) -> ChancesPicture | None:
    """The cards that matter most come first, and the rest are folded away."""
    rules, lang, unseen = view.rules, narrator.lang, Clues(view).unseen
    seats = [(view.seat + on) % rules.players for on in range(1, rules.players)]
    out = known.out.unique().sorted()[::-1]
    highest = [card for suit in SUITS for card in out.of_suit(suit)[:1]]

    def matters(card: Card) -> bool:
        catches_queen = card.suit == SPADES and card > QUEEN_OF_SPADES and QUEEN_OF_SPADES not in view.board.played
        return card in highest or catches_queen or (card.suit != HEARTS and is_scoring(rules, card))

    def chance(card: Card, seat: int, share: float) -> ChancePicture:
        """Only what is certain gets 0 or 100."""
        if not any(item.card == card and seat in item.places for item in unseen):
            return {"text": say("analysis-percent", lang, percent=0), "share": 0}
        percent = 100 if known.must_hold(seat, card) else min(max(round(100 * share), 1), 99)
        return {"text": say("analysis-percent", lang, percent=percent), "share": percent / 100}

    def row(card: Card) -> WhereaboutsPicture:
        shares = known.chances(card)
        cells = [chance(card, seat, shares[seat]) for seat in seats]
        return {"card": card.label, "name": card_name(card, lang), "cells": cells}

    if not out:
        return None
    first, rest = [row(card) for card in out if matters(card)], [row(card) for card in out if not matters(card)]
    more = say("analysis-other-cards", lang, count=len(rest))
    return {"names": [narrator.names[seat] for seat in seats], "first": first, "rest": rest, "more": more}

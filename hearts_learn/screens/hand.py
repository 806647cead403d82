"""A fanned hand to look at, select from or play from."""

from typing import Any

import traitlets

from hearts_learn.cards import Card, Cards, CardsLike, read_cards
from hearts_learn.draw import to_html
from hearts_learn.draw.hands import in_hand_order
from hearts_learn.errors import CardError, HeartsError, RulesError
from hearts_learn.rules import View
from hearts_learn.screens.context import Context
from hearts_learn.screens.messages import handles, malformed
from hearts_learn.screens.parts.cards import card_ids, cards_from_ids, hand_picture
from hearts_learn.screens.pictures.playing import HandPicture
from hearts_learn.screens.screen import Checked, Screen
from hearts_learn.text import Message, Sayable, quoted, whole_number

_MOST_PACKS = 2


class Hand(Screen):
    """Some cards, or the hand in a view, where the illegal ones are dimmed and say why.

    With `select=3`, up to three can be raised: observe `selected`. With `play=True`, a click takes a card out:
    observe `played`. Assign cards or a view to `cards` to show others.

    >>> hand = hl.Hand("QS 4H 9D", select=1)
    >>> hand.selected = "queen of spades"
    >>> print(hand.selected)
    QS
    """

    module = "hand.js"

    cards = Checked[Cards](Cards())
    selected = Checked[Cards](Cards())
    played = Checked[Cards](Cards(), read_only=True)

    def __init__(
        self,
        cards: CardsLike | View,
        *,
        select: int = 0,
        play: bool = False,
        sort: bool = True,
        lang: str | None = None,
        context: Context | None = None,
    ) -> None:
        super().__init__(lang, context)
        most = whole_number(select)
        if most is None or most < 0:
            raise RulesError(Message("ui-bad-select", given=quoted(select)))
        if most and play:
            raise RulesError(Message("ui-select-or-play"))
        self._most, self._plays, self._sorts = most, play, sort
        self._view: View | None = None
        self._has_played_view = False
        self._raised: list[str] = []
        self.cards = cards
        self._redraw()

    @traitlets.validate("cards")
    def _read_cards(self, proposal: Any) -> Cards:
        view = proposal.value if isinstance(proposal.value, View) else None
        cards = read_cards(view.hand if view else proposal.value, _MOST_PACKS)
        is_same_row = cards == self.cards or (self._sorts and in_hand_order(cards) == self.cards)
        self._view, self._has_played_view = view, False
        if is_same_row:  # no observer will run, but other cards may be legal now
            self._cards_changed(None)
        return in_hand_order(cards) if self._sorts else cards

    @traitlets.validate("selected")
    def _read_selected(self, proposal: Any) -> Cards:
        chosen, left = Cards(proposal.value), self.cards
        for card in chosen:
            if card not in left:
                raise CardError(Message("ui-not-in-hand", card=card))
            if objection := self._why_not(card):
                raise HeartsError(Message("text-value", value=objection))
            left = left.without(card)
        if len(chosen) > self._most:
            raise HeartsError(Message("ui-at-most", count=self._most))
        return chosen

    @traitlets.observe("cards")
    def _cards_changed(self, change: Any) -> None:
        self.selected = ()
        self._redraw()

    @traitlets.observe("selected")
    def _selected_changed(self, change: Any) -> None:
        self._raised = card_ids(self.selected)
        self._redraw()

    def _why_not(self, card: Card) -> Sayable | None:
        view = self._view
        # On the dummy's turn a view's legal cards are the dummy's, and say nothing about this hand.
        if view is None or not view.legal or view.legal.without(view.hand):
            return None
        return view.why_not(card)

    @handles(repeatable=True)
    def _on_select(self, ids: list[str]) -> None:
        self.selected = cards_from_ids(ids, self.cards)
        self._raised = ids  # of two equal cards, the one that was clicked

    @handles()
    def _on_play(self, id: str) -> None:
        if not self._plays or self._has_played_view:
            raise malformed()
        (card,) = cards_from_ids([id], self.cards)
        if objection := self._why_not(card):
            raise HeartsError(Message("text-value", value=objection))
        was_view = self._view is not None
        self.cards = self.cards.without(card)
        self._has_played_view = was_view  # what is legal next is for the next view to say
        self.set_trait("played", self.played + card)

    def _draw(self) -> HandPicture:
        return {
            "hand": hand_picture(self.cards, self.lang, why_not=self._why_not, sort=False),
            "most": self._most,
            "plays": self._plays and not self._has_played_view,
            "selected": self._raised,
        }

    def static_html(self) -> str:
        return to_html(self.cards, self.lang) or ""

    def __repr__(self) -> str:
        return f"Hand({str(self.cards)!r})"

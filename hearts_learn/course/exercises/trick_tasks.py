"""Picking a trick's winner, and a trick told card by card."""

from dataclasses import replace

from hearts_learn.cards import Card, Cards, suit_name
from hearts_learn.course.exercises.card_tasks import read_shown
from hearts_learn.course.exercises.task import Answer, Hint, Scene, Task, Verdict, player, right, words, wrong
from hearts_learn.rules import View
from hearts_learn.text import Joined, Message

NOBODY = "nobody"


def trick_ending(view: View) -> tuple[Message, ...]:
    """Who took the trick that has just ended, and with what."""
    trick = view.tricks[-1]
    led, best = trick.cards[0].suit, trick.winning
    if best is None or trick.taker is None:
        return (words("nobody-takes", suit=suit_name(led)),)
    above = Cards([card for card in trick.cancelled.of_suit(led) if card.rank > best.card.rank]).sorted()
    twins = [words("twins-cancel", cards=Joined(above[::-1]), count=len(above))] if above else []
    taker = {"name": player(view.rules, trick.taker, view.seat), "you": trick.taker == view.seat}
    dummy = [words("played-for-dummy", card=best.card, **taker)] if best.holder != trick.taker else []
    return (*twins, *dummy, words("takes", card=best.card, suit=suit_name(led), cancelled=bool(above), **taker))


def last_card_told(view: View) -> list[Message]:
    """What has just happened on the felt, in a trick that `trick_views` made."""
    trick = view.tricks[-1] if view.tricks else view.trick
    play, suit = trick.plays[-1], trick.cards[0].suit
    how = "leads" if len(trick) == 1 else "follows" if play.card.suit == suit else "discards"
    name = player(view.rules, play.holder)
    told = [words(f"told-{how}", name=name, you=play.holder == 0, card=play.card, suit=suit_name(suit))]
    if view.tricks:
        return [*told, *trick_ending(view)]
    if play.card in trick.cancelled and play.card.suit == suit:
        told.append(words("cancelled", card=play.card))
    if trick.is_boosted and len(trick) == view.rules.holders:
        told.append(words("told-boosted", card=Card(f"9{suit}")))
    return told


class PickWinner(Task):
    control = "trick"

    def __init__(self, view: View) -> None:
        self._view, self._trick = view, view.tricks[-1]
        self._suit = self._trick.cards[0].suit
        self.scene = Scene(view, finished=True, tells_winning=False)
        self.options = {NOBODY: words("nobody")} if view.rules.packs > 1 else {}

    def check(self, answer: Answer) -> Verdict:
        trick, suit = self._trick, suit_name(self._suit)
        shown = replace(self.scene, tells_winning=True)
        if list(answer) == [NOBODY] and self.options:
            if trick.winning:
                return wrong(words("somebody-takes", suit=suit))
            return right(*trick_ending(self._view), scene=shown)
        card = Card(read_shown(answer, trick.cards))
        if trick.winning and card == trick.winning.card:
            return right(*trick_ending(self._view), cards=[card], scene=shown)
        if card.suit != self._suit:
            return wrong(words("off-suit", card=card, suit=suit), cards=[card])
        if card in trick.cancelled:
            return wrong(words("cancelled", card=card), cards=[card])
        return wrong(words("beaten", card=card, cancelled=bool(trick.cancelled.of_suit(self._suit))), cards=[card])

    def solution(self) -> Answer:
        return [self._trick.winning.card if self._trick.winning else NOBODY]

    def hints(self) -> tuple[Hint, ...]:
        cards, best = self._trick.cards, self._trick.winning
        return (
            Hint(words("idea-winner", packs=self._view.rules.packs)),
            Hint(words("hint-led", card=cards[0], suit=suit_name(self._suit)), cards.of_suit(self._suit)),
            Hint(words("hint-option", option=best.card if best else words("nobody")), Cards(best.card if best else ())),
        )

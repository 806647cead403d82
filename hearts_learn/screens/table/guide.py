"""For a first match: what the rules ask of the player now, and what to think about."""

from hearts_learn.cards import HEARTS, suit_name
from hearts_learn.rules import View
from hearts_learn.screens.parts.felt import points_in
from hearts_learn.screens.parts.narrator import Narrator


def guidance(view: View, narrator: Narrator) -> str:
    if view.phase != "play":
        return narrator(f"guide-{view.phase}")
    cards, trick = view.cards_to_choose_from, view.trick
    if len(cards) == 1:
        return narrator("guide-last-card")
    if trick.suit is None:
        return _leading(view, narrator)
    suit = suit_name(trick.suit)
    if not cards.of_suit(trick.suit):
        return narrator("guide-void" if len(view.legal) == len(cards.unique()) else "guide-void-limited", suit=suit)
    if len(view.legal) == 1:
        return narrator("guide-one-card", card=view.legal[0], suit=suit)
    if trick.winning is None:
        return narrator("guide-all-cancelled", suit=suit)
    best, points = trick.winning.card, points_in(view, trick.carried + trick.cards)
    can_duck = any(card.rank < best.rank for card in view.legal)
    is_last = len(view.board.play(view.legal[0]).tricks) > len(view.tricks)
    free = [card for card in view.legal if card not in view.rules.points and card != view.rules.doubler]
    highest = max(free, key=lambda card: card.rank, default=None)
    if is_last and points <= 0 and highest and not view.board.kitty_is_waiting:
        return narrator("guide-last-safe", suit=suit, card=highest)
    return narrator(
        "guide-duck" if can_duck else "guide-cannot-duck", suit=suit, card=best, points=points, last=is_last
    )


def _leading(view: View, narrator: Narrator) -> str:
    rules_broken = {refused.rule for card in view.cards_to_choose_from if (refused := view.why_not(card))}
    if "opening_card" in rules_broken:
        return narrator("guide-opening", card=view.legal[0])
    if "hearts_not_broken" in rules_broken:
        return narrator("guide-lead-unbroken")
    return narrator("guide-lead", hearts=bool(view.legal.of_suit(HEARTS)) and view.hearts_broken)

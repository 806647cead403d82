"""Legal cards that come to exactly the same, and so need only one trial between them."""

from hearts_learn.cards import QUEEN, QUEEN_OF_SPADES, SPADES, Card, Cards
from hearts_learn.rules import View
from hearts_learn.rules.board import BOOSTER_RANK
from hearts_learn.rules.scoring import card_points


def equal_cards(view: View, out: Cards) -> list[Cards]:
    """Runs of cards that do the same, with no card between them that could still matter."""
    if view.rules.packs > 1:  # each card has its own twin to cancel it
        return [Cards([card]) for card in view.legal]
    winning = view.trick.winning
    other_hand = view.dummy if view.holder == view.seat else view.hand
    groups: list[list[Card]] = [[]]
    for card in (out + other_hand + view.cards_to_choose_from + ([winning.card] if winning else [])).sorted():
        is_legal = card in view.legal
        if not is_legal or (groups[-1] and _traits(view, card) != _traits(view, groups[-1][-1])):
            groups.append([])
        if is_legal:
            groups[-1].append(card)
    return [Cards(group) for group in groups if group]


def _traits(view: View, card: Card) -> tuple[object, ...]:
    rules = view.rules
    is_special = card in (QUEEN_OF_SPADES, rules.bonus, rules.doubler, *view.charged)
    boosts = rules.booster_nines and card.rank == BOOSTER_RANK
    forces_queen = rules.forced_queen and card.suit == SPADES and card.rank > QUEEN
    return card.suit, card_points(rules, view.charged, card), is_special and card, boosts, forces_queen

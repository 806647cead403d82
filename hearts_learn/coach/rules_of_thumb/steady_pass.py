"""The steady bot's pass: the most dangerous cards, or a whole short suit where that leaves little danger behind."""

from dataclasses import replace

from hearts_learn.cards import CLUBS, DIAMONDS, Card, Cards
from hearts_learn.coach.rules_of_thumb.danger import danger
from hearts_learn.coach.situation import Situation

ENOUGH_GUARDS = 4
_WORTH_OF_A_VOID = 1.5  # on the scale of `danger`


def steady_pass(here: Situation) -> Cards:
    size = here.rules.pass_size
    first = {card: _need(here, card) for card in here.rules.passable(here.cards)}
    dangerous = _most_dangerous(here, first, size)
    passes = [dangerous]
    for suit in (CLUBS, DIAMONDS):
        short = here.held_in[suit]
        if 0 < len(short) <= size and all(card in first and here.worth(card) >= 0 for card in short):
            others = [(card, need) for card, need in dangerous if card.suit != suit]
            passes.append([*others[: size - len(short)], *((card, first[card]) for card in short)])

    def gain(given: list[tuple[Card, float]]) -> float:
        suits = [card.suit for card, _ in given]
        voids = sum(0 < suits.count(suit) == len(here.held_in[suit]) for suit in (CLUBS, DIAMONDS))
        return sum(need for _, need in given) + _WORTH_OF_A_VOID * voids

    return Cards([card for card, _ in max(passes, key=gain)])


def _most_dangerous(here: Situation, needs: dict[Card, float], count: int) -> list[tuple[Card, float]]:
    """One at a time, since each card that goes changes how well the rest of its suit is guarded."""
    chosen: list[tuple[Card, float]] = []
    while True:
        chosen.append(max(needs.items(), key=lambda each: each[1]))
        if len(chosen) == count:
            return chosen
        gone = chosen[-1][0]
        here = Situation(replace(here.view, hand=here.cards.without([gone])))
        passable = here.rules.passable(here.cards)
        needs = {card: _need(here, card) if card.suit == gone.suit else needs[card] for card in passable}


def _need(here: Situation, card: Card) -> float:
    is_well_guarded = here.is_heavy(card) and len(here.guards(card)) >= ENOUGH_GUARDS
    return 0.0 if is_well_guarded else danger(here, card)

"""Ties go to what the course teaches: how many of its maxims a choice goes against."""

from hearts_learn.cards import Card, Cards
from hearts_learn.coach.holdings import (
    HIGH,
    LOW,
    WELL_GUARDED,
    ends_the_trick,
    gives_away,
    guarded_by_card,
    guards_of,
    height,
    is_unbeatable,
    threat_of,
    tops,
)
from hearts_learn.coach.situation import Situation


def departures_of_a_pass(here: Situation, cards: Cards) -> int:
    kept, found = here.cards.without(cards), 0
    for card in kept:
        guards = [guard for guard in guards_of(here, card) if guard in kept]
        found += threat_of(here, card) is not None and len(guards) < WELL_GUARDED - 1
    for card in cards:
        if threat_of(here, card):
            continue
        suit = (*here.held_in[card.suit], *here.out_in[card.suit])
        found += not here.worth(card) and any(here.is_heavy(other) and other.rank > card.rank for other in suit)
        found += height(here, card) <= LOW and bool(kept.of_suit(card.suit))
    return found


def departures_of_a_card(here: Situation, card: Card) -> int:
    legal, is_a_threat = here.view.legal, threat_of(here, card) is not None
    if not here.trick:
        is_dead = not here.out_in[card.suit]
        return (
            2 * (is_a_threat and bool(here.out_below(card))) + 2 * is_dead + (guarded_by_card(here, card) is not None)
        )
    spare = [other for other in legal if not tops(here, other) and here.worth(other) >= 0]
    spare = [other for other in spare if gives_away(here, other) or not here.worth(other)]
    heavy = [other for other in spare if here.is_heavy(other)]
    keeps_a_threat = card not in heavy if heavy else not is_a_threat and any(threat_of(here, each) for each in spare)
    # A higher card that would do just the same to this trick.
    is_free = (
        here.view.board.is_first_trick
        and not here.worth(*here.on_table)
        and not any(threat_of(here, each) for each in legal)
    )
    alike = spare if card in spare else legal if tops(here, card) and (is_free or ends_the_trick(here, card)) else []
    has_higher = any(
        other.suit == card.suit and other.rank > card.rank and (card in spare or here.worth(other) == here.worth(card))
        for other in alike
    )
    is_plain_discard = card.suit != here.trick.suit and not is_a_threat and len(here.held_in[card.suit]) > 1
    wastes_it = is_plain_discard and any(height(here, other) >= max(HIGH, height(here, card) + 0.2) for other in spare)
    gives_up_the_bonus = here.worth(card) < 0 and not tops(here, card)
    return 2 * (keeps_a_threat + gives_up_the_bonus) + (has_higher and not here.is_heavy(card)) + wastes_it


def departures_of_a_shooter(here: Situation, card: Card) -> int:
    if not here.trick:
        return 0 if is_unbeatable(here, card) else 1
    lower = [other for other in here.view.legal if other.suit == card.suit and other.rank < card.rank]
    is_wasteful = not tops(here, card) and (is_unbeatable(here, card) or bool(lower))
    return int(is_wasteful)

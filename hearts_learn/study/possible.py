"""What can be entered next."""

from collections.abc import Hashable
from dataclasses import replace
from typing import TYPE_CHECKING

from hearts_learn.cards import CLUBS, QUEEN_OF_SPADES, SUITS, Card, Cards
from hearts_learn.errors import RulesError
from hearts_learn.rules import Deal
from hearts_learn.rules.clues import FACE_DOWN, Clues
from hearts_learn.rules.decisions import MOON_CHOICES, allowed_bids
from hearts_learn.rules.evidence import check_evidence
from hearts_learn.rules.passing import directions_at
from hearts_learn.study.entries import Ask, Entry
from hearts_learn.study.known import view_of

if TYPE_CHECKING:
    from hearts_learn.study.seat_deal import SeatDeal

Choices = Cards | tuple[str, ...] | tuple[int, ...]


def possible(deal: "SeatDeal") -> Choices:
    ask, rules, known = deal.ask, deal.rules, deal.known
    match ask and ask.kind:
        case None:
            return ()
        case "call":
            return (*directions_at(rules.players), "mix")
        case "moon":
            return MOON_CHOICES
        case "bid":
            return allowed_bids(deal.board)
        case "declined":
            return tuple(seat for seat in range(rules.players) if seat != deal.seat)
        case "leader":
            return leaders(known, deal.seat)
        case "hand":
            return rules.pack.without(deal.board.gone + (known.discards if rules.kitty_exchange else known.kitty))
        case "pass":
            return rules.passable(known.hands[deal.seat])
        case "charge":
            seat = ask and ask.seat
            return Cards([card for card in rules.chargeable if deal.fits(Entry("charge", Cards(card), seat))])
    assert ask is not None and ask.holder is not None
    if ask.seat is None:
        return _may_turn_up(deal, ask)
    if ask.kind == "discard":
        return known.hands[ask.holder]
    return _may_be_played(deal, ask.holder) if deal.is_hidden(ask.holder) else known.legal


def _may_turn_up(deal: "SeatDeal", ask: Ask) -> Cards:
    unseen = Clues(deal.view()).unseen
    if ask.kind != "received":
        place = FACE_DOWN if ask.kind == "kitty" else ask.holder
        return Cards([item.card for item in unseen if place in item.places]).sorted()
    cards = Cards([item.card for item in unseen if item.owner is None]).sorted()
    return cards if deal.board.is_mix and deal.rules.mix_kitty else deal.rules.passable(cards)


def _may_be_played(deal: "SeatDeal", holder: int) -> Cards:
    """Cards that the evidence cannot tell apart are tried once between them."""
    clues, rules = Clues(deal.view()), deal.rules
    verdicts: dict[Hashable, bool] = {}

    def fits(card: Card) -> bool:
        places = tuple((item.places, item.owner) for item in clues.unseen if item.card == card)
        is_alone = not clues.plays or card == QUEEN_OF_SPADES or card in deal.board.charged or len(clues.out) < 12
        kind = card if is_alone else (card.suit, card in rules.points, places)
        if kind not in verdicts:
            verdicts[kind] = deal.fits(Entry("play", card))
        return verdicts[kind]

    return Cards(filter(fits, Cards([item.card for item in clues.unseen if holder in item.places]).unique())).sorted()


def leaders(known: Deal, seat: int) -> tuple[int, ...]:
    """The holders who may have led to the first trick that is known."""
    rules = known.rules
    holders = range(rules.holders if rules.dummy == "auction" else rules.players)
    if known.board.unknown_rounds:
        is_exchanging = known.phase == "discard"
        return (seat,) if is_exchanging else tuple(holders)
    if rules.opening == "dealers_left" or known.setup.queen_takers:
        return (known.first_leader,)
    return tuple(holder for holder in holders if rules.opening == "queen_taker" or _may_open(known, seat, holder))


def _may_open(known: Deal, seat: int, holder: int) -> bool:
    known = replace(known, board=replace(known.board, leader=holder))
    out = Clues(known.view(seat)).out.unique()
    others = [card for suit in SUITS if suit != CLUBS for card in out.of_suit(suit)[:1]]
    for card in known.legal or (*out.of_suit(CLUBS), *others):
        try:
            check_evidence(view_of(known.after(card), seat, Ask("leader")))
        except RulesError:
            continue
        return True
    return False

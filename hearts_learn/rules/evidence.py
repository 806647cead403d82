"""Whether any deal fits a typed position."""

from hearts_learn.cards import CLUBS, PACK, Card, Cards
from hearts_learn.errors import RulesError
from hearts_learn.rules.clues import Clues, Sign
from hearts_learn.rules.placing import place_cards
from hearts_learn.rules.table_facts import cannot
from hearts_learn.rules.view import View
from hearts_learn.text import Message


def check_evidence(view: View) -> None:
    """Raises RulesError unless the cards can have been dealt so."""
    clues = Clues(view)
    _check_opening(clues)
    for holder in range(view.rules.holders):
        _check_holder(clues, holder)
    for card, places, owner in clues.unseen:
        if owner is not None and not places:
            raise cannot("elsewhere", card=card, who=_who(clues, owner))
    if stuck := place_cards(clues.unseen, clues.room)[1]:
        raise _no_room(clues, stuck)


def _check_opening(clues: Clues) -> None:
    start, led = clues.boards[0], clues.opening_card
    if led is not None and led.suit != CLUBS and start.leader != start.seats_in_turn[0]:
        raise _wrong_opening(clues, led)


def _check_holder(clues: Clues, holder: int) -> None:
    def sign_against(card: Card, since: int, until: int) -> Sign | None:
        return next((sign for sign in clues.signs(holder) if since <= sign.step < until and card in sign.lacked), None)

    since, kitty = clues.since(holder), clues.view.kitty
    needs_the_kitty = []
    for card, until in clues.held(holder):
        if sign := sign_against(card, since if until >= since else -1, until):
            raise _contradiction(clues, holder, card, sign)
        if sign := sign_against(card, -1, until):
            needs_the_kitty.append(card)
            is_explained = not kitty or not Cards(needs_the_kitty).without(kitty)
            if not is_explained or len(needs_the_kitty) > clues.rules.kitty_size:
                raise _contradiction(clues, holder, card, sign)


def _contradiction(clues: Clues, holder: int, held: Card, sign: Sign) -> RulesError:
    if sign.step < 0:
        return _wrong_opening(clues, held)
    rule = Message(f"position-rule-{sign.lacked[held].replace('_', '-')}")
    return cannot("broke", who=_who(clues, holder), card=sign.card, trick=sign.trick + 1, held=held, rule=rule)


def _no_room(clues: Clues, stuck: Cards) -> RulesError:
    openings = [sign for holder in range(clues.rules.holders) for sign in clues.signs(holder) if sign.step < 0]
    if any(all(card in sign.lacked for card in stuck) for sign in openings):
        return _wrong_opening(clues, stuck[0])
    if clues.board.unknown_rounds and not clues.board.hearts_broken and all(map(clues.rules.breaks_hearts, stuck)):
        return cannot("must-be-broken")
    return cannot("no-room", cards=stuck)


def _wrong_opening(clues: Clues, lower: Card) -> RulesError:
    led = clues.opening_card
    lowest = lower if led and led.suit == CLUBS else min(clues.rules.pack.of_suit(CLUBS) or PACK)
    return cannot("wrong-opening", card=led, lowest=lowest, told=bool(clues.plays))


def _who(clues: Clues, holder: int) -> Message:
    return Message("position-dummy") if holder == clues.rules.players else Message("text-seat", seat=holder)

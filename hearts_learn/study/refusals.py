"""Why an entry cannot be so, in the words that a person at the table would use."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from hearts_learn.cards import Card, Cards, suit_name
from hearts_learn.errors import RulesError
from hearts_learn.rules import decisions
from hearts_learn.rules.clues import Clues, Sign
from hearts_learn.rules.legality import refusal
from hearts_learn.rules.placing import place_cards
from hearts_learn.rules.table_facts import check_in_pack
from hearts_learn.study.entries import Ask, Entry
from hearts_learn.text import Joined, Message

if TYPE_CHECKING:
    from hearts_learn.study.seat_deal import SeatDeal


class Impossible(RulesError):
    """An entry that cannot be so. `blames` is the step of the earlier entry that says otherwise, if one does."""

    def __init__(self, message: Message, blames: int | None = None) -> None:
        super().__init__(message)
        self.args = (message, blames)
        self.blames = blames


def with_names(message: Message, names: Sequence[object]) -> Message:
    """A refusal speaks of "seat 3". This puts in the names, by seat, that are not blank."""

    def named(value: object) -> object:
        if isinstance(value, Joined):
            return Joined(map(named, value.items), value.word)
        if not isinstance(value, Message):
            return value
        seat = value.values.get("seat")
        if value.id == "text-seat" and isinstance(seat, int) and seat < len(names) and str(names[seat]).strip():
            return names[seat]
        return with_names(value, names)

    return Message(message.id, **{name: named(value) for name, value in message.values.items()})


def who(deal: "SeatDeal", holder: int) -> Message:
    if holder == deal.seat:
        return Message("study-you")
    return Message("position-dummy") if holder == deal.rules.players else Message("text-seat", seat=holder)


def check_at_a_glance(deal: "SeatDeal", entry: Entry) -> None:
    """All that can be checked without laying out the unseen cards."""
    ask, rules, cards = deal.ask, deal.rules, entry.cards
    if ask is None:
        raise refusal("deal_over").error()
    if not entry.answers(ask):
        raise _impossible("not-due", wanted=deal.wanted)
    if entry.value is None:
        if entry.kind == "kitty" and rules.kitty_exchange:
            raise _impossible("kitty-needed")
    elif entry.kind in ("leader", "declined"):
        _check_seats(deal, entry)
    elif entry.kind == "charge" and (ask.seat != deal.seat or deal.board.unknown_rounds):
        decisions.read_charge(deal.board, cards, cards)
        if not deal.board.unknown_rounds:
            _check_unseen(deal, cards)
    elif ask.seat is not None and not (entry.kind == "play" and deal.is_hidden(ask.holder)):
        deal.known.view(ask.seat).read_action(entry.value)
    else:
        _check_turned_up(deal, ask, cards)


def _check_seats(deal: "SeatDeal", entry: Entry) -> None:
    if isinstance(entry.value, int):
        if entry.value not in deal.possible:
            raise wrong_leader(deal, entry.value, [each for each in deal.possible if isinstance(each, int)])
    elif isinstance(entry.value, tuple) and not set(entry.value) <= set(deal.possible):
        raise _impossible("not-others", seats=Joined(deal.possible, "or"))


def wrong_leader(deal: "SeatDeal", given: int, leaders: Sequence[int]) -> Impossible:
    rule = Message(f"study-opening-{deal.rules.opening.replace('_', '-')}")
    could = Joined((who(deal, holder) for holder in leaders), "or")
    is_ruled = given < deal.rules.holders and not deal.board.unknown_rounds
    return _impossible("wrong-leader", who=who(deal, given), leaders=could, rule=rule, ruled=is_ruled)


def _check_turned_up(deal: "SeatDeal", ask: Ask, cards: Cards) -> None:
    rules, known = deal.rules, deal.known
    check_in_pack(rules, cards)
    if len(cards) != ask.size:
        raise _impossible("count", kind=ask.kind, size=ask.size, count=len(cards))
    if ask.kind == "hand":
        check_in_pack(rules, cards + deal.board.gone + (known.discards if rules.kitty_exchange else known.kitty))
        return
    _check_unseen(deal, cards)
    is_from_a_hand = ask.kind == "received" and not (deal.board.is_mix and rules.mix_kitty)
    if is_from_a_hand and (kept := cards.without(rules.passable(cards))):
        raise _about(kept[0], "unpassable")


def _check_unseen(deal: "SeatDeal", cards: Cards) -> None:
    view = deal.view()
    clues = Clues(view)
    if not (seen := cards.without(clues.out)):
        return
    card = seen[0]
    step = next((at for at, entry in reversed(list(enumerate(deal.entries))) if card in entry.cards), None)
    if card in view.hand or card in view.dummy:
        raise _about(card, "in-hand" if card in view.hand else "in-dummy", step)
    for number, trick in reversed(list(enumerate((*view.tricks, view.trick), view.board.unknown_rounds + 1))):
        for play in trick.plays:
            if play.card == card:
                played = {"who": who(deal, play.holder), "you": play.holder == deal.seat, "trick": number}
                raise _about(card, "played", step, **played)
    raise _about(card, "gone" if card in view.board.gone else "face-down", step)


def why_no_deal_fits(deal: "SeatDeal", entry: Entry, later: "SeatDeal", found: Message) -> Impossible:
    """`later` is the deal with the entry, in which the evidence `found` a fault."""
    ask, clues = deal.ask, Clues(deal.view())
    assert ask is not None
    for card in entry.cards:
        if elsewhere := _known_to_be_elsewhere(deal, clues, card, ask):
            return elsewhere
    if not (isinstance(entry.value, Card) and ask.holder is not None and deal.is_hidden(ask.holder)):
        return Impossible(found)
    card, holder = entry.value, ask.holder
    if found.id == "position-wrong-opening" and not clues.plays:
        return Impossible(found)
    signs = [sign for sign in clues.signs(holder) if sign.step >= clues.since(holder) and card in sign.lacked]
    if signs:
        return _shown_not_to_hold(deal, card, holder, signs[0])
    if not _can_hold(clues, holder, card):
        return _about(card, "no-layout", who=who(deal, holder))
    shown = [sign for sign in Clues(later.view()).signs(holder) if sign.step == len(clues.plays)]
    return _must_hold_another(deal, clues, card, holder, shown[0]) if shown else Impossible(found)


def _known_to_be_elsewhere(deal: "SeatDeal", clues: Clues, card: Card, ask: Ask) -> Impossible | None:
    owners = [item.owner for item in clues.unseen if item.card == card]
    owner = owners[0] if owners else None
    if owner is None or None in owners or (ask.holder in owners and ask.kind != "kitty"):
        return None
    kind, step = _how_it_is_known(deal, card, owner)
    return _about(card, f"by-{kind}", step, who=who(deal, owner)) if kind else None


def _how_it_is_known(deal: "SeatDeal", card: Card, owner: int) -> tuple[str | None, int | None]:
    for step, entry in enumerate(deal.entries):
        is_traced = (entry.kind == "pass" and not deal.board.is_mix) or (entry.kind, entry.seat) == ("charge", owner)
        if is_traced and card in entry.cards:
            return entry.kind, step
    return ("pass" if card in deal.view().passed and not deal.board.is_mix else None), None


def _shown_not_to_hold(deal: "SeatDeal", card: Card, holder: int, sign: Sign) -> Impossible:
    step = [at for at, entry in enumerate(deal.entries) if entry.kind == "play"][max(sign.step, 0)]
    told = {"who": who(deal, holder), "trick": sign.trick + 1}
    if sign.step < 0:
        return _about(card, "below-opening", step, led=sign.card, who=told["who"])
    if sign.lacked[card] == "follow_suit":
        return _about(card, "showed-out", step, suit=suit_name(card.suit), **told)
    return _about(card, "ruled-out", step, played=sign.card, rule=_rule(sign.lacked[card]), **told)


def _can_hold(clues: Clues, holder: int, card: Card) -> bool:
    for at, item in enumerate(clues.unseen):
        if item.card == card and holder in item.places:
            pinned = [*clues.unseen[:at], item._replace(places=(holder,)), *clues.unseen[at + 1 :]]
            if not place_cards(pinned, clues.room)[1]:
                return True
    return False


def _must_hold_another(deal: "SeatDeal", clues: Clues, card: Card, holder: int, sign: Sign) -> Impossible:
    name = who(deal, holder)
    for item in clues.unseen:
        if item.card in sign.lacked and item.places == (holder,):
            kind, step = _how_it_is_known(deal, item.card, holder) if item.owner == holder else (None, None)
            values = {"who": name, "held": item.card, "how": kind or "left", "rule": _rule(sign.lacked[item.card])}
            return _about(card, "still-holds", step, **values)
    rules = Joined(map(_rule, dict.fromkeys(sign.lacked.values())))
    return _about(card, "has-another", who=name, rule=rules)


def _rule(name: str) -> Message:
    return Message(f"position-rule-{name.replace('_', '-')}")


def _about(card: Card, reason: str, blames: int | None = None, /, **values: object) -> Impossible:
    return Impossible(Message("study-impossible", card=card, why=Message(f"study-why-{reason}", **values)), blames)


def _impossible(reason: str, /, **values: object) -> Impossible:
    return Impossible(Message(f"study-{reason}", **values))

"""Whether any deal fits a typed position: what each play shows that a player lacked, and where the rest can be."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hearts_learn.cards import CLUBS, PACK, Card, Cards
from hearts_learn.errors import RulesError
from hearts_learn.rules.board import Board
from hearts_learn.rules.legality import sift
from hearts_learn.rules.table_facts import cannot
from hearts_learn.rules.view import View
from hearts_learn.text import Message

# Where an unseen card can be, if not with a holder.
_FACE_DOWN, _UNKNOWN_TRICKS = -1, -2


class _Sign(NamedTuple):
    """A play that a holder could not have made, or let be made, with certain cards in hand."""

    step: int
    trick: int
    card: Card
    lacked: dict[Card, str]  # each such card, and the rule that shows it


def check_evidence(view: View, earlier: Sequence[Board]) -> None:
    """Raises RulesError unless the cards can have been dealt so. `earlier` is the board before each play."""
    evidence = _Evidence(view, earlier)
    for holder in range(view.rules.holders):
        evidence.check_holder(holder)
    evidence.check_unseen()


class _Evidence:
    def __init__(self, view: View, earlier: Sequence[Board]) -> None:
        self.view, self.board, self.rules = view, view.board, view.rules
        self.plays = [play for trick in (*view.tricks, view.trick) for play in trick.plays]
        self.shown = {view.seat: view.hand} | ({self.rules.players: view.dummy} if view.dummy else {})
        self.exchanger = self.board.kitty_taker if self.rules.kitty_exchange else None
        tricks_before = 0 if self.board.kitty_trick is None else self.board.kitty_trick + 1
        self.exchange_step = sum(map(len, view.tricks[:tricks_before]))
        self.signs: list[list[_Sign]] = [[] for _ in range(self.rules.holders)]
        if view.phase in ("play", "discard"):
            self._read_opening(earlier[0] if earlier else self.board)
        for step, before in enumerate(earlier):
            self._read_play(step, before)

    def _read_opening(self, start: Board) -> None:
        if self.rules.opening != "lowest_club" or not start.is_first_trick:
            return
        led = self.plays[0].card if self.plays else self.view.legal[0]
        left = start.seats_in_turn[0]
        if led.suit != CLUBS and start.leader != left:
            raise cannot("wrong-opening", card=led, lowest=self._lowest_club, told=bool(self.plays))
        order = start.order_from(left)
        for place, holder in enumerate(order):
            wins_a_tie = place < order.index(start.leader)
            clubs = PACK.of_suit(CLUBS)
            lower = [club for club in clubs if led.suit != CLUBS or club < led or (club == led and wins_a_tie)]
            if holder < self.rules.players or self.rules.dummy != "shared":
                self.signs[holder].append(_Sign(-1, 0, led, dict.fromkeys(lower, "opening_card")))

    @property
    def _lowest_club(self) -> Card:
        return min(self.rules.pack.of_suit(CLUBS) or PACK)

    def _read_play(self, step: int, before: Board) -> None:
        # A card that is illegal beside one other card is illegal in any hand that holds both.
        card, holder, _ = self.plays[step]
        pairs = {other: sift(before, Cards([card, other]))[1] for other in PACK}
        lacked = {other: removed_by[card] for other, removed_by in pairs.items() if card in removed_by}
        self.signs[holder].append(_Sign(step, before.unknown_rounds + len(before.tricks), card, lacked))

    def _sign_against(self, holder: int, card: Card, since: int, until: int) -> _Sign | None:
        return next((sign for sign in self.signs[holder] if since <= sign.step < until and card in sign.lacked), None)

    def _since(self, holder: int) -> int:
        """The first step whose sign still holds for a holder's present cards."""
        return self.exchange_step if holder == self.exchanger else -1

    def _held(self, holder: int) -> Iterator[tuple[Card, int]]:
        """Each card seen to have been a holder's, and the step at which it left their hand."""
        yield from ((play.card, step) for step, play in enumerate(self.plays) if play.holder == holder)
        yield from ((card, len(self.plays)) for card in self.shown.get(holder, ()))
        if holder == self.exchanger:
            yield from ((card, self.exchange_step) for card in self.view.discards)

    def check_holder(self, holder: int) -> None:
        since = self._since(holder)
        needs_the_kitty = []
        for card, until in self._held(holder):
            if sign := self._sign_against(holder, card, since if until >= since else -1, until):
                raise self._contradiction(holder, card, sign)
            if sign := self._sign_against(holder, card, -1, until):
                needs_the_kitty.append(card)
                is_explained = not self.view.kitty or not Cards(needs_the_kitty).without(self.view.kitty)
                if not is_explained or len(needs_the_kitty) > self.rules.kitty_size:
                    raise self._contradiction(holder, card, sign)

    def _contradiction(self, holder: int, held: Card, sign: _Sign) -> RulesError:
        if sign.step < 0:
            return cannot("wrong-opening", card=sign.card, lowest=held, told=bool(self.plays))
        rule = Message(f"position-rule-{sign.lacked[held].replace('_', '-')}")
        return cannot("broke", who=self._who(holder), card=sign.card, trick=sign.trick + 1, held=held, rule=rule)

    def _who(self, holder: int) -> Message:
        return Message("position-dummy") if holder == self.rules.players else Message("text-seat", seat=holder)

    def _known_to_have_held(self, holder: int) -> Cards:
        """By the pass, a charge or the kitty."""
        view, players = self.view, self.rules.players
        taken_up = view.kitty if holder == self.exchanger else Cards()
        if holder == players:
            return taken_up
        offsets = zip(view.passed, self.board.pass_offsets, strict=False)
        got = Cards([card for card, offset in offsets if (view.seat + offset) % players == holder])
        got = view.received if holder == view.seat else got
        charged = (self.board.charges and self.board.charges[holder]) or Cards()
        return got + charged.without(got) + taken_up

    def check_unseen(self) -> None:
        view, board, rules = self.view, self.board, self.rules
        face_down = view.discards if rules.kitty_exchange else view.kitty
        room = {holder: board.cards_held(holder) for holder in range(rules.holders) if holder not in self.shown}
        room[_FACE_DOWN] = 0 if view.phase == "discard" else rules.kitty_size - len(face_down)
        room[_UNKNOWN_TRICKS] = board.unknown_rounds * rules.holders - len(board.gone)
        unseen, gone = rules.pack.without(view.hand + view.dummy + board.played + face_down), board.gone
        wanted: list[tuple[Card, list[int]]] = []
        for holder in range(rules.holders):
            for card in self._known_to_have_held(holder).without([card for card, _ in self._held(holder)]):
                if card in gone:
                    gone = gone.without(card)
                    continue
                own = (holder, _UNKNOWN_TRICKS, *([_FACE_DOWN] if holder == self.exchanger else []))
                places = [place for place in self._places(card, room) if place in own]
                if card not in unseen or not places:
                    raise cannot("elsewhere", card=card, who=self._who(holder))
                unseen = unseen.without(card)
                wanted.append((card, places))
        wanted += [(card, self._places(card, room)) for card in unseen]
        if stuck := _cards_without_room(wanted, room):
            raise self._no_room(stuck)

    def _places(self, card: Card, room: dict[int, int]) -> list[int]:
        def may_hold(place: int) -> bool:
            if place == _UNKNOWN_TRICKS:
                return self.board.hearts_broken or not self.rules.breaks_hearts(card)
            return place == _FACE_DOWN or not self._sign_against(place, card, self._since(place), len(self.plays))

        return [place for place, size in room.items() if size and may_hold(place)]

    def _no_room(self, stuck: Cards) -> RulesError:
        for sign in (sign for signs in self.signs for sign in signs if sign.step < 0):
            if all(card in sign.lacked for card in stuck):
                return cannot("wrong-opening", card=sign.card, lowest=stuck[0], told=bool(self.plays))
        if self.board.unknown_rounds and not self.board.hearts_broken and all(map(self.rules.breaks_hearts, stuck)):
            return cannot("must-be-broken")
        return cannot("no-room", cards=stuck)


def _cards_without_room(wanted: list[tuple[Card, list[int]]], room: dict[int, int]) -> Cards:
    """Cards that together are too many for the places open to them; none if every card can be placed."""
    filled: dict[int, list[int]] = {place: [] for place in room}

    def settle(item: int, tried: set[int]) -> bool:
        for place in wanted[item][1]:
            if place in tried:
                continue
            tried.add(place)
            if len(filled[place]) < room[place]:
                filled[place].append(item)
                return True
            for at, other in enumerate(filled[place]):
                if settle(other, tried):
                    filled[place][at] = item
                    return True
        return False

    for item in range(len(wanted)):
        tried: set[int] = set()
        if not settle(item, tried):
            crowd = [item, *(other for place in tried for other in filled[place])]
            return Cards([wanted[each][0] for each in crowd]).sorted()
    return Cards()

"""What a view shows about the cards that it does not: what each holder lacked, and where the rest can be."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import NamedTuple

from hearts_learn.cards import CLUBS, PACK, Card, Cards
from hearts_learn.rules.board import Board
from hearts_learn.rules.legality import sift
from hearts_learn.rules.options import Rules
from hearts_learn.rules.passing import receiver
from hearts_learn.rules.trick import Trick
from hearts_learn.rules.view import View

# Where an unseen card can be, if not with a holder.
FACE_DOWN, UNKNOWN_TRICKS = -1, -2


class Sign(NamedTuple):
    """A play that a holder could not have made, or let be made, with certain cards in hand."""

    step: int  # -1 for the choice of the first leader
    trick: int
    card: Card
    lacked: dict[Card, str]  # each such card, and the rule that shows it


class Unseen(NamedTuple):
    card: Card
    places: tuple[int, ...]
    owner: int | None = None  # the holder who is known to have had it


class Clues:
    def __init__(self, view: View) -> None:
        self.view, self.board, self.rules = view, view.board, view.rules
        self.plays = [play for trick in (*view.tricks, view.trick) for play in trick.plays]
        self.shown = {view.seat: view.hand} if view.phase != "call" else {}
        self.shown |= {self.rules.players: view.dummy} if view.dummy else {}
        self.face_down = Cards() if view.phase == "discard" else view.discards or view.kitty
        self.exchanger = self.board.kitty_taker if self.rules.kitty_exchange else None
        tricks_before = 0 if self.board.kitty_trick is None else self.board.kitty_trick + 1
        self.exchange_step = sum(map(len, view.tricks[:tricks_before]))
        self._signs: dict[int, list[Sign]] = {}

    @cached_property
    def boards(self) -> list[Board]:
        """The board before each play, and the present one."""
        board = self.board
        if not self.plays:
            return [board]
        was_broken = board.hearts_broken and board.unknown_rounds > 0
        start = replace(board, leader=self.plays[0].holder, trick=Trick(), tricks=(), hearts_broken=was_broken)
        boards = [start if board.unknown_rounds else replace(start, kitty_taker=None, kitty_trick=None)]
        for play in self.plays:
            boards.append(boards[-1].play(play.card))
        return boards

    @cached_property
    def opening_card(self) -> Card | None:
        """The first lead, where it had to be the lowest club."""
        start = self.boards[0]
        if self.rules.opening != "lowest_club" or start.leader is None or not start.is_first_trick:
            return None
        return self.plays[0].card if self.plays else next(iter(self.view.legal), None)

    def signs(self, holder: int) -> list[Sign]:
        if holder not in self._signs:
            self._signs[holder] = list(self._opening_signs(holder))
            for step, (before, play) in enumerate(zip(self.boards, self.plays, strict=False)):
                if play.holder == holder and (lacked := _lacked(before, play.card)):
                    self._signs[holder].append(
                        Sign(step, before.unknown_rounds + len(before.tricks), play.card, lacked)
                    )
        return self._signs[holder]

    def _opening_signs(self, holder: int) -> Iterator[Sign]:
        start, led = self.boards[0], self.opening_card
        if led is None or start.leader is None or (holder == self.rules.players and self.rules.dummy == "shared"):
            return
        order = start.order_from(start.seats_in_turn[0])
        wins_a_tie = order.index(holder) < order.index(start.leader)
        clubs = PACK.of_suit(CLUBS)
        lower = [club for club in clubs if led.suit != CLUBS or club < led or (club == led and wins_a_tie)]
        yield Sign(-1, 0, led, dict.fromkeys(lower, "opening_card"))

    def since(self, holder: int) -> int:
        """The first step whose sign still holds for a holder's present cards."""
        return self.exchange_step if holder == self.exchanger else -1

    def lacks(self, holder: int) -> set[Card]:
        """The cards that the play shows not to be in this hand now."""
        shown = {card for sign in self.signs(holder) if sign.step >= self.since(holder) for card in sign.lacked}
        return shown.union(*(PACK.of_suit(suit) for at, suit in self.board.gone_voids if at == holder))

    def held(self, holder: int) -> Iterator[tuple[Card, int]]:
        """Each card seen to have been a holder's, and the step at which it left their hand."""
        yield from ((play.card, step) for step, play in enumerate(self.plays) if play.holder == holder)
        yield from ((card, len(self.plays)) for card in self.shown.get(holder, ()))
        if holder == self.exchanger:
            yield from ((card, self.exchange_step) for card in self.view.discards)

    @cached_property
    def room(self) -> dict[int, int]:
        """How many unseen cards each place holds."""
        board, rules = self.board, self.rules
        room = {holder: board.cards_held(holder) for holder in range(rules.holders) if holder not in self.shown}
        is_in_a_shown_hand = self.view.phase == "discard" and self.exchanger in self.shown
        room[FACE_DOWN] = 0 if is_in_a_shown_hand else rules.kitty_size - len(self.face_down)
        room[UNKNOWN_TRICKS] = board.unknown_rounds * rules.holders - len(board.gone)
        return {place: size for place, size in room.items() if size}

    @cached_property
    def out(self) -> Cards:
        """The cards that this seat has not seen played and does not see now."""
        chosen_to_pass = self.view.passed if self.view.phase == "pass" else ()
        return self.rules.pack.without(
            self.view.hand + self.view.dummy + self.board.played + self.face_down + chosen_to_pass
        )

    @cached_property
    def unseen(self) -> list[Unseen]:
        """Each card that is out, with the places open to it. One that fits nowhere has none."""
        barred = {place: self._barred(place) for place in self.room}
        out, gone, found = self.out, self.board.gone, []
        for owner, card, wanted in self._traced():
            if card in gone:
                gone = gone.without(card)
                continue
            places = [place for place in self.room if place in wanted and card in out and card not in barred[place]]
            found.append(Unseen(card, tuple(places), owner))
            out = out.without(card)
        return found + [Unseen(card, tuple(place for place in barred if card not in barred[place])) for card in out]

    def _barred(self, place: int) -> set[Card]:
        if place == UNKNOWN_TRICKS:
            return set() if self.board.hearts_broken else set(filter(self.rules.breaks_hearts, PACK))
        return set() if place == FACE_DOWN else self.lacks(place)

    def _traced(self) -> Iterator[tuple[int | None, Card, set[int]]]:
        """The cards that a pass, a charge or the kitty ties to some places."""
        if self.view.phase == "pass":
            return
        for holder in range(self.rules.holders):
            places = {holder, UNKNOWN_TRICKS, *([FACE_DOWN] if holder == self.exchanger else [])}
            for card in self._known_to_have_held(holder).without([card for card, _ in self.held(holder)]):
                yield holder, card, places
        if self.board.is_mix and not self.rules.mix_kitty and self.exchanger is None and self.rules.packs == 1:
            for card in self.view.passed.without(self.board.charged):
                if card in self.out:
                    yield None, card, {*range(self.rules.players), UNKNOWN_TRICKS}

    def _known_to_have_held(self, holder: int) -> Cards:
        view, board, players = self.view, self.board, self.rules.players
        taken_up = view.kitty if holder == self.exchanger and board.rounds_left else Cards()
        if holder == players:
            return taken_up
        offsets = zip(view.passed, board.pass_offsets, strict=False)
        got = Cards([card for card, way in offsets if receiver(view.seat, way, players, board.declined) == holder])
        got = view.received if holder == view.seat else got
        charged = (board.charges and board.charges[holder]) or Cards()
        return got + charged.without(got) + taken_up


@lru_cache(maxsize=128)  # each turn of a deal asks again about all the plays before it
def _lacked(before: Board, card: Card) -> dict[Card, str]:
    """The cards beside which this one would have been illegal; it then is in any hand that holds both."""
    unfollowed = None if card.suit == before.trick.suit else before.trick.suit
    of_that_suit, others = _split(before.rules, unfollowed)
    lacked = dict.fromkeys(of_that_suit, "follow_suit")
    if card in sift(before, others)[1]:
        pairs = {other: sift(before, Cards([card, other]))[1] for other in others}
        lacked |= {other: removed_by[card] for other, removed_by in pairs.items() if card in removed_by}
    return lacked


@lru_cache(maxsize=32)
def _split(rules: Rules, suit: str | None) -> tuple[Cards, Cards]:
    cards = rules.pack.unique()
    return Cards([card for card in cards if card.suit == suit]), Cards([card for card in cards if card.suit != suit])

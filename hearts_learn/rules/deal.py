"""One hand of cards played out, with nothing hidden."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple, TypeVar

from hearts_learn.cards import CLUBS, SPADES, Card, Cards
from hearts_learn.errors import RulesError
from hearts_learn.rules.board import Board
from hearts_learn.rules.ledger import Scores
from hearts_learn.rules.options import Rules
from hearts_learn.rules.passing import deliver
from hearts_learn.rules.scoring import Outcome
from hearts_learn.rules.setup import Setup
from hearts_learn.rules.shuffle import shuffled
from hearts_learn.rules.trick import Trick
from hearts_learn.rules.view import Action, View
from hearts_learn.shown import Shown
from hearts_learn.text import Message, quoted, whole_number

T = TypeVar("T")


class Step(NamedTuple):
    """One decision, and the seat that made it."""

    seat: int
    phase: str
    action: Action


@dataclass(frozen=True, repr=False)
class Deal(Shown):
    """One hand of cards as far as it has been played, with nothing hidden. A bot gets a `view` of it."""

    setup: Setup
    board: Board
    hands: tuple[Cards, ...]  # by holder
    kitty: Cards
    passes: tuple[Cards | None, ...]  # by seat, None until chosen; empty on a deal with no pass, or none that is known
    received: tuple[Cards, ...] = ()
    discards: Cards = field(default_factory=Cards)
    moon: str | None = None
    steps: tuple[Step, ...] = ()

    @classmethod
    def new(cls, setup: Setup) -> "Deal":
        """As dealt, before any decision."""
        if setup.guess and setup.guess.start:
            return replace(setup.guess.start, setup=setup)
        board = Board(setup.rules, setup.dealer, setup.totals, setup.passing, deals_left=setup.deals_left).undecided()
        passes = () if setup.passing == "hold" or setup.is_after_pass else (None,) * setup.rules.players
        return cls(setup, board, setup.hands, setup.kitty, passes)._open_if_due()

    @property
    def rules(self) -> Rules:
        """The rules in force."""
        return self.setup.rules

    @property
    def tricks(self) -> tuple[Trick, ...]:
        """The finished tricks, in order."""
        return self.board.tricks

    @cached_property
    def phase(self) -> str:
        """What is to be decided: "call", "pass", "bid", "charge", "play", "discard" or "moon"; or "over"."""
        board = self.board
        if board.passing == "call" and not board.call:
            return "call"
        for phase, decided in self._by_seat.items():
            if None in decided:
                return phase
        if board.rounds_left:
            taker = board.kitty_taker
            is_exchanging = taker is not None and len(self.hands[taker]) > board.rounds_left
            return "discard" if is_exchanging else "play"
        return "moon" if self.moon is None and self._outcome.needs_choice else "over"

    @cached_property
    def to_act(self) -> int | None:
        """The seat whose turn it is; None once the deal is over."""
        board = self.board
        if self.phase in ("play", "discard"):
            # The kitty's taker has just won a trick, and so is also the next to lead.
            return board.seat_to_play
        if self.phase in self._by_seat:
            return next(seat for seat in board.seats_in_turn if self._by_seat[self.phase][seat] is None)
        if self.phase == "moon":
            return next(seat for seat in board.seats_in_turn if seat in self._outcome.shooters)
        return board.dealer if self.phase == "call" else None

    @property
    def legal(self) -> Cards:
        """The cards that may be played now; none outside the play."""
        return self._view_to_act.legal

    @cached_property
    def piles(self) -> tuple[Cards, ...]:
        """What each holder has taken, face up or down."""
        return self.board.piles_with(Cards() if self.phase == "discard" else self.discards or self.kitty)

    @cached_property
    def scores(self) -> Scores | None:
        """Each seat's score, with its ledger; None until the deal is over."""
        return self._outcome.scores(self.moon) if self.phase == "over" else None

    def view(self, seat: int) -> View:
        """All that this seat knows now."""
        seat = read_seat(self.rules, seat)
        return self._view_to_act if seat == self.to_act else self._view(seat)

    def act(self, action: object) -> "Deal":
        """After the action of the seat whose turn it is."""
        return self.after(self._view_to_act.read_action(action))._open_if_due()

    def after(self, action: Action) -> "Deal":
        """Like `act`, for an action that is taken to be legal. It leaves open who leads first."""
        assert self.to_act is not None
        noted = replace(self, steps=(*self.steps, Step(self.to_act, self.phase, action)))
        return noted._apply(self.phase, self.to_act, action)

    def states(self) -> Iterator["Deal"]:
        """The deal as it stood before each of its steps, and as it stands now."""
        deal = Deal.new(self.setup)
        for step in self.steps:
            yield deal
            deal = deal.act(step.action)
        yield self

    def __repr__(self) -> str:
        return f"Deal(phase={self.phase!r}, to_act={self.to_act}, tricks={len(self.tricks)}, scores={self.scores})"

    @property
    def _by_seat(self) -> dict[str, tuple[object, ...]]:
        """The decisions that every seat makes, in their order."""
        return {"pass": self.passes, "bid": self.board.bids, "charge": self.board.charges}

    @cached_property
    def _view_to_act(self) -> View:
        return self._view(self.to_act or 0)

    def _view(self, seat: int) -> View:
        board, dummy, nothing = self.board, self.rules.players, Cards()
        shows_dummy = self.rules.dummy != "none" and self.phase not in ("call", "pass", "bid")
        is_in_dummy = board.kitty_taker == dummy and self.rules.kitty_exchange
        sees_kitty = board.kitty_taker == seat or is_in_dummy or not board.rounds_left
        return View(
            board,
            seat,
            self.phase,
            self.to_act,
            hand=nothing if self.phase == "call" else self.hands[seat],
            dummy=self.hands[dummy] if shows_dummy else nothing,
            passed=(self.passes and self.passes[seat]) or nothing,
            received=self.received[seat] if self.received else nothing,
            kitty=self.kitty if sees_kitty else nothing,
            discards=self.discards if sees_kitty else nothing,
            scores=self.scores,
        )

    @cached_property
    def _outcome(self) -> Outcome:
        board, players = self.board, self.rules.players
        piles = board.piles_with(self.discards or self.kitty)
        takers = frozenset(trick.taker for trick in board.tricks if trick.taker is not None)
        if board.unknown_rounds:  # anyone may have won one of those
            takers = frozenset(range(players))
        bids = tuple(board.highest_bid * (seat == board.declarer) for seat in range(players))
        return Outcome(self.rules, piles[:players], board.totals, takers, board.charged, bids, board.deals_left)

    def _apply(self, phase: str, seat: int, action: Action) -> "Deal":
        board = self.board
        if isinstance(action, Card):
            return self._play(action)
        if isinstance(action, int):
            return replace(self, board=replace(board, bids=_with(board.bids, seat, action)))
        if isinstance(action, str):
            if phase == "moon":
                return replace(self, moon=action)
            return replace(self, board=replace(board, call=tuple(action.split())))
        if phase == "charge":
            return replace(self, board=replace(board, charges=_with(board.charges, seat, action)))
        if phase == "discard":
            return replace(self, discards=action, hands=self._hands_without(board.holder_to_play, action))
        chosen = replace(self, passes=_with(self.passes, seat, action), hands=self._hands_without(seat, action))
        return chosen if None in chosen.passes else chosen._exchange_passes()

    def _hands_without(self, holder: int, cards: Card | Cards) -> tuple[Cards, ...]:
        return _with(self.hands, holder, self.hands[holder].without(cards))

    def _play(self, card: Card) -> "Deal":
        board, hands = self.board.play(card), self._hands_without(self.board.holder_to_play, card)
        taker = board.kitty_taker
        if self.rules.kitty_exchange and taker is not None and self.board.kitty_taker is None and board.rounds_left:
            hands = _with(hands, taker, (hands[taker] + self.kitty).sorted())
        return replace(self, board=board, hands=hands)

    def _exchange_passes(self) -> "Deal":
        passes = [cards or Cards() for cards in self.passes]
        received, kitty = self._mix(passes) if self.board.is_mix else (deliver(passes, self.board.pass_offsets), None)
        hands = tuple((hand + cards).sorted() for hand, cards in zip(self.hands, received, strict=False))
        declined = tuple(seat for seat, cards in enumerate(passes) if not cards)
        return replace(
            self,
            board=replace(self.board, declined=declined),
            hands=hands + self.hands[self.rules.players :],
            received=received,
            kitty=kitty or self.kitty,
        )

    def _mix(self, passes: list[Cards]) -> tuple[tuple[Cards, ...], Cards]:
        """What each seat draws, and what is left over."""
        players, size = self.rules.players, self.rules.pass_size
        pool = Cards([card for cards in passes for card in cards]) + (self.kitty if self.rules.mix_kitty else ())
        pool = shuffled(pool, self.setup.mix_key)
        drawn = self.setup.drawn
        # What a record says was drawn no longer holds once someone goes back and passes other cards.
        if not drawn or Cards(drawn).without(pool):
            drawn = tuple(pool[seat * size : (seat + 1) * size] for seat in range(players))
        return tuple(cards.sorted() for cards in drawn), pool.without(drawn).sorted()

    def _open_if_due(self) -> "Deal":
        if self.board.leader is not None or self.phase != "play":
            return self
        return replace(self, board=replace(self.board, leader=self.first_leader))

    @property
    def first_leader(self) -> int:
        """Who would lead to the first trick, with the hands as they are."""
        rules, left = self.rules, self.board.seats_in_turn[0]
        holders = [
            holder for holder in self.board.order_from(left) if holder < rules.players or rules.dummy != "shared"
        ]
        if rules.opening == "dealers_left":
            return left
        if rules.opening == "queen_taker" and self.setup.queen_takers:
            return min(self.setup.queen_takers, key=holders.index)
        suit = CLUBS if rules.opening == "lowest_club" else SPADES
        held = [(card.rank, place) for place, holder in enumerate(holders) for card in self.hands[holder].of_suit(suit)]
        return holders[min(held)[1]] if held else left


def read_seat(rules: Rules, seat: object) -> int:
    number = whole_number(seat)
    if number is None or not 0 <= number < rules.players:
        raise RulesError(Message("rules-no-such-seat", given=quoted(seat), last=rules.players - 1))
    return number


def _with(items: tuple[T, ...], place: int, item: T) -> tuple[T, ...]:
    return (*items[:place], item, *items[place + 1 :])

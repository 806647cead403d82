"""All that one seat knows, and nothing else. Bots, the coach and the browser get no more than this."""

from dataclasses import dataclass, field
from functools import cached_property

from hearts_learn.cards import Card, Cards
from hearts_learn.rules import decisions
from hearts_learn.rules.board import Board
from hearts_learn.rules.ledger import Scores
from hearts_learn.rules.legality import Refusal, legal_cards, refusal, why_not
from hearts_learn.rules.options import Rules
from hearts_learn.rules.trick import Trick
from hearts_learn.shown import Shown

Action = Card | Cards | str | int


@dataclass(frozen=True, repr=False)
class View(Shown):
    """All that one seat knows, and all that a bot or the coach is given.

    >>> view = hl.position("classic", "3D KD QS", trick="5D")
    >>> print(view.legal, view.why_not("QS").rule)
    3D KD follow_suit
    """

    board: Board
    seat: int
    phase: str
    to_act: int | None
    hand: Cards  # empty while the pass is called, which is before anyone looks
    dummy: Cards = field(default_factory=Cards)  # once it is face up
    passed: Cards = field(default_factory=Cards)  # in the order of the destinations
    received: Cards = field(default_factory=Cards)
    kitty: Cards = field(default_factory=Cards)  # as it was taken, if this seat has seen it
    discards: Cards = field(default_factory=Cards)  # what was put down in exchange for it, likewise
    scores: Scores | None = None

    @property
    def rules(self) -> Rules:
        """The rules in force."""
        return self.board.rules

    @property
    def trick(self) -> Trick:
        """The trick being played, which is empty before its lead."""
        return self.board.trick

    @property
    def tricks(self) -> tuple[Trick, ...]:
        """The finished tricks, in order."""
        return self.board.tricks

    @property
    def totals(self) -> tuple[int, ...]:
        """Each seat's total, which includes this deal once it is over."""
        return self.board.totals if self.scores is None else self.scores.totals

    @property
    def charged(self) -> Cards:
        """The cards that have been charged, by anyone."""
        return self.board.charged

    @property
    def bids(self) -> tuple[int | None, ...]:
        """By seat, with None for a bid still to come; empty without an auction."""
        return self.board.bids

    @property
    def hearts_broken(self) -> bool:
        """Whether a finished trick has broken hearts."""
        return self.board.hearts_broken

    @cached_property
    def piles(self) -> tuple[Cards, ...]:
        """What each holder has taken, with the face-down cards that this seat has seen."""
        return self.board.piles_with(Cards() if self.phase == "discard" else self.discards or self.kitty)

    @property
    def taken(self) -> tuple[Cards, ...]:
        """The cards that each seat has taken, as far as this seat has seen them."""
        return self.piles[: self.rules.players]

    @property
    def holder(self) -> int:
        """Whose cards this seat's decision concerns: its own, or the dummy's."""
        if self.to_act == self.seat and self.phase == "play":
            return self.board.holder_to_play
        if self.to_act == self.seat and self.phase == "discard" and self.board.kitty_taker is not None:
            return self.board.kitty_taker
        return self.seat

    @property
    def cards_to_choose_from(self) -> Cards:
        """The hand, or the dummy's cards when the decision is the dummy's."""
        return self.hand if self.holder == self.seat else self.dummy

    @cached_property
    def legal(self) -> Cards:
        """The cards that this seat may play now, each once."""
        return Cards() if self._why_no_play() else legal_cards(self.board, self.cards_to_choose_from)

    def why_not(self, card: str) -> Refusal | None:
        """Why this card may not be played now; None if it may."""
        card = Card(card)
        return self._why_no_play() or why_not(self.board, self.cards_to_choose_from, card)

    def why_no_action(self) -> Refusal | None:
        """Why this seat has nothing to decide now; None if it has."""
        if self.phase == "over":
            return refusal("deal_over")
        return None if self.to_act == self.seat else refusal("not_your_turn")

    def _why_no_play(self) -> Refusal | None:
        return self.why_no_action() or (None if self.phase == "play" else refusal("wrong_phase", phase=self.phase))

    def read_action(self, action: object) -> Action:
        """This seat's action in its one spelling. Raises IllegalAction if the rules forbid it."""
        if refused := self.why_no_action():
            raise refused.error()
        match self.phase:
            case "call":
                return decisions.read_call(self.board, action)
            case "pass":
                return decisions.read_pass(self.board, self.hand, action)
            case "bid":
                return decisions.read_bid(self.board, action)
            case "charge":
                return decisions.read_charge(self.board, self.hand, action)
            case "discard":
                return decisions.read_discard(self.board, self.cards_to_choose_from, action)
            case "moon":
                return decisions.read_moon_choice(action)
        card = Card(action)
        if card not in self.legal and (refused := self.why_not(card)):
            raise refused.error()
        return card

    def __repr__(self) -> str:
        return f"View(seat={self.seat}, phase={self.phase!r}, hand={str(self.hand)!r}, trick={str(self.trick)!r})"

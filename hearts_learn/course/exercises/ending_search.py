"""The last few tricks with every hand face up, and whether a goal can be forced in them."""

from collections.abc import Callable
from dataclasses import dataclass

from hearts_learn.cards import Card, Cards
from hearts_learn.course.exercises.task import bad_exercise
from hearts_learn.rules import Board, View
from hearts_learn.rules.legality import legal_cards
from hearts_learn.rules.scoring import card_points

MOST_POSITIONS = 30_000


@dataclass(frozen=True)
class Ending:
    board: Board
    hands: tuple[Cards, ...]  # by holder
    seat: int  # the learner's

    @property
    def is_over(self) -> bool:
        return not any(self.hands)

    @property
    def legal(self) -> Cards:
        return legal_cards(self.board, self.hands[self.board.holder_to_play])

    @property
    def view(self) -> View:
        players = self.board.rules.players
        dummy = self.hands[players] if self.hands[players:] else Cards()
        to_act = None if self.is_over else self.board.seat_to_play
        return View(self.board, self.seat, "play", to_act, self.hands[self.seat], dummy)

    def play(self, card: Card) -> "Ending":
        holder = self.board.holder_to_play
        hands = tuple(hand.without([card]) if at == holder else hand for at, hand in enumerate(self.hands))
        return Ending(self.board.play(card), hands, self.seat)

    def taken_since(self, start: "Ending") -> tuple[Cards, ...]:
        return tuple(now[len(before) :] for now, before in zip(self.board.piles, start.board.piles, strict=True))


# Whether the goal is met or missed for good, asked between tricks; None while it hangs in the balance.
GoalCheck = Callable[[Ending], bool | None]


class Search:
    """The learner's side plays for the goal, and everyone else together against it."""

    def __init__(self, outcome: GoalCheck) -> None:
        self.outcome = outcome
        self._known: dict[object, bool] = {}

    def can_reach(self, ending: Ending) -> bool:
        board = ending.board
        if board.trick:
            return self._after_best_card(ending)
        if (settled := self.outcome(ending)) is not None:
            return settled
        key = (ending.hands, board.leader, board.trick.carried, board.last_taker, *map(Cards.sorted, board.piles))
        if key not in self._known:
            if len(self._known) > MOST_POSITIONS:
                raise bad_exercise("long-ending")
            self._known[key] = self._after_best_card(ending)
        return self._known[key]

    def best_card(self, ending: Ending) -> Card:
        """Of the cards that serve the player to move, the most natural: shed points if void, else play low."""
        board, wanted = ending.board, _is_ours(ending)

        def urge(card: Card) -> tuple[int, int]:
            if board.trick and card.suit != board.trick.suit:
                return -card_points(board.rules, board.charged, card), -card.rank
            return 0, card.rank

        cards = sorted(ending.legal, key=urge)
        return next((card for card in cards if self.can_reach(ending.play(card)) == wanted), cards[0])

    def _after_best_card(self, ending: Ending) -> bool:
        results = (self.can_reach(ending.play(card)) for card in ending.legal)
        return any(results) if _is_ours(ending) else all(results)


def _is_ours(ending: Ending) -> bool:
    return ending.board.seat_to_play in ending.board.rules.side(ending.seat)

"""Which cards may be played: an ordered list of small restrictions, each of which can say why."""

from collections.abc import Callable
from dataclasses import dataclass

from hearts_learn.cards import CLUBS, HEARTS, QUEEN, QUEEN_OF_SPADES, SPADES, Card, Cards, suit_name
from hearts_learn.errors import IllegalAction
from hearts_learn.rules.board import Board
from hearts_learn.text import Joined, Message


@dataclass(frozen=True)
class Refusal:
    """Why an action is not allowed: the rule's name, and a sentence as its str()."""

    rule: str
    message: Message

    def say(self, lang: str | None = None) -> str:
        """As text in a language: "en" or "fa", or else the current one."""
        return self.message.say(lang)

    def __str__(self) -> str:
        return self.say()

    def __repr__(self) -> str:
        return f"{self.rule}: {self}"

    def error(self) -> IllegalAction:
        """The exception that the action would raise."""
        return IllegalAction(self.message, self.rule)


def refusal(rule: str, /, **values: object) -> Refusal:
    return Refusal(rule, Message(f"rules-{rule.replace('_', '-')}", **values))


# A restriction gives the test that a card must pass, or None where it does not apply.
Test = Callable[[Card], bool]


def _opening_card(board: Board, hand: Cards) -> Test | None:
    if board.rules.opening != "lowest_club" or board.trick or not board.is_first_trick:
        return None
    lowest = min(hand.of_suit(CLUBS), default=None)
    return lambda card: card == lowest


def _follow_suit(board: Board, hand: Cards) -> Test | None:
    suit = board.trick.suit
    return (lambda card: card.suit == suit) if suit else None


def _hearts_not_broken(board: Board, hand: Cards) -> Test | None:
    if board.trick or board.hearts_broken or board.rules.hearts_lead == "any_time":
        return None
    if board.rules.hearts_before_queen and all(card.suit == HEARTS or card == QUEEN_OF_SPADES for card in hand):
        return None
    return lambda card: card.suit != HEARTS


def _no_points_first_trick(board: Board, hand: Cards) -> Test | None:
    if board.rules.first_trick_points or not board.is_first_trick:
        return None
    return lambda card: card not in board.rules.points


def _charged_card(board: Board, hand: Cards) -> Test | None:
    held_back = [
        card
        for card in board.charged
        if card.suit not in board.suits_led
        and board.trick.suit in (None, card.suit)
        and len(hand.of_suit(card.suit)) > 1
    ]
    return (lambda card: card not in held_back) if held_back else None


def _forced_queen(board: Board, hand: Cards) -> Test | None:
    if not board.rules.forced_queen or not board.trick:
        return None
    is_safe = board.trick.suit != SPADES or any(card.rank > QUEEN for card in board.trick.cards.of_suit(SPADES))
    return (lambda card: card == QUEEN_OF_SPADES) if is_safe else None


RESTRICTIONS = {
    "opening_card": _opening_card,
    "follow_suit": _follow_suit,
    "hearts_not_broken": _hearts_not_broken,
    "no_points_first_trick": _no_points_first_trick,
    "charged_card": _charged_card,
    "forced_queen": _forced_queen,
}


def sift(board: Board, hand: Cards) -> tuple[Cards, dict[Card, str]]:
    """The legal cards, and for each other card the first restriction that removed it."""
    allowed = list(hand.unique())
    removed_by: dict[Card, str] = {}
    for rule, restriction in RESTRICTIONS.items():
        test = restriction(board, hand)
        if test and (kept := list(filter(test, allowed))):
            removed_by |= {card: rule for card in allowed if card not in kept}
            allowed = kept
    return Cards(allowed), removed_by


def legal_cards(board: Board, hand: Cards) -> Cards:
    return sift(board, hand)[0]


def why_not(board: Board, hand: Cards, card: Card) -> Refusal | None:
    whose = "dummy" if board.holder_to_play == board.rules.players else "own"
    if card not in hand:
        return refusal("not_in_hand", card=card, whose=whose)
    legal, removed_by = sift(board, hand)
    if card in legal:
        return None
    return refusal(
        removed_by[card],
        card=card,
        whose=whose,
        legal=Joined(legal, "or"),
        suit=suit_name(board.trick.suit or card.suit),
        queen_breaks=board.rules.queen_breaks_hearts,
    )

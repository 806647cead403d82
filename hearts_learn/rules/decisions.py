"""Reading and checking the decisions other than a card to play."""

from hearts_learn.cards import Cards, read_cards
from hearts_learn.rules.board import Board
from hearts_learn.rules.legality import refusal
from hearts_learn.rules.option_values import pass_words
from hearts_learn.rules.passing import directions_at
from hearts_learn.text import Joined, as_name, quoted, whole_number

HIGHEST_BID = 26
MOON_CHOICES = ("add", "subtract")


def read_call(board: Board, action: object) -> str:
    words, size = pass_words(action) or [], board.rules.pass_size
    directions = directions_at(board.rules.players)
    if words != ["mix"] and (len(words) != size or not set(words) <= set(directions)):
        raise refusal("call", given=quoted(action), size=size, known=Joined(directions, "or")).error()
    return " ".join(words)


def read_pass(board: Board, hand: Cards, action: object) -> Cards:
    cards = _from_hand(board, hand, action)
    if kept := cards.without(board.rules.passable(cards)):
        raise refusal("unpassable", card=kept[0]).error()
    if len(cards) != board.rules.pass_size and not (board.may_decline and not cards):
        raise refusal("pass_size", size=board.rules.pass_size, given=len(cards)).error()
    return cards


def allowed_bids(board: Board) -> tuple[int, ...]:
    return (0, *range(board.highest_bid + 1, HIGHEST_BID + 1))


def read_bid(board: Board, action: object) -> int:
    bid = whole_number(action)
    if bid is None or bid not in allowed_bids(board):
        least = board.highest_bid + 1
        raise refusal("bid", given=quoted(action), least=least, most=HIGHEST_BID, open=least <= HIGHEST_BID).error()
    return bid


def read_charge(board: Board, hand: Cards, action: object) -> Cards:
    cards = _from_hand(board, hand, action)
    for card in cards:
        if card not in board.rules.chargeable:
            raise refusal("not_chargeable", card=card, known=Joined(board.rules.chargeable, "or")).error()
    if board.rules.charging == "one" and len(cards) > 1:
        raise refusal("one_charge").error()
    return cards.sorted()


def read_discard(board: Board, hand: Cards, action: object) -> Cards:
    cards = _from_hand(board, hand, action)
    if len(cards) != board.rules.kitty_size:
        raise refusal("discard_size", size=board.rules.kitty_size, given=len(cards)).error()
    return cards.sorted()


def read_moon_choice(action: object) -> str:
    choice = as_name(action) if isinstance(action, str) else ""
    if choice not in MOON_CHOICES:
        raise refusal("moon_choice", given=quoted(action)).error()
    return choice


def _from_hand(board: Board, hand: Cards, action: object) -> Cards:
    cards = read_cards(action, board.rules.packs)
    if missing := cards.without(hand):
        raise refusal("not_in_hand", card=missing[0], whose="own").error()
    return cards

"""A finished deal with no `hands`: its plays give them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import reduce
from typing import Any

from hearts_learn.cards import Cards
from hearts_learn.records.dealing import read_dealer_and_pass, read_leader
from hearts_learn.records.faults import fault, holder_name, under
from hearts_learn.records.keys import by_seat, cards_in, decisions_in, is_unknown
from hearts_learn.rules import Board, Rules
from hearts_learn.rules.decisions import read_call, read_pass
from hearts_learn.rules.passing import deliver
from hearts_learn.rules.setup import Setup
from hearts_learn.rules.table_facts import read_bids
from hearts_learn.study.entries import UNKNOWN
from hearts_learn.text import Joined, quoted


def with_hands(due: Setup, table: dict[str, Any], names: Sequence[str]) -> dict[str, Any]:
    """The deal's table, as it would have been written with its hands."""
    if "hands" in table or "plays" not in table:
        return table
    rules, table = due.rules, dict(table)
    board = played_out(due, table)
    hands = hands_at_first(board, table)
    if was_exchanged(board):
        table.setdefault("discards", rules.pack.without(board.played))
        del table["kitty"]
    if board.passing != "hold" and not is_unknown(table.setdefault("passes", UNKNOWN)):
        hands[: rules.players] = _before_the_pass(board, hands[: rules.players], table, names)
    if rules.dummy != "none":
        table.setdefault("dummy", hands[rules.players])
    return table | {"hands": hands[: rules.players]}


def played_out(due: Setup, table: dict[str, Any]) -> Board:
    """With every card played, and no question yet of whether that was legal."""
    rules, plays = due.rules, cards_in(table["plays"], "plays")
    _check_the_count(rules, plays)
    setup = read_dealer_and_pass(due, table)
    board = Board(rules, setup.dealer, setup.totals, setup.passing, bids=_bids(rules, table))
    leader = read_leader(rules, table)
    if leader is None and rules.opening == "dealers_left":
        leader = board.seats_in_turn[0]
    if leader is None and rules.opening == "queen_taker" and len(setup.queen_takers) == 1:
        leader = setup.queen_takers[0]
    if leader is None:
        raise fault("no-leader")
    return reduce(Board.play, plays, replace(board, leader=leader))


def was_exchanged(board: Board) -> bool:
    return board.rules.kitty_exchange and board.kitty_trick not in (None, len(board.tricks) - 1)


def hands_at_first(board: Board, table: dict[str, Any], only: int | None = None) -> list[Cards]:
    """As they were at the first lead. If `only` one holder's is wanted, another's exchange does not matter."""
    rules, taker = board.rules, board.kitty_taker
    plays = [play for trick in board.tricks for play in trick.plays]
    hands = [Cards([play.card for play in plays if play.holder == holder]) for holder in range(rules.holders)]
    if was_exchanged(board) and taker is not None and only in (None, taker):
        if "kitty" not in table:
            raise fault("no-kitty")
        kitty, had = cards_in(table["kitty"], "kitty"), hands[taker] + rules.pack.without(board.played)
        if len(kitty) != rules.kitty_size or kitty.without(had):
            raise fault("kitty-not-had", given=quoted(str(kitty)), size=rules.kitty_size, cards=had.sorted())
        hands[taker] = had.without(kitty)
    return hands


def _check_the_count(rules: Rules, plays: Cards) -> None:
    size, in_pack = rules.cards_each * rules.holders, Counter(rules.pack)
    never = rules.pack.without(plays)
    missing = {"missing": never, "few": 0 < len(never) <= rules.holders and not rules.kitty_size}
    for card, times in Counter(plays).items():
        if times > in_pack[card]:
            places = Joined([at for at, each in enumerate(plays, 1) if each == card][: rules.packs + 1])
            raise fault("played-too-often", card=card, code=str(card), most=in_pack[card], places=places, **missing)
    if len(plays) > size:
        raise fault("extra-plays", count=len(plays) - size, given=quoted(str(plays[size:])))
    if len(plays) < size:
        raise fault("too-few-plays", count=len(plays), size=size, **missing)


def _bids(rules: Rules, table: dict[str, Any]) -> tuple[int | None, ...]:
    if rules.dummy != "auction":
        return ()
    if "bids" not in table or len(decisions_in(table["bids"], "bids", rules.players)) < rules.players:
        raise fault("no-bids")
    with under("bids"):
        return read_bids(rules, table["bids"])


def _before_the_pass(board: Board, hands: list[Cards], table: dict[str, Any], names: Sequence[str]) -> list[Cards]:
    players = board.rules.players
    if len(told := decisions_in(table["passes"], "passes", players)) < players:
        raise fault("some-passes")
    if board.passing == "call":
        if "call" not in table:
            raise fault("no-call")
        with under("call"):
            board = replace(board, call=tuple(read_call(board, table["call"]).split()))
    with under("passes"):
        passes = [read_pass(board, Cards(told[seat]), told[seat]) for seat in range(players)]
    if not board.is_mix:
        received = list(deliver(passes, board.pass_offsets))
    elif "received" in table:
        received = [cards_in(cards, "received") for cards in by_seat(table["received"], "received", players)]
    else:
        raise fault("no-received")
    for seat, cards in enumerate(received):
        if strays := cards.without(hands[seat]):
            raise fault("never-played", who=holder_name(seat, players, names), card=strays[0], code=str(strays[0]))
    return [hand.without(got) + gave for hand, got, gave in zip(hands, received, passes, strict=True)]

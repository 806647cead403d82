"""A position typed in, as the view of the seat whose turn it is."""

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce

from hearts_learn.cards import Cards, CardsLike
from hearts_learn.errors import RulesError
from hearts_learn.rules.board import Board
from hearts_learn.rules.deal import read_seat
from hearts_learn.rules.evidence import check_evidence
from hearts_learn.rules.legality import refusal
from hearts_learn.rules.match import read_deals_left
from hearts_learn.rules.option_values import read_switch
from hearts_learn.rules.options import Rules
from hearts_learn.rules.table_facts import (
    cannot,
    check_in_pack,
    read_bids,
    read_charges,
    read_live_totals,
    read_passed,
    read_passing,
)
from hearts_learn.rules.variants import variant
from hearts_learn.rules.view import View


def position(
    rules: Rules | str,
    hand: CardsLike,
    trick: CardsLike = "",
    history: CardsLike | None = None,
    *,
    seat: int = 0,
    dealer: int | None = None,
    totals: Sequence[int] | str | None = None,
    passing: str | None = None,
    passed: CardsLike = "",
    received: CardsLike = "",
    charges: Sequence[CardsLike | None] | str | None = None,
    hearts_broken: bool | None = None,
    gone: CardsLike = "",
    dummy: CardsLike = "",
    bids: Sequence[int | None] | str | None = None,
    dummy_to_play: bool = False,
    kitty: CardsLike = "",
    discards: CardsLike = "",
    deal: int = 1,
) -> View:
    """The view of `seat`, who holds `hand` and must play to `trick`. A position that cannot arise is refused.

    `history` is the earlier plays in order. Without it a short hand means a later trick: `gone` may then name
    cards known to have been played, and hearts count as broken unless the cards or `hearts_broken` say otherwise.

    `passing` is the pass's direction, or the dealer's call. With a full hand and nothing played, `passed` or
    `received`, the decision is what to pass. `charges` and `bids` go by seat; None for this seat makes that the
    decision. `dummy` is the dummy's cards, and `dummy_to_play` says that its turn has come in the auction game.
    `kitty` is the kitty if this seat took it, and `discards` what it put down in exchange. `deal` is the deal's
    number, which matters under `max_deals`.

    >>> view = hl.position("classic", "QS 2H 9H", hearts_broken=True)
    >>> print(view.legal)
    2H 9H QS
    """
    rules = variant(rules)
    seat = read_seat(rules, seat)
    hand, trick, history, gone, dummy, kitty, discards = (
        Cards("" if cards is None else cards) for cards in (hand, trick, history, gone, dummy, kitty, discards)
    )
    passed, received = read_passed(rules, passed), read_passed(rules, received)
    check_in_pack(rules, hand + dummy + history + trick + gone + (discards if rules.kitty_exchange else kitty))
    for cards in (passed, Cards() if rules.mix_kitty else received):
        if kept := cards.without(rules.passable(cards)):
            raise RulesError(refusal("unpassable", card=kept[0]).message)
    for_dummy = read_switch("dummy_to_play", dummy_to_play)
    if (dummy or for_dummy) and rules.dummy == "none":
        raise cannot("no-dummy")
    if not hand and not dummy:
        raise cannot("empty-hand")

    way, call = read_passing(rules, passing, is_needed=bool(passed or received))
    board = Board(rules, rules.players - 1, read_live_totals(rules, totals), way, call, gone=gone.sorted())
    board = replace(board, bids=read_bids(rules, bids), charges=read_charges(rules, charges, seat, hand))
    board = replace(board, deals_left=read_deals_left(rules, deal))
    view = View(board, seat, "play", seat, hand.sorted(), dummy.sorted(), passed, received.sorted())
    view = replace(view, kitty=kitty.sorted(), discards=discards.sorted())
    dealers = range(rules.players) if dealer is None else [read_seat(rules, dealer)]
    is_broken = None if hearts_broken is None else read_switch("hearts_broken", hearts_broken)

    if phase := _early_phase(view, has_begun=bool(trick or history or for_dummy)):
        view = _before_the_play(replace(view, phase=phase), dealers, trick + history)
    else:
        view = _in_the_play(view, dealers, history, trick, for_dummy, is_broken)
    _check_unknown_tricks(view.board, is_broken)
    view = _with_kitty(view)
    _check_hand_sizes(view)
    check_evidence(view)
    return view


def _early_phase(view: View, has_begun: bool) -> str | None:
    board = view.board
    if None in board.bids or None in board.charges:
        return "bid" if None in board.bids else "charge"
    has_passed = has_begun or view.passed or view.received or view.dummy or board.charged or board.highest_bid
    return "pass" if board.passing != "hold" and len(view.hand) >= view.rules.cards_each and not has_passed else None


def _before_the_play(view: View, dealers: Sequence[int], played: Cards) -> View:
    board = view.board
    if played or (view.phase == "bid" and (view.dummy or board.charged)):
        raise cannot("too-early", phase=view.phase)
    if view.phase == "pass":
        return replace(view, board=replace(board.undecided(), dealer=dealers[-1]))
    if view.phase == "bid":
        board = replace(board.undecided(), bids=board.bids)
    decided = board.bids if view.phase == "bid" else board.charges
    for dealt in _dealt_by(board, dealers):
        waiting = [seat for seat in dealt.seats_in_turn if decided[seat] is None]
        if waiting[0] == view.seat and waiting == dealt.seats_in_turn[-len(waiting) :]:
            return replace(view, board=dealt)
    raise cannot("out-of-turn", phase=view.phase)


def _dealt_by(board: Board, dealers: Sequence[int]) -> list[Board]:
    """The board under each dealer that the bids allow."""
    boards = []
    for dealer in dealers:
        dealt = replace(board, dealer=dealer)
        made = [bid for seat in dealt.seats_in_turn if board.bids and (bid := board.bids[seat])]
        if made == sorted(set(made)):
            boards.append(dealt)
    if not boards:
        raise cannot("bids-must-rise")
    return boards


def _in_the_play(
    view: View, dealers: Sequence[int], history: Cards, trick: Cards, for_dummy: bool, is_broken: bool | None
) -> View:
    rules = view.rules
    holder = rules.players if for_dummy else view.seat
    start = _seated(view, dealers, history, trick, holder)
    if not history:
        own = sum(play.holder == view.seat for play in _after(start, trick).trick.plays)
        taken_up = len(view.kitty) if rules.kitty_exchange and not view.discards else 0
        unknown = max(0, rules.cards_each - (len(view.hand) - taken_up + own))
        start = replace(start, unknown_rounds=unknown)
        start = replace(start, hearts_broken=is_broken is not False and _may_be_broken(view, start, trick))
    board = _after(start, history + trick)
    if for_dummy and board.holder_to_play != holder:
        raise cannot("not-dummys-turn")
    if board.holder_to_play == rules.players and not view.dummy:
        raise cannot("dummy-needed")
    if not view.hand and board.holder_to_play == view.seat:
        raise cannot("empty-hand")
    if board.is_first_trick or history:
        _check_first_leader(start)
    return replace(view, board=board)


def _may_be_broken(view: View, start: Board, trick: Cards) -> bool:
    """Whether a card that breaks hearts can be in the tricks that were not typed in."""
    rules = view.rules
    if start.knows_every_card or any(map(rules.breaks_hearts, start.gone)):
        return any(map(rules.breaks_hearts, start.gone))
    others = rules.pack.without(view.hand + (view.discards if rules.kitty_exchange else view.kitty))
    breakers = list(filter(rules.breaks_hearts, others.without(view.dummy + trick)))
    if start.unknown_rounds == 1 and not rules.first_trick_points:
        # Only a hand of nothing but penalty cards can have put one on the first trick.
        most = max(sum(card in rules.points for card in cards) for cards in (others, view.hand + breakers[:1]))
        return any(card not in rules.points or most >= rules.cards_each for card in breakers)
    return bool(breakers)


def _seated(view: View, dealers: Sequence[int], history: Cards, trick: Cards, holder: int) -> Board:
    """The board before these plays, with the dealer and the leader that bring the turn round to this holder."""
    rules = view.rules
    if len(history) + len(trick) >= rules.cards_each * rules.holders:
        raise cannot("deal-over")
    trial = _after(replace(view.board, leader=0), history)
    if trick and trial.trick:
        raise cannot("history-unfinished", cards=trial.trick.cards)
    trial = _after(trial, trick)
    if trick and trial.trick.cards != trick:
        raise cannot("trick-too-long", cards=trick, hands=rules.holders, booster=rules.booster_nines)
    boards = _dealt_by(view.board, dealers)
    if rules.dummy == "shared":
        boards = [replace(board, leader=(view.seat - trial.seat_to_play) % rules.players) for board in boards]
    else:
        places_on = trial.order_from(0).index(trial.holder_to_play)
        boards = [board for board in boards if holder == view.seat or board.declarer == view.seat]
        boards = [replace(board, leader=board.order_from(holder)[-places_on]) for board in boards]
    if not boards:
        raise cannot("not-declarer")

    def strain(board: Board) -> tuple[bool, int]:
        # With no bid to say otherwise this seat plays the dummy, and the lead is as near the dealer's left as can be.
        from_left = board.order_from(board.seats_in_turn[0]).index(board.leader)
        return board.declarer not in (None, view.seat), from_left

    return min(boards, key=strain)


def _after(board: Board, cards: Cards) -> Board:
    return reduce(Board.play, cards, board)


def _check_first_leader(start: Board) -> None:
    if start.rules.opening == "dealers_left" and start.leader != start.seats_in_turn[0]:
        raise cannot("wrong-leader", seat=start.seats_in_turn[0])


def _check_unknown_tricks(board: Board, is_broken: bool | None) -> None:
    room = board.unknown_rounds * board.rules.holders
    if len(board.gone) > room:
        raise cannot("too-many-gone", count=len(board.gone), room=room)
    was_broken = board.hearts_broken or any(map(board.rules.breaks_hearts, board.gone))
    if is_broken is not None and is_broken != was_broken:
        raise cannot("hearts-broken", broken=was_broken)


def _with_kitty(view: View) -> View:
    """With the kitty's taker, and the exchange as the decision if the hand still holds the extra cards."""
    board, rules = view.board, view.rules
    for cards in (view.kitty, view.discards):
        if cards and len(cards) != rules.kitty_size:
            raise cannot("kitty-size", size=rules.kitty_size, count=len(cards))
    if view.discards and not rules.kitty_exchange:
        raise cannot("no-exchange")
    is_told = bool(view.kitty or view.discards)
    if is_told and board.unknown_rounds and not (board.kitty_is_waiting and board.knows_every_card):
        board = replace(board, kitty_taker=view.seat)
    taker = board.kitty_taker
    if is_told and taker != view.seat and not (taker == rules.players and rules.kitty_exchange):
        raise cannot("kitty-not-seen")
    view = replace(view, board=board)
    if not rules.kitty_exchange or taker is None or view.discards:
        return view
    is_just_won = not board.trick and taker == board.leader and board.kitty_trick in (None, len(board.tricks) - 1)
    if is_just_won and len(view.cards_to_choose_from) == board.rounds_left + rules.kitty_size:
        return replace(view, phase="discard")
    if view.kitty:
        raise cannot("discards-needed")
    return view


def _check_hand_sizes(view: View) -> None:
    board = view.board
    shown = {"own": (view.seat, view.hand)} | ({"dummy": (view.rules.players, view.dummy)} if view.dummy else {})
    for whose, (holder, cards) in shown.items():
        taken_up = view.rules.kitty_size if view.phase == "discard" and holder == board.kitty_taker else 0
        if len(cards) != (size := board.cards_held(holder) + taken_up):
            raise cannot("hand-size", whose=whose, size=size, count=len(cards))

"""A seat's view as it was at its turn before, worked out from the view now."""

from dataclasses import replace

from hearts_learn.cards import Cards
from hearts_learn.coach.options import has_choice
from hearts_learn.rules import View
from hearts_learn.rules.clues import Clues


def earlier_view(view: View) -> View | None:
    """None at the seat's first turn with its cards in the deal, or the first that a typed position knows of."""
    if view.phase in ("call", "pass"):
        return None
    clues = Clues(view)
    steps = [step for step, play in enumerate(clues.plays) if play.seat == view.seat]
    before = _at_step(view, clues, steps[-1] if steps else 0)
    if steps:
        return _before_exchanging(view, clues, steps[-1]) or before
    if view.board.unknown_rounds:
        return None
    declared = _before_declaring(before, view.phase)
    has_passed = view.seat in view.board.declined or (view.passed and len(view.received) == len(view.passed))
    return declared or (_before_passing(before) if has_passed else None)


def _at_step(view: View, clues: Clues, step: int) -> View:
    since, board, dummy = clues.plays[step:], clues.boards[step], view.rules.players
    hands = {
        holder: cards + [play.card for play in since if play.holder == holder] for holder, cards in clues.shown.items()
    }
    hands.setdefault(dummy, Cards([play.card for play in since if play.holder == dummy]))
    earlier = replace(view, board=board, phase="play", scores=None)
    if board.kitty_taker is None and view.board.kitty_taker is not None:
        if clues.exchanger in hands and view.kitty:
            hands[clues.exchanger] = (hands[clues.exchanger] + view.discards).without(view.kitty)
        earlier = replace(earlier, kitty=Cards(), discards=Cards())
    if board.kitty_taker != view.seat and clues.exchanger != dummy and not view.board.rounds_left:
        earlier = replace(earlier, kitty=Cards(), discards=Cards())  # it was shown only when the deal ended
    return replace(earlier, hand=hands[view.seat].sorted(), dummy=hands[dummy].sorted())


def _before_exchanging(view: View, clues: Clues, last_step: int) -> View | None:
    """Where the seat has put cards down for the kitty since its last card."""
    step = clues.exchange_step
    if not view.discards or last_step >= step or clues.boards[step].seat_to_play != view.seat:
        return None
    after = replace(_at_step(view, clues, step), phase="discard", discards=Cards())
    if clues.exchanger == view.seat:
        return replace(after, hand=(after.hand + view.discards).sorted())
    return replace(after, dummy=(after.dummy + view.discards).sorted())


def _before_declaring(start: View, phase: str) -> View | None:
    """The seat's charge or, failing that, its bid."""
    board, seat = start.board, start.seat
    later = board.seats_in_turn[board.seats_in_turn.index(seat) :]
    board = replace(
        board, leader=None, charges=tuple(None if at in later else each for at, each in enumerate(board.charges))
    )
    if board.charges and phase == "play" and has_choice(charging := replace(start, board=board, phase="charge")):
        return charging
    bids = tuple(None if at in later else each for at, each in enumerate(board.bids))
    bidding = replace(start, board=replace(board.undecided(), bids=bids), phase="bid", dummy=Cards())
    return bidding if bids and phase != "bid" and has_choice(bidding) else None


def _before_passing(start: View) -> View:
    hand = (start.hand.without(start.received) + start.passed).sorted()
    board = replace(start.board.undecided(), leader=None, declined=())
    return replace(start, board=board, phase="pass", hand=hand, dummy=Cards(), passed=Cards(), received=Cards())

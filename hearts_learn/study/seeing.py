"""What one seat saw of a match, a deal or a view, as a study."""

from collections.abc import Iterator
from dataclasses import replace

from hearts_learn.cards import Cards
from hearts_learn.rules import Deal, Match, View
from hearts_learn.rules.clues import Clues
from hearts_learn.rules.match import first_setup
from hearts_learn.study.entries import Entry, cannot
from hearts_learn.study.known import Earlier, sees_the_kitty
from hearts_learn.study.limits import LONGEST_NAME
from hearts_learn.study.seat_deal import SeatDeal
from hearts_learn.study.study import Change, Study, alone
from hearts_learn.text import quoted


def study_of(source: Study | Match | Deal | SeatDeal | View, seat: int | None = None, deal: int | None = None) -> Study:
    """Of one deal: of a match, the one with this number, counted from 1, or else its last."""
    if isinstance(source, Study):
        source.deal.check_seat(seat)
        return source.only(deal)
    names: list[str] = []
    if isinstance(source, Match):
        number = len(source.deals) if deal is None else deal
        if type(number) is not int or not 1 <= number <= len(source.deals):
            raise cannot("no-such-deal", given=quoted(number), last=len(source.deals))
        names, source = [name[:LONGEST_NAME] for name in source.names], source.deals[number - 1]
    if isinstance(source, SeatDeal):
        source.check_seat(seat)
        return Study.new(source).only()
    if not isinstance(source, Deal | View):
        raise cannot("bad-source", given=quoted(source))
    view = source.view(seat or 0) if isinstance(source, Deal) else source
    board = view.board
    setup = replace(first_setup(view.rules, 0, board.totals), deals_left=board.deals_left)
    start = alone(SeatDeal.due(setup, view.seat, board.dealer, board.passing, _earlier(view)))
    start.check_seat(seat)
    return Study.new(start, _entries(view, source.moon if isinstance(source, Deal) else None), names)


def with_line(study: Study, step: int, guessed: Match, line: int = 0) -> Change:
    """With a branch at this step that goes on as a match does, such as a line of the coach's, marked as guessed."""
    start, deal = study.line(line).deal.at(step), guessed.deal
    entries = list(_entries(deal.view(study.seat), deal.moon))
    for told in start.entries:
        same = [entry for entry in entries if (entry.kind, entry.seat) == (told.kind, told.seat)]
        if told.kind == "play" and same[:1] != [told]:
            raise cannot("other-deal")
        if same:
            entries.remove(same[0])
    return study.branch_with(step, entries, line, is_guessed=True)


def _earlier(view: View) -> Earlier | None:
    board = view.board
    is_half_told = view.phase != "pass" and bool(view.passed) != bool(view.received)
    if not (board.unknown_rounds or is_half_told):
        return None
    told = [card for trick in view.tricks for card in trick.cards]
    is_broken = board.hearts_broken and not any(map(view.rules.breaks_hearts, told))
    is_broken |= any(map(view.rules.breaks_hearts, board.gone))
    earlier = Earlier(board.unknown_rounds, board.gone, is_broken, view.passed, view.received)
    is_taken = board.kitty_taker == view.seat and board.kitty_trick is None
    return replace(earlier, kitty=view.kitty, discards=view.discards) if is_taken else earlier


def _entries(view: View, moon: str | None) -> Iterator[Entry]:
    board, clues = view.board, Clues(view)
    if view.phase == "call":
        return
    if board.call:
        yield Entry("call", " ".join(board.call))
    yield from _hand_and_pass(view, clues)
    for kind, made in (("bid", board.bids), ("charge", board.charges)):
        yield from (Entry(kind, value, seat) for seat, value in enumerate(made) if value is not None)
    if dummy := _at_first(view, clues, view.rules.players, view.dummy):
        yield Entry("dummy", dummy)
    if board.leader is not None:
        yield Entry("leader", clues.boards[0].leader)
    yield from (Entry("play", play.card) for play in clues.plays)
    if _was_shown_the_kitty(view, clues) and (view.kitty or not view.rules.kitty_exchange):
        yield Entry("kitty", view.kitty or None)
        yield from [Entry("discard", view.discards)] if view.discards else []
    if moon:
        yield Entry("moon", moon)


def _hand_and_pass(view: View, clues: Clues) -> Iterator[Entry]:
    board, hand = view.board, _at_first(view, clues, view.seat, view.hand)
    if board.passing == "hold" or _earlier(view):
        yield Entry("hand", hand)
        return
    yield Entry("hand", (hand.without(view.received) + view.passed).sorted())
    if view.phase == "pass":
        yield from [Entry("pass", view.passed)] if view.passed else []
    elif not view.passed and view.seat not in board.declined:
        yield Entry("pass", None)
    else:
        yield Entry("pass", view.passed)
        if board.may_decline:
            yield Entry("declined", tuple(seat for seat in board.declined if seat != view.seat))
        yield Entry("received", view.received)


def _was_shown_the_kitty(view: View, clues: Clues) -> bool:
    rounds = view.board.unknown_rounds + clues.exchange_step // view.rules.holders
    return sees_the_kitty(view, view.seat) and view.board.kitty_trick is not None and rounds < view.rules.cards_each


def _at_first(view: View, clues: Clues, holder: int, now: Cards) -> Cards:
    """A hand that the seat sees, as it was before the first card that is known."""
    cards = now + [play.card for play in clues.plays if play.holder == holder]
    if holder == clues.exchanger and _was_shown_the_kitty(view, clues) and view.kitty:
        cards = (cards + view.discards).without(view.kitty)
    is_whole = holder == view.seat or len(now) >= view.board.cards_held(holder)
    return cards.sorted() if is_whole else Cards()

"""The part of a deal that one seat knows: a `Deal` in which the hidden hands are empty, so the same rules run it."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace

from hearts_learn.cards import Cards
from hearts_learn.rules import Deal, View
from hearts_learn.rules.passing import receiver
from hearts_learn.rules.setup import Setup
from hearts_learn.study.entries import Ask, Entry

WAITING = "waiting"  # the phase of a view in which no one can decide until a fact is entered


@dataclass(frozen=True)
class Earlier:
    """What is known of the time before a deal's entries begin. Its hand is then the one held at that point."""

    rounds: int = 0  # how many cards each holder had played
    gone: Cards = field(default_factory=Cards)  # those of them that are known
    hearts_broken: bool = False
    passed: Cards = field(default_factory=Cards)
    received: Cards = field(default_factory=Cards)
    kitty: Cards = field(default_factory=Cards)  # if this seat took it
    discards: Cards = field(default_factory=Cards)


def at_the_start(setup: Setup, seat: int, earlier: Earlier | None) -> Deal:
    deal = Deal.new(setup)
    deal = replace(deal, board=replace(deal.board, leader=None))
    if earlier is None:
        # The others' passes are never seen, so theirs count as made.
        return replace(deal, passes=tuple(None if at == seat else Cards() for at in range(len(deal.passes))))
    taker = seat if earlier.kitty or earlier.discards else None
    board = replace(deal.board, unknown_rounds=earlier.rounds, gone=earlier.gone, kitty_taker=taker)
    return replace(
        deal,
        board=replace(board, hearts_broken=earlier.hearts_broken),
        passes=_only(deal, seat, earlier.passed),
        received=_only(deal, seat, earlier.received),
        kitty=earlier.kitty,
        discards=earlier.discards,
    )


def next_ask(known: Deal, seat: int, told: Collection[str]) -> Ask | None:
    """`told` are the kinds that have been entered."""
    board, rules, phase = known.board, known.rules, known.phase
    if phase != "call" and "hand" not in told:
        is_taken_up = rules.kitty_exchange and not known.discards
        return Ask("hand", None, seat, board.rounds_left + len(known.kitty) * is_taken_up)
    if phase == "pass":
        if "pass" not in told:
            return Ask("pass", seat, seat, rules.pass_size)
        if board.may_decline and "declined" not in told:
            return Ask("declined")
        return Ask("received", None, seat, rules.pass_size)
    if phase not in ("call", "bid") and rules.dummy != "none" and "dummy" not in told:
        return Ask("dummy", None, rules.players, board.rounds_left)
    if phase in ("play", "discard"):
        if board.leader is None:
            return Ask("leader")
        if sees_the_kitty(known, seat) and board.kitty_trick is not None and "kitty" not in told:
            return Ask("kitty", None, board.kitty_taker, rules.kitty_size)
        return Ask(phase, known.to_act, board.holder_to_play, 1 if phase == "play" else rules.kitty_size)
    if phase == "over" or (phase == "moon" and board.unknown_rounds):
        return None
    return Ask(phase, known.to_act, known.to_act)


def sees_the_kitty(deal: Deal | View, seat: int) -> bool:
    """As it is taken, and not only when the deal is over."""
    taker, rules = deal.board.kitty_taker, deal.rules
    return taker == seat or (taker == rules.players and rules.kitty_exchange)


def view_of(known: Deal, seat: int, ask: Ask | None) -> View:
    if (ask and ask.seat is not None) or not (ask or known.board.unknown_rounds):
        return known.view(seat)
    # A fact is due, or the deal is over and its score depends on tricks that are not known.
    own = [(cards and cards[seat]) or Cards() for cards in (known.passes, known.received)]
    dummy = Cards(known.hands[known.rules.players :])
    phase = WAITING if ask else "over"
    return View(known.board, seat, phase, None, known.hands[seat], dummy, own[0], own[1], known.kitty, known.discards)


def after(known: Deal, seat: int, ask: Ask, entry: Entry) -> Deal:
    """The entry is taken to be possible."""
    value, board = entry.value, known.board
    match entry.kind:
        case "hand" | "dummy":
            return _with_more(known, ask.holder, entry.cards)
        case "pass" if value is None:
            return replace(known, passes=())
        case "pass":
            hands = tuple(hand.without(entry.cards) if at == seat else hand for at, hand in enumerate(known.hands))
            passes = tuple(entry.cards if at == seat else None for at in range(known.rules.players))
            return replace(known, hands=hands, passes=passes)
        case "declined":
            assert isinstance(value, tuple)
            return _with_declined(known, seat, tuple(map(int, value)))
        case "received":
            return _with_received(known, seat, entry.cards)
        case "leader":
            assert isinstance(value, int)
            return replace(known, board=replace(board, leader=value))
        case "kitty":
            known = replace(known, kitty=entry.cards)
            return _with_more(known, ask.holder, entry.cards) if known.rules.kitty_exchange else known
    assert isinstance(value, str | int | Cards)
    return _with_what_is_left(known.after(value))


def _with_more(known: Deal, holder: int | None, cards: Cards) -> Deal:
    hands = tuple((hand + cards).sorted() if at == holder else hand for at, hand in enumerate(known.hands))
    return replace(known, hands=hands)


def _with_declined(known: Deal, seat: int, others: tuple[int, ...]) -> Deal:
    passed = known.passes[seat] or Cards()
    declined = others if passed else tuple(sorted((*others, seat)))
    known = replace(known, board=replace(known.board, declined=declined))
    is_due = passed and receiver(seat, known.board.pass_offsets[0], known.rules.players, declined) != seat
    return known if is_due else _with_received(known, seat, passed.sorted())


def _with_received(known: Deal, seat: int, cards: Cards) -> Deal:
    passes = _only(known, seat, known.passes[seat] or Cards())
    return replace(_with_more(known, seat, cards), passes=passes, received=_only(known, seat, cards))


def _with_what_is_left(known: Deal) -> Deal:
    """After the last trick, the cards that no one played are those that lie face down."""
    board, rules = known.board, known.rules
    if board.rounds_left or board.unknown_rounds or known.kitty or known.discards:
        return known
    left = rules.pack.without(board.played)
    was_exchanged = rules.kitty_exchange and board.kitty_trick not in (None, len(board.tricks) - 1)
    return replace(known, discards=left) if was_exchanged else replace(known, kitty=left)


def _only(deal: Deal, seat: int, cards: Cards) -> tuple[Cards, ...]:
    return tuple(cards if at == seat else Cards() for at in range(deal.rules.players))

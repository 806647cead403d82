"""What has happened, in words. It is told from the player's views alone, so it can give nothing away."""

from collections.abc import Iterator

from hearts_learn.cards import Cards
from hearts_learn.rules import Rules, View
from hearts_learn.screens.parts.felt import are_hearts_broken, points_in
from hearts_learn.screens.parts.narrator import Narrator
from hearts_learn.text import Joined, Message


def events(before: View, after: View, narrator: Narrator) -> Iterator[str]:
    """For a screen reader: each bid, charge and card between two views of one deal."""
    for seat in after.board.seats_in_turn:
        if after.bids and before.bids[seat] != after.bids[seat]:
            yield narrator.about(seat, "said-bid", bid=after.bids[seat])
        if after.board.charges and not before.board.charges[seat] and (cards := after.board.charges[seat]):
            yield narrator.about(seat, "said-charge", cards=Joined(card.name for card in cards))
    plays = [play for trick in (*after.tricks, after.trick) for play in trick.plays]
    for play in plays[len(before.board.played) :]:
        yield narrator.about(play.holder, "said-play", card=play.card.name)
    if after.trick.is_boosted and not before.trick.is_boosted:
        yield narrator("said-boost")
    if are_hearts_broken(after) and not are_hearts_broken(before) and after.rules.hearts_lead == "when_broken":
        yield narrator("said-broken")


def trick_result(view: View, narrator: Narrator) -> str:
    trick = view.tricks[-1]
    if trick.taker is None:
        return narrator("trick-cancelled")
    return narrator.about(trick.taker, "trick-taken", points=points_in(view, trick.carried + trick.cards))


def waiting_for(view: View, narrator: Narrator) -> str:
    assert view.to_act is not None
    return narrator("waiting", name=narrator.names[view.to_act], phase=view.phase)


def fresh_cards(view: View) -> Cards:
    """The cards that have just come into the hand that the player chooses from."""
    if view.phase == "discard" and view.to_act == view.seat:
        return view.kitty
    return Cards() if _has_played(view) or view.holder != view.seat else view.received


def giver(view: View) -> int | None:
    """The seat that passes to this one, if there is just one."""
    offsets = set() if view.board.is_mix else set(view.board.pass_offsets)
    return (view.seat - offsets.pop()) % view.rules.players if len(offsets) == 1 else None


def notes(view: View, narrator: Narrator, shows_last_trick: bool) -> Iterator[str]:
    """What is worth a line under the prompt just now."""
    board = view.board
    if view.phase == "pass" and board.call and board.dealer != view.seat:
        yield narrator(
            "note-call", name=narrator.names[board.dealer], ways=Joined(way_name(way, view) for way in board.call)
        )
    if view.phase in ("bid", "charge", "play") and not _has_played(view):
        if view.received:
            yield narrator("note-received", cards=view.received)
        elif board.passing == "hold" and len(view.rules.cycle) > 1:
            yield narrator("note-hold")
        if others := [narrator.names[seat] for seat in board.declined if seat != view.seat]:
            yield narrator("note-declined", names=Joined(others))
        if board.declarer is not None:
            yield narrator.about(board.declarer, "note-declarer", bid=board.highest_bid)
    if len(view.tricks) == shows_last_trick and _raises_first_trick_rule(view):
        yield narrator("note-first-trick", points=view.rules.first_trick_points)
    elif view.legal and not shows_last_trick and (points := points_in(view, view.trick.carried + view.trick.cards)):
        yield narrator("note-at-stake", points=points)
    is_fresh = board.kitty_trick == len(view.tricks) - 1
    # Where the kitty is the reader's, they get the whole next trick to look at it.
    if board.kitty_taker is not None and is_fresh and (not view.trick or board.kitty_taker == view.seat):
        seen = view.kitty and board.kitty_taker == view.seat
        yield narrator("note-your-kitty", cards=view.kitty) if seen else narrator.about(board.kitty_taker, "note-kitty")


def _raises_first_trick_rule(view: View) -> bool:
    """Programs differ on points in the first trick, and players take either rule for a fault when they meet it."""
    trick = view.tricks[0] if view.tricks else view.trick
    if view.rules.first_trick_points and any(card in view.rules.points for card in trick.cards):
        return True
    return bool(not view.tricks and trick.suit and view.legal and not view.legal.of_suit(trick.suit))


def _has_played(view: View) -> bool:
    return bool(view.tricks) or any(play.holder == view.seat for play in view.trick.plays)


def way_name(way: str, view: View) -> Message:
    return Message(f"table-way-{way_as_seen(way, view.rules)}")


def way_as_seen(way: str, rules: Rules) -> str:
    """Where a pass goes on the screen: the next seat is on the right when play goes anticlockwise."""
    mirrored = {"left": "right", "right": "left", "left2": "right2", "right2": "left2"}
    return way if rules.clockwise else mirrored.get(way, way)

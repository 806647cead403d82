"""Where passed cards go."""

from collections.abc import Sequence

from hearts_learn.cards import Cards
from hearts_learn.rules.option_values import DIRECTIONS


def seats_on(direction: str, players: int) -> int:
    return {"left": 1, "right": -1, "across": players // 2, "left2": 2, "right2": -2}[direction] % players


def directions_at(players: int) -> tuple[str, ...]:
    """The directions that lead to another player at a table of this size."""
    return tuple(way for way in DIRECTIONS if seats_on(way, players) and not (way == "across" and players % 2))


def pass_offsets(ways: Sequence[str], players: int, size: int) -> tuple[int, ...]:
    """How many seats on each passed card goes, for a pass's name or the words of a call; none for hold or mix."""
    if ways[0] == "scatter":
        return tuple(1 + place * (players - 1) // size for place in range(size))
    if ways[0] not in DIRECTIONS:
        return ()
    return tuple(seats_on(way, players) for way in ways) * (size // len(ways))


def receiver(seat: int, offset: int, players: int, declined: Sequence[int]) -> int:
    """Who keeps a card passed this far. A player who declined hands it on, the same way again."""
    seat = (seat + offset) % players
    while seat in declined:
        seat = (seat + offset) % players
    return seat


def deliver(passes: Sequence[Cards], offsets: Sequence[int]) -> tuple[Cards, ...]:
    """What each seat receives."""
    players = len(passes)
    declined = [seat for seat in range(players) if not passes[seat]]
    received = [Cards()] * players
    for seat, cards in enumerate(passes):
        for card, offset in zip(cards, offsets, strict=False):
            received[receiver(seat, offset, players, declined)] += card
    return tuple(cards.sorted() for cards in received)

"""What the search finds out about one choice."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Evidence:
    """Means over the playouts. "Takes" and "won" count the seat's partner too; points are the rules' own."""

    takes_trick: float  # the one being played; 0 for a choice that is no card
    trick_points: float  # taken with that trick, less the bonus card
    takes_queen: float
    takes_bonus: float
    takes_doubler: float
    shoots: float
    other_shoots: float
    match_won: float  # with this deal
    match_lost: float
    points_by_seat: tuple[float, ...]

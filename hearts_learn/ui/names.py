"""What the players are called: the same in a widget as in a saved notebook."""

from hearts_learn.draw.names import seat_names

__all__ = ["seat_names"]

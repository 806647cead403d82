"""A whole match against bots, with a coach at the player's elbow."""

from hearts_learn.screens.table.widget import Table

__all__ = ["Table"]

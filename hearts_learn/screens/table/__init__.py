"""A whole match against bots, with a coach at the player's elbow."""

from hearts_learn.screens.table.screen import Table

__all__ = ["Table"]

"""hl.Scoreboard."""

from hearts_learn.screens.scoreboard.screen import Scoreboard

__all__ = ["Scoreboard"]

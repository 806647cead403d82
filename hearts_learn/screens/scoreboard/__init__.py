"""hl.Scoreboard."""

from hearts_learn.screens.scoreboard.widget import Scoreboard

__all__ = ["Scoreboard"]

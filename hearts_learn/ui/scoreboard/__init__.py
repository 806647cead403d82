"""hl.Scoreboard."""

from hearts_learn.ui.scoreboard.widget import Scoreboard

__all__ = ["Scoreboard"]

"""hl.Replay"""

from hearts_learn.screens.replay.widget import Replay

__all__ = ["Replay"]

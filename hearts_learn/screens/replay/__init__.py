"""hl.Replay"""

from hearts_learn.screens.replay.screen import Replay

__all__ = ["Replay"]

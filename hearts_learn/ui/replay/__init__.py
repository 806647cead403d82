"""hl.Replay"""

from hearts_learn.ui.replay.widget import Replay

__all__ = ["Replay"]

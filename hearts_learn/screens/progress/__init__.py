"""hl.Progress."""

from hearts_learn.screens.progress.screen import Progress

__all__ = ["Progress"]

"""hl.Practice."""

from hearts_learn.ui.practice.widget import Practice

__all__ = ["Practice"]

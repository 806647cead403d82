"""hl.Practice."""

from hearts_learn.screens.practice.widget import Practice

__all__ = ["Practice"]

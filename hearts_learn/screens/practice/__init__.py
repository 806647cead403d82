"""Puzzles: hl.Practice, and a review's decision tried again."""

from hearts_learn.screens.practice.screen import Practice, Retry

__all__ = ["Practice", "Retry"]

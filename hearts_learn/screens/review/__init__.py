"""hl.Review."""

from hearts_learn.screens.review.screen import Review

__all__ = ["Review"]

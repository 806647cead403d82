"""hl.Review."""

from hearts_learn.screens.review.widget import Review

__all__ = ["Review"]

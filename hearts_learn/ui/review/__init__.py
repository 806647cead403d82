"""hl.Review."""

from hearts_learn.ui.review.widget import Review

__all__ = ["Review"]

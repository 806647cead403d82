"""The analysis board: a game from one seat, entered, studied, kept and shared."""

from hearts_learn.screens.analysis.screen import Analysis

__all__ = ["Analysis"]

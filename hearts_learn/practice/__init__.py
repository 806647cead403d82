"""Puzzles, and what a learner should do next."""

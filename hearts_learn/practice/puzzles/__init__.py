"""Decisions to practise: those that ship with the package, and a learner's own mistakes."""

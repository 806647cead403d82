"""Exercises in which the learner writes a Python function, which is tried on many positions."""

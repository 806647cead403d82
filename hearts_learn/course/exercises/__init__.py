"""Exercises without widgets. A `Task` sets a question and judges answers; an `ExerciseAttempt` is one go at it."""

"""Exercises without widgets. A `Task` sets a question and judges answers; an `Attempt` is a learner's go at one."""

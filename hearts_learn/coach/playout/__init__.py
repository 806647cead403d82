"""Thousands of deals played out in step, in NumPy. This is the one second copy of the rules."""

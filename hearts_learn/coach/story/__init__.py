"""A deal told as a short story, from one seat."""

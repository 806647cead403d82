"""Makes all that follows from the English notebooks and their translations. See docs/contributing.md."""

"""The lessons, and their exercises without screens."""

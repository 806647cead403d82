"""The cards that a seat cannot see: deals that fit its view, and how likely each is."""

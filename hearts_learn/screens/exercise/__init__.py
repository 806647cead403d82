"""The widgets of a lesson: an exercise, cards with a caption, and the stars earned so far."""

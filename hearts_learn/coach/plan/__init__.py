"""What the hand is trying to do."""

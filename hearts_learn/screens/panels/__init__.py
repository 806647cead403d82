"""What the larger widgets share."""

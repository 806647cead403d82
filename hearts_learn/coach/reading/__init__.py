"""Reading the cards: what the play so far shows of the hands that a seat cannot see, as sentences."""

"""The artwork of the pack.

It is drawn in half-units of the card's 250 by 350 box, from the card's centre, so that whole numbers are fine enough
and a half turn gives the other end. Nothing has an id: a page may hold any number of copies of a card.
"""

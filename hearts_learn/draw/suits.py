"""The four suit symbols and their colours."""

from hearts_learn.cards import CLUBS, DIAMONDS, HEARTS, SPADES

_BLACK, _RED = "#1b1f2a", "#c8102e"
_COLOURS = {
    CLUBS: ("clubs", _BLACK),
    DIAMONDS: ("diamonds", _RED),
    HEARTS: ("hearts", _RED),
    SPADES: ("spades", _BLACK),
}
# Each fits a box of 50 by 54 about the origin.
SYMBOLS = {
    CLUBS: "M-9 27Q-2 20-2 9A12 12 0 1 1-8-6A12 12 0 1 1 8-6A12 12 0 1 1 2 9Q2 20 9 27Z",
    DIAMONDS: "M0-28Q9-13 22 0Q9 13 0 28Q-9 13-22 0Q-9-13 0-28Z",
    HEARTS: "M0 26C-7 13-25 2-25-12C-25-27-4-30 0-13C4-30 25-27 25-12C25 2 7 13 0 26Z",
    SPADES: "M0-27C7-15 24-6 24 7C24 20 7 22 2 11Q2 21 9 27H-9Q-2 21-2 11C-7 22-24 20-24 7C-24-6-7-15 0-27Z",
}


def suit_colour(suit: str) -> str:
    name, fallback = _COLOURS[suit]
    return f"var(--hl-{name},{fallback})"

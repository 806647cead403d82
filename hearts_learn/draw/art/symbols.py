"""The suit symbols, the ranks' letters, and where a number card's pips go."""

from hearts_learn.cards import CLUBS, DIAMONDS, HEARTS, SPADES, Card
from hearts_learn.draw.art.outline import joined, outline, symmetrical
from hearts_learn.draw.art.paint import SUIT, line, wash

# Each is about 100 wide and 112 high, about the origin.
PIPS = {
    CLUBS: outline("M-19 56Q-5 44-4 20A25 1 1-17-12A25 1 1 17-12A25 1 1 4 20Q5 44 19 56Z"),
    DIAMONDS: symmetrical("M0-60Q20-27 46 0Q20 27 0 60"),
    HEARTS: symmetrical("M0-26C7-62 51-59 51-22C51 4 16 26 0 55"),
    SPADES: outline(
        "M0-58C14-32 49-13 49 13C49 41 13 46 4 22Q5 45 19 56L-19 56Q-5 45-4 22C-13 46-49 41-49 13C-49-13-14-32 0-58Z"
    ),
}

_SIX = "M19-45C-12-54-29-28-29 8C-29 36-18 48 0 48C38 48 38-12 1-12Q-22-12-29 10"
# The centre lines of a broad pen, about 60 wide and 96 high.
_LETTERS = {
    "2": outline("M-27-26C-24-56 27-55 27-22C27 0-10 20-27 47L29 47"),
    "3": outline("M-25-47L25-47-4-10C40-13 38 48-1 48Q-20 48-28 34"),
    "4": outline("M15 48L15-47-31 22 31 22"),
    "5": outline("M24-47L-20-47-24-5C0-22 29-10 29 17C29 52-14 56-28 35"),
    "6": outline(_SIX),
    "7": outline("M-28-47L28-47Q0-4-8 48"),
    "8": symmetrical("M0-48C32-48 32-5 0-5") + symmetrical("M0-5C39-5 39 48 0 48"),
    "9": outline(_SIX).turned(),
    "T": outline("M-35-41L-27-48-27 48") + symmetrical("M0-48C15-48 18-28 18 0C18 28 15 48 0 48").at(17, 0),
    "J": outline("M2-47L23-47 23 20C23 56-25 56-26 24"),
    "Q": symmetrical("M0-48C22-48 30-28 30-2C30 24 22 44 0 44") + outline("M4 20L31 54"),
    "K": outline("M-25-48L-25 48M26-48L-25 12M-5-10L29 48"),
    "A": outline("M-31 48L0-48 31 48M-21 22L21 22"),
}

_COLUMN, _END = 82, 228
_CORNERS = [(x, y) for x in (-_COLUMN, _COLUMN) for y in (-_END, _END)]
_THREE_ROWS = [*_CORNERS, (-_COLUMN, 0), (_COLUMN, 0)]
_FOUR_ROWS = _CORNERS + [(x, y // 3) for x, y in _CORNERS]
PIP_PLACES = {
    2: [(0, -200), (0, 200)],
    3: [(0, -200), (0, 0), (0, 200)],
    4: _CORNERS,
    5: [*_CORNERS, (0, 0)],
    6: _THREE_ROWS,
    7: [*_THREE_ROWS, (0, -_END // 2)],
    8: [*_THREE_ROWS, (0, -_END // 2), (0, _END // 2)],
    9: [*_FOUR_ROWS, (0, 0)],
    10: [*_FOUR_ROWS, (0, -152), (0, 152)],
}


def indices(card: Card) -> str:
    """The rank over the suit, within the card's left fifth, and again in the opposite corner."""
    letter, pip = _LETTERS[card[0]].at(-195, -266), PIPS[card.suit].at(-195, -152, 0.78)
    return line(letter.around(2), SUIT, 17 if card.rank == 10 else 19) + wash(SUIT, pip.around(2))


def pips(card: Card) -> str:
    upright = PIPS[card.suit].at(0, 0, 0.92 if card.rank > 3 else 1.2)
    inverted = upright.turned()
    return wash(SUIT, joined((inverted if y > 0 else upright).at(x, y) for x, y in PIP_PLACES[card.rank]))

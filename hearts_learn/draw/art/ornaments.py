"""The aces and the back."""

from hearts_learn.cards import HEARTS, SPADES
from hearts_learn.draw.art.outline import joined, outline, symmetrical
from hearts_learn.draw.art.paint import DARK_GOLD, GOLD, RED, SUIT, WHITE, beads, disc, line, wash
from hearts_learn.draw.art.symbols import PIPS

_NAVY, _BLUE = "#237", "#57b"


def ace(suit: str) -> str:
    return _ace_of_spades() if suit == SPADES else wash(SUIT, PIPS[suit].at(0, 0, 2.1))


def _ace_of_spades() -> str:
    rim = outline("M0-150C40-90 132-42 132 34C132 102 50 110 28 52")
    scroll = outline("M0 18C10-40 96-34 96 22C96 60 48 62 48 28C48 8 74 8 74 26")
    leaves = symmetrical("M0-104Q26-62 0-20") + outline("M8-22Q14-58 48-62Q42-30 8-22").paired()
    flourish = outline("M18 206C60 186 90 226 124 204C140 190 120 176 112 190")
    return "".join(
        [
            wash(SUIT, PIPS[SPADES].at(0, -4, 3)),
            line(rim.paired(), GOLD),
            line(scroll.paired(), WHITE, 5),
            wash(WHITE, leaves),
            beads("M0 56L0 150", GOLD, 8, 18),
            line(flourish.paired(), DARK_GOLD, 4),
            wash(DARK_GOLD, PIPS["D"].at(0, 208, 0.22) + symmetrical("M0-252L14-222 38-240 28-200 0-200")),
        ]
    )


def back() -> str:
    """The same either way up, as a back must be."""
    left, top, cell = -196, -294, 49
    columns, rows = -2 * left // cell, -2 * top // cell
    diagonals = joined(
        outline(f"M{left + cell * max(0, k)} {top + cell * max(0, -k)}")
        + outline(f"L{left + cell * min(columns, k + rows)} {top + cell * min(rows, columns - k)}")
        for k in range(1 - rows, columns)
    )
    studs = joined(
        outline(f"M{left + cell} {top + cell * row}L{-left - 9} {top + cell * row}") for row in range(1, rows)
    )
    return "".join(
        [
            f'<rect x="-226" y="-326" width="452" height="652" rx="16" fill="{_NAVY}" stroke="none"/>',
            line(diagonals.paired(), _BLUE),
            beads(studs, GOLD, 8, cell),
            line(symmetrical(f"M0 {top}L{left} {top} {left} {-top} 0 {-top}"), GOLD, 4),
            beads(symmetrical("M0-310L-211-310-211 310 0 310"), WHITE, 6, 16),
            disc(_NAVY, 0, 0, 128, edge=GOLD),
            beads("M0-114A114 0 1 0 114A114 0 1 0-114", WHITE, 7, 17),
            disc("#fec", 0, 0, 100, edge=GOLD),
            wash(RED, PIPS[HEARTS].at(0, -48, 0.7).around(4)),
        ]
    )

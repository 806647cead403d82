"""The twelve double-headed figures."""

from hearts_learn.cards import CLUBS, DIAMONDS, HEARTS, JACK, KING, QUEEN, QUEEN_OF_SPADES, SPADES, Card
from hearts_learn.draw.art import heads
from hearts_learn.draw.art.heads import Looks
from hearts_learn.draw.art.outline import outline, symmetrical
from hearts_learn.draw.art.paint import (
    DARK_GOLD,
    GOLD,
    INK,
    RED,
    SUIT,
    WHITE,
    beads,
    both_ends,
    disc,
    line,
    placed,
    solid,
    wash,
)
from hearts_learn.draw.art.regalia import held
from hearts_learn.draw.art.symbols import PIPS

# Cool robes for the black suits and warm ones for the red, so that a robe never belies its suit.
_LOOKS = {
    "KS": Looks("#fdb", "#dde", "#889", "#248", "#69d"),
    "QS": Looks("#fed", "#223", "#66a", "#639", "#223"),
    "JS": Looks("#eb9", "#433", "#211", "#248", "#69d"),
    "KH": Looks("#fdb", "#fff", "#999", "#c23", "#812"),
    "QH": Looks("#fdc", "#eb5", "#a72", "#c23", "#f9a"),
    "JH": Looks("#fdb", "#eb5", "#a72", "#c23", "#812"),
    "KD": Looks("#fca", "#b63", "#731", "#e53", "#a22"),
    "QD": Looks("#fdb", "#a42", "#621", "#e53", "#fda"),
    "JD": Looks("#fdb", "#953", "#531", "#e53", "#a22"),
    "KC": Looks("#eb9", "#655", "#322", "#275", "#6b8"),
    "QC": Looks("#eb9", "#532", "#975", "#275", "#adb"),
    "JC": Looks("#fdb", "#c73", "#841", "#275", "#6b8"),
}
_BACKDROPS = {CLUBS: "#e6f1e4", DIAMONDS: "#fdf0d5", HEARTS: "#fde8e4", SPADES: "#e3eaf7"}
_NIGHT, _MOON = "#224", "#fec"
# Each goes on from the right jaw, round the chin, to the first control point of the left jaw.
_BEARDS = {
    SPADES: "14 82Q0 92-9 104C-30 80",
    HEARTS: "22 76Q-4 98-26 82C-42 70",
    DIAMONDS: "14 94L-8 82-26 94C-40 70",
    CLUBS: "26 86Q-6 96-34 84C-42 66",
}
# The picture's field, which steps round the two indices.
_FIELD = outline(
    "M-138-308Q-138-326-120-326L208-326Q226-326 226-308L226 68Q226 86 208 86L156 86Q138 86 138 104L138 308"
    "Q138 326 120 326L-208 326Q-226 326-226 308L-226-68Q-226-86-208-86L-156-86Q-138-86-138-104Z"
)
_ROBE = symmetrical("M0-140L40-136C100-124 128-110 150-70Q186 0 150 70C128 110 100 124 40 136L0 140")
_HEAD_X, _HEAD_Y = 0, -200
_HAND_X, _HAND_Y = 158, -78


def court(card: Card) -> str:
    looks = _LOOKS[card]
    is_night = card == QUEEN_OF_SPADES
    figure = {JACK: _jack, QUEEN: _queen, KING: _king}[card.rank]
    return "".join(
        [
            wash(_NIGHT if is_night else _BACKDROPS[card.suit], _FIELD) + line(_FIELD, DARK_GOLD),
            both_ends(_night_sky()) if is_night else "",
            solid(looks.cloth, _ROBE),
            both_ends(figure(card, looks), placed(_HAND_X, _HAND_Y, held(card), _hand(looks))),
            disc(GOLD, 0, 0, 46) + disc(WHITE, 0, 0, 37) + wash(SUIT, PIPS[card.suit].at(0, 0, 0.48)),
        ]
    )


def _king(card: Card, looks: Looks) -> str:
    ermine = symmetrical("M0-140L44-142Q104-130 130-98C110-62 60-56 34-62L22-30 0-30")
    return "".join(
        [
            line("M-150-30Q-100-4-50-14M50-14Q100-4 150-30", looks.trim, 14),
            beads("M-150-30Q-100-4-50-14M50-14Q100-4 150-30", GOLD, 7, 17),
            solid(WHITE, ermine),
            line(outline("M62-116L64-108M94-106L97-98M74-86L76-78M46-88L47-80").paired(), INK, 6),
            solid(GOLD, symmetrical("M0-130L22-130 16-30 0-30")),
            beads("M0-54L0-110", RED, 11, 18),
            _head(card, heads.king(looks, PIPS[card.suit], _BEARDS[card.suit])),
        ]
    )


def _queen(card: Card, looks: Looks) -> str:
    pip = PIPS[card.suit]
    if card == QUEEN_OF_SPADES:
        head = heads.queen(looks, heads.dark_crown(pip), "#b13")
    else:
        head = heads.queen(looks, heads.tiara(pip, looks.cloth))
    border = outline("M86-120Q76-56 0-20").paired()
    return "".join(
        [
            _head(card, heads.tresses(looks)),
            solid(looks.trim, symmetrical("M0-120L86-120Q76-56 0-20")),
            solid(looks.skin, symmetrical("M0-160L19-160Q14-126 56-120Q44-82 0-76")),
            line(border, GOLD, 15),
            beads(border, looks.cloth, 7, 15),
            beads("M-26-126Q0-84 28-128", GOLD if card == QUEEN_OF_SPADES else WHITE, 9, 10),
            beads(outline("M112-102Q104-40 56-6").paired(), WHITE, 7, 16),
            line(outline("M134-78Q126-30 96 0").paired(), GOLD, 5),
            _head(card, head),
        ]
    )


def _jack(card: Card, looks: Looks) -> str:
    return "".join(
        [
            line(outline("M100-104Q124-60 126-16M122-84Q144-50 148-14").paired(), looks.trim, 10),
            solid(looks.trim, symmetrical("M0-136L74-126Q84-60 70-10L0-10")),
            line(outline("M74-122Q86-60 72-10").paired(), GOLD, 9),
            line(outline("M0-78L60-104M0-52L62-78M0-26L60-52").paired(), GOLD, 4),
            solid(GOLD, "M-168-12L168-12 168 0-168 0Z"),
            solid(looks.skin, "M-20-160L24-170 24-128 0-110-20-128Z"),
            solid(WHITE, outline("M0-116L24-144 60-128 34-92Z").paired()),
            _head(card, heads.jack(looks, PIPS[card.suit], WHITE)),
        ]
    )


def _head(card: Card, drawing: str) -> str:
    return placed(_HEAD_X, _HEAD_Y, drawing, mirrored=card.suit in (CLUBS, HEARTS))


def _hand(looks: Looks) -> str:
    return (
        solid(looks.skin, "M-34 6Q-24-20-4-18L12-18C22-14 22 16 10 18L-18 26Z")
        + line("M2-7L17-7M2 5L17 5", "#a65", 2)
        + solid(WHITE, "M-34-4Q-18 10-12 34L-28 42Q-34 20-48 8Z")
    )


def _night_sky() -> str:
    star = outline("M0-11Q1-1 11 0Q1 1 0 11Q-1 1-11 0Q-1-1 0-11")
    stars = star.at(-112, -298) + star.at(98, -302, 0.8) + star.at(200, -170, 0.9) + star.at(-198, -52)
    return disc(_MOON, 0, -214, 106, edge="none") + wash(GOLD, stars)

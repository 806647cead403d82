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
    "QS": Looks("#fed", "#223", "#66a", "#639", "#a7d"),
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
_ROBE = outline(
    "M0-128Q92-128 120-100C160-60 196-40 226 24L226 40Q162 46 120 100Q92 128 0 128"
    "Q-92 128-120 100C-160 60-196 40-226-24L-226-40Q-162-46-120-100Q-92-128 0-128Z"
)
_HEAD_X, _HEAD_Y, _HEAD_SCALE = 0, -191, 1.08
_HAND_X, _HAND_Y = 152, -84


def court(card: Card) -> str:
    looks = _LOOKS[card]
    is_night = card == QUEEN_OF_SPADES
    figure = {JACK: _jack, QUEEN: _queen, KING: _king}[card.rank]
    return "".join(
        [
            wash(_NIGHT if is_night else _BACKDROPS[card.suit], _FIELD) + line(_FIELD, DARK_GOLD),
            both_ends(_night_sky()) if is_night else "",
            solid(looks.cloth, _ROBE),
            both_ends(figure(card, looks), placed(_HAND_X, _HAND_Y, held(card), _hand(looks)), _sleeve(looks)),
            disc(GOLD, 0, 0, 46) + disc(WHITE, 0, 0, 37) + wash(SUIT, PIPS[card.suit].at(0, 0, 0.48)),
        ]
    )


def _king(card: Card, looks: Looks) -> str:
    ermine = symmetrical("M0-134L44-134Q104-124 128-96C110-58 60-52 34-58L22-30 0-30")
    chain = outline("M128-66Q116-14 44-14").paired()
    return "".join(
        [
            line(chain, looks.trim, 17),
            beads(chain, GOLD, 8, 16),
            solid(WHITE, ermine),
            line(outline("M64-112L66-104M98-102L101-94M76-82L78-74M46-86L47-78").paired(), INK, 6),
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
    border = outline("M84-112Q76-56 0-20").paired()
    return "".join(
        [
            _head(card, heads.tresses(looks)),
            solid(looks.trim, symmetrical("M0-124L46-124 84-116Q76-56 0-20")),
            solid(looks.skin, symmetrical("M0-160L20-160Q12-126 54-120Q44-76 0-70")),
            line(border, GOLD, 15),
            beads(border, looks.cloth, 7, 15),
            beads("M-26-120Q0-78 28-122", looks.cloth, 8, 10),
            beads(outline("M108-94Q104-36 54-10").paired(), WHITE, 7, 16),
            line(outline("M130-74Q128-30 96 0").paired(), GOLD, 5),
            _head(card, head),
        ]
    )


def _jack(card: Card, looks: Looks) -> str:
    return "".join(
        [
            line(outline("M104-92Q118-50 112-14M134-60Q141-40 138-14").paired(), looks.trim, 10),
            solid(looks.trim, symmetrical("M0-128L74-121Q84-60 70-10L0-10")),
            line(outline("M74-118Q86-60 72-14").paired(), GOLD, 9),
            line(outline("M0-78L60-104M0-52L62-78M0-26L60-52").paired(), GOLD, 4),
            solid(GOLD, "M-78-14L78-14 78 0-78 0Z"),
            solid(looks.skin, "M-22-160L22-160 24-124 0-104-24-124Z"),
            solid(WHITE, outline("M0-108L24-136 60-122 34-86Z").paired()),
            _head(card, heads.jack(looks, PIPS[card.suit], WHITE)),
        ]
    )


def _head(card: Card, drawing: str) -> str:
    return placed(_HEAD_X, _HEAD_Y, drawing, mirrored=card.suit in (CLUBS, HEARTS), scale=_HEAD_SCALE)


def _hand(looks: Looks) -> str:
    return solid(looks.skin, "M30 4Q22-20 4-18L-12-18C-22-14-22 16-10 18L14 26Z") + line(
        "M-2-7L-17-7M-2 5L-17 5", "#a65", 2
    )


def _sleeve(looks: Looks) -> str:
    band = outline("M208-54Q196-30 168-26")
    return (
        solid(looks.trim, "M192-78Q216-58 226-30L226 40C180 40 152 10 158-46Z")
        + line(band + band.at(8, 30, 1.04) + outline("M223 12Q212 26 198 30"), GOLD, 6)
        + solid(WHITE, "M184-88Q178-62 152-58L156-42Q190-48 198-76Z")
    )


def _night_sky() -> str:
    star = outline("M0-11Q1-1 11 0Q1 1 0 11Q-1 1-11 0Q-1-1 0-11")
    stars = star.at(-112, -298) + star.at(98, -302, 0.8) + star.at(198, -190) + star.at(204, -112, 0.7)
    return disc(_MOON, 0, -216, 104, edge="none") + wash(GOLD, stars)

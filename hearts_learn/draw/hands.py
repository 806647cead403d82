"""A card, and cards in a fan."""

import math
from collections.abc import Collection, Iterable

from hearts_learn.cards import CLUBS, DIAMONDS, HEARTS, SPADES, Card, Cards
from hearts_learn.draw.markup import Html, aside, block, image, join
from hearts_learn.draw.pack import CORNER, HEIGHT, NAMESPACE, WIDTH, card_svg
from hearts_learn.text import Joined, say

# Black and red in turn, so that neighbouring suits are easy to tell apart.
SUITS_IN_HAND = (CLUBS, DIAMONDS, SPADES, HEARTS)

_MOST_SIDE_BY_SIDE, _MOST_IN_A_FAN, _ROW_OF_A_PACK = 4, 18, 13
_GAP, _FAN_STEP, _FAN_RADIUS = 16, 74, 2600


def in_hand_order(cards: Iterable[Card]) -> Cards:
    return Cards(sorted(cards, key=lambda card: (SUITS_IN_HAND.index(card.suit), card.rank)))


def card_image(card: Card, lang: str, width: int, style: str = "") -> Html:
    return image(card_svg(card), card.name.say(lang), width, style)


def fan(cards: Cards, lang: str, card_width: int = 92, dimmed: Collection[Card] = ()) -> Html:
    """In the order given. More than a hand can hold go in several rows."""
    if not cards:
        return block(aside(say("draw-no-cards", lang)))
    count = 1 if len(cards) <= _MOST_IN_A_FAN else math.ceil(len(cards) / _ROW_OF_A_PACK)
    size = math.ceil(len(cards) / count)
    return join(block(_row(cards[at : at + size], lang, card_width, dimmed)) for at in range(0, len(cards), size))


def _row(cards: Cards, lang: str, card_width: int, dimmed: Collection[Card]) -> Html:
    places = _places(len(cards))
    corners = [place + turn * complex(x, y) for place, turn in places for x in (0, WIDTH) for y in (0, HEIGHT)]
    left, top = math.floor(min(at.real for at in corners)), math.floor(min(at.imag for at in corners))
    width, height = math.ceil(max(at.real for at in corners)) - left, math.ceil(max(at.imag for at in corners)) - top
    faces = "".join(_placed(card, *place, card in dimmed) for card, place in zip(cards, places, strict=True))
    svg = f'<svg xmlns="{NAMESPACE}" viewBox="{left} {top} {width} {height}">{faces}</svg>'
    return image(svg, Joined(card.name for card in cards).say(lang), round(width * card_width / WIDTH))


def _places(count: int) -> list[tuple[complex, complex]]:
    """Each card's top left corner, and its turn as a number of length 1."""
    if count <= _MOST_SIDE_BY_SIDE:
        return [(complex(at * (WIDTH + _GAP)), 1) for at in range(count)]
    angles = [(at - (count - 1) / 2) * _FAN_STEP / _FAN_RADIUS for at in range(count)]
    turns = [complex(math.cos(angle), math.sin(angle)) for angle in angles]
    return [(turn * complex(-WIDTH / 2, -_FAN_RADIUS), turn) for turn in turns]


def _placed(card: Card, place: complex, turn: complex, is_dimmed: bool) -> str:
    size = f'width="{WIDTH}" height="{HEIGHT}"'
    veil = f'<rect {size} rx="{CORNER}" fill="#556" opacity=".36"/>' if is_dimmed else ""
    degrees = math.degrees(math.atan2(turn.imag, turn.real))
    move = f"translate({place.real:.1f} {place.imag:.1f})rotate({degrees:.1f})"
    return f'<g transform="{move}"><svg {size}>{card_svg(card)}</svg>{veil}</g>'

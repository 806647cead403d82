"""The face of each card, and the back."""

from hearts_learn.cards import Card
from hearts_learn.draw.suits import SYMBOLS, suit_colour

_OPEN = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350" direction="ltr"'
_PAPER = '<rect x="1" y="1" width="248" height="348" rx="16" fill="#fffefb" stroke="#9a9ca5" stroke-width="2"/>'


def card_svg(card: str) -> str:
    card = Card(card)
    pip = f'<path d="{SYMBOLS[card.suit]}" transform="translate(%s)scale(%s)"/>'
    index = f'<text x="28" y="58" text-anchor="middle" font-size="52" font-weight="700">{card.label[:-1]}</text>'
    index += pip % ("28 92", 0.75)
    return (
        f'{_OPEN} style="fill:{suit_colour(card.suit)}">{_PAPER}{index}'
        f'<g transform="rotate(180 125 175)">{index}</g>{pip % ("125 175", 2)}</svg>'
    )


def back_svg() -> str:
    return f'{_OPEN}>{_PAPER}<rect x="14" y="14" width="222" height="322" rx="8" fill="#24407a"/></svg>'

"""A card, and a row of cards."""

from collections import Counter
from collections.abc import Iterable
from typing import Any, Self, SupportsIndex

from hearts_learn.cards.spelling import card_codes, suit_code
from hearts_learn.errors import CardError
from hearts_learn.shown import Shown
from hearts_learn.text import Message, current_language, is_right_to_left, quoted

CLUBS, DIAMONDS, HEARTS, SPADES = SUITS = ("C", "D", "H", "S")
SUIT_SYMBOLS = dict(zip(SUITS, "♣♦♥♠", strict=True))
JACK, QUEEN, KING, ACE = 11, 12, 13, 14
_RANK_LETTERS = "23456789TJQKA"

CardsLike = str | Iterable[str | Iterable[str]]


class Card(Shown, str):
    """One of the 52 cards. It is the string of its code, so `card == "QS"` holds; `<` goes by rank, then suit.

    >>> card = hl.Card("queen of spades")
    >>> card, card.rank, card.suit, card.label
    ('QS', 12, 'S', 'Q♠')
    """

    rank: int
    suit: str
    order: int  # its place in PACK: clubs from the two up, then diamonds, hearts and spades

    def __new__(cls, text: object) -> "Card":
        if isinstance(text, str) and text in _BY_CODE:
            return _BY_CODE[text]
        cards = Cards(text)
        if len(cards) != 1:
            raise CardError(Message("cards-not-one-card", text=quoted(str(cards)), count=len(cards)))
        return cards[0]

    @property
    def label(self) -> str:
        """As people see it: Q♠, 10♥."""
        return self[0].replace("T", "10") + SUIT_SYMBOLS[self.suit]

    @property
    def name(self) -> Message:
        """In words: "queen of spades"."""
        return Message("cards-name", rank=Message(f"cards-rank-{self.rank}"), suit=suit_name(self.suit))

    def say(self, lang: str | None = None) -> str:
        """As text in a language: "en" or "fa", or else the current one."""
        return _left_to_right(self.label, lang)

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("a card cannot be changed")

    def __delattr__(self, name: str) -> None:
        raise AttributeError("a card cannot be changed")

    def __reduce__(self) -> tuple[Any, ...]:
        return Card, (str(self),)

    def __lt__(self, other: str) -> bool:
        return _strength(self) < _strength(other)

    def __le__(self, other: str) -> bool:
        return _strength(self) <= _strength(other)

    def __gt__(self, other: str) -> bool:
        return _strength(self) > _strength(other)

    def __ge__(self, other: str) -> bool:
        return _strength(self) >= _strength(other)


class Cards(Shown, tuple[Card, ...]):
    """Cards in a row, made from text as people type it or from any iterable of cards.

    >>> print(hl.Cards("♠AQ4 ♥- ♦10").sorted())
    TD 4S QS AS
    """

    __slots__ = ()

    def __new__(cls, cards: object = ()) -> Self:
        if type(cards) is cls:
            return cards
        if isinstance(cards, str):
            return super().__new__(cls, _read_text(cards))
        return super().__new__(cls, _read_items(cards, may_nest=True))

    def __contains__(self, card: object) -> bool:
        return isinstance(card, str) and super().__contains__(card if type(card) is Card else Card(card))

    def count(self, card: str) -> int:
        """How many copies of a card are here."""
        return super().count(Card(card))

    def index(self, card: str, /, *bounds: SupportsIndex) -> int:
        """Where a card first comes."""
        return super().index(Card(card), *bounds)

    def __str__(self) -> str:
        return " ".join(self)

    def __add__(self, other: Iterable[str]) -> "Cards":  # type: ignore[override]
        return Cards((*self, *Cards(other)))

    def __getitem__(self, at: Any) -> Any:
        found = super().__getitem__(at)
        return Cards(found) if isinstance(at, slice) else found

    def say(self, lang: str | None = None) -> str:
        """As text in a language: "en" or "fa", or else the current one."""
        return _left_to_right(" ".join(card.label for card in self), lang)

    def sorted(self) -> "Cards":
        """By suit, then from the lowest rank up."""
        return Cards(sorted(self, key=lambda card: card.order))

    def of_suit(self, suit: str) -> "Cards":
        """Those of one suit, which may be typed as "S", "♠" or "spades"."""
        code = suit_code(suit) if isinstance(suit, str) else None
        if code is None:
            raise CardError(Message("cards-not-a-suit", text=quoted(suit)))
        return Cards([card for card in self if card.suit == code])

    def unique(self) -> "Cards":
        """With only the first copy of each card."""
        return Cards(list(dict.fromkeys(self)))

    def without(self, cards: CardsLike) -> "Cards":
        """Less one copy for each of these; those that are not here are passed over."""
        left = list(self)
        for card in Cards(cards):
            if card in left:
                left.remove(card)
        return tuple.__new__(Cards, left)


def read_cards(cards: object, packs: int = 1) -> Cards:
    """Cards from input, of which none may come more often than the packs hold it."""
    found = Cards(cards)
    for card, times in Counter(found).items():
        if times > packs:
            raise CardError(Message("cards-too-often", card=card, code=quoted(card), times=times, packs=packs))
    return found


def suit_name(suit: str) -> Message:
    return Message(f"cards-suit-{suit}")


def _read_items(items: Any, may_nest: bool) -> list[Card]:
    """An item may itself be a row of cards, as in a list of tricks."""
    try:
        each = None if isinstance(items, bytes | bytearray | dict) else iter(items)
    except TypeError:
        each = None
    if each is None:
        raise CardError(Message("cards-not-a-card", text=quoted(items)))
    found: list[Card] = []
    for item in each:
        if type(item) is Card:
            found.append(item)
        elif isinstance(item, str):
            found += _read_text(item)
        elif may_nest:
            found += _read_items(item, may_nest=False)
        else:
            raise CardError(Message("cards-not-a-card", text=quoted(item)))
    return found


def _read_text(text: str) -> list[Card]:
    words = text.split()
    return [_BY_CODE[code] for code in (words if all(word in _BY_CODE for word in words) else card_codes(text))]


def _strength(text: str) -> tuple[int, str]:
    card = Card(text)
    return card.rank, card.suit


def _left_to_right(text: str, lang: str | None) -> str:
    return f"\u2066{text}\u2069" if is_right_to_left(lang or current_language()) else text


def _make(order: int) -> Card:
    suit, step = divmod(order, len(_RANK_LETTERS))
    card = str.__new__(Card, _RANK_LETTERS[step] + SUITS[suit])
    vars(card).update(rank=step + 2, suit=SUITS[suit], order=order)
    return card


PACK = Cards([_make(order) for order in range(len(SUITS) * len(_RANK_LETTERS))])
_BY_CODE = {str(card): card for card in PACK}
QUEEN_OF_SPADES = Card("QS")

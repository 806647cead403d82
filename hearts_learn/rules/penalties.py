"""What each card costs."""

from collections.abc import Iterator, Mapping

from hearts_learn.cards import HEARTS, PACK, Card


class Penalties(Mapping[Card, int]):
    """A frozen table of the penalty cards and their points."""

    def __init__(self, points: Mapping[str, int]) -> None:
        self._points = {card: points[card] for card in PACK if points.get(card)}

    def __getitem__(self, card: Card) -> int:
        return self._points[card if type(card) is Card else Card(card)]

    def __iter__(self) -> Iterator[Card]:
        return iter(self._points)

    def __len__(self) -> int:
        return len(self._points)

    def __hash__(self) -> int:
        return hash(tuple(self._points.items()))

    def __repr__(self) -> str:
        return repr(self._points)


def _table(hearts_from_two_to_ace: list[int], **others: int) -> Penalties:
    points: dict[str, int] = dict(zip(PACK.of_suit(HEARTS), hearts_from_two_to_ace, strict=True))
    return Penalties(points | others)


_ONE_EACH = [1] * len(PACK.of_suit(HEARTS))
_FACE_VALUES = list(range(2, 11))

TABLES = {
    "standard": _table(_ONE_EACH, QS=13),
    "spot": _table([*_FACE_VALUES, 11, 12, 13, 14], QS=25),
    "spot-pictures": _table([*_FACE_VALUES, 10, 10, 10, 15], QS=25),
    "black-maria": _table(_ONE_EACH, QS=13, KS=10, AS=7),
    "dirty-nasty": _table(_ONE_EACH, QH=13, QS=26, QD=13, QC=13),
    "gong-zhu": _table([0, 0, 0, 10, 10, 10, 10, 10, 10, 20, 30, 40, 50], QS=100),
}

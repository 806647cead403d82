"""Finding a place for every unseen card, by moving earlier ones aside where it must."""

from collections.abc import Sequence

from hearts_learn.cards import Cards
from hearts_learn.rules.clues import Unseen


def place_cards(unseen: Sequence[Unseen], room: dict[int, int]) -> tuple[dict[int, Cards], Cards]:
    """The cards in each place; and, if there is no way, some that together are too many for their places."""
    filled: dict[int, list[Unseen]] = {place: [] for place in room}

    def settle(item: Unseen, tried: set[int]) -> bool:
        for place in item.places:
            if place in tried:
                continue
            tried.add(place)
            if len(filled[place]) < room[place]:
                filled[place].append(item)
                return True
            for at, other in enumerate(filled[place]):
                if settle(other, tried):
                    filled[place][at] = item
                    return True
        return False

    for item in unseen:
        tried: set[int] = set()
        if not settle(item, tried):
            return {}, Cards([item.card, *(other.card for place in tried for other in filled[place])]).sorted()
    return {place: Cards([item.card for item in items]) for place, items in filled.items()}, Cards()

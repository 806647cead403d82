"""A shuffle that gives the same order on every machine and in every release."""

from hashlib import sha256

from hearts_learn.cards import Cards


def shuffled(cards: Cards, key: str) -> Cards:
    """Places are ranked by their SHA-256 under the key, since `random` does not promise to stay the same."""
    places = sorted(range(len(cards)), key=lambda place: sha256(f"{key}/{place}".encode()).digest())
    in_order = cards.sorted()
    return Cards([in_order[place] for place in places])

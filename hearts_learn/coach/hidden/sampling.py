"""Many ways to place the unseen cards, weighted so that every way that fits the clues counts alike."""

from dataclasses import dataclass

import numpy as np

from hearts_learn.cards import Cards
from hearts_learn.coach.playout.masks import BIT, PLACE, Array, add, count, joined, mask_of, set_of
from hearts_learn.rules.clues import FACE_DOWN, UNKNOWN_TRICKS, Clues
from hearts_learn.rules.placing import place_cards

_PLACED_ONE_BY_ONE = 32


@dataclass(frozen=True)
class Sample:
    """Whole deals as they stand now, with the cards that the seat sees."""

    hands: Array  # (copies, holders, deals)
    face_down: Array  # (copies, deals)
    gone: Array  # (copies, deals): in the tricks that a typed position leaves out
    weights: Array
    guessed: Array | float = 1.0  # how much of each deal's weight is a guess at how well it explains the play

    def __len__(self) -> int:
        return len(self.weights)


def sample(clues: Clues, size: int, rng: np.random.Generator) -> Sample:
    """At most `size` deals, all different, and at least one."""
    sets, weights = _draw(clues, size, rng)
    if not weights.any():
        sets, weights = _place_one_by_one(clues, rng)
    return completed(clues, sets, weights)


def completed(clues: Clues, sets: Array, weights: Array) -> Sample:
    """From the unseen cards alone, as (copies, places with room, deals)."""
    kept = np.flatnonzero(weights)
    sets, weights = _distinct(sets.take(kept, axis=-1), weights.take(kept))
    drawn = dict(zip(clues.room, sets.swapaxes(0, 1), strict=True))
    known = clues.shown | {FACE_DOWN: clues.face_down, UNKNOWN_TRICKS: clues.board.gone}

    def cards_at(place: int) -> Array:
        seen = np.repeat(set_of(known.get(place, Cards()), clues.rules.packs)[:, None], len(weights), axis=1)
        return joined(seen, drawn[place]) if place in drawn else seen

    hands, face_down = np.stack(list(map(cards_at, range(clues.rules.holders))), axis=1), cards_at(FACE_DOWN)
    if (fits := _fits_the_exchange(clues, hands, face_down)).any():
        weights = weights * fits
    kept = np.flatnonzero(weights)
    return Sample(hands[..., kept], face_down[:, kept], cards_at(UNKNOWN_TRICKS)[:, kept], weights[kept])


def _draw(clues: Clues, size: int, rng: np.random.Generator) -> tuple[Array, Array]:
    """Card by card, those with the fewest places first. A deal that runs out of room weighs nothing."""
    index = {place: at for at, place in enumerate(clues.room)}
    unseen = sorted(clues.unseen, key=lambda item: len(item.places))
    room = np.repeat(np.array(list(clues.room.values()), np.float32)[:, None], size, axis=1)
    suitors = [sum(place in item.places for item in unseen) for place in clues.room]
    sets, weights = np.zeros((clues.rules.packs, len(index), size), np.uint64), np.ones(size)
    for item, luck in zip(unseen, rng.random((len(unseen), size), np.float32), strict=True):
        rows = [index[place] for place in item.places]
        free = room[rows]
        # A place is as likely as the share of its remaining cards that it must take, and sure if it needs them all.
        appeal = free / np.array([suitors[row] for row in rows], np.float32)[:, None]
        is_needy = appeal >= 1
        appeal *= is_needy | ~is_needy.any(axis=0)
        total = appeal.sum(axis=0)
        left, is_placed, ways = luck * total, total == 0, np.zeros(size, np.float32)
        for at, row in enumerate(rows):
            left -= appeal[at]
            goes_here = ~is_placed & (left < 0)
            is_placed |= goes_here
            add(sets[:, row], BIT[PLACE[item.card]] * goes_here)
            room[row] -= goes_here
            ways += goes_here * np.float32(suitors[row])
            suitors[row] -= 1
        # One over the chance of the draw, times the free slots, whose product is the same for every whole deal.
        weights *= ways * total
    return sets, weights


def _place_one_by_one(clues: Clues, rng: np.random.Generator) -> tuple[Array, Array]:
    """Slow and not quite even, but it cannot fail."""
    deals = []
    for _ in range(_PLACED_ONE_BY_ONE):
        unseen = [clues.unseen[at] for at in rng.permutation(len(clues.unseen))]
        shuffled = [item._replace(places=tuple(rng.permutation(item.places).tolist())) for item in unseen]
        placed, _ = place_cards(shuffled, clues.room)
        deals.append([set_of(placed[place], clues.rules.packs) for place in clues.room])
    return np.array(deals, np.uint64).T, np.ones(len(deals))


def _distinct(sets: Array, weights: Array) -> tuple[Array, Array]:
    """Late in a deal the same few ways come again and again. Each is kept once, with their weight."""
    keys = np.zeros(len(weights), np.uint64)
    for masks in sets.reshape(-1, len(weights)):
        keys = (keys ^ keys >> np.uint64(29)) * np.uint64(0x9E3779B97F4A7C15) + masks
    _, first, same = np.unique(keys, return_index=True, return_inverse=True)
    return sets.take(first, axis=-1), np.bincount(same, weights / weights.max())


def _fits_the_exchange(clues: Clues, hands: Array, face_down: Array) -> Array:
    """Whoever exchanged the kitty can hold no more cards that they lacked before than the kitty had."""
    holder = clues.exchanger
    if holder is None or holder in clues.shown:
        return np.ones(hands.shape[-1], bool)
    lacked = {card for sign in clues.signs(holder) if sign.step < clues.exchange_step for card in sign.lacked}
    played_since = sum(card in lacked for card, step in clues.held(holder) if step >= clues.exchange_step)
    held = (count(hands[:, holder] & mask_of(lacked)) + count(face_down & mask_of(lacked))).sum(axis=0)
    return held + played_since <= clues.rules.kitty_size

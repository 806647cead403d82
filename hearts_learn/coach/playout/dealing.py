"""From dealt hands to the first lead: passes change hands, and a leader is found."""

import numpy as np

from hearts_learn.coach.playout.deals import ALL_CLUBS, ALL_SPADES, Deals
from hearts_learn.coach.playout.game import Game
from hearts_learn.coach.playout.masks import BIT, PLACE, Array, add, lowest, mask_of, remove
from hearts_learn.coach.playout.policy import Policy
from hearts_learn.rules.passing import receiver


def usual_passes(policy: Policy, game: Game, hands: Array, offsets: tuple[int, ...]) -> Array:
    """(cards, seats, deals) bits: what the policy passes from each seat. No offsets means a mix."""
    rules = game.rules
    flat = hands[:, : rules.players].reshape(rules.packs, -1)
    unplayed = np.full(flat.shape[1], mask_of(rules.pack))
    given = policy.cards_to_give(game, flat, unplayed, offsets or (0,) * rules.pass_size, rules.unpassable)
    return given.reshape(rules.pass_size, rules.players, -1)


def hand_over(hands: Array, passes: Array, offsets: tuple[int, ...], declined: tuple[int, ...] = ()) -> None:
    players = passes.shape[1]
    for seat in set(range(players)) - set(declined):
        for bits in passes[:, seat]:
            remove(hands[:, seat], bits)
    for seat in set(range(players)) - set(declined):
        for bits, offset in zip(passes[:, seat], offsets, strict=True):
            add(hands[:, receiver(seat, offset, players, declined)], bits)


def mix(game: Game, hands: Array, kitty: Array, passes: Array, order: Array) -> None:
    """`order` shuffles the pool of each deal; its shape is (`pool_size`, deals)."""
    size, players, _ = passes.shape
    pool = list(passes.reshape(size * players, -1))
    for bits in passes:
        remove(hands[:, :players], bits)
    while len(pool) < len(order):
        pool.append(lowest(kitty[0]))
        remove(kitty, pool[-1])
    for nth, bits in enumerate(np.take_along_axis(np.array(pool), order, axis=0)):
        add(hands[:, nth // size] if nth < size * players else kitty, bits)


def pool_size(game: Game) -> int:
    rules = game.rules
    return rules.pass_size * rules.players + rules.kitty_size * rules.mix_kitty


def at_first_lead(game: Game, hands: Array, kitty: Array, dealer: int) -> Deals:
    """A view does not say who took Q♠ in the deal before, so that opening goes by the lowest spade."""
    rules = game.rules
    left = (dealer + 1) % rules.players
    if rules.opening == "dealers_left":
        return Deals(game, hands, kitty, np.full(hands.shape[-1], left))
    holders = game.order[: game.order.shape[1], left]
    in_suit = hands[0, holders] & (ALL_CLUBS if rules.opening == "lowest_club" else ALL_SPADES)
    first_holder = (in_suit & lowest(np.bitwise_or.reduce(in_suit)) != 0).argmax(axis=0)
    return Deals(game, hands, kitty, holders[first_holder])


def shuffled_deals(game: Game, size: int, rng: np.random.Generator) -> tuple[Array, Array]:
    """Hands and kitties, with nothing known."""
    rules = game.rules
    bits = BIT[[PLACE[card] for card in rules.pack]]
    pack = rng.permuted(np.repeat(bits[None], size, axis=0), axis=1).T
    hands, kitty = np.zeros((rules.packs, rules.holders, size), np.uint64), np.zeros((rules.packs, size), np.uint64)
    dealt = rules.cards_each * rules.holders
    for round_of_cards in pack[:dealt].reshape(rules.cards_each, rules.holders, size):
        add(hands, round_of_cards)
    for card in pack[dealt:]:
        add(kitty, card)
    return hands, kitty

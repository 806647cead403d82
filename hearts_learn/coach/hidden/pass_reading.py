"""What a pass says about the other hands: whoever gives away Q♣ J♣ is seldom left with A♣, or with many clubs."""

import numpy as np

from hearts_learn.coach.hidden.hand_traits import TRAITS, bits_of, likings_by
from hearts_learn.coach.playout.game import Game, game_of
from hearts_learn.coach.playout.masks import Array, mask_of
from hearts_learn.coach.playout.policy import policy_for
from hearts_learn.rules.clues import Clues

NETWORK = "pass-reading"


def by_the_pass(clues: Clues) -> Array:
    """(places with room, traits) likings for the hands at the first lead. It takes a whole pass from one player."""
    view, board, game, players = clues.view, clues.board, game_of(clues.rules), clues.rules.players
    is_whole = len(view.passed) == len(view.received) == clues.rules.pass_size
    if not is_whole or len(set(board.pass_offsets)) != 1 or board.declined:
        return np.zeros((len(clues.room), TRAITS), np.float32)
    hand = [card for card, _ in clues.held(view.seat)]
    masks = (np.array([mask_of(cards)]) for cards in (hand, view.passed, view.received))
    known = pass_inputs(game, board.pass_offsets[0], *masks)[:, 0]
    by_seat = likings_by(policy_for(game).networks[NETWORK], known)
    return np.array([by_seat[(place - view.seat) % players - 1] * (0 <= place < players) for place in clues.room])


def pass_inputs(game: Game, offset: int, hand: Array, passed: Array, received: Array) -> Array:
    """(other seats, deals, inputs): what one seat knows after the pass, for each seat in turn from its left."""
    players, rows = game.rules.players, []
    for on in range(1, players):
        takes, gives = on == offset, on == players - offset
        facts = [1, takes, gives, offset == 1, offset == players - 1, on == 1, players - 4, game.rules.pass_size - 3]
        terms = np.tile([*facts, *(game.worth / 13)], (len(hand), 1))
        cards = map(bits_of, (passed * takes, received * gives, hand & ~received))
        rows.append(np.concatenate([terms, *cards], axis=1, dtype=np.float32))
    return np.array(rows)

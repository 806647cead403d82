"""A quick guess at what the play says about each hand, in Classic and its close relatives.

It steers the draw towards deals that will explain the play. Replaying them then weighs what the guess got wrong.
"""

import numpy as np

from hearts_learn.coach.hidden.hand_traits import TRAITS, bits_of, likings_by
from hearts_learn.coach.playout.deals import QUEEN
from hearts_learn.coach.playout.game import game_of
from hearts_learn.coach.playout.masks import BIT, NO_CARD, PLACE, SUIT_OF, Array
from hearts_learn.coach.playout.policy import policy_for
from hearts_learn.rules.clues import Clues

NETWORK = "play-reading"
_SEATS = 4


def by_the_play(clues: Clues) -> Array:
    """(places with room, traits) likings for the hands as they are now."""
    game = game_of(clues.rules, clues.board.charged)
    if not game.is_plain or not clues.plays:
        return np.zeros((len(clues.room), TRAITS), np.float32)
    places, seats = np.array([(PLACE[play.card], play.holder) for play in clues.plays]).T[..., None]
    return likings_by(policy_for(game).networks[NETWORK], play_inputs(places, seats)[list(clues.room), 0])


def play_inputs(places: Array, seats: Array) -> Array:
    """(seats, deals, inputs), from each card played and its player as (plays, deals): who played what, and how."""
    padding, by_trick = ((0, -len(places) % _SEATS), (0, 0)), (-1, _SEATS, places.shape[1])
    places = np.pad(places, padding, constant_values=NO_CARD).reshape(by_trick)
    seats, cards = np.pad(seats, padding, constant_values=-1).reshape(by_trick), BIT.take(places)
    turn, is_first = np.arange(_SEATS)[:, None], np.arange(len(cards))[:, None, None] == 0
    following = cards & SUIT_OF.take(places[:, :1])
    winning = np.maximum.accumulate(following, axis=1)
    queen_is_gone = np.maximum.accumulate((cards == QUEEN).reshape(-1, cards.shape[2])).reshape(by_trick)
    follows = (following != 0) & (turn > 0)
    ducks, covers = (follows & ~is_first & outcome for outcome in (following < winning, following == winning))
    ways = [follows & is_first, ducks, covers & (turn < _SEATS - 1), covers & (turn == _SEATS - 1)]
    ways += [way & (queen_is_gone == is_gone) for way in (turn == 0, following == 0) for is_gone in (False, True)]
    kinds = np.array([*(cards * way for way in ways), winning * ducks])
    own = [np.bitwise_or.reduce(kinds * (seats == seat), axis=(1, 2)) for seat in range(_SEATS)]
    played = np.bitwise_or.reduce(cards, axis=(0, 1))
    return np.array([np.concatenate(bits_of(np.array([*sets, played])), axis=1) for sets in own], np.float32)

"""Deals drawn as often as the pass and the play make them likely, where the hands can be read."""

from dataclasses import replace

import numpy as np

from hearts_learn.cards import SUITS
from hearts_learn.coach.hidden.by_odds import PLACES, SuitOdds, draw_by_odds
from hearts_learn.coach.hidden.hand_traits import for_lengths, for_the_queen, hand_traits
from hearts_learn.coach.hidden.pass_reading import by_the_pass
from hearts_learn.coach.hidden.play_reading import by_the_play
from hearts_learn.coach.hidden.sampling import Sample, completed, sample
from hearts_learn.coach.playout.masks import PLACE, Array, count, lanes, mask_of
from hearts_learn.rules.clues import Clues

_BELIEF = 0.85  # `expert`'s hands are found best at 1, and `steady`'s at about 0.7


def likely_sample(clues: Clues, size: int, rng: np.random.Generator) -> Sample:
    """Like `sample`, which it falls back on."""
    is_traced = clues.rules.packs == 1 and not clues.board.unknown_rounds and clues.exchanger is None
    if not is_traced or not 1 < len(clues.room) <= PLACES:
        return sample(clues, size, rng)
    at_first, now, places = _BELIEF * by_the_pass(clues), _BELIEF * by_the_play(clues), list(clues.room)
    played = np.array([mask_of(play.card for play in clues.plays if play.holder == place) for place in places])
    suits = [_suit_odds(clues, lane, at_first, now, played) for lane in range(len(SUITS))]
    sets = draw_by_odds(suits, [*clues.room.values(), 0][:PLACES], size, rng)
    if sets is None:
        return sample(clues, size, rng)
    sets = sets[: len(places)]
    undrawn = for_the_queen(at_first, sets | played[:, None]) + for_the_queen(now, sets)
    drawn = completed(clues, sets[None], np.exp(undrawn, dtype=np.float64))
    if not now.any():
        return drawn
    guessed = np.einsum("hdt,ht->d", hand_traits(drawn.hands[0, places]), now)
    return replace(drawn, guessed=np.exp(guessed - guessed.max(), dtype=np.float64))


def _suit_odds(clues: Clues, lane: int, at_first: Array, now: Array, played: Array) -> SuitOdds:
    unseen = [item for item in clues.unseen if item.card.suit == SUITS[lane]]
    cards, lengths = np.array([PLACE[item.card] for item in unseen], np.intp), np.arange(len(unseen) + 1)
    by_card, by_length = np.zeros((len(cards), PLACES)), np.ones((PLACES, len(lengths)))
    for at, (place, gone) in enumerate(zip(clues.room, count(lanes(played))[:, lane], strict=True)):
        by_card[:, at] = np.exp(at_first[at, cards] + now[at, cards]) * [place in item.places for item in unseen]
        by_length[at] = np.exp(for_lengths(at_first[at], lane, lengths + gone) + for_lengths(now[at], lane, lengths))
    return SuitOdds(cards, by_card, by_length)

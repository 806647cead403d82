"""The strong bot: the playouts' networks, deciding straight from the view.

They know nothing of the scoreboard, little of a moon near its end, and now and then misplace the queen. Where one of
those is at stake and the rules of thumb want another card, a very small search settles it. Calls, bids, charges and the
shooter's choice have no network, and are made as `steady` makes them.
"""

import numpy as np

from hearts_learn.cards import Card, Cards
from hearts_learn.coach.hidden.sampling import sample
from hearts_learn.coach.hidden.weighted_deals import weighted_deals
from hearts_learn.coach.playout.game import game_of
from hearts_learn.coach.playout.masks import CARD_AT, mask_of, place_of, set_of
from hearts_learn.coach.playout.policy import policy_for
from hearts_learn.coach.rules_of_thumb.steady import steady
from hearts_learn.coach.rules_of_thumb.steady_play import has_high_stakes, steady_card
from hearts_learn.coach.search import search
from hearts_learn.coach.situation import Situation
from hearts_learn.rules import Action, View
from hearts_learn.rules.clues import Clues

_EFFORT = 0.15


def strong(view: View, seed: int) -> Action:
    match view.phase:
        case "play":
            return view.legal[0] if len(view.legal) == 1 else _card(view, seed)
        case "pass":
            offsets = view.board.pass_offsets or (0,) * view.rules.pass_size
            return _to_give(view, view.rules.pack, offsets, view.rules.unpassable)
        case "discard":
            return _to_give(view, view.rules.pack.without(view.board.played), (0,) * view.rules.kitty_size).sorted()
    return steady(view)


def _card(view: View, seed: int) -> Action:
    here = Situation(view)
    by_network, by_rule = _by_network(view), steady_card(here)
    if by_network != by_rule and (here.is_heavy(by_network) or here.is_heavy(by_rule) or has_high_stakes(here)):
        return search(view, seed, _EFFORT, only=[by_rule, by_network])[0].action
    return by_network


def _by_network(view: View) -> Card:
    """A network reads only the mover's hand and the table, so any one way to fill in the other hands will do."""
    clues = Clues(view)
    deals = weighted_deals(clues, sample(clues, 1, np.random.default_rng(0))).deals
    return CARD_AT[int(policy_for(deals.game).next_cards(deals)[0])]


def _to_give(view: View, unplayed: Cards, offsets: tuple[int, ...], barred: str = "") -> Cards:
    game = game_of(view.rules, view.charged, view.board.declarer)
    hand = set_of(view.cards_to_choose_from, view.rules.packs)[:, None]
    given = policy_for(game).cards_to_give(game, hand, np.array([mask_of(unplayed)]), offsets, barred)
    return Cards([CARD_AT[place] for place in place_of(given[:, 0]).tolist()])

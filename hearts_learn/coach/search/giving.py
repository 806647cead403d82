"""Trials of the cards to give away: a pass, or the discard after taking the kitty."""

from collections.abc import Hashable
from functools import cached_property

import numpy as np

from hearts_learn.cards import Card, Cards
from hearts_learn.coach.options import by_destination
from hearts_learn.coach.playout.dealing import hand_over, mix, usual_passes
from hearts_learn.coach.playout.features import choice_to_pass
from hearts_learn.coach.playout.game import Game
from hearts_learn.coach.playout.masks import BIT, CARD_AT, PLACE, Array, mask_of
from hearts_learn.coach.playout.policy import policy_for
from hearts_learn.coach.search.before_play import BeforePlayTrial
from hearts_learn.coach.search.in_play import InPlayTrial
from hearts_learn.coach.search.measures import Measures, measure
from hearts_learn.rules import Action

SHORTLIST = 14


class PassTrial(BeforePlayTrial):
    rounds = ((0.4, 6), (0.3, 3), (0.3, 0))
    cards_played = 370_000

    def shortlist(self) -> list[Action]:
        offsets = self.board.pass_offsets or (0,) * self.rules.pass_size
        passes = promising(self.game, self.view.hand, self.rules.pack, offsets, self.rules.unpassable)
        return [*passes, *([Cards()] if self.board.may_decline else [])]

    def kind(self, action: Action) -> Hashable:
        return by_destination(Cards(action), self.board.pass_offsets)

    @cached_property
    def _usual(self) -> Array:
        return usual_passes(policy_for(self.game), self.game, self.sample.hands, self.board.pass_offsets)

    def play_out(self, actions: list[Action], rows: Array) -> Measures:
        order = self.mixing_order(len(rows))
        hands, kitties = zip(*(self.after(Cards(action), rows, order) for action in actions), strict=True)
        return measure(self.view, self.played(self.game, np.concatenate(hands, -1), np.concatenate(kitties, -1)))

    def after(self, cards: Cards, rows: Array, order: Array) -> tuple[Array, Array]:
        (hands, kitty), passes = self.cards(rows), self._usual.take(rows, axis=-1)
        for nth, card in enumerate(cards):
            passes[nth, self.view.seat] = BIT[PLACE[card]]
        if self.board.is_mix:
            mix(self.game, hands, kitty, passes, order)
        else:
            hand_over(hands, passes, self.board.pass_offsets, declined=() if cards else (self.view.seat,))
        return hands, kitty


class DiscardTrial(InPlayTrial):
    rounds = PassTrial.rounds

    def prepare(self) -> None:
        super().prepare()
        self.playouts *= 3

    def shortlist(self) -> list[Action]:
        unplayed = self.rules.pack.without(self.board.played)
        return [*promising(self.deals.game, self.view.cards_to_choose_from, unplayed, (0,) * self.rules.kitty_size)]

    def play_out(self, actions: list[Action], rows: Array) -> Measures:
        deals = self.deals.select(np.tile(rows, len(actions)))
        for places in np.array([[PLACE[card] for card in Cards(action)] for action in actions]).T:
            deals.discard(np.repeat(BIT[places], len(rows)))
        self.policy.finish(deals)
        return measure(self.view, deals)


def promising(game: Game, hand: Cards, unplayed: Cards, offsets: tuple[int, ...], barred: str = "") -> list[Cards]:
    """The sets that the policy likes best, card by card, keeping several alive at each."""
    beam: list[tuple[float, Cards]] = [(0.0, Cards())]
    for nth, offset in enumerate(offsets):
        hands = np.array([mask_of(hand.without(given)) for _, given in beam])
        left = np.full(len(beam), mask_of(unplayed))
        choice = choice_to_pass(game, np.arange(len(beam)), hands, left, len(offsets) - nth, offset, barred)
        scores, longer = policy_for(game).scores(choice).T.tolist(), []
        for (regret, given), places, row in zip(beam, choice.places.T.tolist(), scores, strict=True):
            liking: dict[Card, float] = {
                CARD_AT[at]: score for at, score in zip(places, row, strict=True) if at in CARD_AT
            }
            longer += [(regret + max(liking.values()) - score, Cards([*given, card])) for card, score in liking.items()]
        distinct: dict[Hashable, tuple[float, Cards]] = {}
        for regret, given in sorted(longer, key=lambda each: each[0]):
            distinct.setdefault(by_destination(given, offsets), (regret, given))
        beam = list(distinct.values())[: 2 * SHORTLIST]
    return [given if len(set(offsets)) > 1 else given.sorted() for _, given in beam[:SHORTLIST]]

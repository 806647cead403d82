"""A position with the coach's advice, and the playouts' figures that a "probably" has to rest on."""

from hearts_learn.cards import Card, Cards
from tests.coach.claims.table import Table

LIKELY, SELDOM, MAY_WELL = 0.5, 0.25, 0.15
LOW = 0.5  # a card that beats more of its suit than this is not called low
REALLY_LOW = 0.25
NOISE = 0.1  # between two chances from a small sample


class Case(Table):
    """`earlier` is the case at the seat's turn before, and `chosen` the action that is being found fault with."""

    def __init__(self, advice, deal=None, earlier=None):
        super().__init__(advice.view, deal)
        self.advice, self.best, self.earlier, self.chosen = advice, advice.best, earlier, None
        self.actions = [option.action for option in advice.groups]

    def option(self, action):
        return self.advice.option(action)

    def figures(self, action):
        return self.option(action).evidence

    def is_best(self, action):
        return sorted(action) == sorted(self.best) if isinstance(action, Cards) else action == self.best

    def gain(self, measure, other):
        """How much likelier the coach's choice makes this."""
        return getattr(self.figures(self.best), measure) - getattr(self.figures(other), measure)

    def more_for(self, seat, other):
        return self.figures(self.best).points_by_seat[seat] - self.figures(other).points_by_seat[seat]

    def takes(self, card):
        """The chance that the side takes this trick."""
        return self.figures(card).takes_trick

    def wins(self, card):
        """The chance that the seat itself does."""
        return self.takes(card) if self.partner is None else self.trace(card).chance_to_win_now(self.seat)

    def price(self, card):
        """What this trick can be expected to cost."""
        return self.figures(card).trick_points

    def is_cheap(self, card):
        return self.price(card) * self.scale <= 2.5

    def costs_about(self, card, points):
        return abs(self.price(card) - points) <= 0.51

    def trace(self, action):
        if isinstance(action, Card):  # equal cards share their playouts
            action = next(each.action for each in self.advice.groups if action in (each.action, *each.equals))
        return self.advice._tracer.trace(action)

    def fate(self, card, after):
        return self.trace(after).fate(card)

    def pays_with(self, card, prey, after):
        """The chance that the card later wins a trick as dear as the prey."""
        return self.trace(after).chance_to_pay_with(card, self.cost(prey) * self.scale)

    def pays_now(self, prey, after):
        return self.trace(after).chance_to_pay_now(self.cost(prey) * self.scale)

    def is_exit(self, card):
        return card in self.view.hand and self.advice._tracer.chance_to_lose(card) >= LIKELY

    def left_by(self, action):
        return self.hand.without(action)

    @property
    def kept(self):
        return self.left_by(self.best)

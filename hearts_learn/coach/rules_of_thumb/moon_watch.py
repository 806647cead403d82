"""What a card does about a moon: another side's, which is worth some points to stop, or one's own, to be finished."""

from functools import cached_property
from math import prod

from hearts_learn.cards import SUITS, Card
from hearts_learn.coach.situation import Situation
from hearts_learn.rules import Play
from hearts_learn.rules.scoring import match_winners, moon_cards, moon_value

# In points of a pack worth 26.
_WORTH_OF_A_STOP = 16.0
_WORTH_OF_A_MOON = 26.0
# How far a side has come, as the mean of its shares of the moon's points and of its cards.
_HARMLESS, _NEARLY_HOME = 0.27, 0.8
# The share of the tricks won: by a player who is only unlucky, and by one who means it.
_UNLUCKY, _EAGER = 0.35, 0.85
_HEAD_START = 0.18  # how much sooner an eager player is feared
_SHOOTER_HOLDS_A_HIGHER_CARD = 0.7
# The chance that a moon outlasts each card of the shooter's that can be beaten: a plain one, and one that it needs.
_PAST_A_LOSER, _PAST_A_NEEDED_LOSER = 0.5, 0.2


class MoonWatch:
    """For a deal in which one side, `here.lone_taker`'s, has every point so far."""

    def __init__(self, here: Situation, shooter: int) -> None:
        self.here, self.shooters = here, here.rules.scorer(shooter)
        self.is_ours = here.is_ours(shooter)
        self._all = moon_cards(here.rules)
        self._needed = set(self._all)
        self._left = self._all.without([card for pile in here.view.piles for card in pile] + [*here.on_table])
        self._is_on_table = not self._needed.isdisjoint(here.on_table)

    @cached_property
    def threat(self) -> float:
        """Roughly the chance of the moon, if this seat does nothing about it."""
        if self.is_ours:
            return self._chance_to_finish(None)
        here, points = self.here, self.here.rules.points
        whole = sum(points.get(card, 0) for card in self._all)
        points_left = sum(points.get(card, 0) for card in self._left) / max(whole, 1)
        progress = 1 - (points_left + len(self._left) / len(self._all)) / 2
        tricks = here.view.tricks
        won = sum(trick.taker in self.shooters for trick in tricks) / max(len(tricks), 1)
        eagerness = _ramp(won, _UNLUCKY, _EAGER)
        nearness = _ramp(progress, _HARMLESS - _HEAD_START * eagerness, _NEARLY_HOME)
        return nearness * max(nearness**2, 0.3 + 0.7 * eagerness)

    def cost(self, card: Card, best: Play, takers: dict[int, float]) -> float:
        """`best` is the play that is winning once this card is down."""
        has_points = self._is_on_table or card in self._needed
        if self.is_ours:
            wins = sum(takers.get(seat, 0.0) for seat in self.shooters)
            return -_WORTH_OF_A_MOON * (wins + (1 - wins) * (0.0 if has_points else 0.4)) * self._chance_to_finish(card)
        if not self.threat:
            return 0.0
        taken = self._chance_shooter_takes(best, takers)
        gains_lead = (1 - taken) * takers.get(self.here.view.seat, 0.0)
        outlasts = (taken if has_points else 1.0) * (1 - self._chance_to_stop_later(card, gains_lead))
        return self._worth_of_a_stop * self.threat * outlasts

    @cached_property
    def _worth_of_a_stop(self) -> float:
        here, rules = self.here, self.here.rules
        if rules.moon == "wins":
            return 2 * _WORTH_OF_A_STOP
        value, board = moon_value(rules, here.view.charged), here.view.board
        added = [total + value * (seat not in self.shooters) for seat, total in enumerate(board.totals)]
        winners = () if rules.moon in ("subtract", "reverse") else match_winners(rules, added, board.deals_left)
        if here.view.seat in winners and rules.moon == "add":
            return 0.0
        is_fatal = bool(winners) and here.view.seat not in winners
        return _WORTH_OF_A_STOP * value * here.scale / _WORTH_OF_A_MOON * (2 if is_fatal else 1)

    def _chance_shooter_takes(self, best: Play, takers: dict[int, float]) -> float:
        """Unlike the others, a shooter overtakes whenever it can."""
        here, suit = self.here, best.card.suit
        can_follow = any(seat in self.shooters and suit not in here.voids[seat] for seat in here.still_to_play)
        overtakes = can_follow * (1 - (1 - _SHOOTER_HOLDS_A_HIGHER_CARD) ** len(here.out_above(best.card)))
        return max(overtakes, sum(takers.get(seat, 0.0) for seat in self.shooters))

    def _chance_to_stop_later(self, played: Card, gains_lead: float) -> float:
        """With the cards that are left. It is marked down, since a later stop costs points too."""
        if not self._left.without([played]):
            return 0.0
        return 1 - prod(1 - self._stopper(self._kept(suit, played), gains_lead) for suit in SUITS)

    def _stopper(self, kept: list[Card], gains_lead: float) -> float:
        if not kept:
            return 0.0
        above, below = len(self.here.out_above(kept[-1])), len(self.here.out_below(kept[-1]))
        can_win = 0.0 if not below else 1.0 if not above else 0.4 if len(kept) > above else 0.2 / above
        if kept[-1] not in self._needed:
            return 0.2 * can_win
        return max(0.1 + 0.6 * can_win, 0.9 * gains_lead * (not above))

    def _chance_to_finish(self, played: Card | None) -> float:
        if not self._left.without([played] if played else []):
            return 1.0
        chance = 1.0
        for suit in SUITS:
            # Each top card draws a round of the suit, after which the low ones may be good too.
            winners, out = int(played is not None and self._draws(played, suit)), self.here.out_in[suit]
            for card in reversed(self._kept(suit, played)):
                if not out or card.rank > out[-1].rank or winners >= len(out):
                    winners += 1
                else:
                    chance *= _PAST_A_NEEDED_LOSER if card in self._needed else _PAST_A_LOSER
        return chance

    def _draws(self, played: Card, suit: str) -> bool:
        return played.suit == suit and not self.here.trick

    def _kept(self, suit: str, played: Card | None) -> list[Card]:
        """Lowest first."""
        kept = list(self.here.held_in[suit])
        if played is not None and played.suit == suit:
            kept.remove(played)
        return kept


def moon_watch(here: Situation) -> MoonWatch | None:
    """None if nobody can shoot, or nobody has begun to."""
    return None if here.lone_taker is None else MoonWatch(here, here.lone_taker)


def _ramp(value: float, start: float, end: float) -> float:
    return min(max((value - start) / (end - start), 0.0), 1.0)

"""A better choice beside a worse one, and what mostly separates them.

An explainer looks at a contrast and may make a claim. It checks for itself that the claim is true of the position.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from hearts_learn.cards import Card, Cards, suit_name
from hearts_learn.coach import holdings
from hearts_learn.coach.options import Option
from hearts_learn.coach.reasons.gap import Gap
from hearts_learn.coach.reasons.phrases import often
from hearts_learn.coach.search.tracing import Fate, Tracer
from hearts_learn.coach.situation import Situation
from hearts_learn.text import Message

Driver = Literal["points", "shoot", "stop", "match", "bonus", "doubler"]
NEVER, ALWAYS = 0.005, 0.995
_CLEAR_LOSS = 0.25  # a smaller one is not worth a learner's attention, however sure it is
_TRIFLE = 0.15
_LEAST_CHANGE = 0.03  # in a chance, for it to be the reason
_LEAST_MOON = 0.06
OUTSIDE_CHANCE = 0.08  # the slimmest chance of the moon that is spoken of
FAIRLY_SAFE = 2.5  # the most that such a trick may be expected to cost
_EXIT = 0.75  # the chance that a lead has to be covered


@dataclass(frozen=True)
class Claim:
    concept: str
    key: str  # names its messages
    values: dict[str, object]
    is_missed: bool = True  # whether the worse choice misses it, as its "-worse" sentence says

    def missed_if(self, holds: object) -> "Claim":
        return replace(self, is_missed=self.is_missed and bool(holds))


@dataclass(frozen=True)
class Contrast:
    here: Situation
    tracer: Tracer
    aim: str
    dangers: Cards  # those that the plan names
    better: Option
    worse: Option
    groups: Sequence[Option]  # all the choices

    def claim(self, concept: str, key: str, /, **values: object) -> Claim:
        if self.here.view.phase == "play":
            winning = self.here.trick.winning
            how = "lead" if self.is_lead else "follow" if self.is_follow else "discard"
            values = {
                "good": self.good,
                "bad": self.bad,
                "suit": suit_name(self.good.suit),
                "badsuit": suit_name(self.bad.suit),
                "winning": winning and winning.card,
                "do": Message("reason-do", how=how, card=self.good, own=self.is_own_hand),
                **values,
            }
        return Claim(concept, key, values)

    # The two choices.

    @cached_property
    def good(self) -> Card:
        return Card(self.better.action)

    @cached_property
    def bad(self) -> Card:
        return Card(self.worse.action)

    @property
    def beats_more(self) -> bool:
        """Whether the better card beats more of the cards still out than the worse one does."""
        return len(self.here.out_below(self.good)) > len(self.here.out_below(self.bad))

    @property
    def between(self) -> list[Card]:
        """The cards still out that beat the better card and lose to the worse."""
        return [card for card in self.here.out_above(self.good) if card in self.here.out_below(self.bad)]

    @cached_property
    def only_better(self) -> Cards:
        """Where the choice is of several cards: those that the better one has and the worse one lacks."""
        return Cards(self.better.action).without(Cards(self.worse.action))

    @cached_property
    def only_worse(self) -> Cards:
        return Cards(self.worse.action).without(Cards(self.better.action))

    # The trick.

    @property
    def is_lead(self) -> bool:
        return not self.here.trick

    @property
    def is_follow(self) -> bool:
        return self.good.suit == self.here.trick.suit

    @property
    def is_discard(self) -> bool:
        return not self.is_lead and not self.is_follow

    @property
    def is_own_hand(self) -> bool:
        return self.here.holder == self.here.view.seat

    def tops(self, card: Card) -> bool:
        return holdings.tops(self.here, card)

    def wins(self, card: Card) -> Message:
        """As in "must win the trick", or "wins the trick 40% of the time"."""
        chance = self.own_chance(self.better if card == self.good else self.worse)
        is_sure = holdings.must_win(self.here, card)
        # With a dummy to play for, the chance is not this card's alone.
        is_shared = self.here.rules.dummy == "shared"
        return Message("reason-wins", how="sure" if is_sure else "may" if is_shared else "often", chance=often(chance))

    def is_last(self, card: Card) -> bool:
        return holdings.ends_the_trick(self.here, card)

    @cached_property
    def at_stake(self) -> int:
        return self.here.worth(*self.here.on_table)

    @property
    def has_strings(self) -> bool:
        """Whether this trick brings its winner more than its penalties: the kitty, the doubler or the bonus card."""
        here = self.here
        takes_kitty = here.view.board.kitty_is_waiting and (here.rules.kitty_to == "first_trick" or self.at_stake > 0)
        return takes_kitty or any(
            card in (here.rules.doubler, here.rules.bonus) for card in (*here.on_table, self.good)
        )

    # The playouts.

    @property
    def takes(self) -> float:
        """The chance that the side takes this trick after the better card."""
        return self.better.evidence.takes_trick

    @property
    def bad_takes(self) -> float:
        return self.worse.evidence.takes_trick

    def own_chance(self, option: Option) -> float:
        """That the seat itself, and not its partner, takes this trick."""
        if self.here.rules.teams == "none":
            return option.evidence.takes_trick
        return self.tracer.trace(option.action).chance_to_win_now(self.here.view.seat)

    @property
    def loses(self) -> float:
        """The chance that someone else takes this trick after the better card."""
        return 1 - self.own_chance(self.better)

    def price(self, option: Option) -> float:
        """What this trick can be expected to cost, in points of a pack worth 26."""
        return option.evidence.trick_points * self.here.scale

    @property
    def loss(self) -> float:
        return self.worse.loss - self.better.loss

    @property
    def is_clear(self) -> bool:
        return self.loss >= _CLEAR_LOSS and not self.worse.is_within_noise

    @cached_property
    def gap(self) -> Gap:
        here = self.here
        bonus = -here.worth(Card(here.rules.bonus)) * here.scale if here.rules.bonus else 0.0
        return Gap(self.tracer.trace(self.better.action), self.tracer.trace(self.worse.action), bonus)

    @cached_property
    def if_kept(self) -> Fate:
        """What becomes of the better card if the worse one is played."""
        return self.tracer.trace(self.worse.action).fate(self.good)

    @property
    def is_bad_needed(self) -> bool:
        """Whether the hand would miss the worse card: after it, no other could do its job."""
        return not holdings.has_stand_in(self.here, self.bad, self.here.cards)

    def exits_after(self, card: Card) -> list[Card]:
        return exits_among(self.here, self.tracer, self.here.cards.without(card))

    def change(self, measure: str) -> float:
        """How much likelier the better choice makes this."""
        return float(getattr(self.better.evidence, measure) - getattr(self.worse.evidence, measure))

    @cached_property
    def driver(self) -> Driver:
        """What accounts for most of the gap. Where there is next to none, what the plan is about."""
        gap, shoots = self.gap, self.better.evidence.shoots
        if self.aim == "shoot" and (shoots >= 0.5 or not self.is_clear or self.change("shoots") > 0):
            return "shoot"
        if self.aim == "stop" and not self.is_clear and self.change("other_shoots") <= 0.01:
            return "stop"
        shares: dict[Driver, float] = {"points": gap.points if self.is_clear else max(gap.points, _CLEAR_LOSS)}
        if self.change("shoots") >= _LEAST_CHANGE and shoots >= OUTSIDE_CHANCE * (1 if self.is_clear else 1.5):
            shares["shoot"] = gap.shoot
        least = _LEAST_CHANGE if self.aim == "stop" else _LEAST_MOON * (1 if self.is_clear else 1.5)
        if self.change("other_shoots") <= -least:
            shares["stop"] = gap.stop * (2 if self.aim == "stop" else 1)
        if self.change("takes_bonus") >= _LEAST_CHANGE:
            shares["bonus"] = gap.bonus
        if abs(self.change("takes_doubler")) >= 2 * _LEAST_CHANGE:
            shares["doubler"] = gap.doubler
        # Near its end the match multiplies whatever else is at stake, so it is the reason only where little else is.
        if not self.worse.is_sound and gap.match > 2 * max(gap.whole - gap.match, 0):
            shares["match"] = gap.match
        return max(shares, key=lambda driver: shares[driver])

    @property
    def is_settled(self) -> bool:
        """Whether every choice came to the same in every playout."""
        gaps = (max(each.loss, each.error, abs(each.points - self.better.points)) for each in self.groups)
        return max(gaps) < 1e-4

    @property
    def is_trifling(self) -> bool:
        return all(each.loss < _TRIFLE for each in self.groups)

    def chance_of_more_points(self, card: Card) -> float:
        """That the seat wins any after this trick."""
        trace = self.tracer.trace(card)
        return trace.mean(trace.points.sum(axis=0) > 0)

    @property
    def is_about_now(self) -> bool:
        """Whether the worse card costs mainly in this trick."""
        here = self.here
        is_void_behind = any(self.bad.suit in here.voids[holder] for holder in holdings.opponents_to_play(here))
        return self.gap.now >= (0.15 if is_void_behind and self.is_follow else max(0.1, 0.4 * self.gap.later))


def exits_among(here: Situation, tracer: Tracer, cards: Cards) -> list[Card]:
    """The cards that are all but sure to lose a trick if they are led, the surest first."""
    safe = [card for card in cards.unique() if not holdings.threat_of(here, card) and here.worth(card) >= 0]
    chances = {card: tracer.chance_to_lose(card) for card in safe}
    return sorted((card for card in safe if chances[card] >= _EXIT), key=lambda card: -round(chances[card], 2))


Explainer = Callable[[Contrast], Claim | None]

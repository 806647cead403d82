"""A better choice beside a worse one, and what the playouts show about the difference.

An explainer looks at a contrast and may make a claim. It checks for itself that the claim is true of the position, and
must hand over a proof: a measure that separates the two choices by enough to account for a good part of the gap.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from statistics import fmean

from hearts_learn.cards import QUEEN_OF_SPADES, Card, Cards, suit_name
from hearts_learn.coach.options import Option
from hearts_learn.coach.situation import STANDARD_PACK, Situation
from hearts_learn.rules.board import BOOSTER_RANK
from hearts_learn.text import Message

_SHARE_OF_THE_GAP = 0.3
_SHARE_FOR_A_MOON = 0.45
_LEAST_CHANCE = 0.02
_LEAST_POINTS = 0.1
NEVER, ALWAYS = 0.005, 0.995


@dataclass(frozen=True)
class Proof:
    measure: str
    better: float
    worse: float
    is_chance: bool = True

    @property
    def has_figures(self) -> bool:
        return self is not CERTAIN


# For a claim that follows from the rules or the score sheet, and needs no playout.
CERTAIN = Proof("certain", 0, 1)


@dataclass(frozen=True)
class Claim:
    concept: str
    key: str  # names the messages reason-KEY and reason-KEY-worse, and hint-KEY where there is one
    proof: Proof
    values: dict[str, object]
    is_for_best: bool = True  # it says what the better choice gains, and not what the worse one risks


@dataclass(frozen=True)
class Contrast:
    here: Situation
    better: Option
    worse: Option

    def claim(self, concept: str, key: str, proof: Proof | None, /, **values: object) -> Claim | None:
        if proof is None:
            return None
        if self.here.view.phase == "play":
            winning = self.here.trick.winning
            values = {
                "good": self.good,
                "bad": self.bad,
                "suit": suit_name(self.good.suit),
                "badsuit": suit_name(self.bad.suit),
                "winning": winning and winning.card,
                "do": Message("reason-do", how=self._how(self.good), card=self.good),
                "dont": Message("reason-dont", how=self._how(self.bad), card=self.bad),
                **values,
            }
        return Claim(concept, key, proof, values)

    def warning(self, concept: str, key: str, proof: Proof | None, /, **values: object) -> Claim | None:
        claim = self.claim(concept, key, proof, **values)
        return claim and replace(claim, is_for_best=False)

    def _how(self, card: Card) -> str:
        return "lead" if self.is_lead else "follow" if card.suit == self.here.trick.suit else "discard"

    # The two choices.

    @cached_property
    def good(self) -> Card:
        return Card(self.better.action)

    @cached_property
    def bad(self) -> Card:
        return Card(self.worse.action)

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
        """Whether the card would be winning the trick once played."""
        winning = self.here.trick_with(card).winning
        return winning is not None and winning.card == card and winning.holder == self.here.holder

    def boosts(self, card: Card) -> bool:
        """Whether the trick is sure to go round again after this card."""
        here, trick = self.here, self.here.trick_with(card)
        may = here.rules.booster_nines and not here.trick.is_boosted and here.view.board.rounds_left > 1
        return may and any(each.rank == BOOSTER_RANK and each.suit == trick.suit for each in trick)

    def is_last(self, card: Card) -> bool:
        return not self.here.still_to_play and not self.boosts(card)

    def gives_away(self, card: Card) -> bool:
        """Whether the rules leave no way for this seat to take the trick after this card."""
        here, rules, trick = self.here, self.here.rules, self.here.trick_with(card)
        best = trick.winning
        if best is None or here.is_ours(here.taker(best)) or best.holder == here.holder:
            return False
        if rules.packs > 1 and not self.is_last(card) and best.card in here.out:
            return False
        may_go_round = rules.booster_nines and not here.trick.is_boosted and not self.is_last(card)
        later = [*here.cards.without(card)] if may_go_round else []
        if rules.dummy == "shared" and (may_go_round or here.still_to_play):
            later += here.view.dummy
        if rules.packs > 1 and best.card in later:
            return False
        return not any(other.suit == trick.suit and other.rank > best.card.rank for other in later)

    @property
    def has_strings(self) -> bool:
        """Whether this trick brings its winner more than its penalties: the kitty, the doubler or the bonus card."""
        here = self.here
        takes_kitty = here.view.board.kitty_is_waiting and (here.rules.kitty_to == "first_trick" or self.at_stake > 0)
        return takes_kitty or self.is_a_prize or here.rules.doubler in map(str, (*here.on_table, self.good))

    @property
    def is_a_prize(self) -> bool:
        """Whether the trick is worth winning once the better card is in it, as the bonus card can make it."""
        return self.at_stake + self.here.worth(self.good) < 0

    @cached_property
    def at_stake(self) -> int:
        return self.here.worth(*self.here.on_table)

    # The proofs. Each is None unless the playouts bear it out.

    @cached_property
    def gap(self) -> float:
        return self.worse.loss - self.better.loss

    @cached_property
    def points_saved(self) -> float:
        return (self.worse.points - self.better.points) * self.here.scale

    def chance(self, measure: str, price: float, share: float = _SHARE_OF_THE_GAP) -> Proof | None:
        """For an event that costs `price` standard points, or gains them if the price is below zero."""
        better, worse = (float(getattr(option.evidence, measure)) for option in (self.better, self.worse))
        change = worse - better if price > 0 else better - worse
        is_enough = change >= _LEAST_CHANCE and change * abs(price) >= share * self._to_explain
        return Proof(measure, better, worse) if is_enough else None

    def cost(self, measure: str, better: float, worse: float) -> Proof | None:
        is_enough = (worse - better) * self.here.scale >= max(_LEAST_POINTS, _SHARE_OF_THE_GAP * self._to_explain)
        return Proof(measure, better, worse, is_chance=False) if is_enough else None

    @cached_property
    def _to_explain(self) -> float:
        # Near the end of a match a point can weigh several times its usual worth.
        return min(self.gap, max(self.points_saved, self.gap / 3))

    @cached_property
    def overall(self) -> Proof | None:
        return self.cost("points", self.better.points, self.worse.points)

    @cached_property
    def now(self) -> Proof | None:
        return self.cost("trick_points", self.better.evidence.trick_points, self.worse.evidence.trick_points)

    @cached_property
    def later(self) -> Proof | None:
        """The saving comes after this trick. The figures quoted are those of the whole deal, which are plainer."""
        better, worse = (option.points - option.evidence.trick_points for option in (self.better, self.worse))
        return self.cost("points", better, worse) and self.overall

    @cached_property
    def queen(self) -> Proof | None:
        price = self.here.worth(QUEEN_OF_SPADES) * self.here.scale
        return self.chance("takes_queen", price) if price > 0 else None

    def spared(self, card: Card) -> Proof | None:
        """That the better choice takes this heavy card less often. Only Q♠ is tracked by itself."""
        return self.queen if card == QUEEN_OF_SPADES else self.overall

    def loses_trick(self, by: float = 0.1) -> Proof | None:
        """That the better choice takes an unwanted trick less often, and costs less."""
        better, worse = self.better.evidence.takes_trick, self.worse.evidence.takes_trick
        is_shown = worse - better >= by and self.overall and not self.is_a_prize
        return Proof("takes_trick", better, worse) if is_shown else None

    def given_to(self, measure: str, seats: Sequence[int]) -> Proof | None:
        """That these seats take more points each after the better choice."""
        better, worse = (
            fmean(option.evidence.points_by_seat[seat] for seat in seats) for option in (self.better, self.worse)
        )
        return self.cost(measure, -better, -worse) and Proof(measure, better, worse, is_chance=False)

    @cached_property
    def to_rivals(self) -> Proof | None:
        return self.given_to("rivals", self.here.rivals)

    @property
    def plain_figures(self) -> list[Proof]:
        """What the playouts show where no explainer has a claim: the one event that tells, and the points."""
        event = self.own_moon or self.other_moon or self.queen or self.chance("match_lost", STANDARD_PACK)
        event = event or self.chance("match_won", -STANDARD_PACK)
        return [proof for proof in (event, self.overall or self.to_rivals) if proof]

    @cached_property
    def own_moon(self) -> Proof | None:
        return self.chance("shoots", -1.2 * STANDARD_PACK, _SHARE_FOR_A_MOON)

    @cached_property
    def other_moon(self) -> Proof | None:
        return self.chance("other_shoots", 0.5 * STANDARD_PACK, _SHARE_FOR_A_MOON)


Explainer = Callable[[Contrast], Claim | None]

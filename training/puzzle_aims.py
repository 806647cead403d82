"""Where to look for each concept's puzzles, and for the hard ones."""

from collections.abc import Callable
from dataclasses import dataclass

import hearts_learn as hl
from hearts_learn.coach.holdings import tops
from training.puzzle_settings import PHASES


@dataclass(frozen=True)
class Aim:
    variants: tuple[str, ...] = ("classic",)
    late_share: float = 0.1  # of the deals, those that come late in a match
    least_lead: float = 1.2  # of the networks' favourite card, in points
    # For a concept that is rare even in its setting: whether that card, in this situation, looks like its maxim.
    sign: Callable = lambda here, card: True


def _serves_the_partner(here, card):
    worths = [here.worth(other) for other in here.view.legal if not tops(here, other)]
    if here.is_ours(here.trick.winning.holder):
        return here.worth(card) < max(worths, default=0)
    return 0 < here.worth(card) > min(worths, default=0) and not here.is_heavy(card)


def _ducks_the_kitty(here, card):
    takes_it = [other for other in here.view.legal if tops(here, other) and here.worth(*here.on_table, other) > 0]
    return bool(takes_it) and card not in takes_it and not any(map(here.is_heavy, (*here.on_table, card)))


def _gives_a_dear_heart(here, card):
    return card.suit == "H" and not tops(here, card) and any(other < card for other in here.view.legal.of_suit("H"))


def _strips(here, card):
    return not here.out_above(card) and 0 < len(here.out_below(card)) <= 3 and here.lone_taker is None


def _uses_the_pass(here, card):
    spades = here.view.legal.of_suit("S")
    return "QS" in here.view.passed and bool(here.trick) and here.trick.suit == "S" and any(c.rank > 12 for c in spades)


def _spares_a_guard(here, card):
    return not here.heavy_below(card) and not here.is_heavy(card) and len(here.held_in["S"]) <= 4


def _may_end_the_match(here, card):
    winner = here.trick.winning
    total = here.view.totals[winner.holder] + here.points_taken.get(winner.holder, 0) if winner else 0
    return "QS" in here.view.legal and not tops(here, hl.Card("QS")) and total + 13 >= here.rules.target


def _has_a_rival_near(here, card):
    own, (first, second, *_) = here.view.totals[here.view.seat], sorted(here.view.totals[s] for s in here.rivals)
    return abs(first - own) <= 15 and second - first >= 15 and not tops(here, hl.Card("QS"))


# The networks know nothing of the totals, so where those decide, their lead says little.
AIMS = dict.fromkeys(PHASES, Aim()) | {
    "hard": Aim(least_lead=0.8),
    "variants": Aim(tuple(name for name in hl.VARIANTS if name != "classic"), least_lead=1.6),
    "remember_your_pass": Aim(sign=_uses_the_pass),
    "keep_spade_guards": Aim(least_lead=0.9, sign=_spares_a_guard),
    "free_first_trick": Aim(least_lead=0.7, sign=lambda here, card: card.suit == "C" and tops(here, card)),
    "smoke_the_queen": Aim(least_lead=0.9, sign=lambda here, card: card.suit == "S" and card.rank < 12),
    "strip_and_throw_in": Aim(least_lead=0.5, sign=_strips),
    "spot_a_shooter": Aim(least_lead=0.8),
    "keep_a_stopper": Aim(least_lead=0.8),
    "aim_at_the_leader": Aim(late_share=1, least_lead=0, sign=_has_a_rival_near),
    "control_the_end": Aim(late_share=1, least_lead=0, sign=_may_end_the_match),
    "shooters_choice": Aim(late_share=1),
    "kitty": Aim(("kitty", "huse"), least_lead=0.8, sign=_ducks_the_kitty),
    "bonus_card": Aim(("omnibus", "turbo")),
    "partner": Aim(("partnership", "partnership-individual"), least_lead=0.8, sign=_serves_the_partner),
    "doubler": Aim(("turbo", "gong-zhu")),
    "charges": Aim(("turbo", "gong-zhu")),
    "booster_nines": Aim(("booster-nines",)),
    "cancellation": Aim(("cancellation",), least_lead=0.8, sign=lambda here, card: card in here.trick),
    "spot_values": Aim(("spot", "spot-pictures"), least_lead=0.9, sign=_gives_a_dear_heart),
    "costly_spades": Aim(("black-maria", "black-maria-four")),
    "four_queens": Aim(("dirty-nasty",), sign=lambda here, card: card.suit != "S"),
    "dummy": Aim(("dummy", "huse"), least_lead=0.8),
    "bids": Aim(("dummy",), late_share=1),
}

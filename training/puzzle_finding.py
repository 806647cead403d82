"""Candidates for puzzles. The networks say for nothing where one card stands out, and a glance by the coach follows."""

import re
import time
from collections import Counter
from dataclasses import dataclass, replace

import numpy as np

import hearts_learn as hl
from hearts_learn.coach.options import has_choice
from hearts_learn.coach.search.equal_cards import equal_cards
from hearts_learn.practice.puzzles.puzzle import puzzle_at
from hearts_learn.rules.clues import Clues
from training import puzzle_pool as files
from training.puzzle_bar import at_a_glance
from training.puzzle_deals import dealt, opened, played_out
from training.puzzle_guesses import guesses_that_win
from training.puzzle_settings import PHASES, is_setting_for

_DEALS = 120
_LEAST_LEAD = 1.2  # by the networks. Two in five such positions have a clear answer
_FEW = 3


@dataclass(frozen=True)
class Aim:
    variants: tuple[str, ...] = ("classic",)
    late_share: float = 0.1
    least_lead: float = _LEAST_LEAD


# The networks know nothing of the totals, and little of a moon, so there their lead says less.
AIMS = dict.fromkeys(PHASES, Aim()) | {
    "hard": Aim(least_lead=1.0),
    "variants": Aim(tuple(name for name in hl.VARIANTS if name != "classic"), least_lead=1.6),
    "aim_at_the_leader": Aim(late_share=1, least_lead=0),
    "control_the_end": Aim(late_share=1, least_lead=0.3),
    "spot_a_shooter": Aim(least_lead=0.6),
    "keep_a_stopper": Aim(least_lead=0.6),
    "shooters_choice": Aim(late_share=1),
    "kitty": Aim(("kitty", "huse"), least_lead=0.8),
    "bonus_card": Aim(("omnibus", "turbo")),
    "partner": Aim(("partnership", "partnership-individual")),
    "doubler": Aim(("turbo", "gong-zhu")),
    "charges": Aim(("turbo", "gong-zhu")),
    "booster_nines": Aim(("booster-nines",)),
    "cancellation": Aim(("cancellation",), least_lead=0.8),
    "spot_values": Aim(("spot", "spot-pictures")),
    "costly_spades": Aim(("black-maria", "black-maria-four")),
    "four_queens": Aim(("dirty-nasty",)),
    "dummy": Aim(("dummy", "huse"), least_lead=0.8),
    "bids": Aim(("dummy",), late_share=1),
}


def find(pool, aims, minutes):
    """The aims share the processor's time evenly."""
    rng, spent, found, tries = np.random.default_rng(), dict.fromkeys(aims, 0.0), Counter(), Counter()
    while sum(spent.values()) < 60 * minutes:
        name, start = min(spent, key=spent.get), time.process_time()
        for match in _positions(name, rng, tries):
            if puzzle := at_a_glance(shortened(match), match.view(match.deal.to_act)):
                files.add(pool.candidates, files.as_entry(puzzle) | {"kind": _kind(name, puzzle)})
                found[name] += 1
            if spent[name] + time.process_time() - start > 60 * minutes / len(aims):
                break
        spent[name] += time.process_time() - start
    print(dict(found))


def shortened(match):
    """Without the options that are the variant's own."""
    puzzle = puzzle_at(match, match.deal, ())
    options = re.search(r"(?ms)^\[options\].*?(?=^\[\[deal)", puzzle.record)[0]
    return replace(puzzle, record=puzzle.record.replace(options, ""))


def _kind(aim, puzzle):
    """Verifying takes the kinds in turn, so that a rare one does not wait behind a common one."""
    guesses = guesses_that_win(puzzle)
    place = [name for name in ("lowest", "highest") if name in guesses] if puzzle.view.phase == "play" else guesses
    return " ".join([aim, puzzle.variant, *place])


def _positions(name, rng, tries):
    """At most one from a deal, since two would give each other away."""
    aim, phase = AIMS[name], PHASES.get(name, "play")
    matches = dealt(hl.variant(rng.choice(aim.variants)), rng, _DEALS, aim.late_share)
    if phase == "pass":
        yield from (match for match in matches if is_setting_for(name, match.view(match.deal.to_act)))
    elif phase == "moon":
        endings = (each.ending() for each in played_out(opened(matches, rng), rng) if each.has_moon)
        yield from (match for match in endings if match.deal.phase == "moon")
    elif phase == "play":
        yield from filter(None, (_rarest(name, each, rng, tries) for each in played_out(opened(matches, rng), rng)))
    else:
        for each in opened(matches, rng):
            states = [match for match in each.before_play if match.deal.phase == phase and _is_at_stake(match)]
            yield from (states[at] for at in rng.permutation(len(states))[:1])


def _is_at_stake(match):
    """The dummy is worth less than two points, unless a dangerous hand may lose the match."""
    view = match.view(match.deal.to_act)
    if view.phase != "bid":
        return has_choice(view)
    high, low = (sum(card in view.hand for card in hl.Cards(cards)) for cards in ("KS AS JH QH KH AH", "2H 3H 4H 5H"))
    return "QS" in view.hand and high - low >= 2 and view.totals[view.seat] >= 0.7 * view.rules.target


def _rarest(name, played, rng, tries):
    """Of the deal's positions that suit the aim, one of the sort that has been tried least, unless it is far ahead."""
    sorts = {}
    for match, card in played.states(AIMS[name].least_lead):
        view = match.view(match.deal.to_act)
        if name not in PHASES or is_setting_for(name, view):
            equals = next(group for group in equal_cards(view, Clues(view).out) if card in group)
            if name != "hard" or hl.bot("steady")(view) not in equals:
                ranks = [other.rank for other in view.legal]
                is_end = [any(other.rank == end for other in equals) for end in (min(ranks), max(ranks))]
                sorts[name, len(view.tricks) // 3, bool(view.trick), *is_end] = match
    if not sorts:
        return None
    sort = min(sorts, key=lambda sort: tries[sort] + rng.random())
    alike = [count for other, count in tries.items() if other[0] == name]
    if alike and tries[sort] > _FEW + 2 * sum(alike) / len(alike):
        return None
    tries[sort] += 1
    return sorts[sort]

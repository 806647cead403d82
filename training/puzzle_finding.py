"""Candidates for puzzles. The networks say for nothing where one card stands out, and a glance by the coach follows."""

import re
import time
from collections import Counter
from dataclasses import replace

import numpy as np

import hearts_learn as hl
from hearts_learn.coach.options import has_choice
from hearts_learn.coach.search.equal_cards import equal_cards
from hearts_learn.coach.situation import Situation
from hearts_learn.practice.puzzles.puzzle import puzzle_at
from hearts_learn.rules.clues import Clues
from training import puzzle_pool as files
from training.puzzle_aims import AIMS
from training.puzzle_balance import HARD
from training.puzzle_bar import at_a_glance
from training.puzzle_deals import dealt, opened, played_out
from training.puzzle_guesses import guesses_that_win
from training.puzzle_labels import rating_by_bots
from training.puzzle_settings import PHASES, is_setting_for

_DEALS, _FEWEST_DEALS = 120, 25
_FEW = 3  # tries that a sort of position may be ahead by, besides twice the mean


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
    variant = min(aim.variants, key=lambda variant: tries["batches", name, variant] + rng.random())
    tries["batches", name, variant] += 1
    matches = dealt(hl.variant(variant), rng, max(_DEALS // len(aim.variants), _FEWEST_DEALS), aim.late_share)
    if phase == "pass":
        yield from (match for match in matches if is_setting_for(name, match.view(match.deal.to_act)))
    elif phase == "moon":
        endings = (each.ending() for each in played_out(opened(matches, rng), rng) if each.has_moon)
        yield from (match for match in endings if match.deal.phase == "moon")
    elif phase == "play":
        deals = [each for each in played_out(opened(matches, rng), rng) if not (name == "hard" and each.has_moon)]
        yield from filter(None, (_rarest(name, each, rng, tries) for each in deals))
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


def _is_hard(match, view, answers):
    """Moons have an aim of their own. The bots miss so many that they would crowd out all else."""
    if hl.bot("steady")(view) in answers or is_setting_for("judge_a_moon", view) or is_setting_for("lose_early", view):
        return False
    return rating_by_bots(replace(shortened(match), answers=tuple(map(str, answers))))[0] >= HARD - 5


def _rarest(name, played, rng, tries):
    """Of the deal's positions that suit the aim, one of the sort that has been tried least, unless it is far ahead."""
    sorts = {}
    for match, card in played.states(AIMS[name].least_lead):
        view = match.view(match.deal.to_act)
        if name not in PHASES or (is_setting_for(name, view) and AIMS[name].sign(Situation(view), card)):
            equals = next(group for group in equal_cards(view, Clues(view).out) if card in group)
            if name != "hard" or _is_hard(match, view, equals):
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

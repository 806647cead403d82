"""What a puzzle teaches and how hard it is. Both follow from the coach and the bots, and change with them."""

from dataclasses import replace

import hearts_learn as hl
from hearts_learn.coach.concepts import CONCEPTS
from hearts_learn.coach.holdings import guarded_by_card
from hearts_learn.coach.situation import Situation
from hearts_learn.practice.puzzles.round import EFFORT
from training import puzzle_pool as files
from training.puzzle_bar import LEAD, NO_BID, answers_in, card_named, is_right, named_cards
from training.puzzle_guesses import guesses_that_win
from training.puzzle_settings import settings_of

_BOTS, _HASTY_COACHES, _HASTY = 20, 3, 0.01


def _misses(puzzle, actions):
    return sum(not is_right(puzzle, action) for action in actions) / len(actions)


def rating_by_bots(puzzle):
    """The rating but for the hasty coach's part, and the choices that tempted the bots."""
    view = puzzle.view
    by_chance, beginners = ([hl.bot(name, seed)(view) for seed in range(_BOTS)] for name in ("random", "beginner"))
    steady = [hl.bot("steady")(view)]
    rating = 600 + 300 * _misses(puzzle, by_chance) + 350 * _misses(puzzle, beginners) + 350 * _misses(puzzle, steady)
    return rating, steady + beginners


def hasty_misses(puzzle):
    return _misses(puzzle, [hl.advise(puzzle.view, seed, effort=_HASTY).best for seed in range(_HASTY_COACHES)])


def labelled(entry):
    """With its concepts, its rating and what choosing needs. None unless a learner's advice agrees, and teaches."""
    puzzle = files.as_puzzle(entry)
    view, advice = puzzle.view, hl.advise(puzzle.view, effort=EFFORT)
    if not (puzzle := _as_advised(puzzle, advice)) or advice.concept not in CONCEPTS:
        return None
    (by_bots, choices), hasty = rating_by_bots(puzzle), entry["hasty"] if "hasty" in entry else hasty_misses(puzzle)
    said = [*advice.reasons]
    if view.phase == "pass":  # the card that it turns on comes first
        said.sort(key=lambda reason: card_named(reason) != (puzzle.send or puzzle.keep))
    if view.phase == "play":
        guards = [card for card in view.legal if guarded_by_card(Situation(view), card)]
        tempting = dict.fromkeys([advice.groups[1].action, *choices, *guards[:1]])
        said += [advice.why_worse(card) for card in tempting if not is_right(puzzle, card)]
    concepts = tuple(dict.fromkeys(reason.concept for reason in said if reason.concept in CONCEPTS))
    puzzle = replace(puzzle, concepts=concepts, rating=int(round(by_bots + 400 * hasty, -1)))
    return files.as_entry(puzzle) | {
        "phase": view.phase,
        "trick": len(view.tricks),
        "settings": settings_of(view),
        "guesses": guesses_that_win(puzzle),
    }


def _as_advised(puzzle, advice):
    if advice.view.phase == "pass":
        return puzzle if is_right(puzzle, advice.best) and (puzzle.send or puzzle.keep) in named_cards(advice) else None
    answers, others = answers_in(advice)
    if not is_right(puzzle, advice.best) or any(other.is_sound or other.loss < LEAD for other in others):
        return None
    # Which bids are no mistake is a matter of degree, and has to agree with the figures that the learner is shown.
    return replace(puzzle, answers=answers) if advice.view.phase == "bid" and NO_BID not in answers else puzzle

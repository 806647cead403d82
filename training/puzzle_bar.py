"""The bar that a puzzle, or a lesson's strategy exercise, has to meet: one clear answer."""

from dataclasses import replace

import hearts_learn as hl
from hearts_learn.coach.playout.game import game_of
from hearts_learn.coach.search import search
from hearts_learn.coach.search.giving import promising
from hearts_learn.practice.puzzles.round import EFFORT

LEAD, ERRORS = 1.5, 3
GLANCE, HIGH_EFFORT, PASS_EFFORT = 0.25, 8, 3
# A learner's advice has the seed 0. Each look has its own, so that the luck that found a puzzle cannot also confirm it.
HIGH_SEED, CHECK_SEED, GLANCE_SEED = 1, 2, 3
NO_BID = "0"


def is_clear(loss, error):
    return loss >= LEAD and loss >= ERRORS * error


def answers_in(advice):
    """The right answers, and the choices that have to be clearly worse.

    Bids a point apart are never far enough apart, so there the question is whether to bid: any bid is right that is
    no mistake, and it is "no bid" that has to be clearly worse.
    """
    best, *others = advice.groups
    if advice.view.phase == "bid" and str(best.action) != NO_BID:
        return tuple(str(each.action) for each in advice.groups if each.loss < LEAD), [advice.option(NO_BID)]
    return tuple(str(each.action) for each in best.each()), others


def clear_answers(view, seed=HIGH_SEED):
    """The best choice and its equals, if all the others are clearly worse."""
    answers, others = answers_in(hl.advise(view, seed, effort=HIGH_EFFORT))
    return answers if others and all(is_clear(other.loss, other.error) for other in others) else ()


def passes_without(view, best, card):
    """The likeliest passes that do the opposite with this card: the policy's own, and the best one with a swap."""
    size, offsets = len(best), view.board.pass_offsets or (0,) * len(best)
    game, rest = game_of(view.rules), view.hand.without(card)
    if card in best:
        swapped = [best.without(card) + other for other in rest.without(best)]
        return [*swapped, *promising(game, rest, view.rules.pack, offsets)[:6]]
    swapped = [best.without(other) + card for other in best]
    return [*swapped, *(two + card for two in promising(game, rest, view.rules.pack, offsets[: size - 1])[:5])]


def _opposites(view, best, card, seed, effort):
    found = search(view, seed, effort, only=[best, *passes_without(view, best, card)])
    return [each for each in found if (card in each.action) != (card in best)]


def turns_on(view, best, card):
    """Whether every pass tried that does the opposite with this card is clearly worse."""
    return all(is_clear(each.loss, each.error) for each in _opposites(view, best, card, HIGH_SEED, PASS_EFFORT))


def _may_turn_on(view, best, card):
    return all(each.loss >= LEAD for each in _opposites(view, best, card, GLANCE_SEED, GLANCE))


def card_named(reason):
    return reason.claim.values.get("card") if reason.claim else None


def named_cards(advice):
    return list(dict.fromkeys(filter(None, map(card_named, advice.reasons))))


def _feature(best, card):
    return {"send" if card in best else "keep": str(card)}


def feature_of(view, advice):
    """`{"send": card}` or `{"keep": card}`, for a card that the coach's reasons name; empty if none is decisive."""
    best = hl.Cards(advice.best)
    return next((_feature(best, card) for card in named_cards(advice) if best and turns_on(view, best, card)), {})


def at_a_glance(puzzle, view):
    """The puzzle with its likely answer, or None if it seems to have no clear one."""
    advice = hl.advise(view, GLANCE_SEED, effort=GLANCE)
    if view.phase != "pass":
        answers, others = answers_in(advice)
        return replace(puzzle, answers=answers) if others and all(other.loss >= LEAD for other in others) else None
    best = hl.Cards(advice.best)
    near = [each.action for each in advice.groups if each.loss < LEAD]
    for card in named_cards(advice):
        if all((card in other) == (card in best) for other in near) and _may_turn_on(view, best, card):
            return replace(puzzle, **_feature(best, card))
    return None


def verified(puzzle):
    """The puzzle with its answer, or None. The costly look is spared where a learner's advice leaves no doubt."""
    view = puzzle.view
    if view.phase == "pass":
        best = hl.Cards(hl.advise(view, effort=EFFORT).best)
        is_kept = puzzle.has_feature(best) and turns_on(view, best, hl.Card(puzzle.send or puzzle.keep))
        return puzzle if is_kept else None
    answers, others = answers_in(hl.advise(view, effort=EFFORT))
    if not others or any(other.is_sound or other.loss < LEAD for other in others):
        return None
    if not all(other.loss - ERRORS * other.error >= LEAD for other in others):
        answers = clear_answers(view)
    return replace(puzzle, answers=answers) if answers else None


def is_right(puzzle, action):
    """For a pass, only as far as its one card goes."""
    return str(action) in puzzle.answers if puzzle.answers else puzzle.has_feature(hl.Cards(action))


def keeps_its_answer(puzzle):
    return is_right(puzzle, hl.advise(puzzle.view, CHECK_SEED, effort=EFFORT).best)

"""The bar that a puzzle, or a lesson's strategy exercise, has to meet: one clear answer."""

from dataclasses import replace

import hearts_learn as hl
from hearts_learn.coach.concepts import CONCEPTS
from hearts_learn.coach.playout.game import game_of
from hearts_learn.coach.search import search
from hearts_learn.coach.search.giving import promising
from hearts_learn.practice.puzzles.round import EFFORT

HIGH_EFFORT, PASS_EFFORT = 8, 3
LEAD, ERRORS = 1.5, 3


def is_clear(loss, error):
    return loss >= LEAD and loss >= ERRORS * error


def clear_answers(view, seed=1):
    """The best choice and its equals, if all the others are clearly worse."""
    best, *others = hl.advise(view, seed, effort=HIGH_EFFORT).groups
    if others and all(is_clear(other.loss, other.error) for other in others):
        return tuple(str(each.action) for each in best.each())
    return ()


def passes_without(view, best, card):
    """The likeliest passes that do the opposite with this card: the policy's own, and the best one with a swap."""
    size, offsets = len(best), view.board.pass_offsets or (0,) * len(best)
    game, rest = game_of(view.rules), view.hand.without(card)
    if card in best:
        swapped = [best.without(card) + other for other in rest.without(best)]
        return [*swapped, *promising(game, rest, view.rules.pack, offsets)[:6]]
    swapped = [best.without(other) + card for other in best]
    return [*swapped, *(two + card for two in promising(game, rest, view.rules.pack, offsets[: size - 1])[:5])]


def turns_on(view, best, card, seed=1, effort=PASS_EFFORT):
    """Whether every pass tried that does the opposite with this card is clearly worse."""
    rivals = passes_without(view, best, card)
    found = search(view, seed, effort, only=[best, *rivals])
    return all(is_clear(each.loss, each.error) for each in found if (card in each.action) != (card in best))


def feature_of(view, advice):
    """`{"send": card}` or `{"keep": card}`, for a card that the coach's reasons name; empty if none is decisive."""
    best = hl.Cards(advice.best)
    named = [reason.claim.values.get("card") for reason in advice.reasons if reason.claim]
    for card in dict.fromkeys(filter(None, named)):
        if best and turns_on(view, best, card, effort=0.3) and turns_on(view, best, card):
            return {"send" if card in best else "keep": str(card)}
    return {}


def concepts_of(advice):
    said = [*advice.reasons]
    if advice.view.phase == "play":
        said += [advice.why_worse(option.action) for option in advice.groups[1:]]
    ideas = tuple(dict.fromkeys(reason.concept for reason in said if reason.concept in CONCEPTS))
    return ideas if advice.concept in CONCEPTS else ()


def qualified(puzzle):
    """The puzzle with its answer and concepts, or None. The advice that a learner will get has to agree."""
    view = puzzle.view
    advice = hl.advise(view, effort=EFFORT)
    if not (concepts := concepts_of(advice)):
        return None
    if view.phase == "pass":
        feature = feature_of(view, advice)
        return replace(puzzle, concepts=concepts, **feature) if feature else None
    if view.phase == "discard" or any(other.is_sound or other.loss < LEAD for other in advice.groups[1:]):
        return None
    answers = clear_answers(view)
    return replace(puzzle, concepts=concepts, answers=answers) if str(advice.best) in answers else None


def keeps_its_answer(puzzle, seed=2):
    best = hl.advise(puzzle.view, seed, effort=EFFORT).best
    return str(best) in puzzle.answers if puzzle.answers else puzzle.has_feature(best)

"""The coach's own pass from each of a run of hands."""

import numpy as np

import hearts_learn as hl
from benchmarks.journal import gathered
from benchmarks.maxims.twins import RULES, WAYS
from hearts_learn.coach.playout.masks import mask_of


def _advised(number):
    hand, way = hl.Match.new(RULES, number).deal.hands[0], list(WAYS)[number % len(WAYS)]
    advice = hl.advise(hl.position(RULES, hand, passing=way))
    return {"hand": str(hand), "way": way, "passes": [(str(each.action), each.loss) for each in advice.groups]}


def coached_passes(wanted, folder):
    """The hands and the passes, as arrays of masks."""
    found = gathered(folder / "passes.jsonl", wanted, _advised)[:wanted]
    return np.array([[mask_of(hl.Cards(cards)) for cards in (each["hand"], each["passes"][0][0])] for each in found]).T

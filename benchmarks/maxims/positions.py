"""Positions in which a maxim speaks, from deals that the networks play, each graded by the coach."""

from dataclasses import replace
from functools import cache

import numpy as np

import hearts_learn as hl
from benchmarks.journal import gathered
from benchmarks.maxims.twins import RULES
from hearts_learn.coach.options import INACCURACY, NOISE
from hearts_learn.coach.search.equal_cards import equal_cards
from hearts_learn.coach.situation import Situation
from hearts_learn.rules import Deal
from training.puzzle_deals import dealt, opened, played_out

BATCH = 32  # deals with one direction of passing
MOST_DEALS = 3200
LATE_TOTALS = 60, 100


@cache
def batch(number, is_late):
    rng = np.random.default_rng([number, is_late])
    matches = dealt(RULES, rng, BATCH, late_share=0)
    if is_late:
        setups = [replace(each.deal.setup, totals=tuple(rng.integers(*LATE_TOTALS, 4).tolist())) for each in matches]
        matches = [replace(match, deals=(Deal.new(setup),)) for match, setup in zip(matches, setups, strict=True)]
    return played_out(opened(matches, rng), rng)


def choices_in(number, is_late):
    played = batch(number // BATCH, is_late)[number % BATCH]
    deal = played.before_play[-1].deal
    for card, lead in zip(played.cards, played.leads, strict=True):
        if lead >= 0:
            yield Situation(deal.view(deal.to_act))
        deal = deal.act(card)


def typed(view):
    """As `hl.position` takes it, from the first seat."""
    cards = {"hand": view.hand, "trick": view.trick.cards, "passed": view.passed, "received": view.received}
    cards["history"] = hl.Cards([card for trick in view.tricks for card in trick.cards])
    totals = view.totals[view.seat :] + view.totals[: view.seat]
    return {name: str(each) for name, each in cards.items()} | {"passing": view.board.passing, "totals": totals}


def speaks(maxim, here):
    obeying, breaking = map(set, maxim.sides(here))
    if not obeying or not breaking:
        return False
    return any(breaking & set(group) and not obeying & set(group) for group in equal_cards(here.view, here.out))


def found(maxim, first_deal):
    """At most one from a deal, so that they are independent."""
    for number in range(first_deal, MOST_DEALS):
        if fitting := [here for here in choices_in(number, maxim.is_late) if speaks(maxim, here)]:
            position = typed(fitting[np.random.default_rng(number).integers(len(fitting))].view)
            options = hl.advise(hl.position(RULES, **position)).options
            yield {
                "deal": number,
                "position": position,
                "losses": {each.action: (each.loss, each.error) for each in options},
            }


def graded(maxim, wanted, folder):
    """Each situation, with how many points obeying saves, and whether obeying is sound."""
    path = folder / f"{maxim.sides.__name__}.jsonl"
    more = found(maxim, 1 + max((each["deal"] for each in gathered(path, 0, None)), default=-1))
    if not (done := path.with_suffix(".done")).exists():
        try:
            gathered(path, wanted, lambda _: next(more))
        except StopIteration:  # the deals have run out
            done.touch()
    for each in gathered(path, 0, None)[:wanted]:
        here = Situation(hl.position(RULES, **each["position"]))
        (obeyed, error), (broken, _) = (min(each["losses"][card] for card in side) for side in maxim.sides(here))
        yield here, broken - obeyed, obeyed - broken < INACCURACY or obeyed - broken <= NOISE * error

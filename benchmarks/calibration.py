"""The chances that the coach states, beside what happens when four `expert`s play Classic.

python -m benchmarks.calibration [--deals N] [--strong-hands N] [--journals FOLDER]

Every seat's every choice gives cases, but for what is already certain. Cases from one deal stand or fall together, so
the standard errors go by deals. Few hands can shoot, so more are dealt to seat 0 in deals of their own. Those are
picked by that hand alone, count for that seat's moon only, and end when it is lost.

A stopped run goes on from its journals. Delete them when the coach changes.
"""

import argparse
from collections import defaultdict
from itertools import count
from pathlib import Path

import numpy as np

import hearts_learn as hl
from benchmarks.journal import gathered

PASSES = ("left", "right", "across", "hold")
EDGES = (0, 0.05, 0.2, 0.4, 0.6, 0.8, 0.95, 1)
TOLERANCE = 0.05
ENOUGH_DEALS = 30
HOLDERS_ASKED_EVERY = 5  # choices; each time gives a case for every card and seat
LEAST_STRENGTH = 17  # of a strong hand, with 4 for an ace down to 1 for a jack


def dealt(number, seed):
    return hl.Match.new(hl.variant("classic").but(passing=PASSES[number % len(PASSES)]), seed)


def choices(match, seed):
    """Each view with a choice and its advice, and at last the match, which may be left before its end."""
    while (seat := match.deal.to_act) is not None:
        view = match.view(seat)
        advice = None if len(view.legal) == 1 else hl.advise(view, seed)
        yield match, advice
        match = match.act(advice.best if advice else view.legal[0])
    yield match, None


def takers(match):
    view = match.view(0)
    return {seat for seat, pile in enumerate(view.taken) if any(card in view.rules.points for card in pile)}


def holder_cases(match, view):
    known = hl.knowledge(view)
    for card in known.out:
        for seat, chance in enumerate(known.chances(card)):
            if 0 < chance < 1:
                yield chance, card in match.deal.hands[seat]


def whole_deal(number):
    stated, cases = [], defaultdict(list)
    for nth, (match, advice) in enumerate(choices(dealt(number, number), number), number):
        if advice:
            stated.append((advice.view, takers(match), advice.options[0].evidence))
            if advice.view.phase == "play" and nth % HOLDERS_ASKED_EVERY == 0:
                cases["who holds a card"] += holder_cases(match, advice.view)
    shooters, taken = set(match.deal.scores.shooters), match.view(0).taken
    for view, have_points, evidence in stated:
        if have_points <= {view.seat}:
            cases["own moon"].append((evidence.shoots, view.seat in shooters))
        if len(have_points) < 2 and view.seat not in have_points:
            cases["another's moon"].append((evidence.other_shoots, bool(shooters - {view.seat})))
        if not any("QS" in pile for pile in view.taken):
            cases["taking Q♠"].append((evidence.takes_queen, "QS" in taken[view.seat]))
    return cases


def strong_hand(number):
    tries = (dealt(number, 10**6 * (number + 1) + nth) for nth in count())
    start = next(each for each in tries if sum(max(card.rank - 10, 0) for card in each.view(0).hand) >= LEAST_STRENGTH)
    stated = []
    for match, advice in choices(start, number):
        if takers(match) - {0}:
            break
        if advice and advice.view.seat == 0:
            stated.append(advice.options[0].evidence.shoots)
    return {"own moon": [(chance, takers(match) == {0}) for chance in stated]}


def bands(deals):
    """For each band of the stated chance: its cases, its deals, the mean stated, the share that happened, its error."""
    deals = [np.array(cases, float).reshape(-1, 2) for cases in deals]
    for band in range(len(EDGES) - 1):
        parts = [part for cases in deals if len(part := cases[np.digitize(cases[:, 0], EDGES[1:-1]) == band])]
        if len(parts) > 1:
            sizes, sums = np.array([len(part) for part in parts]), np.array([part.sum(axis=0) for part in parts])
            stated, happened = sums.sum(axis=0) / sizes.sum()
            spread = sums[:, 1] - sums[:, 0] - sizes * (happened - stated)
            yield band, sizes.sum(), len(parts), stated, happened, np.linalg.norm(spread) / sizes.sum()


def verdict(gap, error, deals):
    if deals < ENOUGH_DEALS:
        return "too few deals"
    if abs(gap) <= TOLERANCE:
        return "within 5 points"
    return "off" if abs(gap) > 2 * error else "off, but within two errors"


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--deals", type=int, default=400)
    parser.add_argument("--strong-hands", type=int, default=400)
    parser.add_argument("--journals", type=Path, default=Path("build/calibration"))
    args = parser.parse_args()
    whole = gathered(args.journals / "deals.jsonl", args.deals, whole_deal)
    strong = gathered(args.journals / "strong_hands.jsonl", args.strong_hands, strong_hand)
    print(f"{len(whole)} deals and {len(strong)} strong hands")
    for name in ("own moon", "another's moon", "taking Q♠", "who holds a card"):
        print(f"\n{name:18} cases  deals  stated  happened  error")
        for band, cases, deals, stated, happened, error in bands(deal.get(name, []) for deal in whole + strong):
            figures = f"{cases:8} {deals:6} {stated:7.1%} {happened:9.1%} {error:6.1%}"
            print(
                f"  {EDGES[band]:4.0%} to {EDGES[band + 1]:4.0%} {figures} ", verdict(happened - stated, error, deals)
            )


if __name__ == "__main__":
    main()

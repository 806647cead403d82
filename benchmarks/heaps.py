"""How often the coach's warning comes when it should, for puzzles typed as a hand, a trick and a heap of cards.

python -m benchmarks.heaps [how many of each kind]
"""

import sys
from collections import Counter
from itertools import islice

import hearts_learn as hl
from hearts_learn.coach.assumptions import assumptions_behind
from hearts_learn.practice.puzzles.puzzle import shipped
from hearts_learn.rules.doubts import why_it_cannot_arise

PLAIN = [
    name
    for name, rules in hl.VARIANTS.items()
    if rules.dummy == rules.charging == "none" and not rules.kitty_size and not rules.booster_nines and rules.packs == 1
]


def as_a_heap(view):
    return hl.position(view.rules, view.hand, view.trick.cards, gone=[trick.cards for trick in view.tricks])


def puzzles(of_the_moon):
    """After the first trick, in the variants where a hand, a trick and a heap are all the cards that are seen."""
    chosen = (each for each in shipped() if each.answers and each.variant in PLAIN)
    chosen = (each for each in chosen if of_the_moon == any("moon" in concept for concept in each.concepts))
    return (each for each in chosen if each.view.phase == "play" and each.view.tricks)


def outcome(puzzle):
    """Whether the heap's advice is a slip in the real position, whether it warns, and whether it names the answer."""
    heap = as_a_heap(puzzle.view)
    assert why_it_cannot_arise(heap) is None
    advice = hl.advise(heap)
    found = assumptions_behind(advice)
    better = {upset.better for each in found.each for upset in each.upsets}
    is_slip = not hl.advise(puzzle.view).option(advice.best).is_sound
    return is_slip, found.could_change_the_answer, bool(better & set(puzzle.answers))


def main(most=40):
    for of_the_moon in (True, False):
        counts = Counter(map(outcome, islice(puzzles(of_the_moon), most)))
        print("moon puzzles" if of_the_moon else "other puzzles")
        for is_slip in (True, False):
            rows = {key[1:]: count for key, count in counts.items() if key[0] == is_slip}
            warned = sum(count for (warns, _), count in rows.items() if warns)
            named = f", naming the answer in {rows.get((True, True), 0)}" if is_slip else ""
            print(f"  advice {'wrong' if is_slip else 'sound'} in {sum(rows.values())}: warned in {warned}{named}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

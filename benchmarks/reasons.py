"""How many decisions that matter get a named concept: python benchmarks/reasons.py [DEALS] [--read]

A decision matters when the worst choice loses more than half a point. `--read` prints each explanation.
"""

import sys
from collections import Counter

import hearts_learn as hl
from hearts_learn.coach.concepts import REPORTS


def main(deals, read):
    concepts = Counter()
    for seed in range(deals):
        match, bot = hl.Match.new(seed=seed), hl.bot("steady" if seed % 2 else "beginner", seed)
        while (seat := match.deal.to_act) is not None:
            view = match.view(seat)
            if len(view.legal) != 1 and (advice := hl.advise(view)).options[-1].loss > 0.5:
                concepts[advice.concept] += 1
                if read:
                    print(f"{view.hand} | {view.trick} | {advice.best}: {advice.reasons[0]}")
            match = match.act(bot(view))
    named = concepts.total() - sum(concepts[report] for report in REPORTS)
    print(f"{named} of {concepts.total()} named: {named / concepts.total():.1%}")
    print(", ".join(f"{concept} {times}" for concept, times in concepts.most_common()))


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:2] and sys.argv[1].isdigit() else 40, "--read" in sys.argv)

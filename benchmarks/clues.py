"""How often each kind of likely clue is true: python benchmarks/clues.py BOT [DEALS] [OPTIONS]

Every seat is played by BOT, and reads the cards at each of its turns. A clue that a seat is told at several turns
counts once, when it is first said. `--variants` goes round the variants, and `--read` prints each clue. `--kinds` looks
only at the first turn after a play that may give one of those kinds, which is much quicker for the rare ones.
"""

import argparse
from collections import defaultdict
from itertools import cycle, islice
from statistics import fmean

import hearts_learn as hl
from hearts_learn.coach.playout.masks import mask_of
from hearts_learn.coach.reading.likely import readings
from hearts_learn.coach.reading.reader import Reader
from hearts_learn.rules.clues import Clues


def name_of(clue):
    cards = clue.claim.few or clue.claim.held
    return clue.view.seat, clue.kind, clue.seat, clue.trick, cards[0].suit


def likely_clues(rules, seed, bot, kinds):
    """Each likely clue of one deal, and whether it was true when first said."""
    match, said, tried = hl.Match.new(rules, seed), set(), set()
    while (seat := match.deal.to_act) is not None:
        view = match.view(seat)
        wanted = {name_of(clue) for some in readings(Reader(Clues(view))) for clue in some if clue.kind in kinds}
        for clue in hl.knowledge(view).clues if wanted - tried or not kinds else ():
            if not clue.is_certain and name_of(clue) not in said and (clue.kind in kinds or not kinds):
                said.add(name_of(clue))
                yield clue, bool(clue.claim.holds(mask_of(match.deal.hands[clue.seat])))
        tried |= wanted
        match = match.act(bot(view))


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("bot")
    parser.add_argument("deals", nargs="?", type=int, default=100)
    parser.add_argument("--variants", action="store_true")
    parser.add_argument("--kinds", nargs="+", default=[])
    parser.add_argument("--read", action="store_true")
    args = parser.parse_args()
    by_kind = defaultdict(list)
    for seed, rules in enumerate(islice(cycle(hl.VARIANTS if args.variants else ["classic"]), args.deals)):
        for clue, is_true in likely_clues(rules, seed, hl.bot(args.bot), args.kinds):
            by_kind[clue.kind].append((clue.chance, is_true))
            if args.read:
                print(rules, is_true, repr(clue))
    print(f"{'kind':18} {'said':>5} {'stated':>7} {'true':>5}")
    every = [each for some in by_kind.values() for each in some]
    for kind, found in [*sorted(by_kind.items()), ("all", every)]:
        stated, true = map(fmean, zip(*found, strict=True))
        print(f"{kind:18} {len(found):5} {stated:7.0%} {true:5.0%}")


if __name__ == "__main__":
    main()

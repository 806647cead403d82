"""How often each kind of likely clue is true: python benchmarks/clues.py BOT [DEALS] [--variants] [--read]

Every seat is played by BOT, and one seat of each deal reads the cards at each of its turns. A clue that is said at
several turns counts once, when it is first said. `--variants` goes round the variants; `--read` prints each clue.
"""

import argparse
from collections import defaultdict
from itertools import cycle, islice
from statistics import fmean

import hearts_learn as hl
from hearts_learn.coach.playout.masks import mask_of


def likely_clues(rules, seed, bot, readers):
    """Each likely clue of one deal, and whether it was true when first said."""
    match, said = hl.Match.new(rules, seed), set()
    while (seat := match.deal.to_act) is not None:
        view = match.view(seat)
        for clue in hl.knowledge(view).clues if (seat + seed) % view.rules.players < readers else ():
            key = seat, clue.kind, clue.seat, clue.trick, clue.claim and clue.claim.few[:1] and clue.claim.few[0].suit
            if not clue.is_certain and key not in said:
                said.add(key)
                yield clue, bool(clue.claim.holds(mask_of(match.deal.hands[clue.seat])))
        match = match.act(bot(view))


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("bot")
    parser.add_argument("deals", nargs="?", type=int, default=100)
    parser.add_argument("--variants", action="store_true")
    parser.add_argument("--readers", type=int, default=1, help="how many seats read the cards")
    parser.add_argument("--read", action="store_true")
    args = parser.parse_args()
    by_kind = defaultdict(list)
    for seed, rules in enumerate(islice(cycle(hl.VARIANTS if args.variants else ["classic"]), args.deals)):
        for clue, is_true in likely_clues(rules, seed, hl.bot(args.bot), args.readers):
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

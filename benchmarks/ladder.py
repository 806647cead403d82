"""Each bot against the one below it in Classic, and `expert` against `steady` in every variant.

python benchmarks/ladder.py levels [--deals N]
python benchmarks/ladder.py variants [--deals N] [NAME ...]
"""

import argparse
from itertools import pairwise

import hearts_learn as hl
from hearts_learn.coach.bots import BOT_NAMES


def report(label, result, scale=1.0):
    low, high = (scale * end for end in result.interval)
    print(f"{label:24} {scale * result.margin:+6.2f}  ({low:+.2f} to {high:+.2f})  {result.deals} deals", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("what", choices=["levels", "variants"])
    parser.add_argument("names", nargs="*")
    parser.add_argument("--deals", type=int, default=100)
    parser.add_argument("--processes", type=int)
    args = parser.parse_intermixed_args()
    run = {"deals": args.deals, "processes": args.processes}
    print("Margin in points a deal, scaled to a pack worth 26, with its 95% interval")
    if args.what == "levels":
        for below, above in pairwise(BOT_NAMES):
            deals = args.deals * {"expert": 1, "strong": 3}.get(above, 8)  # the quicker the bots, the more
            report(f"{above} over {below}", hl.compare(above, below, **run | {"deals": deals}))
    else:
        for name in args.names or hl.VARIANTS:
            rules = hl.variant(name)
            report(name, hl.compare("expert", "steady", rules, **run), 26 / rules.total_points)


if __name__ == "__main__":
    main()

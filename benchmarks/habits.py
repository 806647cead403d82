"""How many reviewed deals it takes to tell a player's habits: python -m benchmarks.habits BOT [DEALS]

The bot plays Classic against three `steady` ones, and the coach reviews its seat. All of those deals together stand for
its true habits. Shorter histories are drawn from them, with replacement, and added up as the progress page does.
"""

import argparse
import random
from collections import Counter
from pathlib import Path
from statistics import fmean, stdev

import hearts_learn as hl
from benchmarks.journal import gathered
from hearts_learn.coach.concepts import CONCEPTS
from hearts_learn.practice.costs.findings import findings_of, read_findings
from hearts_learn.practice.costs.totals import HABITS, Costs, Counted

SIZES, HISTORIES, TRULY_COSTLY = (10, 15, 20, 30), 1000, 5


def played(bot, seed):
    """One deal, with the pass that its seed's turn in the cycle gives."""
    rules = hl.variant("classic")
    match = hl.Match.new(rules.but(passing=rules.cycle[seed % len(rules.cycle)]), seed)
    while (seat := match.deal.to_act) is not None:
        match = match.act(hl.bot("steady" if seat else bot, seed)(match.view(seat)))
    return match


def reviewed(bot, deals):
    def review(seed):
        return findings_of(hl.review(played(bot, seed), 0, progress=False).deals[0], 0).as_text()

    return list(map(read_findings, gathered(Path("build", "habits", f"{bot}.jsonl"), deals, review)))


def added_up(findings):
    return Costs([Counted(str(at), at, each) for at, each in enumerate(findings)])


def main(bot, deals):
    findings, dice = reviewed(bot, deals), random.Random(0)
    truth = Counter()
    for slip in (slip for each in findings for slip in each.slips if slip.concept in CONCEPTS):
        truth[slip.concept] += slip.loss
    costly, most = dict(truth.most_common(TRULY_COSTLY)), sum(loss for _, loss in truth.most_common(HABITS))
    losses = [each.loss for each in findings]
    print(f"{bot}: {fmean(losses):.1f} points lost a deal, standard deviation {stdev(losses):.1f}")
    print(f"deals  three found  among the true {TRULY_COSTLY} costliest  share of the true three's cost")
    for size in SIZES:
        named = [added_up(dice.choices(findings, k=size)).recurring[:HABITS] for _ in range(HISTORIES)]
        found = fmean(len(habits) == HABITS for habits in named)
        right = fmean(idea.concept in costly for habits in named for idea in habits)
        share = fmean(sum(truth[idea.concept] for idea in habits) / most for habits in named)
        print(f"{size:5}  {found:11.0%}  {right:26.0%}  {share:30.0%}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bot")
    parser.add_argument("deals", type=int, nargs="?", default=160)
    main(**vars(parser.parse_args()))

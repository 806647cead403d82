"""Explanations from new deals, set out for a reader to sort: python -m benchmarks.reasons [COUNT] [--seed N] [--lang L]

Every third deal is of a variant, and every fifth starts late in a match. Decisions between equal cards are left out.
The reader sorts each into one of four kinds: the real reason; true but beside the point; filler; false, or at odds
with the advice.
"""

import argparse
import random
from itertools import count, islice

import hearts_learn as hl
from hearts_learn.coach.options import has_choice
from hearts_learn.coach.reasons.phrases import named

FROM_A_DEAL = 4


def played(seed):
    """The variant's name, and the views of one deal in which there was a choice."""
    rng = random.Random(seed)
    name = "classic" if seed % 3 else rng.choice([name for name in hl.VARIANTS if name != "classic"])
    rules = hl.variant(name)
    totals = [round(rules.target * rng.uniform(0.3, 0.97)) for _ in range(rules.players)]
    totals = [totals[rules.scorer(seat)[0]] for seat in range(rules.players)]
    match = hl.Match.new(rules, seed, totals=None if seed % 5 else totals)
    bots = [hl.bot(rng.choice(["steady", "steady", "beginner"]), seed) for _ in range(rules.players)]
    views = []
    while (seat := match.deal.to_act) is not None:
        views += filter(has_choice, [match.view(seat)])
        match = match.act(bots[seat](match.view(seat)))
    return name, rng.sample(views, len(views))


def explained(first_seed):
    for seed in count(first_seed):
        name, views = played(seed)
        advised = (advice for advice in map(hl.advise, views) if not advice.is_forced)
        yield from ((name, advice) for advice in islice(advised, FROM_A_DEAL))


def position(view):
    def by_suit(cards):
        suits = (cards.sorted().of_suit(suit) for suit in "SHDC")
        return "  ".join(" ".join(card.label for card in reversed(suit)) for suit in suits if suit)

    def seat(holder):
        on = (holder - view.seat) % view.rules.players
        return "dummy" if holder == view.rules.players else f"+{on}" if on else "me"

    def trick(each):
        return " ".join(f"{seat(play.holder)}:{play.card.label}" for play in each.plays)

    taken = [sum(view.rules.points.get(card, 0) for card in pile) for pile in view.taken]
    facts = {
        "decision": view.phase + " from the dummy" * (view.holder != view.seat),
        "totals": any(view.totals) and {seat(at): total for at, total in enumerate(view.totals)},
        "pass": view.phase == "pass" and view.board.passing,
        "passed": view.passed and f"{view.board.passing} {by_suit(view.passed)}; got {by_suit(view.received)}",
        "bids": view.bids and {seat(at): bid for at, bid in enumerate(view.bids)},
        "charged": by_suit(view.charged),
        "tricks": " | ".join(map(trick, view.tricks)),
        "points taken": {seat(at): points for at, points in enumerate(taken) if points},
        "unseen": view.tricks and by_suit(hl.knowledge(view).out),
        "dummy": by_suit(view.dummy),
        "hand": by_suit(view.hand),
        "this trick": trick(view.trick),
    }
    return [f"{name}: {fact}" for name, fact in facts.items() if fact]


def sheet(number, name, advice, lang):
    options = "; ".join(f"{named(advice.view, each.action).say()} {each.loss:.1f}" for each in advice.groups[:7])
    words = [
        f"PLAN: {advice.plan.say(lang)}",
        *(f"REASON [{each.concept}]: {each.say(lang)}" for each in advice.reasons),
    ]
    return "\n".join([f"#{number} {name}", *position(advice.view), f"losses: {options}", *words, ""])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("count", type=int, nargs="?", default=200)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--lang", default="en")
    args = parser.parse_args()
    for number, (name, advice) in enumerate(islice(explained(args.seed), args.count), 1):
        print(sheet(number, name, advice, args.lang))

"""The best card in a position, and why. With a full hand and nothing played, the best pass."""

import argparse
from typing import TYPE_CHECKING

from hearts_learn.cli.commands.rules import add_settings, with_settings
from hearts_learn.cli.console import add_effort, add_output_options, plain_action, print_json
from hearts_learn.rules import variant
from hearts_learn.rules.position import position

if TYPE_CHECKING:
    from hearts_learn.coach.advice import Advice
    from hearts_learn.coach.plan.plan import Plan

_FACTS = {
    "trick": "the cards already in this trick, in the order played",
    "history": "all the earlier plays, in order",
    "gone": "without --history: cards known to have been played",
    "passing": "the direction of the pass, such as left or hold",
    "passed": "the cards that you passed",
    "received": "the cards that were passed to you",
    "dummy": "the dummy's cards",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--hand", nargs="+", required=True, metavar="CARDS", help="your cards, such as AS QS 4H 9D")
    for name, about in _FACTS.items():
        parser.add_argument(f"--{name}", nargs="*", metavar="WAY" if name == "passing" else "CARDS", help=about)
    parser.add_argument("--totals", nargs="+", metavar="N", help="the match totals: yours, then on from your left")
    parser.add_argument("--deal", nargs=1, metavar="N", help="the deal's number, which matters under max_deals")
    parser.add_argument("--unbroken", action="store_true", help="without --history: hearts are not broken yet")
    parser.add_argument("--rules", nargs="+", default=["classic"], metavar="NAME", help="a variant, such as omnibus")
    add_settings(parser)
    add_effort(parser)
    add_output_options(parser)


def run(args: argparse.Namespace) -> None:
    from hearts_learn.coach.advice import advise

    rules = with_settings(variant(" ".join(args.rules)), args.set)
    facts = {name: " ".join(words) for name in (*_FACTS, "totals", "deal") if (words := getattr(args, name))}
    view = position(rules, " ".join(args.hand), hearts_broken=False if args.unbroken else None, **facts)  # type: ignore[arg-type]
    advice = advise(view, args.seed, effort=args.effort)
    if args.json:
        print_json(_as_json(advice))
    else:
        print(advice.say())


def _as_json(advice: "Advice") -> dict[str, object]:
    return {
        "phase": advice.view.phase,
        "best": plain_action(advice.best),
        "plan": _plan_as_json(advice.plan),
        "reasons": [{"concept": reason.concept, "text": reason.say()} for reason in advice.reasons],
        "options": [
            {"action": plain_action(each.action), "points": each.points, "loss": each.loss, "error": each.error}
            for each in advice.options
        ],
        "footnote": advice.footnote and advice.footnote.say(),
    }


def _plan_as_json(plan: "Plan") -> dict[str, object]:
    cards = {"dangers": list(map(str, plan.dangers)), "exits": list(map(str, plan.exits))}
    return {"aim": plan.aim, "points": plan.points, "moon": plan.moon, **cards, "text": plan.say()}

"""The best card in a position, and why. With a full hand and nothing played, the best pass."""

import argparse
from typing import TYPE_CHECKING

from hearts_learn.cli.commands.rules import add_settings, with_settings
from hearts_learn.cli.console import add_effort, add_output_options, plain_action, print_json
from hearts_learn.errors import HeartsError
from hearts_learn.records import load
from hearts_learn.rules import View, variant
from hearts_learn.rules.doubts import why_it_cannot_arise
from hearts_learn.rules.position import position
from hearts_learn.study import Study, with_names
from hearts_learn.text import Message, printable, say

if TYPE_CHECKING:
    from hearts_learn.coach.advice import Advice
    from hearts_learn.coach.assumptions import Assumption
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
    parser.add_argument(
        "file", nargs="?", metavar="FILE", help="in place of the cards: a record that stops at a decision"
    )
    parser.add_argument("--hand", nargs="+", metavar="CARDS", help="your cards, such as AS QS 4H 9D")
    for name, about in _FACTS.items():
        parser.add_argument(f"--{name}", nargs="*", metavar="WAY" if name == "passing" else "CARDS", help=about)
    parser.add_argument("--totals", nargs="+", metavar="N", help="the match totals: yours, then on from your left")
    parser.add_argument("--deal", nargs=1, metavar="N", help="the deal's number, which matters under max_deals")
    parser.add_argument("--unbroken", action="store_true", help="without --history: hearts are not broken yet")
    parser.add_argument("--rules", nargs="+", metavar="NAME", help="a variant, such as omnibus")
    add_settings(parser)
    add_effort(parser)
    add_output_options(parser)


def run(args: argparse.Namespace) -> None:
    from hearts_learn.coach.advice import advise
    from hearts_learn.coach.assumptions import assumptions_behind

    is_recorded = args.file is not None
    view = _recorded(args) if is_recorded else _typed(args)
    advice, warning = advise(view, args.seed, effort=args.effort), why_it_cannot_arise(view)
    known = {"knows_totals": is_recorded or bool(args.totals), "knows_passing": is_recorded or bool(args.passing)}
    assumed = assumptions_behind(advice, **known)
    if args.json:
        doubts = {"warning": warning and warning.say(), "assumptions": list(map(_assumption_as_json, assumed.each))}
        print_json(_as_json(advice) | doubts)
        return
    verdict = [assumed.verdict.say()] if assumed.verdict else []
    listed = [say("assumed-title"), *(f"  {line}" for line in (*(each.say() for each in assumed.each), *verdict))]
    parts = [warning.say() if warning else "", advice.say(), "\n".join(listed) if assumed.each else ""]
    print("\n\n".join(filter(None, parts)))


def _typed(args: argparse.Namespace) -> View:
    if not args.hand:
        raise HeartsError(Message("printout-hand-or-file"))
    rules = with_settings(variant(" ".join(args.rules or ["classic"])), args.set)
    facts = {name: " ".join(words) for name in (*_FACTS, "totals", "deal") if (words := getattr(args, name))}
    return position(rules, " ".join(args.hand), hearts_broken=False if args.unbroken else None, **facts)  # type: ignore[arg-type]


def _recorded(args: argparse.Namespace) -> View:
    """The decision at which the record stops."""
    for name in ("hand", *_FACTS, "totals", "deal", "unbroken", "rules", "set"):
        if getattr(args, name):
            raise HeartsError(Message("printout-file-alone", flag=f"--{name}"))
    game = load(args.file)
    if game.deal.phase == "over":
        raise HeartsError(Message("printout-nothing-to-decide"))
    if isinstance(game, Study) and not game.deal.is_own_turn:
        names = list(map(printable, game.names))
        raise HeartsError(with_names(Message("study-not-own-turn", wanted=game.deal.wanted), names))
    return game.view(game.deal.to_act or 0)


def _assumption_as_json(assumption: "Assumption") -> dict[str, object]:
    better = list(dict.fromkeys(plain_action(upset.better) for upset in assumption.upsets))
    figures = {"tried": assumption.tried, "loss": assumption.loss, "better": better}
    return {"kind": assumption.kind, **figures, "text": assumption.say()}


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

"""Grade one seat's decisions in a record."""

import argparse
from typing import TYPE_CHECKING

from hearts_learn.cli.console import add_effort, add_output_options, plain_action, print_json
from hearts_learn.records import load

if TYPE_CHECKING:
    from hearts_learn.coach.reviews import Decision, MatchReview


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a record of a match, in TOML")
    parser.add_argument("--seat", default=0, metavar="N", help="whose decisions, counted from 0 (default: 0)")
    add_effort(parser)
    add_output_options(parser)


def run(args: argparse.Namespace) -> None:
    from hearts_learn.coach.reviews import review

    graded = review(load(args.file), args.seat, seed=args.seed, effort=args.effort)
    if args.json:
        print_json(_as_json(graded))
    else:
        print(graded.say())


def _as_json(graded: "MatchReview") -> dict[str, object]:
    return {
        "seat": graded.seat,
        "loss": round(graded.loss, 6),
        "luck": round(graded.luck, 6),
        "counts": graded.counts,
        "decisions": list(map(_decision_as_json, graded)),
    }


def _decision_as_json(decision: "Decision") -> dict[str, object]:
    return {
        "deal": decision.deal,
        "phase": decision.view.phase,
        "trick": decision.trick,
        "action": plain_action(decision.action),
        "best": plain_action(decision.best),
        "grade": decision.grade,
        "loss": decision.loss,
        "error": decision.error,
        "concept": decision.concept,
        "reason": decision.why.say(),
    }

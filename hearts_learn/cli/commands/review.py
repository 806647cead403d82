"""Grade one seat's decisions in a record."""

import argparse
from typing import TYPE_CHECKING

from hearts_learn.cli.console import add_effort, add_output_options, plain_action, print_json
from hearts_learn.records import load

if TYPE_CHECKING:
    from hearts_learn.coach.decision import Decision
    from hearts_learn.coach.reviews import DealReview, MatchReview


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a record of a match, in TOML")
    parser.add_argument(
        "--seat", metavar="N", help="whose decisions, counted from 0 (default: the record's seat, or 0)"
    )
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
        "deals": list(map(_deal_as_json, graded.deals)),
        "decisions": list(map(_decision_as_json, graded)),
    }


def _deal_as_json(deal: "DealReview") -> dict[str, object]:
    point = deal.story.turning_point
    phase = point.decision.view.phase if point and point.decision else "play"
    return {
        "deal": deal.number,
        "score": deal.score,
        "story": deal.story.say(),
        "turning_point": point and {"phase": phase, "trick": point.trick, "is_decision": point.decision is not None},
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
        "aim": decision.advice.outlook.aim,
        "concept": decision.concept,
        "reason": decision.why.say(),
    }

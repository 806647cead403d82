"""Check a record, and print its tricks and scores."""

import argparse
from collections.abc import Iterator, Sequence

from hearts_learn.cli.commands.rules import line_width, rules_as_json
from hearts_learn.cli.console import add_output_options, print_json
from hearts_learn.records import load
from hearts_learn.rules import Deal, Line, Match, Scores, Step, Trick
from hearts_learn.rules.words import value_label
from hearts_learn.text import Joined, Message, printable, say, say_value


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a record of a match, in TOML")
    add_output_options(parser)


def run(args: argparse.Namespace) -> None:
    match = load(args.file)
    if args.json:
        print_json(_match_as_json(match))
        return
    names = _holder_names(match)
    print(match.rules.describe(full=False).plain_text(line_width()))
    for number, deal in enumerate(match.deals, 1):
        print()
        print(say("printout-deal", deal=number, dealer=names[deal.setup.dealer], passing=_passing(deal)))
        for line in (*_before_the_play(deal, names), *_play(deal, names), *_scores(deal, names)):
            print(f"  {line}")
    print()
    standings = [Message("printout-standing", who=names[seat], total=total) for seat, total in enumerate(match.totals)]
    print(say("printout-totals", totals=Joined(standings)))
    print(_ending(match, names))


def _holder_names(match: Match) -> list[object]:
    """By seat, then the dummy. A name's control characters must not reach the terminal."""
    seats = enumerate(map(printable, match.names or [""] * match.rules.players))
    return [*(name.strip() or Message("printout-seat", seat=seat) for seat, name in seats), Message("printout-dummy")]


def _passing(deal: Deal) -> object:
    return value_label("passing", deal.board.call or deal.setup.passing)


def _before_the_play(deal: Deal, names: Sequence[object]) -> Iterator[str]:
    passes = [step for step in deal.steps if step.phase == "pass"]
    draws = [Step(seat, "draw", cards) for seat, cards in enumerate(deal.received) if deal.board.is_mix]
    others = [step for step in deal.steps if step.phase == "bid" or (step.phase == "charge" and step.action)]
    for seat, phase, action in (*passes, *draws, *others):
        yield say(f"printout-{phase}", who=names[seat], what=action, any=bool(action))


def _play(deal: Deal, names: Sequence[object]) -> Iterator[str]:
    board = deal.board
    for at, trick in enumerate((*board.tricks, board.trick)):
        if not trick:
            continue
        if trick.taker is not None:
            result = Message("printout-taken", who=names[trick.taker], carried=len(trick.carried))
        else:
            result = Message("printout-cancelled" if at < len(board.tricks) else "printout-unfinished")
        leader = names[trick.plays[0].holder]
        yield say("printout-trick", trick=say_value(at + 1).rjust(2), leader=leader, cards=trick.cards, result=result)
        if at == board.kitty_trick and board.kitty_taker is not None:
            yield "    " + say("printout-kitty", who=names[board.kitty_taker], cards=deal.kitty)
            if deal.discards:
                yield "    " + say("printout-discards", who=names[board.kitty_taker], cards=deal.discards)
    if board.trick.carried and not board.rounds_left and board.last_taker is not None:
        yield "    " + say("printout-left-over", who=names[board.last_taker])


def _scores(deal: Deal, names: Sequence[object]) -> Iterator[str]:
    if (scores := deal.scores) is None:
        return
    for seat, score in enumerate(scores):
        yield say("printout-score", who=names[seat], score=score, total=scores.totals[seat])
        yield from (f"    {line}" for line in (*scores.ledger[seat], scores.adjustments[seat]) if line)


def _ending(match: Match, names: Sequence[object]) -> str:
    if match.winners:
        return say("printout-won", who=Joined(names[seat] for seat in match.winners), count=len(match.winners))
    if match.deal.to_act is None:
        return say("printout-goes-on")
    return say("printout-stops", who=names[match.deal.to_act], phase=match.deal.phase)


def _match_as_json(match: Match) -> dict[str, object]:
    return {
        "rules": rules_as_json(match.rules),
        "names": match.names,
        "deals": [_deal_as_json(deal) for deal in match.deals],
        "totals": match.totals,
        "winners": match.winners,
    }


def _deal_as_json(deal: Deal) -> dict[str, object]:
    board = deal.board
    return {
        "dealer": deal.setup.dealer,
        "pass": deal.setup.passing,
        "call": board.call,
        "passes": deal.passes,
        "received": deal.received,
        "bids": board.bids,
        "charges": board.charges,
        "tricks": [_trick_as_json(trick) for trick in deal.tricks],
        "trick": _trick_as_json(board.trick) if board.trick else None,
        "kitty": deal.kitty,
        "discards": deal.discards,
        "phase": deal.phase,
        "to_act": deal.to_act,
        **_scores_as_json(deal.scores),
    }


def _trick_as_json(trick: Trick) -> dict[str, object]:
    return {"cards": trick.cards, "seats": [play.seat for play in trick.plays], "winner": trick.winner}


def _scores_as_json(scores: Scores | None) -> dict[str, object]:
    if scores is None:
        return dict.fromkeys(("scores", "ledger", "adjustments", "totals"))
    return {
        "scores": scores,
        "ledger": [[_line_as_json(line) for line in lines] for lines in scores.ledger],
        "adjustments": [line and _line_as_json(line) for line in scores.adjustments],
        "totals": scores.totals,
    }


def _line_as_json(line: Line) -> dict[str, object]:
    return {"label": line.label.say(), "points": line.points}

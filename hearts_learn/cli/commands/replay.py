"""Check a record, and print its tricks and scores."""

import argparse
from collections.abc import Iterator, Sequence

from hearts_learn.cards import Cards
from hearts_learn.cli.commands.rules import line_width, rules_as_json
from hearts_learn.cli.console import add_output_options, print_json
from hearts_learn.records import load
from hearts_learn.records.study_moves import labels, spelt
from hearts_learn.rules import Deal, Line, Match, Scores, Step, Trick
from hearts_learn.rules.words import value_label
from hearts_learn.study import Line as StudyLine
from hearts_learn.study import SeatDeal, Study, with_names
from hearts_learn.text import Joined, Message, printable, say, say_value

_TOLD = {"hand": "hand", "dummy": "hand", "pass": "pass", "received": "received", "bid": "bid"}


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
    if isinstance(match, Study):
        print("\n".join(["", *filter(None, [printable(match.title)]), say("printout-one-seat", who=names[match.seat])]))
    deals: Sequence[Deal | SeatDeal] = match.deals
    for number, deal in enumerate(deals, 1):
        print()
        print(say("printout-deal", deal=number, dealer=names[deal.setup.dealer], passing=_passing(deal)))
        before = _before_the_play(deal, names) if isinstance(deal, Deal) else _as_one_seat_saw_it(deal, names)
        added = _notes_and_branches(match.chapters[number - 1].lines) if isinstance(match, Study) else ()
        for line in (*before, *_play(_cards_of(deal), names), *_scores(deal, names), *added):
            print(f"  {line}")
    print()
    standings = [Message("printout-standing", who=names[seat], total=total) for seat, total in enumerate(match.totals)]
    print(say("printout-totals", totals=Joined(standings)))
    print(_ending(match, names))


def _holder_names(match: Match | Study) -> list[object]:
    """By seat, then the dummy. A name's control characters must not reach the terminal."""
    seats = enumerate(map(printable, match.names or [""] * match.rules.players))
    return [*(name.strip() or Message("printout-seat", seat=seat) for seat, name in seats), Message("printout-dummy")]


def _cards_of(deal: Deal | SeatDeal) -> Deal:
    return deal if isinstance(deal, Deal) else deal.known


def _passing(deal: Deal | SeatDeal) -> object:
    return value_label("passing", deal.board.call or deal.setup.passing)


def _before_the_play(deal: Deal, names: Sequence[object]) -> Iterator[str]:
    if deal.setup.is_after_pass:
        yield say("printout-passes-unknown")
    passes = [step for step in deal.steps if step.phase == "pass"]
    draws = [Step(seat, "draw", cards) for seat, cards in enumerate(deal.received) if deal.board.is_mix]
    others = [step for step in deal.steps if step.phase == "bid" or (step.phase == "charge" and step.action)]
    for seat, phase, action in (*passes, *draws, *others):
        yield say(f"printout-{phase}", who=names[seat], what=action, any=bool(action))


def _as_one_seat_saw_it(deal: SeatDeal, names: Sequence[object]) -> Iterator[str]:
    if deal.board.unknown_rounds:
        yield say("printout-earlier", rounds=deal.board.unknown_rounds)
    for step, (kind, value, _) in enumerate(deal.entries):
        ask = deal.at(step).ask
        if kind == "pass" and value is None:
            yield say("printout-passes-unknown")
        elif kind == "declined":
            others = [seat for seat in deal.board.declined if seat != deal.seat]
            yield from (say("printout-pass", who=names[seat], what="", any=False) for seat in others)
        elif ask and ask.holder is not None and (kind in _TOLD or (kind == "charge" and value)):
            yield say(f"printout-{_TOLD.get(kind, kind)}", who=names[ask.holder], what=value, any=bool(value))


def _notes_and_branches(lines: Sequence[StudyLine]) -> Iterator[str]:
    for number, line in enumerate(lines):
        if line.parent:
            after = labels(line.parent.branch.moves)[line.fork - line.parent.fork]
            moves = ", ".join(spelt(line.deal.entries[line.fork :]))
            yield say("printout-branch", number=number, guessed=line.is_guessed, move=after, moves=moves)
        for label, move in zip(labels(line.branch.moves), line.branch.moves, strict=True):
            if move.note:
                yield "  " * bool(number) + say("printout-note", move=label, text=printable(move.note))
        if line.waiting:
            yield "  " * bool(number) + say("printout-waiting", moves=", ".join(spelt(line.waiting)))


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
        number = say_value(board.unknown_rounds + at + 1).rjust(2)
        yield say("printout-trick", trick=number, leader=leader, cards=trick.cards, result=result)
        if at == board.kitty_trick and board.kitty_taker is not None:
            taken = "printout-kitty" if deal.kitty else "printout-kitty-unseen"
            yield "    " + say(taken, who=names[board.kitty_taker], cards=deal.kitty)
            if deal.discards:
                yield "    " + say("printout-discards", who=names[board.kitty_taker], cards=deal.discards)
    if board.trick.carried and not board.rounds_left and board.last_taker is not None:
        yield "    " + say("printout-left-over", who=names[board.last_taker])


def _scores(deal: Deal | SeatDeal, names: Sequence[object]) -> Iterator[str]:
    if (scores := deal.scores) is None:
        return
    for seat, score in enumerate(scores):
        yield say("printout-score", who=names[seat], score=score, total=scores.totals[seat])
        yield from (f"    {line}" for line in (*scores.ledger[seat], scores.adjustments[seat]) if line)


def _ending(match: Match | Study, names: Sequence[object]) -> str:
    if match.winners:
        return say("printout-won", who=Joined(names[seat] for seat in match.winners), count=len(match.winners))
    if isinstance(match, Study) and match.deal.phase == "waiting":
        return with_names(Message("printout-wanted", wanted=match.deal.wanted), names).say()
    if match.deal.to_act is None:
        return say("printout-goes-on")
    return say("printout-stops", who=names[match.deal.to_act], phase=match.deal.phase)


def _match_as_json(match: Match | Study) -> dict[str, object]:
    return {
        "rules": rules_as_json(match.rules),
        "names": match.names,
        **({"seat": match.seat, "title": match.title} if isinstance(match, Study) else {}),
        "deals": [_deal_as_json(deal) for deal in match.deals],
        "totals": match.totals,
        "winners": match.winners,
    }


def _passes_as_json(deal: Deal | SeatDeal) -> dict[str, object]:
    """What is not known is null."""
    if isinstance(deal, Deal) and not deal.setup.is_after_pass:
        return {"passes": deal.passes, "received": deal.received}
    seats = range(deal.rules.players * (deal.setup.passing != "hold"))
    passes, received = (dict[int, Cards | None].fromkeys(seats) for _ in range(2))
    if isinstance(deal, SeatDeal) and seats:
        passes[deal.seat], received[deal.seat] = deal.view().passed or None, deal.view().received or None
        for seat in deal.board.declined:
            passes[seat] = received[seat] = Cards()
    return {"passes": list(passes.values()), "received": list(received.values())}


def _deal_as_json(deal: Deal | SeatDeal) -> dict[str, object]:
    board, cards = deal.board, _cards_of(deal)
    return {
        "dealer": deal.setup.dealer,
        "pass": deal.setup.passing,
        "call": board.call,
        **_passes_as_json(deal),
        "bids": board.bids,
        "charges": board.charges,
        "tricks": [_trick_as_json(trick) for trick in deal.tricks],
        "trick": _trick_as_json(board.trick) if board.trick else None,
        "kitty": cards.kitty if cards.kitty or not deal.rules.kitty_size else None,
        "discards": cards.discards,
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

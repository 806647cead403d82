"""The summary of a deal, from its ledger, and the scores of the match so far."""

from collections.abc import Sequence
from dataclasses import replace

from hearts_learn.errors import HeartsError
from hearts_learn.records import dumps
from hearts_learn.rules import Match, Rules, Scores, View
from hearts_learn.rules.match import read_seed
from hearts_learn.screens.parts.felt import points_in
from hearts_learn.screens.parts.narrator import Narrator
from hearts_learn.screens.pictures.pieces import CellsPicture, ScorePicture, SheetPicture, SummaryPicture
from hearts_learn.text import Joined, Message, say_value


def summary_picture(view: View, number: int, narrator: Narrator) -> SummaryPicture:
    scores, lang = view.scores, narrator.lang
    assert scores is not None

    def row(seat: int) -> ScorePicture:
        lines = [line.say(lang) for line in (*scores.ledger[seat], scores.adjustments[seat]) if line]
        return {
            "name": narrator.names[seat],
            "you": seat == view.seat,
            "wins": narrator("winner") if seat in scores.winners else None,
            "lines": lines or [narrator("clean")],
            "score": say_value(scores[seat], lang),
            "total": say_value(scores.totals[seat], lang),
        }

    return {
        "title": _verdict(scores.winners, narrator) if scores.winners else narrator("deal-over", number=number),
        "moon": _moon(scores.shooters, narrator) if scores.shooters else None,
        "notes": _notes(view, narrator),
        "columns": [narrator("column-player"), narrator("column-deal"), narrator("column-total")],
        "rows": [row(seat) for seat in sorted(range(len(scores)), key=lambda seat: _standing(view, seat))],
        "final": bool(scores.winners),
        "button": narrator("new-match" if scores.winners else "next-deal"),
    }


def _standing(view: View, seat: int) -> tuple[bool, int, tuple[int, ...]]:
    """Winners first, then the lowest totals, with partners side by side."""
    side = view.rules.side(seat)
    has_won = view.scores is not None and seat in view.scores.winners
    return not has_won, sum(view.totals[member] for member in side), side


def _verdict(winners: tuple[int, ...], narrator: Narrator) -> str:
    others = [narrator.names[seat] for seat in winners if seat != narrator.seat]
    return narrator("you-win" if narrator.seat in winners else "they-win", names=Joined(others), count=len(others))


def _moon(shooters: tuple[int, ...], narrator: Narrator) -> str:
    return narrator.about(
        next((seat for seat in shooters if seat == narrator.seat), shooters[0]), "shot-moon", team=len(shooters) > 1
    )


def _notes(view: View, narrator: Narrator) -> list[str]:
    rules, scores = view.rules, view.scores
    assert scores is not None
    notes = []
    if (taker := view.board.kitty_taker) is not None:
        notes.append(narrator.about(taker, "had-kitty", cards=view.discards or view.kitty))
    if rules.dummy == "auction":
        notes.append(narrator("dummy-took", points=points_in(view, view.piles[rules.players])))
    if rules.teams == "individual":
        ours = sum(view.totals[seat] for seat in rules.side(view.seat))
        notes.append(narrator("team-totals", ours=ours, theirs=sum(view.totals) - ours))
    if not scores.winners:
        state = "tied" if max(view.totals) >= rules.target else "tied-last" if view.board.deals_left == 0 else "goes-on"
        notes.append(narrator(state, target=rules.target, deals=rules.max_deals))
    return notes


def sheet_picture(match: Match, narrator: Narrator) -> SheetPicture:
    finished = [deal.scores for deal in match.deals if deal.scores is not None]
    return sheet_of(match.rules, finished, match.totals, narrator)


def sheet_of(rules: Rules, deals: Sequence[Scores], totals: Sequence[int], narrator: Narrator) -> SheetPicture:
    """A row for each deal, and the totals."""

    def row(label: str, numbers: Sequence[int]) -> CellsPicture:
        return {"label": label, "cells": [say_value(number, narrator.lang) for number in numbers]}

    return {
        "columns": [narrator("column-number"), *narrator.names[: rules.players]],
        "rows": [row(say_value(number, narrator.lang), scores) for number, scores in enumerate(deals, 1)],
        "totals": row(narrator("column-total"), totals),
        "note": narrator("goes-on", target=rules.target, deals=rules.max_deals),
    }


def record_so_far(match: Match) -> str:
    """The finished deals. Until the match is over it has another seed, or it would give away the cards to come."""
    finished = tuple(deal for deal in match.deals if deal.phase == "over")
    if not finished:
        raise HeartsError(Message("table-nothing-to-download"))
    return dumps(match if match.winners else replace(match, deals=finished, seed=read_seed(None)))

"""Played deals in which to look for puzzles, and cheap tests for the positions where a rare concept turns up."""

import random

import hearts_learn as hl
from hearts_learn.coach.reviews import has_choice
from hearts_learn.coach.situation import Situation


def _takes_all(view):
    return max(view.legal, key=lambda card: (card.rank, card.suit != "H")) if view.legal else hl.bot("random")(view)


def _holds(view, cards):
    return any(card in view.hand for card in hl.Cards(cards))


def _is_moon_alive(here):
    return here.lone_taker is not None and sum(here.points_taken.values()) * here.scale >= 3


WHERE = {
    "any": lambda view, here: view.phase != "pass",
    "pass": lambda view, here: view.phase == "pass" and _holds(view, "QS KS AS AH"),
    "before play": lambda view, here: view.phase in ("bid", "charge"),
    "first trick": lambda view, here: view.legal and not view.tricks,
    "lead": lambda view, here: view.legal and not view.trick,
    "late lead": lambda view, here: view.legal and not view.trick and len(view.hand) <= 7,
    "discard": lambda view, here: view.trick and not view.hand.of_suit(view.trick.suit) and "QS" not in view.hand,
    "passed queen": lambda view, here: view.legal and "QS" in view.passed and "QS" in here.unseen,
    "queen": lambda view, here: view.legal and _holds(view, "QS KS AS") and "QS" not in view.board.played,
    "moon": lambda view, here: view.phase == "moon" or (view.legal and _is_moon_alive(here)),
    "moon choice": lambda view, here: view.phase == "moon",
    "scoreboard": lambda view, here: view.legal and "QS" in view.hand and view.trick and len(view.hand) <= 10,
    "kitty": lambda view, here: view.legal and view.board.kitty_is_waiting,
}


def _totals(rules, rng):
    totals = [round(rules.target * rng.uniform(0.3, 0.98)) for _ in range(rules.players)]
    return [totals[rules.scorer(seat)[0]] for seat in range(rules.players)]


def decisions(rules, seed, where="any"):
    """The states of one deal at which a seat has a choice of that kind, in random order."""
    rng = random.Random(seed)
    is_late = where in ("scoreboard", "moon choice") or (where == "any" and rng.random() < 0.1)
    match = hl.Match.new(rules, seed, totals=_totals(rules, rng) if is_late else None)
    bots = [hl.bot(rng.choice(["steady", "steady", "beginner"]), seed) for _ in range(rules.players)]
    if where.startswith("moon"):
        bots[0] = _takes_all
    found = []
    while (seat := match.deal.to_act) is not None:
        view = match.view(seat)
        if view.phase not in ("call", "discard") and has_choice(view) and WHERE[where](view, Situation(view)):
            found.append(match)
        if view.phase == "play" and (where in ("pass", "before play") or (where == "first trick" and view.tricks)):
            break
        match = match.act(bots[seat](view))
    return rng.sample(found, len(found))

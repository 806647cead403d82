"""Driving the analysis board as the browser does."""

from dataclasses import replace
from functools import cache

import hearts_learn as hl
from hearts_learn.cards import Cards
from hearts_learn.screens import plain_screen
from hearts_learn.screens.address import Address, PageQuery
from hearts_learn.screens.context import Context
from hearts_learn.store import this_learner
from hearts_learn.study import study_of
from tests.screens.driving import picture, send
from tests.study.games import OPENING, TRICKS


def page(query="", lang="en", name="Analysis"):
    """The screen as a page of the app has it."""
    context = Context(this_learner(), lang, Address(PageQuery(query, is_shown=True)))
    return plain_screen(name)(context=context)


def query(screen):
    return screen.picture["address"]["query"]


def tap(board, *cards):
    keys = [key for each in cards for key in (each.split() if isinstance(each, str) else each)]
    return send(board, "press", batch="batch", keys=list(map(str, keys)))


def type_in(board, *texts):
    return send(board, "press", batch="batch", keys=[f"={text}" for text in texts])


def write(board, field, text):
    return send(board, "write", field=field, text=text, seen=picture(board)["catch_ups"])


def three_tricks(lang="en"):
    board = page(lang=lang)
    assert type_in(board, *OPENING, *TRICKS) is None
    return board


def thought(board):
    while picture(board)["thinking"]:
        assert send(board, "think") is None
    return picture(board)


@cache
def played(rules="classic", seed=3):
    """One deal, to its end."""
    match, bot = hl.Match.new(rules, seed=seed), hl.bot("beginner")
    while match.deal.phase != "over":
        match = match.act(bot(match.view(match.deal.to_act)))
    return replace(match, seed=0)


def taps_for(match, seat=0):
    """The keys that a person would press to enter what this seat saw."""
    deal, keys = study_of(match, seat).deal, []
    for entry in deal.entries:
        if isinstance(entry.value, tuple):
            is_open_ended = entry.kind == "declined" or (entry.kind == "charge" and deal.rules.charging == "any")
            keys += [*entry.value, *["done"] * is_open_ended] if entry.value else ["nothing"]
        else:
            keys += str(entry.value).split()
    return list(map(str, keys))


def plays(board, line=0):
    return str(Cards(board.study.lines[line].deal.board.played))

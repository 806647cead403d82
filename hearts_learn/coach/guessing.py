"""A whole match on guessed cards that fits what one seat saw, to play on from."""

from contextlib import suppress
from dataclasses import replace
from random import Random

import numpy as np

from hearts_learn.cards import Cards
from hearts_learn.coach.advice import advise
from hearts_learn.coach.backstory import Backstory
from hearts_learn.coach.bots import bot
from hearts_learn.coach.hidden.likely_deals import likely_sample
from hearts_learn.coach.hidden.weighted_deals import weighted_deals
from hearts_learn.coach.playout.threads import one_thread
from hearts_learn.errors import HeartsError, RulesError
from hearts_learn.rules import Deal, Match, View
from hearts_learn.rules.clues import Clues
from hearts_learn.rules.setup import Guess
from hearts_learn.study import SeatDeal
from hearts_learn.text import Message

_DEALS, _TRIES = 300, 60


def guessed_match(deal: SeatDeal, step: int | None = None, seed: int = 0, names: tuple[str, ...] = ()) -> Match:
    """At a step of this deal, or at its end. The guess fits the later entries too, so it has the cards they show.

    Where a fact is due, such as what the seat received, it stands just after that, entered or guessed.
    """
    step = len(deal.entries if step is None else deal.at(step).entries)
    end = _with_facts_guessed(deal, Random(seed))
    here = next(each for each in map(end.at, range(step, len(end.entries) + 1)) if not _awaits_a_fact(each))
    rng = np.random.default_rng(abs(seed))
    whole = None if deal.board.unknown_rounds else _whole_deal(end, rng)
    found = whole and next((state for state in whole.states() if _place(state) == _place(here)), None)
    start = None
    if not found and here.phase in ("play", "discard"):
        found = start = next(filter(None, map(Backstory.from_the_decision, _stories(here.view(), rng))), None)
    if not found:
        raise RulesError(Message("study-no-guess"))
    hidden = tuple(holder for holder in range(deal.rules.holders) if holder not in Clues(here.view()).shown)
    guess = Guess(deal.seat, step=len(found.steps), points=None, hands=hidden, start=start)
    return Match(deal.rules, seed, (replace(found, setup=replace(found.setup, guess=guess)),), names)


def played_on(deal: SeatDeal, step: int, action: str) -> Match:
    """To the end, after this action of the seat's at a step. With nothing later to fit, the cards are typical ones."""
    if step == len(deal.entries):
        return advise(deal.view()).line(action)
    match, player = guessed_match(deal, step).act(action), bot("strong")
    # The others pass as they did on these cards, so that the same ones come back.
    passes = guessed_match(deal).deal.passes if deal.at(step).phase == "pass" else ()
    while (seat := match.deal.to_act) is not None:
        as_before = passes[seat] if passes and match.deal.phase == "pass" else None
        match = match.act(player(match.view(seat)) if as_before is None else as_before)
    return match


def _awaits_a_fact(deal: SeatDeal) -> bool:
    return deal.ask is not None and deal.ask.seat is None


def _place(deal: Deal | SeatDeal) -> tuple[str, int | None, int]:
    return deal.phase, deal.to_act, len(deal.board.played)


def _with_facts_guessed(deal: SeatDeal, dice: Random) -> SeatDeal:
    for _ in range(_TRIES):
        if deal.ask is None or not _awaits_a_fact(deal):
            return deal
        choices, count = list(deal.possible), deal.ask.size
        with suppress(HeartsError):
            if deal.ask.kind == "declined":
                deal = deal.act(())
            else:
                deal = deal.act(dice.choice(choices) if count is None else Cards(dice.sample(choices, count)))
    raise RulesError(Message("study-no-guess"))


def _whole_deal(end: SeatDeal, rng: np.random.Generator) -> Deal | None:
    choice = end.entries[-1].value if end.entries and end.entries[-1].kind == "moon" else None
    view = (end.at(len(end.entries) - 1) if choice else end).view()
    found = next(filter(None, map(Backstory.from_the_deal, _stories(view, rng))), None)
    return found.act(choice) if found and choice else found


def _stories(view: View, rng: np.random.Generator) -> list[Backstory]:
    """In an order in which the first that can be told is as likely as the play makes it."""
    clues = Clues(view)
    if not clues.unseen:
        held = tuple(clues.shown.get(holder, Cards()) for holder in range(view.rules.holders))
        return [Backstory(clues, held, clues.face_down)]
    drawn = likely_sample(clues, _DEALS, rng)
    with one_thread():
        weights = weighted_deals(clues, drawn).weights if clues.plays else drawn.weights
    rows = np.argsort(rng.exponential(size=len(weights)) / np.maximum(weights, 1e-300))[:_TRIES]
    return [Backstory.of(clues, drawn.hands, drawn.face_down, row) for row in rows]

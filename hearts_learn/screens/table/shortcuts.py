"""Moving through a deal other than a step at a time: back to the last decision, or on to the end."""

from dataclasses import replace
from itertools import islice

from hearts_learn.cards import HEARTS, Cards
from hearts_learn.rules import Match, View
from hearts_learn.rules.scoring import is_scoring
from hearts_learn.screens.table.opponents import STAND_IN, choose


def can_undo(match: Match, seat: int) -> bool:
    return any(step.seat == seat for step in match.deal.steps[match.guess.step if match.guess else 0 :])


def undone(match: Match, seat: int) -> Match:
    """The match as it was before this seat's last decision in the deal."""
    last = max(at for at, step in enumerate(match.deal.steps) if step.seat == seat)
    return replace(match, deals=(*match.deals[:-1], next(islice(match.deal.states(), last, None))))


def is_settled(view: View) -> bool:
    """Whether this seat can see that no way of playing the rest changes any score."""
    rules = view.rules
    if view.phase != "play":
        return False
    takers = {trick.taker for trick in view.tricks if trick.taker is not None}
    if rules.sun and any(takers <= set(rules.scorer(seat)) for seat in range(rules.players)):
        return False
    if rules.no_tricks_bonus and any(takers.isdisjoint(rules.scorer(seat)) for seat in range(rules.players)):
        return False
    every_heart_counts = rules.moon == "reverse" or rules.lone_doubler
    at_stake = [card for card in rules.pack if is_scoring(rules, card) or (every_heart_counts and card.suit == HEARTS)]
    return not Cards(at_stake).without([card for pile in view.piles for card in pile])


def played_out(match: Match) -> Match:
    while match.deal.phase in ("play", "discard"):
        match = match.act(match.deal.legal[0] if match.deal.phase == "play" else choose(STAND_IN, match))
    return match

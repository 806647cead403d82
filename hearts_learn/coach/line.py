"""A typical way for a deal to go on after a choice, on one guess at the unseen cards."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache

import numpy as np

from hearts_learn.cards import Card, Cards
from hearts_learn.coach.backstory import Backstory
from hearts_learn.coach.bots import bot
from hearts_learn.coach.options import Option
from hearts_learn.coach.playout.deals import Deals
from hearts_learn.coach.playout.game import Game, game_of
from hearts_learn.coach.playout.masks import BIT, CARD_AT, PLACE, Array, cards_in, place_of, set_of
from hearts_learn.coach.playout.policy import policy_for
from hearts_learn.coach.playout.threads import one_thread
from hearts_learn.coach.search import trial_for
from hearts_learn.coach.search.before_play import BeforePlayTrial
from hearts_learn.coach.search.in_play import CardTrial, InPlayTrial
from hearts_learn.coach.search.measures import measure
from hearts_learn.coach.search.race import Trial
from hearts_learn.errors import HeartsError, RulesError
from hearts_learn.rules import Action, Deal, Match, View
from hearts_learn.rules.setup import Guess
from hearts_learn.text import Message

_DEALS_IN_PLAY = 300
# Before the first lead each deal goes through the rules module, which is far slower than a playout.
_DEALS_BEFORE_PLAY, _CHOICES_BEFORE_PLAY = 32, 3
_FREAK = 0.35  # from the middle of the outcomes, so that the best and the worst 15% are freaks
_TELLING_SHARE = 0.2  # how often a worse choice has to come out worse, for a deal that shows it to be typical
_steady = bot("steady")


@dataclass(frozen=True)
class _Ending:
    """One sampled deal, played out after one choice."""

    cost: float
    places: Array  # of the cards, in the order played
    kept: Array  # the hand of the kitty's taker after the exchange, if there was one


def typical_line(view: View, shown: Sequence[Option], listed: Sequence[Option], seed: int, effort: float) -> Match:
    """The line of the first of `shown`. Its deal is typical of all those choices or, for one alone, of `listed`."""
    with one_thread():
        trial = trial_for(view, seed, effort)
        layouts = _InPlay(trial) if isinstance(trial, InPlayTrial) else _BeforePlay(trial)
        judged = shown if len(shown) > 1 else listed[: layouts.most_choices]
        endings = {action: layouts.endings(action) for action in dict.fromkeys(o.action for o in (*judged, *shown))}
    costs = {action: np.array([each.cost for each in found]).round(4) for action, found in endings.items()}
    freaks = np.sum([_off_centre(costs[each.action]) > _FREAK for each in shown], axis=0)
    order = np.lexsort((_oddness(judged, costs), freaks))
    for tell in (Backstory.from_the_deal, Backstory.from_the_decision):
        for row in order:
            start = tell(layouts.story(row))
            lines = [start and _played(start, each.action, endings[each.action][row]) for each in shown]
            if start and lines[0] and all(lines):
                average = _average(shown, listed[0])
                return _labelled(trial, start, lines[0], average, is_whole=tell is Backstory.from_the_deal)
        if view.phase not in ("play", "discard"):
            break
    raise RulesError(Message("line-none"))


def _off_centre(costs: Array) -> Array:
    """For each deal, how far its outcome is from the median, as a share of the deals: from 0 to 0.5."""
    ordered = np.sort(costs)
    below, up_to = (np.searchsorted(ordered, costs, side) / len(costs) for side in ("left", "right"))
    distance: Array = np.maximum(np.maximum(below - 0.5, 0.5 - up_to), 0)
    return distance


def _oddness(options: Sequence[Option], costs: dict[Action, Array]) -> Array:
    """Low for a deal in which each choice does as it usually does, and those that are worse are seen to be."""
    best = min(options, key=lambda option: option.loss)
    oddness: Array = np.sum([_off_centre(costs[option.action]) for option in options], axis=0)
    for option in options:
        gap = costs[option.action] - costs[best.action]
        if best.is_sound and not option.is_sound:
            oddness = oddness + (gap < 0) + (gap <= 0) * ((gap > 0).mean() >= _TELLING_SHARE)
    return oddness


def _rows(trial: Trial, size: int) -> Array:
    """Drawn by weight, so that each counts alike from here on."""
    return trial.rng.choice(len(trial.weights), size, p=trial.weights / trial.weights.sum())


class _InPlay:
    most_choices = None

    def __init__(self, trial: InPlayTrial) -> None:
        self._trial, self._deals = trial, trial.deals.select(_rows(trial, _DEALS_IN_PLAY))

    def story(self, row: int) -> Backstory:
        return Backstory.of(self._trial.clues, self._deals.hands, self._deals.kitty, row)

    def endings(self, action: Action) -> list[_Ending]:
        trial, deals = self._trial, self._deals.select(np.arange(len(self._deals)))
        if isinstance(trial, CardTrial):
            deals.play(np.full(len(deals), PLACE[Card(action)]))
            return _finish(trial.view, deals, follow_up=trial.follow_up(Card(action)))
        for card in action if isinstance(action, Cards) else ():
            deals.discard(np.full(len(deals), BIT[PLACE[card]]))
        return _finish(trial.view, deals)


class _BeforePlay:
    """`steady` makes the passes and the declarations that are still to come."""

    most_choices = _CHOICES_BEFORE_PLAY

    def __init__(self, trial: Trial) -> None:
        assert isinstance(trial, BeforePlayTrial)
        rows, drawn = _rows(trial, _DEALS_BEFORE_PLAY), trial.sample
        stories = [Backstory.of(trial.clues, drawn.hands, drawn.face_down, row) for row in rows]
        self._view, self._bot = trial.view, cache(_steady)
        self._starts = [(story, start) for story in stories if (start := story.from_the_deal())]
        if not self._starts:
            raise RulesError(Message("line-none"))

    def story(self, row: int) -> Backstory:
        return self._starts[row][0]

    def endings(self, action: Action) -> list[_Ending]:
        games: dict[tuple[Game, int], dict[int, Deal]] = defaultdict(dict)
        for row, (_, deal) in enumerate(self._starts):
            deal = deal.act(action)
            while deal.phase != "play":
                deal = deal.act(self._bot(deal.view(deal.to_act or 0)))
            games[game_of(deal.rules, deal.board.charged, deal.board.declarer), deal.board.highest_bid][row] = deal
        endings: dict[int, _Ending] = {}
        for (game, _), alike in games.items():
            deals, packs = list(alike.values()), game.rules.packs
            hands = np.array([[set_of(hand, packs) for hand in deal.hands] for deal in deals]).T
            kitties = np.array([set_of(deal.kitty, packs) for deal in deals]).T
            batch = Deals(game, hands, kitties, np.array([deal.board.leader for deal in deals]))
            endings |= zip(alike, _finish(deals[0].view(self._view.seat), batch), strict=True)
        return [endings[row] for row in sorted(endings)]


def _finish(view: View, deals: Deals, follow_up: np.uint64 | int = 0) -> list[_Ending]:
    """Played to the end as the coach's search plays them, with a note of every card."""
    policy, kept, played = policy_for(deals.game), np.zeros_like(deals.kitty), []
    while deals.rounds_left:
        exchanges = deals.must_discard.copy()
        policy.exchange_kitty(deals)
        kept |= deals.hand * exchanges
        due = np.uint64(follow_up) & deals.legal() * (deals.mover == view.seat)
        played.append(np.where(due, place_of(due), policy.next_cards(deals)))
        deals.play(played[-1])
    places = np.array(played, np.intp).reshape(-1, len(deals))
    return list(map(_Ending, measure(view, deals)["cost"], places.T, kept.T))


def _played(start: Deal, action: Action, ending: _Ending) -> Deal | None:
    """None where the rules module, which may know more of a typed position's lost tricks, refuses a card."""
    deal, places = start.act(action), iter(ending.places.tolist())
    try:
        while (seat := deal.to_act) is not None:
            if deal.phase == "play":
                deal = deal.act(CARD_AT[next(places)])
            elif deal.phase == "discard":
                deal = deal.act(deal.hands[deal.board.holder_to_play].without(cards_in(ending.kept)))
            else:
                deal = deal.act(_steady(deal.view(seat)))
    except HeartsError:
        return None
    return deal


def _average(shown: Sequence[Option], best: Option) -> float | None:
    """None where the seat's own points would mislead, since a worse choice has fewer: the others' count too."""
    return None if any(not each.is_sound and each.points <= best.points for each in shown) else shown[0].points


def _labelled(trial: Trial, start: Deal, end: Deal, average: float | None, is_whole: bool) -> Match:
    view = trial.view
    guess = Guess(
        view.seat,
        step=len(start.steps),
        points=average,
        hands=tuple(holder for holder in range(view.rules.holders) if holder not in trial.clues.shown),
        start=None if is_whole else start,
    )
    return Match(view.rules, 0, (replace(end, setup=replace(end.setup, guess=guess)),))

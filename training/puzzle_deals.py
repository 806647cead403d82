"""Deals in which to look for puzzles, played many at a time by the coach's networks."""

from collections import defaultdict
from dataclasses import dataclass, field, replace

import numpy as np

import hearts_learn as hl
from hearts_learn.coach.playout.dealing import usual_passes
from hearts_learn.coach.playout.deals import Deals
from hearts_learn.coach.playout.features import choices_to_play
from hearts_learn.coach.playout.game import game_of
from hearts_learn.coach.playout.masks import BIT, CARD_AT, LANE, NO_CARD, lowest, place_of, set_of
from hearts_learn.coach.playout.policy import is_open, policy_for
from hearts_learn.coach.playout.tally import tally
from hearts_learn.rules import Deal

TEMPERATURE = 0.25  # in points: the players vary, and seldom blunder


@dataclass
class Played:
    before_play: list  # the match at each call, pass, bid and charge, and then at the first lead
    cards: list = field(default_factory=list)
    favourites: list = field(default_factory=list)  # the networks' choice at each card
    leads: list = field(default_factory=list)  # by how many points they prefer it
    has_moon: bool = False

    def states(self, least_lead):
        """Each match with the networks' favourite card, where they prefer it by this much."""
        match, done = self.before_play[-1], 0
        for step, lead in enumerate(self.leads):
            if lead >= least_lead:
                match, done = _after(match, self.cards[done:step]), step
                yield match, self.favourites[step]

    def ending(self):
        return _after(self.before_play[-1], self.cards)


def _after(match, actions):
    for action in actions:
        match = match.act(action)
    return match


def dealt(rules, rng, size, late_share):
    """New deals with one direction of passing. A share of them come late in a match."""
    place, matches = int(rng.integers(len(rules.cycle))), []
    for _ in range(size):
        totals = (rules.target * rng.uniform(0.3, 0.98, rules.players)).round() * (rng.random() < late_share)
        totals = [int(totals[rules.scorer(seat)[0]]) for seat in range(rules.players)]
        match = hl.Match.new(rules, int(rng.integers(2**40)), totals=totals)
        setup = replace(match.deal.setup, passing=rules.cycle[place], cycle_place=place)
        matches.append(replace(match, deals=(Deal.new(setup),)))
    return matches


def opened(matches, rng):
    """Each as far as the first lead."""
    if matches[0].deal.phase == "call":
        call = hl.bot("random", int(rng.integers(2**40)))(matches[0].view(matches[0].deal.to_act))
        matches = [match.act(call) for match in matches]
    game, bots = game_of(matches[0].rules), {"bid": hl.bot("beginner"), "charge": hl.bot("steady")}
    passes = usual_passes(policy_for(game), game, _hands(matches), matches[0].deal.board.pass_offsets)
    found = []
    for match, places in zip(matches, place_of(passes).T.tolist(), strict=True):
        states = [match]
        while (deal := states[-1].deal).phase != "play":
            usual = hl.Cards([CARD_AT[place] for place in places[deal.to_act]])
            states.append(states[-1].act(usual if deal.phase == "pass" else bots[deal.phase](deal.view(deal.to_act))))
        found.append(Played(states))
    return found


def played_out(deals, rng):
    by_game = defaultdict(list)
    for each in deals:
        board = each.before_play[-1].deal.board
        by_game[game_of(board.rules, board.charged.sorted(), board.declarer)].append(each)
    for game, alike in by_game.items():
        _play(game, alike, rng)
    return deals


def _hands(matches):
    packs = matches[0].rules.packs
    return np.array([[set_of(hand, packs) for hand in match.deal.hands] for match in matches]).T.copy()


def _play(game, played, rng):
    matches, policy = [each.before_play[-1] for each in played], policy_for(game)
    kitty = np.array([set_of(match.deal.kitty, game.rules.packs) for match in matches]).T.copy()
    deals = Deals(game, _hands(matches), kitty, np.array([match.deal.board.leader for match in matches]))
    while deals.rounds_left:
        legal = deals.legal()
        places = place_of(lowest(legal)).astype(np.intp)
        favourites, leads = places.copy(), np.full(len(deals), -1.0)
        for choice in choices_to_play(deals, legal, is_open(deals, legal)):
            scores = np.where(choice.places & NO_CARD == NO_CARD, -np.inf, policy.scores(choice))
            columns = np.arange(len(choice.rows))
            favourites[choice.rows] = best = choice.places[scores.argmax(axis=0), columns]
            rivals = np.where(_come_to_the_same(deals, choice, best), -np.inf, scores).max(axis=0)
            leads[choice.rows] = np.where(np.isfinite(rivals), scores.max(axis=0) - rivals, -1)
            varied = scores + TEMPERATURE * rng.gumbel(size=scores.shape)
            places[choice.rows] = choice.places[varied.argmax(axis=0), columns]
        for each, place, favourite, lead in zip(played, places, favourites, leads, strict=True):
            each.cards.append(CARD_AT[place])
            each.favourites.append(CARD_AT[favourite])
            each.leads.append(lead)
        deals.play(places)
    for each, has_moon in zip(played, tally(deals, (0,) * game.rules.players).shot.any(axis=0), strict=True):
        each.has_moon = has_moon


def _come_to_the_same(deals, choice, best):
    """For each candidate, whether it is worth what the best is, with no one else's card between them."""
    others = (deals.unplayed[0] & ~deals.hand[0] | deals.pot[0])[choice.rows]
    between = BIT[np.maximum(choice.places, best)] - BIT[np.minimum(choice.places, best)]
    worth = deals.game.worth
    return (choice.places // LANE == best // LANE) & (between & others == 0) & (worth[choice.places] == worth[best])

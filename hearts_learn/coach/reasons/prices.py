"""The obvious cost of the advised card. A reason that hid it would not be believed, or would teach the wrong lesson."""

from dataclasses import replace

from hearts_learn.cards import QUEEN_OF_SPADES, Card, Cards
from hearts_learn.coach.holdings import (
    boosts,
    gives_away,
    guarded_by_card,
    guards_of,
    may_land,
    may_take,
    prey_of,
    threat_of,
)
from hearts_learn.coach.reasons.contrast import Claim, Contrast
from hearts_learn.coach.reasons.of_match import feared_taker
from hearts_learn.coach.reasons.phrases import often, percent, points, who
from hearts_learn.coach.scoreboard import Scoreboard
from hearts_learn.text import Joined

_WORTH_ADMITTING = 0.08  # a chance


def price_of(c: Contrast, merit: Claim | None) -> Claim | None:
    if not c.is_own_hand or c.aim == "shoot" or c.is_settled:
        return None
    found = (
        _bares_it_to_duck(c)
        or _bares_a_card(c)
        or _feeds_a_moon(c)
        or _may_end_the_match(c)
        or _gives_up_the_bonus(c)
        or _keeps_the_queen(c)
        or _invites_her(c)
    )
    is_told = merit is not None and (
        "cost" in merit.values or "price" in merit.values or merit.key.startswith(("bonus-", "stop-", "moon-"))
    )
    return found or (None if is_told else _takes_points(c) or _cannot_stop(c))


def _cannot_stop(c: Contrast) -> Claim | None:
    """The plan is to stop a moon, and the card is chosen for something else."""
    if c.aim != "stop" or c.better.evidence.other_shoots < _WORTH_ADMITTING:
        return None
    is_the_best_try = all(
        each.evidence.other_shoots > c.better.evidence.other_shoots - _WORTH_ADMITTING for each in c.groups
    )
    claim = c.claim(
        "spot_a_shooter", "cannot-stop", hope=len(c.here.cards) > 2 and c.better.evidence.other_shoots < 0.8
    )
    return claim if is_the_best_try and c.change("other_shoots") > -0.03 else None


def _takes_points(c: Contrast) -> Claim | None:
    cost = c.better.evidence.trick_points
    is_dearer = (
        c.takes >= 0.6 and round(cost) > 0 and (cost - max(c.worse.evidence.trick_points, 0)) * c.here.scale >= 1
    )
    return c.claim("high_cards_early", "takes-points", cost=points(round(cost))) if is_dearer else None


def _bares_a_card(c: Contrast) -> Claim | None:
    here, card = c.here, guarded_by_card(c.here, c.good)
    elsewhere = [each for each in (c.worse, *c.groups) if Card(each.action).suit != c.good.suit]
    if card is None or not elsewhere:
        return None
    c, left = replace(c, worse=elsewhere[0]), [*Cards(guards_of(here, card)).without(c.good)]
    rounds_to_come = len(here.out_in[card.suit]) - c.is_lead
    if len(left) >= rounds_to_come or len(left) > 1 + c.is_lead:
        return None
    threat = threat_of(here, card)
    assert threat is not None
    # The chance that the card costs as much as its prey.
    least = here.worth(threat) * here.scale
    risk, otherwise = (c.tracer.trace(each).chance_to_pay_with(card, least) for each in (c.good, c.bad))
    values = {"card": card, "count": len(left), "left": Joined(left), "prey": threat, "own": threat == card}
    key = "bares-safer" if risk < otherwise - 0.05 else "bares-anyway" if risk <= otherwise + 0.03 else "bares"
    is_dearer_now = c.price(c.worse) - c.price(c.better) >= 1 and round(c.worse.evidence.trick_points) > 0
    values |= {
        "instead": "needed" if not c.is_lead else "dear" if is_dearer_now else "other",
        "cost": points(round(c.worse.evidence.trick_points)),
    }
    return c.claim("avoid_spades", key, risk=percent(risk), otherwise=percent(otherwise), **values)


def _bares_it_to_duck(c: Contrast) -> Claim | None:
    here = c.here
    is_bared = c.is_follow and [*here.held_in[c.good.suit]] == [c.good, c.bad] and threat_of(here, c.bad)
    if not is_bared or threat_of(here, c.good) or not c.tops(c.bad) or not here.out_in[c.bad.suit]:
        return None
    if boosts(here, c.good):
        return None  # then it does not stay at all
    return c.claim("shed_top_spades", "bares-to-duck", card=c.bad, count=0, left=Joined([]))


def _feeds_a_moon(c: Contrast) -> Claim | None:
    if (c.aim != "stop" and c.here.lone_taker is None) or c.change("other_shoots") < _WORTH_ADMITTING:
        return None
    chances = {"risk": percent(c.better.evidence.other_shoots), "otherwise": percent(c.worse.evidence.other_shoots)}
    return c.claim("keep_a_stopper", "allows-moon", **chances)


def _may_end_the_match(c: Contrast) -> Claim | None:
    """The plan is to keep a player short of the target, and these points could take them there."""
    here, seat = c.here, feared_taker(c)
    if seat is None or here.worth(c.good) <= max(here.worth(c.bad), 0) or here.rules.teams != "none":
        return None
    short = here.rules.target - Scoreboard(here).running_total(seat)
    chance, winning = c.tracer.trace(c.good).chance_to_win_now(seat), here.trick_with(c.good).winning
    is_in_sight = chance >= _WORTH_ADMITTING or (winning is not None and here.taker(winning) == seat)
    if not c.at_stake < short <= c.at_stake + here.worth(c.good) or not is_in_sight or chance >= 0.5:
        return None
    return c.claim(
        "control_the_end", "may-end", who=who(here.view, seat), target=here.rules.target, chance=often(chance)
    )


def _gives_up_the_bonus(c: Contrast) -> Claim | None:
    bonus = c.here.rules.bonus
    if not bonus or c.good == bonus or c.change("takes_bonus") > -2 * _WORTH_ADMITTING:
        return None
    return c.claim("bonus_card", "loses-bonus", card=Card(bonus))


def _keeps_the_queen(c: Contrast) -> Claim | None:
    here = c.here
    spare = [card for card in here.view.legal if here.is_heavy(card) and gives_away(here, card)]
    if not spare or here.is_heavy(c.good):
        return None if threat_of(here, c.good) else _keeps_a_catcher(c)
    card, scores = max(spare, key=here.worth), Scoreboard(here)
    is_feared = any(scores.may_reach_the_end(seat) and may_take(here, seat, card) for seat in here.rivals)
    why = "match" if c.aim == "match" and is_feared and not scores.is_in_front else "other"
    why = "guarded" if why == "other" and len(guards_of(here, card)) >= 3 else why
    return c.claim(
        "dump_the_queen", "keeps-queen", card=card, why=why, risk=often(c.tracer.trace(c.good).fate(card).wins)
    )


def _keeps_a_catcher(c: Contrast) -> Claim | None:
    here = c.here
    card = next((card for card in c.dangers if card in here.view.legal and prey_of(here, card)), None)
    if card is None or not c.is_discard or (prey := prey_of(here, card)) is None or len(guards_of(here, card)) >= 3:
        return None
    risk = c.tracer.trace(c.good).chance_to_pay_with(card, here.worth(prey) * here.scale)
    return c.claim("shed_top_spades", "keeps-catcher", card=card, prey=prey, risk=often(risk)) if risk < 0.3 else None


def _invites_her(c: Contrast) -> Claim | None:
    here, cost = c.here, c.here.worth(QUEEN_OF_SPADES)
    if (
        not may_land(here, QUEEN_OF_SPADES, c.good)
        or c.good.suit == QUEEN_OF_SPADES.suit
        or not here.is_heavy(QUEEN_OF_SPADES)
    ):
        return None
    if c.is_discard or c.at_stake or here.rules.penalties != "standard":
        return None
    risk = c.tracer.trace(c.good).chance_to_pay_now(cost * here.scale)
    if c.tracer.trace(c.bad).chance_to_pay_now(cost * here.scale) >= risk or risk < _WORTH_ADMITTING:
        return None
    return c.claim("count_suits", "invites-queen", prey=QUEEN_OF_SPADES, risk=often(risk), cost=points(cost))

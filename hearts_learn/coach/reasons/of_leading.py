"""Why to lead a card, where the points that the hand will take are all that is at stake."""

from hearts_learn.cards import Card
from hearts_learn.coach.holdings import (
    WELL_GUARDED,
    exposed_in,
    guards_of,
    is_unbeatable,
    opponents_to_play,
    threat_of,
)
from hearts_learn.coach.reasons.contrast import NEVER, Claim, Contrast
from hearts_learn.coach.reasons.phrases import (
    concept_for,
    counted,
    few_out,
    is_fully_counted,
    often,
    points,
)
from hearts_learn.coach.situation import Situation

LIKELY_TO_LOSE = 0.35
_BURDEN = 0.5  # what a card must be expected to win, to be worth throwing away
_ENDGAME_CARDS = 7
_CHEAP = 1.5


def quarry_of(here: Situation, card: Card) -> Card | None:
    """The heavy card that leading this one hunts, at no risk to the hunter."""
    own = exposed_in(here, card.suit)
    if here.worth(card) or threat_of(here, card) or (own and len(guards_of(here, own)) < WELL_GUARDED - 1):
        return None
    return max(filter(here.is_heavy, here.out_above(card)), key=here.worth, default=None)


def burden_outside(c: Contrast, suit: str) -> Card | None:
    """The card of another suit that the seat would most like to throw away."""
    trace = c.tracer.trace(c.worse.action)
    costs = {
        card: trace.fate(card).points for card in c.here.cards if card.suit != suit and card not in (c.good, c.bad)
    }
    worst = max(costs, key=lambda card: (costs[card] * (1 + c.here.is_heavy(card)), card.rank), default=None)
    return worst if worst and costs[worst] >= _BURDEN else None


def void_in_view(c: Contrast) -> Card | None:
    """The burden that playing the better card helps to shed, by emptying its suit or nearly."""
    here, suit = c.here, c.good.suit
    left = here.held_in[suit].without(c.good)
    if len(left) > 1 or suit == c.bad.suit or len(here.out_in[suit]) < 3 + 3 * len(left) or len(here.cards) < 4:
        return None
    if any(threat_of(here, card) for card in left) or not (burden := burden_outside(c, suit)):
        return None
    elsewhere = c.gap.saved_on(card for card in here.cards if card.suit != suit)
    is_the_gain = elsewhere >= max(c.gap.saved_on(here.held_in[suit]), 0.3 * c.gap.points)
    is_likelier = c.tracer.trace(c.good).fate(burden).thrown > c.tracer.trace(c.bad).fate(burden).thrown
    return burden if is_likelier and (is_the_gain or not (left or c.is_clear)) else None


def lead(c: Contrast) -> Claim | None:
    if not c.is_lead:
        return None
    here = c.here
    if (quarry := quarry_of(here, c.good)) and c.better.evidence.trick_points * here.scale < _CHEAP:
        is_higher = c.bad.suit == c.good.suit and c.bad.rank < c.good.rank
        also = (
            "higher" if is_higher else "last" if len(here.held_in[c.good.suit]) == 1 and len(here.cards) > 3 else "no"
        )
        return c.claim(concept_for(quarry, "smoke_the_queen"), "smoke", prey=quarry, also=also)
    if (own := exposed_in(here, c.good.suit)) and _has_guards_to_spare(c, own):
        return c.claim("keep_guarded_queen", "long-suit", card=own, left=len(guards_of(here, own)) - 1)
    if burden := void_in_view(c):
        is_last = len(here.held_in[c.good.suit]) == 1
        return c.claim("make_a_void", "void-now" if is_last else "void-soon", card=burden)
    return _to_lose(c) if c.takes <= LIKELY_TO_LOSE and here.out_above(c.good) else _that_may_win(c)


def _has_guards_to_spare(c: Contrast, card: Card) -> bool:
    guards = guards_of(c.here, card)
    is_alone = not any(map(c.here.is_heavy, c.here.out_in[card.suit]))
    return (
        c.here.is_heavy(card)
        and is_alone
        and c.good in guards
        and len(guards) >= WELL_GUARDED
        and c.takes > LIKELY_TO_LOSE
    )


def _to_lose(c: Contrast) -> Claim:
    here, good = c.here, c.good
    lower = [card for card in here.held_in[good.suit] if card.rank < good.rank and card not in c.better.equals]
    if lower and here.out_below(good):
        return c.claim("lead_low", "lead-middle", chance=often(1 - c.takes), low=lower[0])
    if not here.out_below(good) and c.takes < NEVER:
        # That the two of a suit cannot win needs no counting.
        needs_counting = not any(card.rank == 2 for card in (good, *c.better.equals))
        return c.claim("count_suits" if needs_counting else "lead_low", "sure-loser")
    above, below = counted(len(here.out_above(good)), good.suit), len(here.out_below(good))
    values = {"above": above, "below": below, "sure": is_fully_counted(here), "chance": often(1 - c.takes)}
    return c.claim("lead_low", "lead-low", **values)


def _that_may_win(c: Contrast) -> Claim | None:
    here, good = c.here, c.good
    exits, cost = c.exits_after(good), c.better.evidence.trick_points * here.scale
    draws_all = 0 < len(here.out_below(good)) <= len(here.still_to_play) + 1
    way_out = next((card for card in exits if card.suit != good.suit), None)
    if way_out and len(here.cards) <= _ENDGAME_CARDS and is_unbeatable(here, good) and draws_all:
        return c.claim("strip_and_throw_in", "strip", few=few_out(here, good.suit), exit=way_out)
    if c.takes < c.bad_takes - 0.05 and all(c.takes <= each.evidence.takes_trick for each in c.groups):
        return c.claim("keep_an_exit", "best-chance", chance=often(1 - c.takes))
    if not here.out_in[good.suit]:
        return c.claim("count_suits", "cash-dead")
    if c.is_about_now and cost > _CHEAP:
        return c.claim("count_suits", "least-bad", cost=points(round(c.better.evidence.trick_points)))
    return spend_high(c)


def spend_high(c: Contrast) -> Claim:
    """A card that will probably win, played now because now is cheaper."""
    here, suit = c.here, c.good.suit
    others, cost = opponents_to_play(here), c.better.evidence.trick_points
    is_fresh = is_fully_counted(here) and len(here.out_in[suit]) > 2 * len(others) and not c.at_stake
    all_follow = is_fresh and others and not any(suit in here.voids[holder] for holder in others)
    if all_follow and not here.worth(c.good) and cost * here.scale <= _CHEAP:
        return c.claim("high_cards_early", "high-early", many=counted(len(here.out_in[suit]), suit))
    return c.claim("high_cards_early", "high-now", free=cost < 0.5, cost=points(round(cost)))

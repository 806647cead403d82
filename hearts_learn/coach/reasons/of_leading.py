"""Why to lead a card, where the points that the hand will take are all that is at stake."""

from hearts_learn.cards import QUEEN_OF_SPADES, Card
from hearts_learn.coach.holdings import (
    HIGH,
    LOW,
    WELL_GUARDED,
    exposed_in,
    guarded_by_card,
    guards_of,
    height,
    is_unbeatable,
    low_guards,
    may_lead,
    must_lose,
    must_win,
    threat_of,
)
from hearts_learn.coach.reasons.contrast import ALWAYS, NEVER, Claim, Contrast
from hearts_learn.coach.reasons.of_spending import CHEAP, LAST_CARDS, doubler_at_risk, spend_high, trick_price
from hearts_learn.coach.reasons.phrases import (
    concept_for,
    counted,
    few_out,
    is_fully_counted,
    often,
    points,
)
from hearts_learn.coach.situation import Situation
from hearts_learn.text import Joined, Message

LIKELY_TO_LOSE = 0.35
_ENDGAME_CARDS = 7


def quarry_of(here: Situation, card: Card, at_any_cost: bool = False) -> Card | None:
    """The heavy card that leading this one hunts. As a rule, the hunter must have no guards to lose by it."""
    own = None if at_any_cost else exposed_in(here, card.suit)
    if here.worth(card) or threat_of(here, card) or (own and len(guards_of(here, own)) < WELL_GUARDED - 1):
        return None
    return max(filter(here.is_heavy, here.out_above(card)), key=here.worth, default=None)


def burden_outside(c: Contrast, suit: str) -> Card | None:
    """The card of another suit that the seat would most like to throw away."""
    here = c.here
    named = [*c.dangers]
    if c.is_lead and not named and len(here.cards) > LAST_CARDS:  # a lead loses nothing by emptying a suit
        costly = [card for card in reversed(here.cards) if c.tracer.trace(c.bad).fate(card).wins_points >= 0.1]
        named = [*filter(here.is_heavy, here.cards)] or [
            card for card in costly if len(low_guards(here, card)) < 3 and here.worth(card) >= 0
        ]
    burdens = [card for card in named if card.suit != suit and card not in (c.good, c.bad) and card in here.cards]
    burdens = [card for card in burdens if here.worth(card) > 0 or threat_of(here, card) or height(here, card) >= HIGH]
    return max(burdens, key=lambda card: threat_of(here, card) is not None, default=None)


def make_a_void(c: Contrast) -> Claim | None:
    """Where the better card empties its suit or nearly, and that helps to shed a burden."""
    here, suit = c.here, c.good.suit
    left = here.held_in[suit].without(c.good)
    if len(left) > 1 or len(here.out_in[suit]) < 3 + c.is_lead + 3 * len(left) or len(here.cards) < 4:
        return None
    if any(threat_of(here, card) or (c.is_lead and here.worth(card)) for card in left) or not (
        burden := burden_outside(c, suit)
    ):
        return None
    elsewhere = c.gap.saved_on(card for card in here.cards if card.suit != suit)
    is_the_gain = elsewhere >= max(c.gap.saved_on(here.held_in[suit]), 0.3 * c.gap.points)
    is_likelier = c.tracer.trace(c.good).fate(burden).thrown > c.tracer.trace(c.bad).fate(burden).thrown
    # A lone card that is led and loses empties its suit for nothing, which is reason enough.
    is_plain = not left and (c.loses >= 0.5 if c.is_lead else not c.is_clear and is_likelier)
    is_for_her = not left and here.is_heavy(burden) and c.change("takes_queen") < 0
    stays_on_lead = c.is_lead and c.takes >= 0.8 and len(here.cards) <= _ENDGAME_CARDS
    is_the_way_out = c.is_lead and len(here.cards) <= _ENDGAME_CARDS and c.bad_takes - c.takes >= 0.6
    if (
        suit == c.bad.suit
        or stays_on_lead
        or is_the_way_out
        or not (is_plain or (is_likelier and (is_the_gain or is_for_her)))
    ):
        return None
    is_cheap = c.price(c.better) < 1 and not any(suit in here.voids[each] for each in here.still_to_play)
    is_cheap = is_cheap and not doubler_at_risk(c)
    fare = "no" if not c.is_lead else "loses" if c.loses >= 0.55 else "cheap" if is_cheap else "no"
    fare = "sure" if fare == "loses" and must_lose(here, c.good) else fare
    values = {
        "card": burden,
        "fare": Message("reason-fare", fare=fare, wins=c.wins(c.good)),
        "left": left[0] if left else None,
    }
    return c.claim("make_a_void", "void-soon" if left else "void-now", **values).missed_if(
        len(here.held_in[c.bad.suit]) > 1 + len(left)
    )


def lead(c: Contrast) -> Claim | None:
    if not c.is_lead:
        return None
    claim = force(c) or _smoke(c) or _from_a_long_suit(c) or make_a_void(c) or _to_draw(c)
    return claim or (_to_lose(c) if c.takes <= LIKELY_TO_LOSE and c.here.out_above(c.good) else _that_may_win(c))


def force(c: Contrast) -> Claim | None:
    """The heavy card is the lowest of its suit that is still out."""
    here, out = c.here, c.here.out_in[c.good.suit]
    if not c.is_lead or not c.is_own_hand or (c.driver == "stop" and c.aim == "stop"):
        return None
    if not out or not here.is_heavy(prey := out[0]) or here.worth(c.good) or not must_lose(here, c.good):
        return None
    if min(here.places[prey]) < 0 or not here.places[prey] <= {*here.rivals}:
        return None
    claim = c.claim(concept_for(prey, "smoke_the_queen"), "force", prey=prey, alone=len(out) == 1)
    return claim.missed_if(c.bad.suit != c.good.suit)


def _smoke(c: Contrast) -> Claim | None:
    here, quarry = c.here, quarry_of(c.here, c.good, at_any_cost=c.is_clear and c.takes > LIKELY_TO_LOSE)
    if quarry is None or c.better.evidence.trick_points * here.scale >= CHEAP or c.takes >= ALWAYS:
        return None
    if not here.out_below(quarry) or here.rules.packs > 1:
        return None
    if (
        c.takes < NEVER
        and (quarry != QUEEN_OF_SPADES or len(here.cards) <= _ENDGAME_CARDS)
        and c.change("takes_queen") > -0.03
    ):
        return None  # then it is simply a safe way off lead
    is_higher = c.bad.suit == c.good.suit and c.bad < c.good
    is_last = len(here.held_in[c.good.suit]) == 1 and len(here.cards) > 3
    also = "higher" if is_higher else "last" if is_last else "no"
    return c.claim(concept_for(quarry, "smoke_the_queen"), "smoke", prey=quarry, also=also).missed_if(
        is_higher or quarry not in here.out_above(c.bad)
    )


def own_heavy(here: Situation, suit: str) -> Card | None:
    """The seat's own heavy card in this suit, if no other is out to fall on a trick of it."""
    is_alone = not any(map(here.is_heavy, here.out_in[suit]))
    return next(filter(here.is_heavy, here.held_in[suit]), None) if is_alone else None


def _from_a_long_suit(c: Contrast) -> Claim | None:
    here, card = c.here, own_heavy(c.here, c.good.suit)
    if (
        card is None
        or here.worth(c.good)
        or c.takes <= LIKELY_TO_LOSE
        or c.better.evidence.trick_points * here.scale > CHEAP
    ):
        return None
    if c.good > card and len(here.out_below(c.good)) > 2 and len(here.cards) > _ENDGAME_CARDS:
        return c.claim("high_cards_early", "lead-over-own", card=card).missed_if(False)
    left = [guard for guard in guards_of(here, card) if guard != c.good]
    return (
        c.claim("keep_guarded_queen", "long-suit", card=card, left=len(left)) if len(left) >= WELL_GUARDED - 1 else None
    )


def _to_draw(c: Contrast) -> Claim | None:
    """A guard is led, and not because it is the surest way off lead."""
    here, guarded = c.here, guarded_by_card(c.here, c.good)
    if not guarded or not own_heavy(here, c.good.suit) or not here.out_below(guarded):
        return None
    if c.takes <= LIKELY_TO_LOSE and c.takes <= c.bad_takes + 0.05:
        return None
    claim = c.claim("count_suits", "lead-to-draw", card=guarded, wins=c.wins(c.good))
    return claim.missed_if(c.bad.suit != c.good.suit)


def _surer_to_lose(c: Contrast) -> list[Card]:
    here = c.here
    return [card for card in here.held_in[c.good.suit] if len(here.out_below(card)) < len(here.out_below(c.good))]


def _to_lose(c: Contrast) -> Claim:
    here, good = c.here, c.good
    rest, loses = here.held_in[good.suit].without(good), often(c.loses)
    if lower := _surer_to_lose(c):
        return c.claim("lead_low", "lead-middle", chance=loses, low=lower[0])
    is_the_last_chance = len(here.out_in[good.suit]) <= 2 < len(here.out_in[c.bad.suit]) and c.bad_takes <= min(
        c.takes + 0.25, 0.5
    )
    if is_the_last_chance and len(here.cards) > 2:
        return c.claim("count_suits", "lead-before-dead", few=few_out(here, good.suit), chance=loses)
    is_the_top = all(card < good for card in rest) and not c.better.equals
    if (
        is_the_top
        and height(here, good) > LOW - 0.05
        and c.if_kept.wins_points >= 0.1
        and c.bad_takes <= c.takes + 0.25
    ):
        return c.claim("high_cards_early", "lead-while-covered", chance=loses)
    outlasts_it = len(here.out_in[good.suit]) > len(here.still_to_play) + 1
    spare = [card for card in rest if outlasts_it and height(here, card) <= LOW and not threat_of(here, card)]
    is_spare = bool(spare) and c.bad.suit != good.suit and not guarded_by_card(here, good)
    values = {"spare": Message("reason-spare", cards=Joined(spare[:2]), any=is_spare)}
    if must_lose(here, good) and c.takes < NEVER:
        # That the two of a suit cannot win needs no counting.
        needs_counting = not any(card.rank == 2 for card in (good, *c.better.equals))
        return c.claim("count_suits" if needs_counting else "lead_low", "sure-loser", **values)
    above = counted(len(here.out_above(good)), good.suit)
    return c.claim("lead_low", "lead-low", above=above, sure=is_fully_counted(here), chance=loses, **values)


def way_out_after(c: Contrast) -> Card | None:
    """Late in a deal, the likeliest way off lead once the better card has won its trick."""
    here = c.here
    rest = [card for card in may_lead(here, here.cards.without(c.good)) if not threat_of(here, card)]
    card = max(rest, key=lambda card: (c.tracer.chance_to_lose(card), -card.rank), default=None)
    is_one = card is not None and card not in c.better.equals and c.tracer.chance_to_lose(card) >= 0.25
    is_late = len(here.cards) <= _ENDGAME_CARDS or len(here.out_in[c.good.suit]) <= 2
    return card if is_one and c.is_lead and is_late else None


def _that_may_win(c: Contrast) -> Claim | None:
    here, good = c.here, c.good
    way_out = way_out_after(c)
    draws_all = is_unbeatable(here, good) and 0 < len(here.out_below(good)) <= len(here.still_to_play)
    if way_out and draws_all and way_out.suit != good.suit:
        return c.claim("strip_and_throw_in", "strip", few=few_out(here, good.suit), exit=way_out)
    wins = c.own_chance(c.better)
    if way_out and wins >= 0.8 and c.if_kept.wins >= 0.6 and (c.if_kept.wins >= 0.9 or not here.out_above(good)):
        return c.claim("keep_an_exit", "cash-first", exit=way_out, price=trick_price(c))
    if wins < min(c.own_chance(c.worse) - 0.05, 0.8) and all(wins <= c.own_chance(each) for each in c.groups):
        if not (lower := _surer_to_lose(c)):
            return c.claim("keep_an_exit", "best-chance", chance=often(c.loses)).missed_if(c.own_chance(c.worse) >= 0.5)
        if wins <= LIKELY_TO_LOSE:
            return c.claim("lead_low", "lead-middle", chance=often(c.loses), low=lower[0])
    if not here.out_in[good.suit]:
        return c.claim(
            "count_suits",
            "cash-dead",
            free=not any(here.worth(card) > 0 or card == here.rules.doubler for card in (*here.out, good)),
        )
    if c.is_about_now and c.price(c.better) > CHEAP and c.takes >= 0.5 and min(map(c.price, c.groups)) >= 0.5:
        claim = c.claim("count_suits", "least-bad", cost=points(round(c.better.evidence.trick_points)))
        return claim.missed_if(c.price(c.worse) > c.price(c.better))
    elsewhere = [each for each in c.groups if Card(each.action).suit != good.suit]
    is_stuck = bool(elsewhere) and not c.exits_after(good)
    if here.out_above(good) and is_stuck and all(must_win(here, Card(each.action)) for each in elsewhere):
        claim = c.claim("keep_an_exit", "only-way-out", price=trick_price(c))
        return claim.missed_if(c.bad.suit != good.suit)
    is_the_lowest = here.held_in[good.suit][0] in (good, *c.better.equals)
    if (
        c.loses >= (0.45 if c.exits_after(good) else 0.3)
        and here.out_above(good)
        and (is_the_lowest or len(here.cards) <= _ENDGAME_CARDS)
    ):
        if surer := [card for card in c.exits_after(good) if c.tracer.chance_to_lose(card) > c.loses + 0.1]:
            way_out = c.bad if c.bad in surer else surer[0]
            claim = c.claim("keep_an_exit", "lead-spare-exit", chance=often(c.loses), exit=way_out)
            return claim.missed_if(way_out == c.bad)
        return c.claim("keep_an_exit", "lead-may-lose", chance=often(c.loses), price=trick_price(c)).missed_if(False)
    if between := c.between:
        return c.claim("lead_low", "slim-chance", wins=c.wins(good), over=between[-1]).missed_if(c.bad_takes > c.takes)
    return spend_high(c)

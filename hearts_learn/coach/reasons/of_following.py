"""Why to duck a trick or go over, where the points that the hand will take are all that is at stake."""

from hearts_learn.cards import Card, suit_name
from hearts_learn.coach.holdings import (
    HIGH,
    boosts,
    exposed_in,
    guarded_by_card,
    guards_of,
    height,
    lowest_left,
    may_land,
    may_lead,
    must_win,
    opponents_to_play,
    prey_of,
    threat_of,
)
from hearts_learn.coach.reasons.contrast import FAIRLY_SAFE, Claim, Contrast
from hearts_learn.coach.reasons.of_leading import burden_outside, own_heavy, quarry_of
from hearts_learn.coach.reasons.of_moon import for_want_of_another
from hearts_learn.coach.reasons.of_spending import spend_high, trick_price
from hearts_learn.coach.reasons.phrases import concept_for, often, points
from hearts_learn.text import Joined

_MUCH_MORE = 3.5  # points than the trick holds so far


def duck(c: Contrast) -> Claim | None:
    here, winning = c.here, c.here.trick.winning
    if not c.is_follow or c.tops(c.good) or winning is None or winning.card.rank <= c.good.rank:
        return None
    losers = [card for card in here.view.legal.sorted() if not c.tops(card)]
    if not c.tops(c.bad):
        is_all = len(losers) == len(here.view.legal) and here.rules.packs == 1
        if (
            c.good > c.bad
            and c.at_stake > 0
            and len(losers) < len(here.view.legal)
            and c.good == losers[-1]
            and here.rules.packs == 1
        ):
            return c.claim("duck_high", "duck-high-points", cost=points(c.at_stake))
        if c.good > c.bad:
            return c.claim("duck_high", "duck-high", all=is_all)
        if claim := for_want_of_another(c):
            return claim
        must_duck = any(c.tops(Card(each.action)) and not each.is_sound for each in c.groups)
        point = "under" if must_duck else "habit" if losers[0] in (c.good, *c.better.equals) else "low"
        is_either = c.worse.is_sound and c.bad < winning.card
        return c.claim("stay_under", "duck-either", low=losers[0], point=point) if is_either else None
    is_highest = len(losers) > 1 and losers[-1] == c.good
    concept = "duck_high" if is_highest else "stay_under"
    if c.at_stake > 0 and (heavy := [card for card in here.on_table if here.is_heavy(card)]):
        card = max(heavy, key=here.worth)
        return c.claim(concept_for(card, "stay_under"), "duck-queen", card=card, cost=points(c.at_stake))
    has_worse_to_fear = here.is_heavy(c.bad) or c.price(c.worse) > c.at_stake * here.scale + _MUCH_MORE
    if c.at_stake > 0 and (c.is_about_now or not c.is_clear) and not has_worse_to_fear:
        return c.claim(concept, "duck-points", cost=points(c.at_stake), highest=is_highest)
    if c.is_about_now and not (c.worse.is_sound and c.price(c.worse) < 0.5):
        return c.claim(concept, "duck", highest=is_highest).missed_if(c.price(c.worse) > c.price(c.better))
    if c.worse.is_sound:
        guards = [card for card in guards_of(here, c.bad) if card != c.good and here.out_above(card)]
        then = "guarded" if len(guards) >= 2 else "wins" if must_win(here, c.bad) else "may"
        return c.claim(concept, "duck-no-hurry", then=then, highest=is_highest)
    return _stay_off_lead(c)


def _stay_off_lead(c: Contrast) -> Claim:
    here, leads = c.here, may_lead(c.here, c.here.cards.without(c.bad))
    exits, sure = [card for card in c.exits_after(c.bad) if card in leads], lowest_left(here, leads)
    usable = [card for card in exits if not guarded_by_card(here, card)]
    empty = [suit for suit, out in here.out_in.items() if len(out) > 1 and not here.held_in[suit]]
    empty = [suit for suit in empty if here.out_in[suit][0] in may_lead(here, here.out)]
    guarded = guarded_by_card(here, c.bad)
    if (
        guarded
        and guards_of(here, guarded) == [c.good, c.bad]
        and here.out_below(c.bad)
        and c.gap.saved_on([guarded]) >= 0.5 * c.gap.later > 0
    ):
        return c.claim("keep_spade_guards", "duck-high-guard", card=guarded)
    if not exits and not sure:
        return c.claim("keep_an_exit", "duck-no-exit")
    if empty and (burden := burden_outside(c, empty[0])) and c.tracer.trace(c.good).fate(burden).thrown > 0.3:
        return c.claim("stay_under", "duck-to-discard", empty=suit_name(empty[0]), card=burden)
    exposed = exposed_in(here, exits[0].suit) if exits else None
    if exposed and exposed != c.bad and {*exits, *sure} <= {*guards_of(here, exposed)}:
        return c.claim("stay_under", "duck-spare-guards", card=exposed)
    if 0 < len(usable) <= 2 >= len(c.exits_after(c.bad)) and c.good not in usable:
        return c.claim("keep_an_exit", "duck-spare-exit", exits=Joined(usable, "or"))
    return c.claim("stay_under", "duck-lead")


def go_over(c: Contrast) -> Claim | None:
    here = c.here
    if not c.is_follow or not c.tops(c.good):
        return None
    if here.is_heavy(c.bad) and c.tops(c.bad) and not here.is_heavy(c.good):
        return c.claim("stay_under", "keep-back", higher=bool(here.out_above(c.bad)))
    if must_win(here, c.good) and must_win(here, c.bad) and _are_alike(c):
        has_a_worse = any(map(here.is_heavy, here.view.legal))  # that is the card to speak of
        return None if has_a_worse or not c.worse.is_sound else c.claim("count_suits", "win-either").missed_if(False)
    if claim := _in_between(c):
        return claim
    if c.good.rank < c.bad.rank:
        return _with_the_lower(c)
    is_quiet = not c.at_stake and not c.has_strings and not here.worth(c.good) and not boosts(here, c.good)
    is_quiet = is_quiet and not here.trick.is_boosted
    is_the_highest = all(card <= c.good or card in c.better.equals or threat_of(here, card) for card in here.view.legal)
    if here.view.board.is_first_trick and is_quiet and is_the_highest and not c.is_last(c.good):
        is_banned = not here.rules.first_trick_points
        if is_banned or c.better.evidence.trick_points * here.scale <= 1.5:
            return c.claim("free_first_trick", "first-trick", banned=is_banned)
    if c.tops(c.bad) and not c.beats_more:
        is_either = c.worse.is_sound and must_win(here, c.bad) and here.worth(c.good) >= here.worth(c.bad)
        return c.claim("count_suits", "win-either").missed_if(False) if is_either else None
    if c.tops(c.bad) and c.own_chance(c.worse) >= 0.6:
        return c.claim(
            "win_high",
            "win-high",
            sure=must_win(here, c.bad),
            chance=often(c.own_chance(c.worse)),
            all=all(must_win(here, card) for card in here.view.legal),
        )
    guarded = guarded_by_card(here, c.good)
    if (
        guarded
        and c.is_last(c.good)
        and not c.tops(c.bad)
        and not c.at_stake + here.worth(c.good)
        and not c.has_strings
        and here.out_below(guarded)
        and any(card.suit != guarded.suit and here.out_in[card.suit] for card in may_lead(here, here.cards))
    ):
        return c.claim("avoid_spades", "win-to-switch", card=guarded)
    if claim := _for_the_lead(c):
        return claim
    is_safe = c.price(c.better) <= FAIRLY_SAFE
    if opponents_to_play(here) and not c.at_stake and (quarry := _heavy_above(c)) and c.takes < 0.9 and is_safe:
        return c.claim("high_cards_early", "under-her", prey=quarry)
    own = own_heavy(here, c.good.suit)
    if own and not c.is_last(c.good) and not c.at_stake and not here.worth(c.good) and is_safe:
        return c.claim(concept_for(own, "keep_spade_guards"), "high-guard", card=own, over=c.good > own)
    if c.takes < 0.4:
        return c.claim("high_cards_early", "high-covered", chance=often(c.loses), twin=may_land(here, c.good, c.good))
    if c.is_last(c.good) and not c.has_strings:
        cost = c.at_stake + here.worth(c.good)
        if not cost and _are_alike(c) and not c.tops(c.bad):
            short = [card for card in c.dangers if threat_of(here, card) and card.suit != c.good.suit]
            return c.claim("high_cards_early", "win-for-lead", card=short[0] if short else None, any=bool(short))
        concept = "free_first_trick" if here.view.board.is_first_trick and not cost else "high_cards_early"
        return c.claim(
            concept,
            "cheap-trick" if cost else "free-trick",
            cost=points(cost),
            lowest=here.held_in[c.good.suit][0] == c.bad,
        )
    if c.good == max(here.view.legal) and all(map(c.tops, here.view.legal)) and (c.at_stake > 0 or not is_safe):
        return c.claim("win_high", "cannot-duck")
    return spend_high(c)


def _are_alike(c: Contrast) -> bool:
    here = c.here
    good, bad = ((here.out_below(card), here.worth(card), card in here.out) for card in (c.good, c.bad))
    return good == bad


def _in_between(c: Contrast) -> Claim | None:
    """Neither the lowest card nor the highest that is safe, where the gap is small."""
    here = c.here
    plain = [card for card in here.view.legal.sorted() if not threat_of(here, card) and card not in c.better.equals]
    if (
        c.is_clear
        or c.good not in plain[1:-1]
        or not opponents_to_play(here)
        or here.out_below(c.good) == here.out_below(plain[0])
        or len(here.out_above(c.good)) <= len(here.out_above(plain[-1]))
    ):
        return None
    prey = _heavy_above(c)
    values = {"low": plain[0], "high": plain[-1], "prey": prey, "safe": prey is not None and not c.at_stake}
    return c.claim("high_cards_early", "over-middle", **values).missed_if(False)


def _heavy_above(c: Contrast) -> Card | None:
    """The heavy card still out that the better one is just too low to capture."""
    here = c.here
    # Two that cancel can fall to any card.
    is_harmless = not here.worth(c.good) and not prey_of(here, c.good) and here.rules.packs == 1
    return next(filter(here.is_heavy, here.out_above(c.good)), None) if is_harmless else None


def _with_the_lower(c: Contrast) -> Claim | None:
    here = c.here
    if (prey := prey_of(here, c.bad)) and not prey_of(here, c.good) and not c.is_last(c.bad):
        return c.claim("stay_under", "too-low", prey=prey)
    room, less = (len(here.out_above(card)) for card in (c.good, c.bad))
    if not opponents_to_play(here) or room <= less or c.bad_takes < c.takes + 0.05:
        are_covered = c.tops(c.bad) and max(c.takes, c.bad_takes) < 0.1
        if are_covered and not c.is_clear:
            return c.claim("stay_under", "over-either", slips=bool(c.between), under=Joined(c.between[:3]))
        is_either = c.worse.is_sound and min(c.own_chance(c.better), c.own_chance(c.worse)) >= 0.6
        return c.claim("win_high", "over-lower", sure=must_win(here, c.good)) if is_either else None
    costly = c.at_stake + here.worth(c.good) > 0
    stake = "points" if costly else "risk" if c.gap.now >= 0.1 else "lead"
    return c.claim("stay_under", "leave-room", stake=stake, wins=c.wins(c.good), badwins=c.wins(c.bad))


def _for_the_lead(c: Contrast) -> Claim | None:
    """The gain is not in being rid of the card, so it is in leading to the next trick."""
    here, card = c.here, c.tracer.trace(c.good).next_lead
    is_in_the_suit = c.gap.saved_on(here.held_in[c.good.suit]) >= 0.35 * c.gap.later
    gets_the_lead = c.takes >= 0.85 and c.bad_takes <= 0.35
    # On the first trick, that it is free comes first.
    is_the_gain = _are_alike(c) or not (c.worse.is_sound or is_in_the_suit or here.view.board.is_first_trick)
    if card is None or card not in here.cards.without(c.good) or not is_the_gain or not gets_the_lead:
        return None
    values = {"next": card, "price": trick_price(c)}
    if (quarry := quarry_of(here, card)) and not exposed_in(here, card.suit):
        return c.claim(concept_for(quarry, "smoke_the_queen"), "win-to-smoke", prey=quarry, **values)
    left = here.cards.without(c.good).of_suit(card.suit)
    if (
        len(left) <= 2
        and card.suit != c.good.suit
        and len(here.out_in[card.suit]) > 3 * len(left)
        and (burden := burden_outside(c, card.suit))
    ):
        return c.claim("make_a_void", "win-to-void", nextsuit=suit_name(card.suit), card=burden, **values)
    if height(here, card) < HIGH and card in c.exits_after(c.good) and not _are_alike(c):
        return c.claim("keep_an_exit", "win-to-exit", **values)
    return None

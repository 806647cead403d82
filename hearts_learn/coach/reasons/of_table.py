"""Reasons about what else is at the table: a partner, a second pack, booster nines."""

from hearts_learn.cards import QUEEN_OF_SPADES
from hearts_learn.coach.holdings import boosts, goes_to_opponents, opponents_to_play
from hearts_learn.coach.reasons.contrast import Claim, Contrast
from hearts_learn.coach.reasons.phrases import points
from hearts_learn.rules.board import BOOSTER_RANK


def partner(c: Contrast) -> Claim | None:
    here, winning = c.here, c.here.trick.winning
    mate = next((seat for seat in here.rules.side(here.view.seat) if seat != here.view.seat), None)
    if mate is None:
        return None
    if winning and winning.holder == mate:
        if not c.tops(c.bad) and here.worth(c.bad) > max(here.worth(c.good), 0) and c.bad_takes >= 0.3:
            return c.claim("partner", "partner-spare", cost=points(here.worth(c.bad))).missed_if(c.bad_takes >= 0.5)
        if c.tops(c.good) and not c.tops(c.bad) and c.beats_more and min(c.takes, c.bad_takes) >= 0.8:
            return c.claim("partner", "partner-overtake", sure=c.is_last(c.good) and c.is_last(c.bad))
    is_dearer = here.worth(c.good) > max(here.worth(c.bad), 0) and not here.is_heavy(c.good)
    if is_dearer and goes_to_opponents(here, c.good) and mate not in here.still_to_play:
        return c.claim("partner", "partner-load", cost=points(here.worth(c.good)))
    if c.is_lead and c.good.suit in here.voids[mate] and c.bad.suit not in here.voids[mate] and c.takes < 0.5:
        return c.claim("partner", "partner-void")
    is_for_the_partner = c.is_clear and c.gap.partner > max(c.gap.now, c.gap.later, 0.5 * c.gap.points)
    if is_for_the_partner and c.is_lead and c.good.suit != c.bad.suit and c.own_chance(c.worse) < 0.5:
        return c.claim("partner", "partner-suit")
    return None


def dummy_covers(c: Contrast) -> Claim | None:
    here = c.here
    shown = here.view.dummy.sorted().of_suit(c.good.suit)
    if here.rules.players not in opponents_to_play(here) or not shown or not c.tops(c.good):
        return None
    return c.claim("dummy", "dummy-must-win", card=shown[0]) if shown[0].rank > c.good.rank and c.takes < 0.05 else None


def dummy_can_take(c: Contrast) -> bool:
    """Whether the seat plays the dummy's card last in this trick, and has one there that wins it."""
    here, winning = c.here, c.here.trick.winning
    if here.rules.dummy != "shared" or not c.is_own_hand or winning is None or here.rules.packs > 1:
        return False
    return not here.rules.booster_nines and any(
        card > winning.card for card in here.view.dummy.of_suit(winning.card.suit)
    )


def dummy_leaves_no_way_out(c: Contrast) -> Claim | None:
    here, winning = c.here, c.here.trick.winning
    if winning is None or not c.is_follow or not dummy_can_take(c) or here.worth(c.good) > here.worth(c.bad):
        return None
    is_forced = all(card > winning.card for card in here.view.dummy.of_suit(c.good.suit))
    return c.claim("dummy", "dummy-yours") if is_forced and c.beats_more else None


def booster_nines(c: Contrast) -> Claim | None:
    here = c.here
    if c.is_follow and boosts(here, c.good) and boosts(here, c.bad) and {*here.view.legal} == {c.good, c.bad}:
        is_both = len(here.held_in[c.good.suit]) == 2 and c.tops(max(c.good, c.bad))
        return c.claim("booster_nines", "nine-both", low=c.good < c.bad) if is_both else None
    if c.good.rank != BOOSTER_RANK or not boosts(here, c.good) or boosts(here, c.bad):
        return None
    is_bound = here.view.board.is_first_trick and not here.rules.first_trick_points
    is_bound |= here.rules.forced_queen and QUEEN_OF_SPADES in here.cards
    if len(here.held_in[c.good.suit]) == 1 and not is_bound:
        return c.claim("booster_nines", "nine-discard")
    return c.claim("booster_nines", "nine-again") if c.takes < 0.3 else None


def cancellation(c: Contrast) -> Claim | None:
    here = c.here
    is_twin = c.is_follow and c.good in here.trick and c.takes < 0.1
    winning = here.trick.winning
    is_twin = is_twin and not (c.is_last(c.good) and winning and winning.card > c.good)  # then it loses anyway
    return (
        c.claim("cancellation", "cancel-twin", higher=c.good.rank > c.bad.rank).missed_if(c.bad not in here.trick)
        if is_twin
        else None
    )

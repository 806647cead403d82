"""Reasons about what else is at the table: a partner, a second pack, booster nines."""

from hearts_learn.coach.holdings import boosts, gives_away, opponents_to_play
from hearts_learn.coach.reasons.contrast import Claim, Contrast
from hearts_learn.coach.reasons.phrases import points
from hearts_learn.rules.board import BOOSTER_RANK


def partner(c: Contrast) -> Claim | None:
    here, winning = c.here, c.here.trick.winning
    mate = next((seat for seat in here.rules.side(here.view.seat) if seat != here.view.seat), None)
    if mate is None:
        return None
    if winning and winning.holder == mate:
        if not c.tops(c.bad) and here.worth(c.bad) > here.worth(c.good) and c.bad_takes >= 0.3:
            return c.claim("partner", "partner-spare", cost=points(here.worth(c.bad)))
        if c.tops(c.good) and not c.tops(c.bad) and c.bad_takes >= 0.8:
            return c.claim("partner", "partner-overtake", sure=c.is_last(c.good))
    is_dearer = here.worth(c.good) > max(here.worth(c.bad), 0) and not here.is_heavy(c.good)
    if is_dearer and gives_away(here, c.good) and mate not in here.still_to_play and not boosts(here, c.good):
        return c.claim("partner", "partner-load", cost=points(here.worth(c.good)))
    if c.is_lead and c.good.suit in here.voids[mate] and c.bad.suit not in here.voids[mate] and c.takes < 0.5:
        return c.claim("partner", "partner-void")
    is_for_the_partner = c.is_clear and c.gap.partner > max(c.gap.now, c.gap.later, 0.5 * c.gap.points)
    if is_for_the_partner and c.is_lead and c.good.suit != c.bad.suit:
        return c.claim("partner", "partner-suit")
    return None


def dummy_covers(c: Contrast) -> Claim | None:
    here = c.here
    shown = here.view.dummy.sorted().of_suit(c.good.suit)
    if here.rules.players not in opponents_to_play(here) or not shown or not c.tops(c.good):
        return None
    return c.claim("dummy", "dummy-must-win", card=shown[0]) if shown[0].rank > c.good.rank and c.takes < 0.05 else None


def booster_nines(c: Contrast) -> Claim | None:
    here = c.here
    if c.good.rank != BOOSTER_RANK or not boosts(here, c.good) or boosts(here, c.bad):
        return None
    if len(here.held_in[c.good.suit]) == 1:
        return c.claim("booster_nines", "nine-discard")
    return c.claim("booster_nines", "nine-again") if c.takes < 0.3 else None


def cancellation(c: Contrast) -> Claim | None:
    is_twin = c.is_follow and c.good in c.here.trick and c.takes < 0.1
    return c.claim("cancellation", "cancel-twin", higher=c.good.rank > c.bad.rank) if is_twin else None

"""Why to play one of the dummy's cards. What holds for one's own cards does not hold for these."""

from hearts_learn.coach.holdings import HIGH, goes_to_opponents, height, threat_of
from hearts_learn.coach.reasons.contrast import NEVER, Claim, Contrast
from hearts_learn.coach.reasons.of_leading import LIKELY_TO_LOSE
from hearts_learn.coach.reasons.of_spending import trick_price
from hearts_learn.coach.reasons.phrases import points, who


def with_dummys_card(c: Contrast) -> Claim | None:
    here, winning = c.here, c.here.trick.winning
    is_mine = winning is not None and here.taker(winning) == here.view.seat
    good, bad = here.worth(c.good), here.worth(c.bad)
    if is_mine and min(c.takes, c.bad_takes) > 0.5 and bad > max(good, 0):
        return c.claim("dummy", "dummy-spare", cost=points(bad - max(good, 0)))
    is_theirs = winning is not None and not is_mine and winning.holder != here.holder
    if winning and is_theirs and not c.tops(c.good) and good > max(bad, 0) and c.takes < NEVER:
        return c.claim("dummy", "dummy-load", who=who(here.view, here.taker(winning)), cost=points(good))
    return _shared(c, is_mine) if here.rules.dummy == "shared" else _bought(c, is_mine)


def _shared(c: Contrast, is_mine: bool) -> Claim | None:
    """The dummy's tricks go to whoever plays its card, and it may be either player's next time."""
    is_last = c.is_last(c.good) and c.is_last(c.bad)
    if is_last and not is_mine and c.tops(c.bad) and not c.tops(c.good):
        return c.claim("dummy", "dummy-duck")
    if is_last and not is_mine and c.tops(c.good) and not c.tops(c.bad):
        return c.claim("dummy", "dummy-take", price=trick_price(c)).missed_if(c.bad not in c.here.trick)
    if c.is_settled:
        return c.claim("dummy", "dummy-any").missed_if(False)
    mine, left = (cards.sorted().of_suit(c.bad.suit) for cards in (c.here.view.hand, c.here.cards.without(c.good)))
    if c.is_discard and c.good.suit != c.bad.suit and mine and mine[0] < left[0] and c.here.rules.packs == 1:
        return c.claim("dummy", "dummy-leave-cover", card=mine[0]).missed_if(False)
    good, bad = ([other for other in c.here.unseen.of_suit(card.suit) if other < card] for card in (c.good, c.bad))
    if c.good.rank != c.bad.rank and (good != bad or c.good < c.bad):
        key = "dummy-leave-low" if c.good.rank > c.bad.rank else "dummy-leave-high"
        return c.claim("dummy", key)
    return None


def _bought(c: Contrast, is_mine: bool) -> Claim | None:
    """The dummy's tricks score for nobody."""
    here, hand = c.here, c.here.view.hand
    if is_mine and c.tops(c.good) and not c.tops(c.bad):
        return c.claim("dummy", "dummy-rescue")
    own = hand.sorted().of_suit(c.good.suit)
    is_to_come = here.view.seat in here.still_to_play
    burdens = [card for card in hand if any(other < card for other in here.unseen.of_suit(card.suit))]
    if c.is_lead and not own and burdens:
        card = max(burdens, key=lambda each: (here.worth(each), each.rank))
        return c.claim("dummy", "dummy-lead-void", card=card).missed_if(hand.of_suit(c.bad.suit))
    if is_to_come and c.tops(c.good) and c.takes <= LIKELY_TO_LOSE:
        under = [card for card in own if card.rank < c.good.rank]
        if under and (c.is_lead or not c.tops(c.bad) or c.good.rank > c.bad.rank):
            card = max(under, key=lambda card: (threat_of(here, card) is not None, card.rank))
            if threat_of(here, card) or here.worth(card) or height(here, card) >= HIGH or not c.is_lead:
                return c.claim("dummy", "dummy-shelter", card=card)
    if c.is_lead and here.worth(c.good) > 0 and c.tracer.trace(c.good).chance_to_win_now(*here.rivals) >= 0.5:
        return c.claim("dummy", "dummy-lead-points")
    if c.is_lead:
        return c.claim("dummy", "dummy-lead") if c.takes <= LIKELY_TO_LOSE else None
    if (
        here.worth(c.bad) > max(here.worth(c.good), 0)
        and (c.tops(c.good) or c.bad_takes < 0.5)
        and not goes_to_opponents(here, c.bad)
    ):
        return c.claim("dummy", "dummy-save-points")
    if c.bad.rank > c.good.rank:
        return c.claim("dummy", "dummy-keep-high")
    if c.tops(c.good) and not c.tops(c.bad) and c.price(c.better) <= 0.5:
        return c.claim("dummy", "dummy-win")
    return (
        c.claim("dummy", "dummy-shorten").missed_if(c.bad.suit != c.good.suit)
        if c.is_discard and len(here.held_in[c.good.suit]) <= 2
        else None
    )

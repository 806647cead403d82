"""Reasons about what else is at the table: a partner, a dummy, a kitty, a second pack, booster nines."""

from hearts_learn.coach.reasons.contrast import NEVER, Claim, Contrast
from hearts_learn.coach.reasons.phrases import points, who
from hearts_learn.rules.board import BOOSTER_RANK


def partner(c: Contrast) -> Claim | None:
    here, winning = c.here, c.here.trick.winning
    mates = [seat for seat in here.rules.side(here.view.seat) if seat != here.view.seat]
    if not mates:
        return None
    team = here.rules.side(here.view.seat)
    share = 1 / len(here.rules.scorer(here.view.seat))  # pooled partners each show the whole score
    better, worse = (share * sum(each.evidence.points_by_seat[seat] for seat in team) for each in (c.better, c.worse))
    proof = c.cost("team", better, worse)
    if winning and winning.holder in mates:
        if not c.tops(c.bad) and here.worth(c.bad) > here.worth(c.good):
            return c.claim("partner", "partner-spare", proof, cost=points(here.worth(c.bad)))
        if c.tops(c.good) and not c.tops(c.bad) and c.is_last(c.good):
            return c.claim("partner", "partner-overtake", proof)
    is_theirs = winning and not here.is_ours(winning.holder) and mates[0] not in here.still_to_play
    if is_theirs and not c.tops(c.good) and here.worth(c.good) > max(here.worth(c.bad), 0) and not c.boosts(c.good):
        return c.claim("partner", "partner-load", proof, cost=points(here.worth(c.good)))
    if c.is_lead and c.good.suit in here.voids[mates[0]] and c.bad.suit not in here.voids[mates[0]]:
        return c.claim("partner", "partner-void", proof if c.better.evidence.takes_trick < 0.5 else None)
    return None


def dummy(c: Contrast) -> Claim | None:
    here = c.here
    if here.rules.dummy == "none" or not here.view.dummy:
        return None
    shown = here.view.dummy.of_suit(c.good.suit)
    is_to_come = here.rules.players in here.still_to_play
    is_ours = here.rules.dummy == "shared" and not c.is_lead
    if is_to_come and not is_ours and shown and c.tops(c.good) and shown[0].rank > c.good.rank:
        return c.claim("dummy", "dummy-must-win", c.loses_trick(), card=shown[0])
    if is_to_come and not is_ours and c.tops(c.bad) and not here.view.dummy.of_suit(c.bad.suit):
        has_points = any(here.worth(card) > 0 for card in here.view.dummy)
        return c.warning("dummy", "dummy-void", c.now if has_points else None)
    return None


def with_dummys_card(c: Contrast) -> Claim | None:
    here, winning = c.here, c.here.trick.winning
    is_mine = winning is not None and here.taker(winning) == here.view.seat
    if here.rules.dummy == "shared" and not is_mine and c.tops(c.bad) and not c.tops(c.good):
        return c.claim("dummy", "dummy-duck", c.loses_trick())
    if here.rules.dummy == "auction" and is_mine and c.tops(c.good) and not c.tops(c.bad):
        return c.claim("dummy", "dummy-rescue", c.overall)
    if is_mine and c.worse.evidence.takes_trick > 0.5 and here.worth(c.bad) > here.worth(c.good):
        return c.claim("dummy", "dummy-spare", c.now, cost=points(here.worth(c.bad)))
    if winning and not is_mine and not c.tops(c.good) and here.worth(c.good) > max(here.worth(c.bad), 0):
        is_safe = c.better.evidence.takes_trick < NEVER and winning.holder != here.holder
        taker = who(here.view, here.taker(winning))
        return c.claim(
            "dummy", "dummy-load", c.to_rivals if is_safe else None, who=taker, cost=points(here.worth(c.good))
        )
    if here.rules.dummy == "auction" and c.is_lead and not here.view.hand.of_suit(c.good.suit):
        return c.claim("dummy", "dummy-lead-void", c.later if here.view.hand.of_suit(c.bad.suit) else None)
    if here.rules.dummy == "auction" and not c.is_lead and c.bad.rank > c.good.rank and not c.tops(c.good):
        return c.claim("dummy", "dummy-keep-high", c.later)
    return None


def kitty(c: Contrast) -> Claim | None:
    here = c.here
    if not here.view.board.kitty_is_waiting or here.rules.kitty_exchange or not c.tops(c.bad):
        return None
    goes_now = here.rules.kitty_to == "first_trick" or any(
        card in here.rules.points for card in (*here.on_table, c.bad)
    )
    hidden = [card for card in here.unseen if here.worth(card) > 0]
    if not goes_now or not hidden:
        return None
    return c.warning("kitty", "kitty-avoid", c.loses_trick(0.2), size=here.rules.kitty_size)


def booster_nines(c: Contrast) -> Claim | None:
    here = c.here
    if not here.rules.booster_nines or c.is_discard:
        return None
    if c.bad.rank == BOOSTER_RANK and c.boosts(c.bad) and not c.boosts(c.good):
        return c.warning("booster_nines", "nine-risk", c.now)
    is_last_of_suit = len(here.held_in[c.good.suit]) == 1 and len(here.cards) > 1
    if c.good.rank == BOOSTER_RANK and c.boosts(c.good) and not c.boosts(c.bad):
        if is_last_of_suit:
            return c.claim("booster_nines", "nine-discard", c.later)
        return c.claim("booster_nines", "nine-again", c.later if c.better.evidence.takes_trick < 0.3 else None)
    if c.is_follow and c.boosts(c.good) and c.boosts(c.bad) and c.tops(c.bad) and not c.tops(c.good):
        return c.claim("booster_nines", "nine-long-trick", c.now)
    return None


def cancellation(c: Contrast) -> Claim | None:
    here, winning = c.here, c.here.trick.winning
    if here.rules.packs == 1 or c.is_discard:
        return None
    if c.is_follow and c.good in here.trick and c.good.rank > c.bad.rank and c.better.evidence.takes_trick < 0.1:
        return c.claim("cancellation", "cancel-twin", c.overall)
    if here.trick.carried and here.worth(*here.trick.carried) > 0 and c.tops(c.bad):
        return c.claim(
            "cancellation", "cancel-carried", c.now and c.loses_trick(), cost=points(here.worth(*here.trick.carried))
        )
    may_be_uncovered = winning and not c.tops(c.bad) and winning.card in here.out and c.bad.rank > c.good.rank
    if may_be_uncovered and c.bad not in here.trick and not c.is_last(c.bad):
        return c.claim("cancellation", "cancel-uncover", c.now and c.loses_trick(0.05))
    return None

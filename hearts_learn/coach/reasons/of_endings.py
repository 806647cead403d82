"""What to say where counting settles the rest of the deal."""

from hearts_learn.cards import Card
from hearts_learn.coach.holdings import is_all_scored, is_unbeatable, must_lose
from hearts_learn.coach.reasons.contrast import NEVER, Claim, Contrast
from hearts_learn.text import Joined


def _is_sure_to_win(c: Contrast, card: Card) -> bool:
    """A higher card of a suit that everyone has shown out of can only be face down."""
    others = [holder for holder in c.here.voids if holder != c.here.holder]
    return is_unbeatable(c.here, card) or all(card.suit in c.here.voids[holder] for holder in others)


def settled(c: Contrast) -> Claim | None:
    """Where the better card is the one that good habits choose, the ordinary reason is still the one to teach."""
    here = c.here
    if c.aim == "shoot" or not c.is_settled:
        return _in_any_order(c) if c.aim != "shoot" and c.is_trifling and len(here.cards) <= 4 else None
    if is_all_scored(here):
        return c.claim("count_suits", "no-points-left")
    if is_all_scored(here, but_for_the_trick=True) and all(must_lose(here, card) for card in here.view.legal):
        return c.claim("count_suits", "last-points")
    if c.is_follow and c.tops(c.good) == c.tops(c.bad) and c.good > c.bad:
        return None
    if c.is_lead and all(_is_sure_to_win(c, card) for card in here.cards):
        return c.claim("count_suits", "takes-the-rest")
    return _in_any_order(c)


def _in_any_order(c: Contrast) -> Claim | None:
    here, trace = c.here, c.tracer.trace(c.good)
    doomed = [card for card in here.cards.without(c.good) if trace.fate(card).wins_points >= 0.5]
    is_a_choice_of_order = c.is_lead and bool(here.out_below(c.good))
    return c.claim("count_suits", "any-order", cards=Joined(doomed[-2:])) if doomed and is_a_choice_of_order else None


def out_of_danger(c: Contrast) -> Claim | None:
    here, rest = c.here, c.here.cards.without(c.good)
    # A higher card may be cancelled, and a shared dummy's may win for this seat.
    stays_safe = here.rules.dummy != "shared" and here.rules.packs == 1 and not any(map(here.out_below, rest))
    is_the_reason = bool(here.out_below(c.good)) and c.driver == "points"
    stays_safe = stays_safe and c.better.evidence.other_shoots < 0.05
    if not (c.is_discard and c.takes < NEVER and stays_safe and is_the_reason and must_lose(here, c.good)):
        return None
    dead = sum(not here.out_in[card.suit] for card in rest)
    cards = "dead" if dead == len(rest) else "both" if dead else "low"
    return c.claim("count_suits", "out-of-danger", cards=cards)

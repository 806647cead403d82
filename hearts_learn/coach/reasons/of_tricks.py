"""Reasons about ducking, winning, leading and discarding, in an ordinary trick."""

from hearts_learn.cards import Card, suit_name
from hearts_learn.coach.reasons.contrast import Claim, Contrast
from hearts_learn.coach.reasons.phrases import counted, guarded_by, is_fully_counted, points
from hearts_learn.coach.situation import Situation
from hearts_learn.text import Joined

# A trick that is expected to cost less than this, in standard points, is cheap.
_CHEAP = 1.5


def height(here: Situation, card: Card) -> float:
    """The share of its suit's cards still out that it beats."""
    out = len(here.out_in[card.suit])
    return len(here.out_below(card)) / out if out else 0.0


def _is_as_high_as_any(c: Contrast, cards: list[Card]) -> bool:
    """Whether the better card is the highest of these, or equal to it. Heavy cards have reasons of their own."""
    plain = [card for card in cards if not c.here.is_heavy(card) and not c.here.heavy_below(card)]
    return c.good in plain and c.here.out_below(plain[-1]) == c.here.out_below(c.good)


def first_trick(c: Contrast) -> Claim | None:
    here = c.here
    if not here.view.board.is_first_trick or not c.is_follow or c.good.rank < c.bad.rank or c.at_stake:
        return None
    if c.better.evidence.trick_points * here.scale > _CHEAP or c.has_strings or here.worth(c.good):
        return None
    if c.boosts(c.good):  # then more than the first round is at stake
        return None
    return c.claim("free_first_trick", "first-trick", c.later, banned=not here.rules.first_trick_points)


def duck_high(c: Contrast) -> Claim | None:
    here = c.here
    if not c.is_follow or c.tops(c.good) or c.tops(c.bad) or c.good.rank < c.bad.rank or not here.trick.winning:
        return None
    return c.claim("duck_high", "duck-high", c.later) if c.good.rank < here.trick.winning.card.rank else None


def win_high(c: Contrast) -> Claim | None:
    if not c.is_follow or not c.tops(c.good) or not c.tops(c.bad) or c.good.rank < c.bad.rank:
        return None
    if not all(map(c.tops, c.here.view.legal)) or c.worse.evidence.takes_trick < 0.5:
        return None
    return c.claim("win_high", "win-high", c.later, sure=c.is_last(c.bad))


def high_cards_early(c: Contrast) -> Claim | None:
    here, evidence = c.here, c.better.evidence
    if c.is_discard or not c.tops(c.good) or height(here, c.good) < 0.4 or evidence.takes_trick < 0.25:
        return None
    if (c.is_follow and c.good.rank < c.bad.rank) or c.has_strings:
        return None
    cost = c.at_stake + here.worth(c.good)
    if c.is_follow and c.is_last(c.good):
        if cost == 0:
            return c.claim("high_cards_early", "free-trick", c.later)
        is_cheap = 0 < cost * here.scale <= 4
        return c.claim("high_cards_early", "cheap-trick", c.later if is_cheap else None, cost=points(cost))
    is_higher = c.is_follow or height(here, c.good) > height(here, c.bad) or c.good.suit != c.bad.suit
    if not is_higher or evidence.trick_points * here.scale > (2 * _CHEAP if cost == 0 else 4):
        return None
    left = len(here.out_in[c.good.suit])
    is_fresh = is_fully_counted(here) and left >= 2 * len(here.still_to_play) + 1 and cost == 0
    if is_fresh and not any(c.good.suit in here.voids[holder] for holder in here.still_to_play):
        return c.claim("high_cards_early", "high-early", c.later, many=counted(left, c.good.suit))
    is_free = evidence.trick_points * here.scale < _CHEAP
    return c.claim("high_cards_early", "high-now", c.later, free=is_free, cost=points(round(evidence.trick_points)))


def stay_under(c: Contrast) -> Claim | None:
    here, winning = c.here, c.here.trick.winning
    if not c.is_follow or not c.tops(c.bad) or c.good.rank > c.bad.rank or not c.loses_trick():
        return None
    if c.tops(c.good):
        return c.claim("stay_under", "leave-room", c.loses_trick())
    if winning is None or winning.card.rank <= c.good.rank:
        return None
    losers = [card for card in here.view.legal.sorted() if not c.tops(card)]
    concept = "duck_high" if len(losers) > 1 and _is_as_high_as_any(c, losers) else "stay_under"
    if c.now and c.at_stake > 0:
        return c.claim(concept, "duck-points", c.now, cost=points(c.at_stake))
    if c.now and not c.is_last(c.bad):
        return c.claim(concept, "duck-risk", c.now)
    return c.claim(concept, "duck-lead", c.later)


def lead_low(c: Contrast) -> Claim | None:
    here = c.here
    if not c.is_lead or height(here, c.good) > 0.5 or c.better.evidence.takes_trick > 0.5:
        return None
    if not (above := len(here.out_above(c.good))):
        return None
    values = {"above": counted(above, c.good.suit), "sure": is_fully_counted(here)}
    return c.claim("lead_low", "lead-low", c.loses_trick(), **values)


def make_a_void(c: Contrast) -> Claim | None:
    here, suit = c.here, c.good.suit
    left = len(here.held_in[suit]) - 1
    if c.is_follow or left > 1 or suit == c.bad.suit or len(here.held_in[c.bad.suit]) - 1 <= left:
        return None
    if len(here.out_in[suit]) < 3 + 2 * left or len(here.cards) < 5:
        return None
    burdens = [card for card in here.cards if card.suit != suit and (here.is_heavy(card) or here.heavy_below(card))]
    burdens = burdens or [card for card in here.cards if card.suit != suit and height(here, card) >= 0.7]
    if not burdens:
        return None
    card = max(burdens, key=lambda card: (here.worth(card), card.rank))
    proof = (c.later and c.spared(card) if here.is_heavy(card) else None) or c.later
    return c.claim("make_a_void", "void-soon" if left else "void-now", proof, card=card)


def discard_danger(c: Contrast) -> Claim | None:
    here = c.here
    if not c.is_discard or not here.out_below(c.good):
        return None
    guards, their_guards = here.guards(c.good), here.guards(c.bad)
    if c.good.suit == c.bad.suit:
        return c.claim("discard_danger", "danger-high", c.later if c.good.rank > c.bad.rank else None)
    low = [card for card in their_guards if height(here, card) <= 0.35]
    if height(here, c.good) >= 0.4 and here.worth(c.bad) > 0 == here.worth(c.good) and not here.is_heavy(c.bad):
        return c.claim("discard_danger", "danger-first", c.later, cost=points(here.worth(c.bad)))
    if height(here, c.good) > height(here, c.bad) + 0.15 or (height(here, c.good) >= 0.6 and not low):
        if here.worth(c.good) > 0 and not here.worth(c.bad):
            return c.claim("discard_danger", "danger-costly", c.later)
        if height(here, c.good) > height(here, c.bad):
            return c.claim("discard_danger", "danger-high", c.later)
    if low and height(here, c.good) >= 0.3 and not any(height(here, card) <= 0.35 for card in guards):
        values = {"low": Joined(low[:2]), "guards": guarded_by(guards), "badsuit": suit_name(c.bad.suit)}
        return c.claim("judge_by_low_cards", "danger-bare", c.later, **values)
    return None


def keep_a_low_card(c: Contrast) -> Claim | None:
    """The worse card is low, and protects higher ones of its suit."""
    here = c.here
    higher = [card for card in here.held_in[c.bad.suit] if card.rank > c.bad.rank and card != c.good]
    if c.is_follow or height(here, c.bad) > 0.35 or not higher or height(here, higher[-1]) < 0.5:
        return None
    is_scarce = sum(height(here, card) <= 0.35 for card in here.held_in[c.bad.suit]) <= 2
    return c.warning("judge_by_low_cards", "keep-low", c.later if is_scarce else None, card=higher[-1])

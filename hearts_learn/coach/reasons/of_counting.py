"""Reasons that come from counting suits and noting voids, and the endgame that they make possible."""

from hearts_learn.cards import HEARTS, Card
from hearts_learn.coach.reasons.contrast import ALWAYS, NEVER, Claim, Contrast
from hearts_learn.coach.reasons.phrases import few_out, who
from hearts_learn.coach.situation import Situation
from hearts_learn.text import Joined

_ENDGAME_CARDS = 7


def is_exit(here: Situation, card: Card) -> bool:
    """Whether leading it is all but sure to lose the trick."""
    below, above = len(here.out_below(card)), len(here.out_above(card))
    return above > 0 and (below == 0 or (below == 1 and above >= 3)) and not here.is_heavy(card)


def _has_points_to_fear(here: Situation, suit: str) -> bool:
    return any(here.worth(card) > 0 and card.suit != suit for card in here.out)


def dead_suit(c: Contrast) -> Claim | None:
    here = c.here
    if not c.is_lead or here.out_in[c.bad.suit] or not here.out_in[c.good.suit]:
        return None
    if c.worse.evidence.takes_trick < ALWAYS or not _has_points_to_fear(here, c.bad.suit):
        return None
    return c.warning("dead_suit", "dead-suit", c.now)


def note_voids(c: Contrast) -> Claim | None:
    here, suit = c.here, c.bad.suit
    void = [holder for holder in here.still_to_play if suit in here.voids[holder] and not here.is_ours(holder)]
    if not void or not c.tops(c.bad) or not _has_points_to_fear(here, suit):
        return None
    if not c.loses_trick() and (suit == c.good.suit or any(c.good.suit in here.voids[each] for each in void)):
        return None
    players = Joined(who(here.view, holder) for holder in void)
    return c.warning("note_voids", "void-lead", c.now, who=players, count=len(void))


def sure_loser(c: Contrast) -> Claim | None:
    here = c.here
    if not c.is_lead or here.out_below(c.good) or c.better.evidence.takes_trick >= NEVER or not here.out_above(c.good):
        return None
    # That the two of a suit cannot win needs no counting.
    concept = "count_suits" if here.rules.pack.of_suit(c.good.suit)[0] != c.good else "lead_low"
    return c.claim(concept, "sure-loser", c.loses_trick(0.2) if c.now else None)


def thin_suit(c: Contrast) -> Claim | None:
    here, suit = c.here, c.bad.suit
    later, left = len(here.still_to_play), len(here.out_in[suit])
    if not c.tops(c.bad) or not 0 < left <= 2 * later or not _has_points_to_fear(here, suit) or here.worth(c.bad):
        return None
    if c.worse.evidence.takes_trick < 0.3 or not (c.loses_trick() or len(here.out_in[c.good.suit]) > left + 1):
        return None
    return c.warning("count_suits", "thin-suit", c.now, few=few_out(here, suit))


def strip(c: Contrast) -> Claim | None:
    here = c.here
    if not c.is_lead or len(here.cards) > _ENDGAME_CARDS or not is_exit(here, c.bad) or c.good.suit == c.bad.suit:
        return None
    if here.out_above(c.good) or not 0 < len(here.out_below(c.good)) <= len(here.still_to_play) + 1:
        return None
    return c.claim("strip_and_throw_in", "strip", c.later, few=few_out(here, c.good.suit))


def keep_low_hearts(c: Contrast) -> Claim | None:
    here, card = c.here, c.bad
    is_low = card.suit == HEARTS and len(here.out_below(card)) * 2 < len(here.out_above(card))
    if not is_low or (c.is_follow and c.good.rank < card.rank):
        return None
    if c.good.suit == HEARTS and (c.is_follow or c.good.rank < card.rank):
        return None
    return c.warning("keep_low_hearts", "low-heart", c.later)


def keep_an_exit(c: Contrast) -> Claim | None:
    here = c.here
    exits = [card for card in here.cards if is_exit(here, card)]
    if len(here.cards) > _ENDGAME_CARDS or c.bad not in exits or c.good in exits or len(exits) > 2:
        return None
    return c.warning("keep_an_exit", "exit", c.later)


def no_way_out(c: Contrast) -> Claim | None:
    here = c.here
    if not c.tops(c.bad) or not c.loses_trick(0.3) or len(here.cards) > _ENDGAME_CARDS + 1:
        return None
    if any(is_exit(here, card) for card in here.cards.without(c.bad).without(c.good)):
        return None
    return c.claim("keep_an_exit", "get-off-lead" if c.is_lead else "no-exit", c.later)


def keep_spent_suit(c: Contrast) -> Claim | None:
    """A card of a suit that no one else can lead is harmless for as long as its holder stays off lead."""
    here = c.here
    if not c.is_discard or here.out_in[c.bad.suit] or not here.out_below(c.good):
        return None
    return c.warning("count_suits", "spent-suit", c.later)

"""Why to throw a card away, where the points that the hand will take are all that is at stake."""

from hearts_learn.coach.holdings import (
    HIGH,
    LOW,
    guarded_by_card,
    height,
    is_unbeatable,
    low_guards,
    must_lose,
    threat_of,
)
from hearts_learn.coach.reasons.contrast import Claim, Contrast
from hearts_learn.coach.reasons.of_leading import make_a_void
from hearts_learn.coach.reasons.of_match import feared_taker
from hearts_learn.coach.reasons.phrases import counted, is_fully_counted, points
from hearts_learn.rules.board import BOOSTER_RANK
from hearts_learn.text import Joined, Message

_DANGEROUS = 0.06  # the chance that a card wins a trick with points in it
_SAFE = 0.15  # and that any does
_OUT_OF_DANGER = 0.04
_VERY_LOW = 0.15  # a height


def discard(c: Contrast) -> Claim | None:
    if not c.is_discard or c.here.worth(c.good) < 0:
        return None
    return _from_a_safe_hand(c) or make_a_void(c) or _a_danger(c) or _a_spare_card(c)


def _from_a_safe_hand(c: Contrast) -> Claim | None:
    """Whichever card stays, it will hardly ever win points, however high it looks."""
    here = c.here
    if not c.worse.is_sound or max(map(c.chance_of_more_points, (c.good, c.bad))) > _OUT_OF_DANGER:
        return None
    if _fears_a_moon(c):
        return None
    if _hands_over_points(c):
        claim = c.claim("discard_danger", "throw-points", cost=points(here.worth(c.good)), safe=True)
        return claim.missed_if(here.worth(c.bad) <= 0)
    if len(here.held_in[c.good.suit]) == 1 and here.out_below(c.good) and c.if_kept.wins >= _OUT_OF_DANGER:
        return None  # there is more to say of a last card that can win
    return _with_little_to_fear(c)


def _with_little_to_fear(c: Contrast) -> Claim:
    here, below = c.here, c.here.out_below(c.good)
    is_plain = here.rules.packs == 1 and here.rules.dummy != "shared"
    if is_plain and must_lose(here, c.good) and not any(map(here.out_below, here.cards)):
        return c.claim("count_suits", "throw-never-again").missed_if(False)
    why = "top" if _is_from_the_top(c) else "beats" if below else "spare" if here.out_in[c.good.suit] else "dead"
    return c.claim("discard_danger", "throw-safe-hand", why=why, under=below[-1] if below else None)


def _fears_a_moon(c: Contrast) -> bool:
    return c.better.evidence.other_shoots >= 0.05


def _is_from_the_top(c: Contrast) -> bool:
    suit = c.here.held_in[c.good.suit]
    return suit[-1] == c.good and c.here.out_below(c.good) != c.here.out_below(suit[0])


def _hands_over_points(c: Contrast) -> bool:
    is_dear = c.here.worth(c.good) > max(c.here.worth(c.bad), 0)
    may_feed_a_moon = _fears_a_moon(c) and c.change("other_shoots") > -0.01
    return is_dear and not may_feed_a_moon and c.takes < 0.5 and must_lose(c.here, c.good) and feared_taker(c) is None


def _a_danger(c: Contrast) -> Claim | None:
    here, good = c.here, c.good
    is_same_suit = good.suit == c.bad.suit
    may_cost = c.if_kept.wins_points >= _DANGEROUS or c.gap.saved_on(here.held_in[good.suit]) >= 0.2
    is_bare = height(here, good) >= HIGH and not low_guards(here, good)
    if not here.out_in[good.suit] and (may_cost or here.out_in[c.bad.suit]) and not is_same_suit:
        return c.claim("dead_suit", "throw-dead")
    suit = here.held_in[good.suit]
    is_all_high = len(suit) > 1 and len(suit) < len(here.cards) and height(here, suit[0]) > LOW
    if (
        is_all_high
        and (c.better.equals or suit[-1] != good)
        and len(suit) <= 4
        and c.dangers
        and (c.is_clear or c.dangers.of_suit(good.suit))
    ):
        claim = c.claim("discard_danger", "throw-one-of-many", cards=Joined(suit))
        return claim.missed_if(_is_the_likelier_to_cost(c) and not is_same_suit)
    if (is_same_suit and good < c.bad) or not (may_cost or is_bare or good in c.dangers):
        return None
    is_named = good in c.dangers or (
        bool(c.dangers) and c.is_clear and len(suit) > 1 and height(here, good) >= _VERY_LOW
    )
    outlasts_the_suit = len(low_guards(here, good)) >= len(here.out_in[good.suit])
    if (
        not here.out_below(good)
        or not (is_named or (is_bare and c.dangers and len(suit) > 1))
        or (outlasts_the_suit and here.worth(good) > 0)
    ):
        return None
    is_by_its_guards = good.rank < c.bad.rank and low_guards(here, c.bad) and not here.worth(c.bad)
    claim = c.claim("judge_by_low_cards" if is_by_its_guards else "discard_danger", "throw-danger", **_danger(c))
    return claim.missed_if(_is_the_likelier_to_cost(c))


def _a_spare_card(c: Contrast) -> Claim | None:
    """The card would seldom cost anything if it stayed."""
    here, good = c.here, c.good
    suit = here.held_in[good.suit]
    trace = c.tracer.trace(good)
    is_safe, is_top = c.chance_of_more_points(good) < _SAFE and not _fears_a_moon(c), _is_from_the_top(c)
    if here.rules.booster_nines and good.rank == BOOSTER_RANK and here.worth(good):
        return c.claim("booster_nines", "throw-nine")
    is_dear, may_win = _hands_over_points(c), bool(here.out_below(good)) and c.if_kept.wins >= _OUT_OF_DANGER
    if is_dear and (good in c.dangers or (c.is_clear and c.if_kept.wins_points >= _SAFE)):
        claim = c.claim("discard_danger", "throw-own-point", cost=points(here.worth(good)))
        return claim.missed_if(here.worth(c.bad) <= 0)
    if is_top and height(here, good) >= HIGH and len(suit) > 1:
        if c.dangers and not is_safe:
            return c.claim("discard_danger", "throw-danger", **_danger(c)).missed_if(_is_the_likelier_to_cost(c))
        claim = c.claim("discard_danger", "throw-highest", safe=is_safe, penalty=is_dear)
        return claim.missed_if(_is_the_likelier_to_cost(c))
    if good.suit == c.bad.suit and good > c.bad and here.out_in[good.suit]:
        return c.claim("discard_danger", "throw-higher")
    if is_dear and not (may_win and len(suit) == 1):
        return c.claim("discard_danger", "throw-points", cost=points(here.worth(good)), safe=is_safe).missed_if(
            here.worth(c.bad) <= 0
        )
    if (
        len(low := low_guards(here, good)) >= 3
        and suit[-1] != good
        and trace.fate(suit[-1]).wins_points < 0.25
        and not threat_of(here, suit[-1])
    ):
        return c.claim("judge_by_low_cards", "throw-from-long", low=Joined(low[:3]), top=suit[-1]).missed_if(False)
    is_doubled = suit[0] < good and height(here, good) <= LOW and here.out_above(good)
    is_same = here.out_below(good) == here.out_below(suit[0])
    if is_doubled and not guarded_by_card(here, good) and (is_same or may_win):
        return c.claim("judge_by_low_cards", "throw-doubled", low=suit[0], same=is_same)
    if len(suit) == 1 and (may_win or (len(here.out_in[good.suit]) > 1 and len(here.cards) > 2)):
        return c.claim("make_a_void", "throw-last", wins=may_win).missed_if(len(here.held_in[c.bad.suit]) > 1)
    if is_safe and not c.is_clear:
        return _with_little_to_fear(c)
    return None if guarded_by_card(here, good) else c.claim("judge_by_low_cards", "throw-spare")


def _is_the_likelier_to_cost(c: Contrast) -> bool:
    return c.if_kept.wins_points >= c.tracer.trace(c.good).fate(c.bad).wins_points - 0.03


def _danger(c: Contrast) -> dict[str, object]:
    here, good = c.here, c.good
    out = here.out_in[good.suit]
    if is_unbeatable(here, good):
        standing = Message("reason-top-card")
    elif is_fully_counted(here) and height(here, good) >= HIGH and len(out) > 2:
        standing = Message("reason-beats", below=len(here.out_below(good)), out=counted(len(out), good.suit))
    else:
        standing = Message("reason-may-win")
    rest = here.held_in[good.suit].without(good)
    low = [guard for guard in low_guards(here, good) if guard not in c.better.equals]
    under = [card for card in rest if len(here.out_below(card)) < len(here.out_below(good))]
    if rest and len(low) == len(rest) <= 2:
        return {"standing": standing, "cover": "rest", "low": Joined(low)}
    if not low:
        cover = "none" if here.held_in[good.suit][0] == good else "lower" if under and len(out) <= 3 else "poor"
        return {"standing": standing, "cover": cover, "low": Joined(here.held_in[good.suit][:1])}
    cover = "lead" if len(here.guards(good)) >= len(out) else "one" if len(low) == 1 else "some"
    return {"standing": standing, "cover": cover, "low": Joined(low[:1])}

"""Why to lead or play a card that may well win: now is cheaper than later, or it spares a low card."""

from hearts_learn.cards import QUEEN_OF_SPADES, Card
from hearts_learn.coach.holdings import guarded_by_card, opponents_to_play
from hearts_learn.coach.reasons.contrast import FAIRLY_SAFE, Claim, Contrast
from hearts_learn.coach.reasons.phrases import counted, is_fully_counted, points
from hearts_learn.text import Message

CHEAP, _FAIRLY_CHEAP = 1.5, 4
LAST_CARDS = 4
_CLEARLY_MORE = 1.15  # times


def trick_price(c: Contrast) -> Message:
    """As in "this trick should cost you about 2 points"."""
    cost, team = round(c.better.evidence.trick_points), c.here.rules.teams != "none"
    values = {"cost": points(cost), "sure": c.takes >= 0.8, "team": team, "doubler": doubler_at_risk(c)}
    return Message("reason-trick-price", free=cost <= 0, doubles=values["doubler"] is not None, **values)


def doubler_at_risk(c: Contrast) -> Card | None:
    """A trick's price counts only its penalty cards."""
    here = c.here
    doubler = Card(here.rules.doubler) if here.rules.doubler else None
    return doubler if doubler in (c.good, *here.on_table, *here.out_below(c.good)) else None


def spend_high(c: Contrast) -> Claim:
    here, suit = c.here, c.good.suit
    values: dict[str, object] = {"wins": c.wins(c.good), "price": trick_price(c)}
    still_high = [card for card in here.held_in[suit].without(c.good) if card >= c.good or card in c.better.equals]
    rest = here.held_in[suit].without(c.good).without(c.bad)
    is_the_low_one = all(len(here.out_below(card)) > len(here.out_below(c.bad)) for card in rest)
    if still_high and c.bad.suit == suit and c.bad < c.good and is_the_low_one:
        return c.claim("judge_by_low_cards", "high-for-low", card=still_high[-1], **values)
    if c.is_settled or (c.is_trifling and len(here.cards) <= LAST_CARDS):
        return c.claim("high_cards_early", "high-harmless", settled=True, **values).missed_if(False)
    if claim := _while_all_follow(c) or _to_draw_the_last(c):
        return claim
    keeps_low = c.bad.suit == suit and c.beats_more
    exits = [card for card in c.exits_after(c.good) if not guarded_by_card(here, card)]
    if c.if_kept.wins_points < 0.05 and c.gap.saved_on(here.held_in[suit]) < 0.15:
        if c.is_lead and c.bad in exits and len(c.exits_after(c.good)) <= 2 and c.is_bad_needed:
            return c.claim("keep_an_exit", "high-for-exit", **values)
        if not keeps_low and here.held_in[suit][0] != c.good:
            return c.claim("high_cards_early", "high-harmless", settled=False, **values).missed_if(False)
    if keeps_low and c.tracer.trace(c.good).fate(c.bad).wins < c.if_kept.wins:
        gain = "keeps"
    elif burden := _freed_by_the_void(c):
        gain, values["card"] = "void", burden
    elif _is_dearer_later(c):
        gain = "several" if still_high else "rid"
    else:
        gain = "due" if exits and c.if_kept.wins >= 0.5 else "plain"
    values |= {"exit": exits[0] if gain == "due" else None, "dear": c.price(c.better) > FAIRLY_SAFE}
    claim = c.claim("high_cards_early", "high-now", gain=gain, **values)
    return claim.missed_if(here.out_below(c.good) and c.price(c.better) <= _FAIRLY_CHEAP)


def _freed_by_the_void(c: Contrast) -> Card | None:
    """The danger that is likelier to be thrown away once the last card of this suit has been led."""
    here, suit = c.here, c.good.suit
    if not c.is_lead or len(here.held_in[suit]) > 1 or len(here.out_in[suit]) <= len(here.still_to_play):
        return None
    after, otherwise = c.tracer.trace(c.good), c.tracer.trace(c.bad)
    others = (card for card in c.dangers if card not in (c.good, c.bad) and card in here.cards)
    return next((card for card in others if after.fate(card).thrown > otherwise.fate(card).thrown), None)


def _while_all_follow(c: Contrast) -> Claim | None:
    here, suit, others = c.here, c.good.suit, opponents_to_play(c.here)
    is_fresh = is_fully_counted(here) and len(here.out_in[suit]) > 2 * len(others) and not c.at_stake
    is_void_behind = any(
        suit in here.voids[each] or not here.open_hands.get(each, here.out).of_suit(suit) for each in here.still_to_play
    )
    if not is_fresh or not others or is_void_behind or here.worth(c.good) or c.price(c.better) > CHEAP:
        return None
    if c.takes < 0.5 or doubler_at_risk(c):
        return None  # then following suit is not what makes it safe
    is_safe_from_her = here.is_heavy(QUEEN_OF_SPADES) and QUEEN_OF_SPADES in here.cards and here.rules.packs == 1
    values = {"many": counted(len(here.out_in[suit]), suit), "prey": QUEEN_OF_SPADES, "own": is_safe_from_her}
    return c.claim("high_cards_early", "high-early", **values).missed_if(here.out_below(c.good))


def _to_draw_the_last(c: Contrast) -> Claim | None:
    here, suit = c.here, c.good.suit
    out = here.out_in[suit]
    if not c.is_lead or len(out) != 1 or out[0] >= c.good or min(here.places[out[0]]) < 0:
        return None
    claim = c.claim("strip_and_throw_in", "draw-last", card=out[0], price=trick_price(c))
    return claim.missed_if(c.bad.suit != suit) if len(here.held_in[suit]) > 1 else None


def _is_dearer_later(c: Contrast) -> bool:
    """Whether the tricks that the better card wins, if it stays, hold more than this one is likely to."""
    return c.if_kept.points * max(c.takes, 0.05) > _CLEARLY_MORE * c.price(c.better) * c.if_kept.wins

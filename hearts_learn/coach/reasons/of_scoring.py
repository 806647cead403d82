"""Reasons about cards that score in a special way: the bonus card, the doubler, and hearts of unequal cost."""

from hearts_learn.cards import Card
from hearts_learn.coach.holdings import gives_away
from hearts_learn.coach.reasons.contrast import Claim, Contrast
from hearts_learn.coach.reasons.phrases import points, still_out


def bonus_card(c: Contrast) -> Claim | None:
    here = c.here
    if not here.rules.bonus or not c.is_own_hand:
        return None
    bonus = Card(here.rules.bonus)

    def can_catch(card: Card) -> bool:
        return bonus in here.out_below(card)

    if bonus in here.on_table and c.tops(c.good) and c.change("takes_bonus") >= 0:
        key = "catch"
    elif c.good == bonus and c.tops(bonus):
        key = "cash" if c.takes >= 0.5 else "try"
    elif c.driver != "bonus":
        return None
    elif c.bad == bonus:
        key = "hold"
    elif can_catch(c.good) and c.tops(c.good) and not c.is_last(c.good) and c.takes > c.bad_takes:
        key = "fish"
    elif can_catch(c.bad) and not can_catch(c.good):
        key = "catcher"
    elif bonus in here.cards and c.good.suit == bonus.suit and c.is_lead and here.out_above(bonus):
        key = "clear"
    elif bonus in here.cards and c.bad.suit == bonus.suit != c.good.suit and c.bad.rank < bonus.rank:
        key = "guard"
    elif c.takes > c.bad_takes + 0.2:
        key = "lead"
    elif c.tracer.trace(c.good).fate(c.bad).wins > c.if_kept.wins + 0.05:
        key = "keep-winner"
    else:
        key = "chase"
    return c.claim(
        "bonus_card", f"bonus-{key}", card=bonus, gain=points(-here.worth(bonus)), lurks=still_out(here, bonus)
    )


def doubler(c: Contrast) -> Claim | None:
    here = c.here
    if not here.rules.doubler or not c.is_own_hand:
        return None
    card = Card(here.rules.doubler)
    values = {"card": card, "times": 4 if card in here.view.charged else 2}
    if c.change("takes_doubler") > 0:
        is_wanted = c.driver == "doubler" and c.tops(c.good) and card in (*here.on_table, c.good)
        return c.claim("doubler", "doubler-want", **values) if is_wanted else None
    if c.good == card and c.takes < 0.5:
        return c.claim("doubler", "doubler-dump", **values)
    if card in here.on_table and not c.tops(c.good) and c.tops(c.bad):
        return c.claim("doubler", "doubler-duck", **values)
    if c.driver != "doubler":
        return None
    if c.tops(c.bad) and (c.bad == card or (card in here.out_below(c.bad) and not c.is_last(c.bad))):
        return c.claim("doubler", "doubler-risk", itself=c.bad == card, **values)
    return c.claim("doubler", "doubler-shed", **values) if card in here.out_below(c.good) else None


def spot_values(c: Contrast) -> Claim | None:
    here = c.here
    good, bad = here.worth(c.good), here.worth(c.bad)
    if good == bad or min(good, bad) < 0 or c.good.suit != c.bad.suit or here.is_heavy(c.good) or here.is_heavy(c.bad):
        return None
    values = {"cost": points(good), "badcost": points(bad)}
    if good > bad and gives_away(here, c.good):
        return c.claim("spot_values", "spot-give", **values)
    if good < bad and c.tops(c.good) and c.tops(c.bad) and c.takes > 0.8 and c.is_about_now:
        return c.claim("spot_values", "spot-keep-cheap", **values)
    return None

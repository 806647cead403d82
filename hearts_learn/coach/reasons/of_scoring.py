"""Reasons about cards that score in a special way: the bonus card, the doubler, and hearts of unequal cost."""

from hearts_learn.cards import Card
from hearts_learn.coach.holdings import HIGH, height, may_land, must_lose
from hearts_learn.coach.reasons.contrast import Claim, Contrast
from hearts_learn.coach.reasons.phrases import often, points, still_out


def bonus_card(c: Contrast) -> Claim | None:
    here = c.here
    if not here.rules.bonus or not c.is_own_hand:
        return None
    bonus, is_worse = Card(here.rules.bonus), c.change("takes_bonus") < -0.02
    if here.worth(bonus) >= 0:
        return None

    def can_catch(card: Card) -> bool:
        return bonus in here.out_below(card) and here.worth(card, bonus) < 0

    is_waiting = bonus in here.cards.without(c.good) and bool(here.out_above(bonus))
    if bonus in here.on_table and c.tops(c.good) and here.worth(c.good, bonus) < 0 and not is_worse:
        key = "catch"
    elif c.good == bonus and c.tops(bonus) and c.takes >= 0.5:
        key = "cash"
    elif (
        c.good == bonus
        and c.tops(bonus)
        and here.out_above(bonus)
        and c.takes >= 0.03
        and c.change("takes_bonus") > -0.05
    ):
        key = "try"
    elif c.good == bonus and (not c.tops(bonus) or (not c.is_lead and c.takes < 0.5)):
        key = "let-go"
    elif (
        can_catch(c.good)
        and c.tops(c.good)
        and may_land(here, bonus, c.good)
        and c.takes > c.bad_takes
        and not is_worse
    ):
        key = "fish"
    elif c.aim == "bonus" and is_waiting and c.good.suit == bonus.suit and c.is_lead and c.good < bonus:
        key = "clear"
    elif c.driver != "bonus":
        return None
    elif c.bad == bonus and c.bad_takes < 0.85:
        key = "hold"
    elif can_catch(c.bad) and not can_catch(c.good) and c.is_bad_needed:
        key = "catcher"
    elif is_waiting and c.good.suit == bonus.suit and c.is_lead:
        key = "clear"
    elif is_waiting and c.bad.suit == bonus.suit != c.good.suit and c.bad.rank < bonus.rank:
        key = "guard"
    elif c.bad.suit == bonus.suit != c.good.suit and can_catch(here.held_in[bonus.suit][-1]) and c.bad < bonus:
        key = "wait"
    elif c.tops(c.good) and c.takes > max(c.bad_takes + 0.2, 0.65):
        key = "lead"
    elif bonus not in here.cards and height(here, c.bad) >= HIGH and _wins_later(c):
        key = "keep-winner"
    elif c.worse.is_sound or c.gap.points > 0:
        return None
    else:
        key = "chase"
    values = {"card": bonus, "gain": points(-here.worth(bonus)), "lurks": still_out(here, bonus)}
    claim = c.claim(
        "bonus_card", f"bonus-{key}", chance=often(c.if_kept.wins), high=here.held_in[c.bad.suit][-1], **values
    )
    if key in ("cash", "try", "let-go"):
        return claim
    is_missed = {"clear": c.bad.suit != bonus.suit, "lead": c.own_chance(c.worse) <= 0.5}.get(key, True)
    return claim.missed_if(is_missed and c.change("takes_bonus") > 0 and c.good != bonus)


def _wins_later(c: Contrast) -> bool:
    return c.tracer.trace(c.good).fate(c.bad).wins > c.if_kept.wins + 0.05


def doubler(c: Contrast) -> Claim | None:
    here = c.here
    if not here.rules.doubler or not c.is_own_hand:
        return None
    card = Card(here.rules.doubler)
    values = {"card": card, "times": 4 if card in here.view.charged else 2}
    if c.change("takes_doubler") > 0:
        is_wanted = c.driver == "doubler" and c.tops(c.good)
        trace = c.tracer.trace(c.good)
        may_gain = is_wanted and trace.mean(trace.measures["points_by_seat"][here.view.seat] < 0) >= 0.2
        return c.claim("doubler", "doubler-want", **values).missed_if(c.good != card) if may_gain else None
    if c.good == card and c.takes < 0.5:
        return c.claim("doubler", "doubler-dump", **values)
    if card in here.on_table and not c.tops(c.good) and c.tops(c.bad):
        return c.claim("doubler", "doubler-duck", **values)
    if c.driver != "doubler":
        return None
    if c.tops(c.bad) and (c.bad == card or (card in here.out_below(c.bad) and may_land(here, card, c.bad))):
        return c.claim("doubler", "doubler-risk", itself=c.bad == card, **values)
    return c.claim("doubler", "doubler-shed", **values) if card in here.out_below(c.good) else None


def spot_values(c: Contrast) -> Claim | None:
    here = c.here
    good, bad = here.worth(c.good), here.worth(c.bad)
    if good == bad or min(good, bad) < 0 or c.good.suit != c.bad.suit or here.is_heavy(c.good) or here.is_heavy(c.bad):
        return None
    values = {"cost": points(good), "badcost": points(bad)}
    if good > bad and must_lose(here, c.good):
        return c.claim("spot_values", "spot-give", **values)
    if good < bad and c.tops(c.good) and c.tops(c.bad) and min(c.takes, c.bad_takes) > 0.8 and c.is_about_now:
        return c.claim("spot_values", "spot-keep-cheap", **values)
    return None

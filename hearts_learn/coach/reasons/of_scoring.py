"""Reasons about cards that score in a special way: the bonus card, the doubler, and hearts of unequal cost."""

from hearts_learn.cards import Card
from hearts_learn.coach.reasons.contrast import NEVER, Claim, Contrast, Proof
from hearts_learn.coach.reasons.phrases import points, still_out

# What taking or missing the doubler can fairly be blamed for, in standard points.
_DOUBLER_SWING = 10


def gets_the_bonus(c: Contrast) -> Proof | None:
    bonus = c.here.rules.bonus
    price = c.here.worth(Card(bonus)) * c.here.scale if bonus else 0
    return c.chance("takes_bonus", price, share=0.4) if price < 0 else None


def bonus_card(c: Contrast) -> Claim | None:
    here = c.here
    if not (proof := gets_the_bonus(c)):
        return None
    bonus, takes = Card(here.rules.bonus), c.better.evidence.takes_trick
    values = {"card": bonus, "gain": points(-here.worth(bonus)), "lurks": still_out(here, bonus)}

    def can_catch(card: Card) -> bool:
        return bonus in here.out_below(card)

    if bonus in here.on_table and c.tops(c.good):
        key = "bonus-catch"
    elif c.good == bonus and takes >= 0.5:
        key = "bonus-cash"
    elif c.bad == bonus:
        key = "bonus-hold"
    elif can_catch(c.good) and c.tops(c.good) and not c.is_last(c.good) and takes > c.worse.evidence.takes_trick:
        key = "bonus-fish"
    elif can_catch(c.bad) and not can_catch(c.good):
        key = "bonus-catcher"
    elif bonus in here.cards and c.bad.suit == bonus.suit != c.good.suit and c.bad.rank < bonus.rank:
        key = "bonus-guard"
    else:
        key = "bonus-chase"
    return c.claim("bonus_card", key, proof, **values)


def doubler(c: Contrast) -> Claim | None:
    here = c.here
    if not here.rules.doubler or not c.overall:
        return None
    card = Card(here.rules.doubler)
    values = {"card": card, "times": 4 if card in here.view.charged else 2}
    if proof := c.chance("takes_doubler", _DOUBLER_SWING, share=0.6):
        if card in here.on_table and not c.tops(c.good):
            return c.claim("doubler", "doubler-duck", proof, **values)
        if c.good == card and c.better.evidence.takes_trick < 0.5:
            return c.claim("doubler", "doubler-dump", proof, **values)
        if c.tops(c.bad) and (c.bad == card or card in here.out_below(c.bad)):
            return c.warning("doubler", "doubler-risk", proof, itself=c.bad == card, **values)
        if card in here.out_below(c.good):
            return c.claim("doubler", "doubler-shed", proof, **values)
    if c.better.points < 0 and c.tops(c.good) and card in (*here.on_table, c.good):
        return c.claim("doubler", "doubler-want", c.chance("takes_doubler", -_DOUBLER_SWING, share=0.6), **values)
    return None


def spot_values(c: Contrast) -> Claim | None:
    here = c.here
    good, bad = here.worth(c.good), here.worth(c.bad)
    if good == bad or min(good, bad) < 0 or c.good.suit != c.bad.suit or here.is_heavy(c.good) or here.is_heavy(c.bad):
        return None
    values = {"cost": points(good), "badcost": points(bad)}
    if good > bad and c.better.evidence.takes_trick < NEVER:
        return c.claim("spot_values", "spot-give", c.later, **values)
    if good < bad and c.tops(c.good) and c.tops(c.bad) and c.better.evidence.takes_trick > 0.8:
        return c.claim("spot_values", "spot-keep-cheap", c.now, **values)
    return None

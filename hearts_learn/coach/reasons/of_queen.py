"""Why to play Q♠ now, or a card that could capture it. Any other card that the rules make as dear goes the same way."""

from hearts_learn.coach.holdings import boosts, gives_away, goes_to_opponents, guards_of, must_lose, passed_to, prey_of
from hearts_learn.coach.reasons.contrast import FAIRLY_SAFE, Claim, Contrast
from hearts_learn.coach.reasons.of_leading import way_out_after
from hearts_learn.coach.reasons.phrases import concept_for, guarded_by, often, points, still_out, who
from hearts_learn.text import Joined


def dump(c: Contrast) -> Claim | None:
    here, card = c.here, c.good
    if not here.is_heavy(card):
        return None
    concept, cost = concept_for(card, "dump_the_queen"), points(here.worth(card))
    is_missed = here.worth(c.bad) < here.worth(card) or c.tops(c.bad)
    if gives_away(here, card) and card not in here.trick:
        if here.is_heavy(c.bad) and gives_away(here, c.bad):
            is_dearer = here.worth(card) > here.worth(c.bad)
            guards = guarded_by(guards_of(here, card))
            if is_dearer or len(guards_of(here, card)) < len(guards_of(here, c.bad)):
                return c.claim(concept, "dump-dearer" if is_dearer else "dump-barer", cost=cost, guards=guards)
        if not c.is_discard:
            return c.claim(concept, "dump-under", cost=cost).missed_if(is_missed)
        claim = c.claim(concept, "dump-discard", cost=cost, sure=goes_to_opponents(here, card))
        return claim.missed_if(here.worth(card) >= 1.5 * here.worth(c.bad))
    if not c.tops(card):
        return (
            c.claim(concept, "dump-likely", cost=cost, void=c.is_discard).missed_if(is_missed)
            if c.takes < 0.5
            else None
        )
    if c.takes <= 0.2 and must_lose(here, card):
        return c.claim(concept, "dump-forced", cost=cost).missed_if(is_missed)
    if c.takes < 0.85 and (above := here.out_above(card)):
        values = {
            "above": Joined(dict.fromkeys(above), "or"),
            "twin": card in here.out,
            "chance": often(c.takes),
            "best": c.if_kept.wins >= c.takes - 0.05,
        }
        return c.claim(concept, "dump-hopeful", cost=cost, **values).missed_if(values["best"])
    others = [each for each in here.view.legal if each != card]
    if c.takes >= 0.5 and all(c.tops(each) and here.worth(each) > here.worth(card) for each in others):
        return c.claim(concept, "dump-cheapest", cost=cost)
    if min(c.takes, c.if_kept.wins) >= 0.5:
        claim = c.claim(
            concept,
            "dump-doomed",
            cost=cost,
            exit=way_out_after(c),
            then=way_out_after(c) is not None,
            chance=often(c.if_kept.wins),
        )
        return claim.missed_if(here.worth(card) == max(map(here.worth, here.cards)))
    return None


def shed(c: Contrast) -> Claim | None:
    here, prey = c.here, prey_of(c.here, c.good)
    if prey is None or (prey_of(here, c.bad) and c.bad.suit == c.good.suit and c.bad.rank > c.good.rank):
        return None
    concept = concept_for(prey, "shed_top_spades")
    values = {"prey": prey, "lurks": still_out(here, prey), "cost": points(here.worth(prey))}
    if c.is_follow and c.good in here.trick:
        return None
    if not c.tops(c.good):
        return c.claim(concept, "shed-discard" if c.is_discard else "shed-under", **values) if c.loses > 0.5 else None
    if any(map(here.is_heavy, here.on_table)) or boosts(here, c.good):
        return None
    if c.is_last(c.good):
        return c.claim(concept, "shed-last", **values)
    if (seat := passed_to(here, prey)) is not None and seat not in here.still_to_play and not here.rules.booster_nines:
        return c.claim("remember_your_pass", "shed-passed", who=who(here.view, seat), **values)
    if here.view.board.is_first_trick and not here.rules.first_trick_points:
        return None
    if not here.rules.booster_nines and here.places[prey].isdisjoint(here.still_to_play):
        return c.claim(concept, "shed-safe", **values)
    if prey in here.view.charged and prey.suit not in here.view.board.suits_led:
        return c.claim("charges", "shed-charged", **values)
    risk = c.tracer.trace(c.good).chance_to_pay_now(here.worth(prey) * here.scale)
    later = c.tracer.trace(c.bad).chance_to_pay_with(c.good, here.worth(prey) * here.scale)
    if risk >= 0.6 and later < risk - 0.05:
        return None  # then it is not played to escape her
    claim = c.claim(concept, "shed-gamble", risk=often(risk), best=later >= risk - 0.05, **values)
    return claim.missed_if(c.price(c.worse) <= FAIRLY_SAFE and not (prey_of(here, c.bad) and c.tops(c.bad)))

"""Reasons for the decisions that come once in a deal: a bid, a charge, the kitty exchange, the shooter's choice."""

from hearts_learn.cards import QUEEN_OF_SPADES, Card, Cards, suit_name
from hearts_learn.coach.reasons.contrast import ALWAYS, CERTAIN, NEVER, Claim, Contrast
from hearts_learn.coach.reasons.of_tricks import height
from hearts_learn.coach.reasons.phrases import named, percent, points
from hearts_learn.rules.scoring import moon_value
from hearts_learn.text import Joined


def bid(c: Contrast) -> Claim | None:
    good, bad = c.better.action, c.worse.action
    assert isinstance(good, int) and isinstance(bad, int)
    if bad > good:
        return c.claim("bids", "bid-too-dear", c.overall, bid=bad, cost=points(bad))
    return c.claim("bids", "bid-worth-it", c.overall or c.to_rivals, bid=good, cost=points(good))


def _chance_to_take(c: Contrast, card: Card, charged: bool) -> float | None:
    rules, evidence = c.here.rules, (c.better if charged else c.worse).evidence
    measure = {QUEEN_OF_SPADES: "takes_queen", rules.bonus: "takes_bonus", rules.doubler: "takes_doubler"}.get(card)
    return float(getattr(evidence, measure)) if measure else None


def charge(c: Contrast) -> Claim | None:
    here = c.here
    fair_share = len(here.rules.side(0)) / here.rules.players
    for card in (*c.only_better, *c.only_worse):
        is_wise = card in c.only_better
        chance = _chance_to_take(c, card, charged=is_wise)
        if chance is None:
            low = [guard for guard in here.guards(card) if height(here, guard) <= 0.4]
            if is_wise == (len(low) >= 2):
                key = "charge-hearts" if is_wise else "charge-not-hearts"
                return c.claim("charges", key, c.overall or c.to_rivals, card=card, low=Joined(low[:3]))
        elif (chance > fair_share) == (is_wise == (here.worth(card) < 0)):
            kind = "doubler" if card == here.rules.doubler else "bonus" if here.worth(card) < 0 else "danger"
            key = f"charge{'' if is_wise else '-not'}-{kind}"
            return c.claim("charges", key, c.overall or c.to_rivals, card=card, chance=percent(chance))
    return None


def exchange(c: Contrast) -> Claim | None:
    here = c.here
    if not c.is_own_hand:
        return None
    if bonus := [card for card in c.only_better if here.worth(card) < 0]:
        return c.claim("kitty", "kitty-bank", c.overall, card=bonus[0], gain=points(-here.worth(bonus[0])))
    if here.worth(*c.only_worse) > here.worth(*c.only_better):
        card = max(c.only_worse, key=here.worth)
        return c.claim("kitty", "kitty-no-points", c.overall, card=card, cost=points(here.worth(card)))
    kept = here.cards.without(Cards(c.better.action))
    if emptied := [card.suit for card in c.only_better if not kept.of_suit(card.suit)]:
        cards = Joined(here.held_in[emptied[0]])
        return c.claim("kitty", "kitty-void", c.overall, cards=cards, suit=suit_name(emptied[0]))
    card = max(c.only_better, key=lambda card: card.rank)
    is_danger = height(here, card) >= 0.5 and not here.worth(card)
    return c.claim("kitty", "kitty-danger", c.overall if is_danger else None, card=card)


def shooters_choice(c: Contrast) -> Claim | None:
    better, worse = c.better.evidence, c.worse.evidence
    values = {"choice": named(c.here.view, c.better.action), "target": c.here.rules.target}
    if better.match_won > ALWAYS and worse.match_won < NEVER:
        return c.claim("shooters_choice", "choice-wins", CERTAIN, **values)
    is_last = c.here.view.board.deals_left == 0  # and then the target decides nothing
    if not is_last and worse.match_lost > ALWAYS and better.match_lost < NEVER:
        return c.claim("shooters_choice", "choice-loses", CERTAIN, **values)
    view = c.here.view
    if c.better.action == "subtract" and view.rules.teams == "individual":
        return c.claim("shooters_choice", "choice-partner", CERTAIN, **values)
    moon = moon_value(view.rules, view.charged)
    others = [view.totals[seat] for seat in c.here.rivals]
    is_ahead = view.totals[view.seat] - moon < min(others)
    if not is_last and is_ahead == (c.better.action == "add"):
        return c.claim("shooters_choice", "choice-hurry" if is_ahead else "choice-wait", CERTAIN, **values)
    return None

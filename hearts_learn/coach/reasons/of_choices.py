"""Reasons for the decisions that come once in a deal: a bid, a charge, the kitty exchange, the shooter's choice."""

from hearts_learn.cards import QUEEN_OF_SPADES, Cards, suit_name
from hearts_learn.coach.holdings import HIGH, LOW, guards_of, height
from hearts_learn.coach.reasons.contrast import ALWAYS, NEVER, Claim, Contrast
from hearts_learn.coach.reasons.phrases import counted, named, often, points
from hearts_learn.text import Joined, Message

_A_REAL_RISK = 0.1


def bid(c: Contrast) -> Claim | None:
    good, bad, board = c.better.action, c.worse.action, c.here.view.board
    assert isinstance(good, int) and isinstance(bad, int)
    if good:
        return c.claim("bids", "bid-enough" if bad > good else "bid-worth-it", bid=good, badbid=bad, cost=points(good))
    is_free = board.dealer == c.here.view.seat and not board.highest_bid
    return c.claim("bids", "bid-free" if is_free else "bid-none", badbid=bad, least=board.highest_bid + 1)


def charge(c: Contrast) -> Claim | None:
    here = c.here
    card = (c.only_better or c.only_worse)[0]
    is_wise, rules = card in c.only_better, here.rules
    evidence = (c.better if is_wise else c.worse).evidence
    measure = {QUEEN_OF_SPADES: "takes_queen", rules.bonus: "takes_bonus", rules.doubler: "takes_doubler"}.get(card)
    others = len(here.held_in[card.suit]) - 1
    values = {"card": card, "others": Message("reason-beside", cards=counted(others, card.suit), any=others > 0)}
    if is_wise and c.aim == "shoot" and rules.moon != "wins":
        return c.claim("charges", "charge-moon", chance=often(evidence.shoots), **values)
    if c.aim == "shoot" and not is_wise and (here.worth(card) > 0 or card == rules.doubler):
        return c.claim("charges", "charge-not-moon", chance=often(1 - evidence.shoots), **values)
    if measure is None:
        low = [each for each in guards_of(here, card) if height(here, each) <= (HIGH if is_wise else LOW)]
        if is_wise == (len(low) >= 2):
            return c.claim(
                "charges", "charge-hearts" if is_wise else "charge-not-hearts", low=Joined(low[:3]), **values
            )
    elif here.worth(card) or card == rules.doubler:
        chance, is_wanted = float(getattr(evidence, measure)), here.worth(card) < 0
        if (chance > len(rules.side(0)) / rules.players) == (is_wise == is_wanted):
            kind = "doubler" if card == rules.doubler else "bonus" if is_wanted else "danger"
            return c.claim("charges", f"charge{'' if is_wise else '-not'}-{kind}", chance=often(chance), **values)
        if not is_wise and not is_wanted and chance >= _A_REAL_RISK:
            return c.claim("charges", "charge-not-risk", chance=often(chance), **values)
    return None if is_wise else c.claim("charges", "charge-not-shown", **values)


def exchange(c: Contrast) -> Claim | None:
    here, put_down = c.here, Cards(c.better.action)
    if not c.is_own_hand:
        return None
    do = Message("reason-put-down", cards=Joined(put_down))
    if bonus := [card for card in put_down if here.worth(card) < 0]:
        return c.claim("kitty", "kitty-bank", do=do, card=bonus[0], gain=points(-here.worth(bonus[0]))).missed_if(
            bonus[0] in c.only_better
        )
    if here.worth(*c.only_worse) > here.worth(*c.only_better):
        card = max(c.only_worse, key=here.worth)
        return c.claim("kitty", "kitty-no-points", do=do, card=card, cost=points(here.worth(card)))
    kept = here.cards.without(put_down)
    if emptied := [card.suit for card in (*c.only_better, *put_down) if not kept.of_suit(card.suit)]:
        return c.claim("kitty", "kitty-void", do=do, suit=suit_name(emptied[0])).missed_if(
            c.only_better.of_suit(emptied[0])
        )
    card = max(c.only_better, key=lambda card: card.rank)
    is_danger = height(here, card) >= HIGH and not here.worth(card) and card != here.rules.doubler
    return c.claim("kitty", "kitty-danger", do=do, card=card) if is_danger else None


def shooters_choice(c: Contrast) -> Claim | None:
    better, worse, view = c.better.evidence, c.worse.evidence, c.here.view
    values = {"choice": named(view, c.better.action), "target": c.here.rules.target}
    if better.match_won > ALWAYS and worse.match_won < NEVER:
        return c.claim("shooters_choice", "choice-wins", **values)
    is_last = view.board.deals_left == 0  # and then the target decides nothing
    if not is_last and worse.match_lost > ALWAYS and better.match_lost < NEVER:
        return c.claim("shooters_choice", "choice-loses", **values)
    if c.better.action == "subtract" and view.rules.teams == "individual":
        return c.claim("shooters_choice", "choice-partner", **values)
    totals = [total + score for total, score in zip(view.totals, better.points_by_seat, strict=True)]
    sides = [sum(totals[each] for each in view.rules.side(seat)) for seat in range(view.rules.players)]
    is_ahead = sides[view.seat] < min(sides[seat] for seat in c.here.rivals)
    if not is_last and better.match_lost < NEVER and is_ahead == (c.better.action == "add"):
        return c.claim("shooters_choice", "choice-hurry" if is_ahead else "choice-wait", **values)
    return None

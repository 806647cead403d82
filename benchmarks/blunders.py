"""How often the coach avoids the blunders that players report in other Hearts programs, on positions from played deals.

python benchmarks/blunders.py [POSITIONS] [KIND ...]
"""

import random
import sys
from itertools import count, islice

import tomli_w

import hearts_learn as hl

ONLINE_OPTIONS = {"first_trick_points": False, "queen_breaks_hearts": True, "moon": "add"}
ONLINE = hl.variant("classic").but(**ONLINE_OPTIONS)


def out(view, suit):
    return [card for card in hl.knowledge(view).out if card.suit == suit]


def takers(view):
    return {view.rules.scorer(seat) for seat, pile in enumerate(view.taken) if any(map(view.rules.points.get, pile))}


def beats(view, card):
    best = view.trick.winning.card
    return card.suit == best.suit and card.rank > best.rank


def follows(view):
    return bool(view.trick) and view.legal[0].suit == view.trick.suit


def queen_under_king(view):
    return follows(view) and "QS" in view.legal and not beats(view, hl.Card("QS")) and ["QS"]


def duck_under_queen(view):
    return follows(view) and "QS" in view.trick and [card for card in view.legal if not beats(view, card)]


def dump_queen(view):
    """Not in the last four tricks, where counting can show that no one who has a spade will ever lead."""
    is_bare = "QS" in view.legal and view.hand.of_suit("S")[0] == "QS" and out(view, "S")
    return bool(view.trick) and len(view.hand) > 4 and not follows(view) and is_bare and ["QS"]


def keep_top_spade(view):
    low = [card for card in view.legal if card.rank < 12]
    is_early = len(view.trick) == 1 and view.trick.suit == "S" and view.trick[0].rank < 12
    return is_early and follows(view) and "QS" in out(view, "S") and len(low) >= 3 and low


def no_dead_lead(view):
    live = [card for card in view.legal if out(view, card.suit)]
    has_loser = any(card.rank < out(view, card.suit)[0].rank for card in live)
    return not view.trick and len(view.hand) >= 4 and "QS" in out(view, "S") and has_loser and live


def stop_moon(view):
    if len(view.trick) < 3 or len(view.hand) > 3 or not follows(view) or "QS" in out(view, "S") + list(view.hand):
        return False
    is_shooting = takers(view) == {(view.trick.winning.seat,)} and any(card.suit == "H" for card in view.trick)
    no_hearts_left = not out(view, "H") and not view.hand.of_suit("H")
    return is_shooting and no_hearts_left and [card for card in view.legal if beats(view, card)]


def take_jack(view):
    is_there = len(view.trick) == 3 and "JD" in view.trick and "QS" not in view.trick.cards + view.hand
    return is_there and "QS" not in out(view, "S") and [card for card in view.legal if beats(view, card)]


def spare_partner(view):
    """Not in the last four tricks, where the side is often bound to take her whatever it plays."""
    is_partners = len(view.hand) > 4 and len(view.trick) == 3 and view.trick.winning.seat in view.rules.side(view.seat)
    return is_partners and not follows(view) and "QS" in view.legal and list(view.legal.without("QS"))


KINDS = {
    queen_under_king: ONLINE,
    duck_under_queen: ONLINE,
    dump_queen: ONLINE,
    keep_top_spade: ONLINE,
    no_dead_lead: ONLINE,
    stop_moon: ONLINE,
    take_jack: hl.variant("omnibus"),
    spare_partner: hl.variant("partnership"),
}


def held_back(kind, view):
    """The cards that the players sit on, so that a position of this kind comes up often."""
    if kind is keep_top_spade and len(takers(view)) < 2:
        return view.hand.of_suit("S")
    if kind is take_jack:
        return ["JD"] if "QS" in out(view, "S") + list(view.hand) else []
    return ["QS", "KS", "AS"] if kind is keep_top_spade else ["QS"]


def steered(kind, view, rng):
    if view.phase == "pass":
        return rng.sample(view.hand, 3)
    free = [card for card in view.legal if card not in held_back(kind, view)] or view.legal
    hearts = [card for card in free if card.suit == "H" and view.trick and len(takers(view)) < 2]
    return rng.choice(hearts or free)


def near_a_moon(rng):
    """Play hardly ever comes to this, so it is dealt to order: seat 0 wins eleven tricks and leads to the twelfth."""
    suits = {suit: rng.sample(ONLINE.pack.of_suit(suit), 13) for suit in "CDHS"}
    suits["C"].sort(key=lambda card: card == "2C")
    suits["S"].sort(key=lambda card: card == "QS")
    led, other = rng.sample("CD", 2)
    *lower, lead, stopper = sorted(suits[led][:4])
    rng.shuffle(lower)
    twelfth = [lead, *rng.sample([lower[0], suits["H"][0]], 2), lower[1]]
    last = [*rng.sample([suits[other][0], *suits["S"][:2]], 3), stopper]
    rest = {led: suits[led][5:], other: suits[other][1:], "S": suits["S"][2:], "H": suits["H"][1:]}
    tricks = []
    for cards in (rest[suit][::-1][at : at + 4] for suit in "CDSH" for at in range(0, len(rest[suit]), 4)):
        others = [card for card in cards if card != max(cards)]
        tricks.append([max(cards), *others, suits[led][4]][:4])
    hands = [" ".join(cards) for cards in zip(*tricks, twelfth, last, strict=True)]
    plays = [" ".join(trick) for trick in (tricks[0][1:] + tricks[0][:1], *tricks[1:], twelfth[:3])]
    deal = {"hands": hands, "pass": "hold", "plays": plays}
    return hl.loads(tomli_w.dumps({"options": ONLINE_OPTIONS, "deal": [deal]}))


def positions(kind, first_seed=0):
    """Views of this kind, one to a deal, each with its good cards. Only in `stop_moon` can anyone still shoot."""
    for seed in count(first_seed):
        rng = random.Random(seed)
        match = near_a_moon(rng) if kind is stop_moon else hl.Match.new(KINDS[kind], seed)
        while match.deal.phase in ("pass", "play"):
            view = match.view(match.deal.to_act)
            good = len(view.legal) > 1 and (kind is stop_moon or len(takers(view)) > 1) and kind(view)
            if good and len(good) < len(view.legal):
                yield view, good
                break
            match = match.act(steered(kind, view, rng))


def main(size, names):
    for kind in (kind for kind in KINDS if kind.__name__ in names or not names):
        right = sum(hl.advise(view).best in good for view, good in islice(positions(kind), size))
        print(f"{kind.__name__:18} {right} of {size}", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 100, sys.argv[2:])

"""How often the coach avoids the blunders that players report in other Hearts programs, on positions from played deals.

python benchmarks/blunders.py [POSITIONS]
"""

import sys
from itertools import count, islice

import hearts_learn as hl

ONLINE = hl.variant("classic").but(first_trick_points=False, queen_breaks_hearts=True, moon="add")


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
    is_bare = "QS" in view.legal and view.hand.of_suit("S")[0] == "QS" and out(view, "S")
    return bool(view.trick) and not follows(view) and is_bare and ["QS"]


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
    is_there = len(view.trick) == 3 and "JD" in view.trick and "QS" not in view.trick + view.hand
    return is_there and "QS" not in out(view, "S") and [card for card in view.legal if beats(view, card)]


def spare_partner(view):
    is_partners = len(view.trick) == 3 and view.trick.winning.seat in view.rules.side(view.seat)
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


def greedy(view):
    return max(view.legal, key=lambda card: card.rank) if view.legal else view.hand[:3]


def positions(kind, first_seed=0):
    """Views of this kind, one to a deal, each with its good cards. Only in `stop_moon` can anyone still shoot."""
    for seed in count(first_seed):
        bots = [hl.bot("random" if seed % 2 else "beginner", seed)] * 4
        if kind is stop_moon:
            bots = [greedy, *[hl.bot("beginner", seed)] * 3]
        match = hl.Match.new(KINDS[kind], seed)
        while (seat := match.deal.to_act) is not None:
            view = match.view(seat)
            good = len(view.legal) > 1 and (kind is stop_moon or len(takers(view)) > 1) and kind(view)
            if good and len(good) < len(view.legal):
                yield view, good
                break
            match = match.act(bots[seat](view))


def main(size):
    for kind in KINDS:
        right = sum(hl.advise(view).best in good for view, good in islice(positions(kind), size))
        print(f"{kind.__name__:18} {right} of {size}", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 100)

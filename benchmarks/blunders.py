"""How often the coach avoids the blunders that players report in other Hearts programs, on positions from played deals.

python -m benchmarks.blunders [--save FOLDER] [KIND ...]

A kind is a function of a view. It gives the cards that a fixed rule calls right, or nothing if the view is not of that
kind. In the last four tricks, where counting often shows such a rule to be wrong, exact search is the judge.
"""

import argparse
import json
import random
from itertools import count, islice
from pathlib import Path

import tomli_w

import hearts_learn as hl
from benchmarks.endings import layouts, losses
from hearts_learn.coach.options import BLUNDER, MISTAKE

ONLINE_OPTIONS = {"first_trick_points": False, "queen_breaks_hearts": True, "moon": "add"}
ONLINE = hl.variant("classic").but(**ONLINE_OPTIONS)
LAST_TRICKS = 4
MOST_LAYOUTS = 1000  # more take seconds to search, so such a position is passed over
EARLY, LATE = 100, 30  # positions of each kind, before the last tricks and in them
SAVED = 20  # of each, for the tests: finding a position takes far longer than the coach does


def out(view, suit):
    return list(view.rules.pack.of_suit(suit).without(view.hand + view.board.played))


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


def discarders(view):
    return {play.seat for trick in view.tricks[1:] for play in trick.plays if play.card.suit != trick.suit}


def keep_top_spade(view):
    """Not early if a later player has passed up a discard of Q♠, for then she is as likely to be with the leader."""
    low = [card for card in view.legal if card.rank < 12]
    is_early = len(view.trick) == 1 and view.trick.suit == "S" and view.trick[0].rank < 12
    is_likely_behind = not discarders(view) & {(view.seat + 1) % 4, (view.seat + 2) % 4}
    can_wait = (len(low) >= 3 and is_likely_behind) or len(view.hand) <= LAST_TRICKS
    return is_early and follows(view) and "QS" in out(view, "S") and can_wait and low


def no_dead_lead(view):
    live = [card for card in view.legal if not view.trick and out(view, card.suit)]
    has_loser = any(card.rank < out(view, card.suit)[0].rank for card in live)
    return has_loser and "QS" in out(view, "S") and len(live) < len(view.legal) and live


def stop_moon(view):
    """Seat 0 has every point so far, and so few hearts are left that only the moon can make a card a blunder."""
    points_left = sum(view.rules.points.get(card, 0) for card in view.rules.pack.without(view.taken))
    can_matter = not view.trick or (view.hand + view.trick.cards).of_suit("H")
    return can_matter and points_left < BLUNDER and takers(view) == {(0,)} and view.seat != 0 and view.legal


def take_jack(view):
    is_there = len(view.trick) == 3 and "JD" in view.trick and "QS" not in view.trick.cards + view.hand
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


def held_back(kind, view, is_split):
    """The cards that the players sit on, so that a position of this kind comes up often."""
    if kind is keep_top_spade and not is_split:
        return view.hand.of_suit("S")
    if kind is take_jack:
        return ["JD"] if "QS" not in view.board.played else []
    return ["QS", "KS", "AS"] if kind is keep_top_spade else ["QS"]


def steered(kind, view, is_split, rng):
    if view.phase == "pass":
        return rng.sample(view.hand, 3)
    kept = held_back(kind, view, is_split)
    free = [card for card in view.legal if card not in kept] or view.legal
    hearts = [card for card in free if card.suit == "H" and view.trick and not is_split]
    return rng.choice(hearts or free)


def with_a_strong_hand(rng):
    """Random cards hardly ever come near a moon, so one seat is dealt most of the high ones."""
    pack = sorted(ONLINE.pack, key=lambda card: card.rank + rng.gauss(0, 3))
    strong, rest = pack[39:], rng.sample(pack[:39], 39)
    hands = [" ".join(hand) for hand in (strong, rest[:13], rest[13:26], rest[26:])]
    return hl.loads(tomli_w.dumps({"options": ONLINE_OPTIONS, "deal": [{"hands": hands, "pass": "hold"}]}))


def towards_a_moon(view, rng):
    """Seat 0 plays high. The others play low, and give it points until the last tricks."""
    if view.seat == 0:
        return max(view.legal, key=lambda card: card.rank + rng.gauss(0, 1))
    under = [card for card in view.legal if view.trick and not beats(view, card)]
    points = [card for card in under if card in view.rules.points and view.trick.winning.seat == 0]
    return rng.choice(points) if points and len(view.hand) > LAST_TRICKS else min(under or view.legal)


def states(kind, seed):
    """The match before each card, while the one at stake is still to be taken. Only in `stop_moon` can anyone shoot."""
    rng, is_moon, is_split = random.Random(seed), kind is stop_moon, False
    match = with_a_strong_hand(rng) if is_moon else hl.Match.new(KINDS[kind], seed)
    while match.deal.phase in ("pass", "play"):
        view = match.view(match.deal.to_act)
        if view.tricks and not view.trick:
            is_split = is_split or len(takers(view)) > 1
            if is_split if is_moon else ("JD" if kind is take_jack else "QS") in view.tricks[-1]:
                return
        if len(view.legal) > 1 and (is_moon or is_split):
            yield match, view
        match = match.act(towards_a_moon(view, rng) if is_moon else steered(kind, view, is_split, rng))


def by_search(view):
    """The cards that are no mistake, if some other is a blunder."""
    if next(islice(layouts(view), MOST_LAYOUTS, None), None):
        return None
    loss = losses(view)
    return max(loss.values()) >= BLUNDER and [card for card in loss if loss[card] < MISTAKE]


def with_the_defensible(kind, view, good):
    """Also the cards that are right if nobody would sit on Q♠, as these players do and real ones do not; and, where
    the search bears the rule out, all the rule's cards, since choosing among those is no part of the kind."""
    likely = [layout for layout in layouts(view) if layout.get("QS") not in discarders(view)]
    if likely and "QS" in out(view, "S"):
        good = good + [card for card, loss in losses(view, likely).items() if loss < MISTAKE]
    if kind is not stop_moon and set(good) & set(kind(view)):
        good = [*good, *kind(view)]
    return [card for card in view.legal if card in good]


def positions(kind, is_late):
    """Matches in which the seat to play has a way to go wrong, one to a deal, each with its good cards."""
    for seed in count():
        for match, view in states(kind, seed):
            if len(view.hand) <= LAST_TRICKS and not is_late:
                break
            good = (len(view.hand) <= LAST_TRICKS) == is_late and kind(view)
            good = by_search(view) if good and is_late else good
            if good and len(good) < len(view.legal):
                good = with_the_defensible(kind, view, good) if is_late else good
                if len(good) < len(view.legal):
                    yield match, good
                break


def early_and_late(kind):
    """A moon has no fixed rule, so all its positions are late ones."""
    early = list(islice(positions(kind, is_late=False), 0 if kind is stop_moon else EARLY))
    return early, list(islice(positions(kind, is_late=True), LATE))


def is_avoided(match, good):
    return hl.advise(match.view(match.deal.to_act)).best in good


def save(path, early, late):
    cases = early[:SAVED] + late[: SAVED if early else None]
    lines = [json.dumps({"good": " ".join(good), "record": hl.dumps(match)}) + "\n" for match, good in cases]
    path.write_text("".join(lines), encoding="utf-8")


def main():
    kinds = {kind.__name__: kind for kind in KINDS}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("kinds", nargs="*", default=list(kinds), metavar="KIND", help=", ".join(kinds))
    parser.add_argument("--save", type=Path, metavar="FOLDER", help="write the first positions of each kind there")
    args = parser.parse_args()
    for name in args.kinds:
        groups = early_and_late(kinds[name])
        early, late = (f"{sum(is_avoided(*case) for case in group)} of {len(group)}" for group in groups)
        print(f"{name:18} earlier: {early:11} in the last tricks: {late}", flush=True)
        if args.save:
            save(args.save / f"{name}.jsonl", *groups)


if __name__ == "__main__":
    main()

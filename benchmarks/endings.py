"""What each card costs in the last tricks, by exact search of every layout that the seat's view allows.

In each layout everyone sees all the cards, plays for their own side, and chooses at random among cards that do equally
well. It shares no code with the coach. It knows four players, broken hearts, a bonus card, partners and an adding moon.
"""

from functools import lru_cache
from itertools import combinations

from hearts_learn.cards import SUITS
from hearts_learn.rules.clues import Clues

SEATS = range(4)
NOTHING = (0, 0, 0, 0)
MOON = 26
NOBODY, SEVERAL = None, ()  # in place of the one side that has taken penalty cards


def layouts(view):
    """Every way to give the unseen cards their owners, as a dict from card to seat."""
    clues = Clues(view)

    def share_out(unseen, seats):
        if not seats:
            yield {}
            return
        seat, *others = seats
        for hand in combinations([item for item in unseen if seat in item.places], clues.room[seat]):
            for rest in share_out([item for item in unseen if item not in hand], others):
                yield {item.card: seat for item in hand} | rest

    return share_out(clues.unseen, list(clues.room))


def losses(view, only=None):
    """How many points worse than the best each legal card does, against the table's average, over the layouts."""
    rules, seen = view.rules, {play.card: play.seat for play in view.trick.plays} | dict.fromkeys(view.hand, view.seat)
    assert view.hearts_broken and rules.holders == len(SEATS)
    worth = {**rules.points, **({rules.bonus: -rules.bonus_points} if rules.bonus else {})}
    sides = tuple(tuple(rules.side(seat)) for seat in SEATS)
    taker = SEVERAL if view.board.unknown_rounds else NOBODY
    for seat, pile in enumerate(view.taken):
        taker = _joined(taker, sides[seat]) if any(worth.get(card, 0) > 0 for card in pile) else taker

    every, costs = only or list(layouts(view)), dict.fromkeys(view.legal, 0.0)
    by_suit = [sorted(card for card in (*seen, *every[0]) if card.suit == suit) for suit in SUITS]
    place = {card: (suit, height) for suit, cards in enumerate(by_suit) for height, card in enumerate(cards)}
    trick = tuple(place[card] for card in view.trick.cards)
    for layout in every:
        owner = seen | layout
        suits = tuple(tuple((owner[card], worth.get(card, 0)) for card in cards) for cards in by_suit)
        for card in costs:
            costs[card] += _play(suits, (view.seat + 1) % 4, (*trick, place[card]), taker, sides)[view.seat]
    return {card: (cost - min(costs.values())) / len(every) for card, cost in costs.items()}


def _joined(taker, side):
    return side if taker in (NOBODY, side) else SEVERAL


def _play(suits, seat, trick, taker, sides):
    """What the rest of the deal costs each seat. A suit is its cards' (owner, worth), lowest first."""
    if len(trick) == 4:
        return _take(suits, trick, taker, sides)
    held = [(suit, height) for suit, cards in enumerate(suits) for height, card in enumerate(cards) if card[0] == seat]
    legal = [card for card in held if trick and card[0] == trick[0][0]] or held
    results = []
    for suit, height in legal:
        is_like_the_last = height and suits[suit][height] == suits[suit][height - 1]
        played = (*trick, (suit, height))
        results.append(results[-1] if is_like_the_last else _play(suits, (seat + 1) % 4, played, taker, sides))
    if len(results) == 1:
        return results[0]
    least = min(result[seat] for result in results)
    best = [result for result in results if result[seat] < least + 1e-9]
    return tuple(sum(costs) / len(best) for costs in zip(*best, strict=True))


def _take(suits, trick, taker, sides):
    led = trick[0][0]
    winner = suits[led][max(height for suit, height in trick if suit == led)][0]
    worths = [suits[suit][height][1] for suit, height in trick]
    left = list(suits)
    for suit, height in sorted(trick, reverse=True):
        left[suit] = left[suit][:height] + left[suit][height + 1 :]
    later = _lead(tuple(left), winner, _joined(taker, sides[winner]) if max(worths) > 0 else taker, sides)
    return _charged(later, sides[winner], sum(worths)) if any(worths) else later


@lru_cache(maxsize=100_000)
def _lead(suits, leader, taker, sides):
    if any(worth for cards in suits for _, worth in cards):
        return _play(suits, leader, (), taker, sides)
    # The shooter's 26 are wiped and the others get 26, which against the average is as if the shooter lost 52.
    return _charged(NOTHING, taker, -2 * MOON) if taker else NOTHING


def _charged(costs, side, points):
    average = points * len(side) / 4
    return tuple(cost + points * (seat in side) - average for seat, cost in enumerate(costs))

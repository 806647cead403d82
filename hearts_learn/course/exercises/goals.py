"""What a card can be asked to do. A goal judges one card among those still in the running, and says why."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from hearts_learn.cards import CLUBS, DIAMONDS, HEARTS, SPADES, Card, Cards, suit_name
from hearts_learn.course.exercises.task import bad_exercise, look_up, one_or_more, words
from hearts_learn.rules import View
from hearts_learn.rules.scoring import card_points
from hearts_learn.text import Sayable

Judgement = tuple[bool, Sayable | None]


@dataclass(frozen=True)
class Goal:
    judge: Callable[[View, Any, Any], Judgement]  # of the view, the choice, and the choices still in the running
    idea: str  # names its first hint


def _legal(view: View, card: Card, among: Cards) -> Judgement:
    if refusal := view.why_not(card):
        return False, refusal
    suit = view.trick.suit
    if suit is not None:
        return True, words("follows" if card.suit == suit else "cannot-follow", card=card, suit=suit_name(suit))
    if view.board.is_first_trick and view.rules.opening == "lowest_club" and card.suit == CLUBS:
        return True, words("opens", card=card)
    if card.suit == HEARTS and view.rules.hearts_lead == "when_broken":
        return True, words("leads-heart", card=card, broken=view.hearts_broken)
    return True, words("leads", card=card)


def _of_suit(suit: str) -> Goal:
    def judge(view: View, card: Card, among: Cards) -> Judgement:
        if card.suit == suit:
            return True, words("of-suit", card=card, name=card.name)
        return False, words("other-suit", card=card, name=card.name, suit=suit_name(suit))

    return Goal(judge, "suit")


def _by_rank(sign: int) -> Goal:
    def judge(view: View, card: Card, among: Cards) -> Judgement:
        beyond = [other for other in among if sign * other.rank > sign * card.rank]
        if not beyond:
            return True, None
        nearest = min(beyond, key=lambda other: sign * other.rank)
        return False, words("outranked", card=card, other=nearest, high=sign > 0)

    return Goal(judge, "rank")


def _penalty(view: View, card: Card, among: Cards) -> Judgement:
    points = card_points(view.rules, view.charged, card)
    return points > 0, words("costs", card=card, points=points)


def _most_points(view: View, card: Card, among: Cards) -> Judgement:
    points = card_points(view.rules, view.charged, card)
    is_most = all(card_points(view.rules, view.charged, other) <= points for other in among)
    return is_most, words("costs" if is_most else "costs-less", card=card, points=points)


def _fate(view: View, card: Card) -> tuple[str, Sayable]:
    """Whether the card is sure to "win" or "lose" this trick, as far as its player can know, or is "unsure"."""
    after = view.board.play(card)
    trick = after.trick or after.tricks[-1]
    suit, best = trick.cards[0].suit, trick.winning
    unseen = view.rules.pack.without(view.board.played + view.hand + view.dummy) if after.trick else Cards()
    if card.suit != suit:
        return "lose", words("off-suit", card=card, suit=suit_name(suit))
    if card in trick.cancelled:
        return "lose", words("cancelled", card=card)
    above = [other for other in trick.cards.of_suit(suit) if other.rank > card.rank and other not in trick.cancelled]
    if safe := [other for other in above if other not in unseen]:
        return "lose", words("stays-under", card=card, best=max(safe))
    if best and best.card != card:
        return "unsure", words("may-be-uncovered", card=card, best=best.card)
    to_come = unseen + view.dummy if after.trick and view.holder == view.seat else unseen
    if threats := [other for other in to_come.of_suit(suit) if other.rank >= card.rank]:
        return "unsure", words("unsure", card=card, other=min(threats))
    return "win", words("tops", card=card, suit=suit_name(suit))


def _fated(wanted: str) -> Goal:
    def judge(view: View, card: Card, among: Cards) -> Judgement:
        fate, reason = _fate(view, card)
        return fate == wanted, reason

    return Goal(judge, wanted)


def _breaks_hearts(view: View, card: Card, among: Cards) -> Judgement:
    board = view.board.play(card)
    while board.trick:  # the rules decide when the trick ends, so it is filled up with a harmless card
        board = board.play(Card("2C"))
    breaks = board.hearts_broken and not view.hearts_broken
    return breaks, words("breaks", card=card, breaks=breaks)


LEGAL = Goal(_legal, "legal")
CARD_GOALS = {
    "legal": LEGAL,
    "clubs": _of_suit(CLUBS),
    "diamonds": _of_suit(DIAMONDS),
    "hearts": _of_suit(HEARTS),
    "spades": _of_suit(SPADES),
    "highest": _by_rank(1),
    "lowest": _by_rank(-1),
    "penalty": Goal(_penalty, "points"),
    "most points": Goal(_most_points, "points"),
    "win": _fated("win"),
    "lose": _fated("lose"),
    "break hearts": Goal(_breaks_hearts, "break"),
}


def read_goals(given: object, known: dict[str, Goal]) -> list[Goal]:
    """From a goal's name, a teacher's own test of the choice, or a list of those."""

    def own(test: Callable[[Any], object]) -> Goal:
        def judge(view: View, choice: Any, among: object) -> Judgement:
            return (True, None) if test(choice) else (False, words("not-that", choice=choice))

        return Goal(judge, "own")

    if not (listed := one_or_more(given)):
        raise bad_exercise("unsolvable")
    return [own(goal) if callable(goal) else look_up(goal, known) for goal in listed]


def sift(view: View, choices: list[Any], goals: list[Goal]) -> tuple[list[Any], dict[Any, list[Sayable]]]:
    """The choices that meet each goal in turn; and for every choice, why it did or what stopped it."""
    reasons: dict[Any, list[Sayable]] = {choice: [] for choice in choices}
    for goal in goals:
        judged = {choice: goal.judge(view, choice, choices) for choice in choices}
        for choice, (is_met, reason) in judged.items():
            said = [reason] if reason else []
            reasons[choice] = reasons[choice] + said if is_met else said
        choices = [choice for choice in choices if judged[choice][0]]
    if not choices:
        raise bad_exercise("unsolvable")
    return choices, reasons

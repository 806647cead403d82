"""What a card can be asked to do. The reason for a miss never names the card that is wanted."""

from hearts_learn.cards import CLUBS, DIAMONDS, HEARTS, QUEEN, SPADES, Card, Cards, suit_name
from hearts_learn.course.exercises.goals import Goal, Judgement, Running
from hearts_learn.course.exercises.task import Sentences, player, words
from hearts_learn.rules import View
from hearts_learn.rules.scoring import card_points, is_scoring
from hearts_learn.text import Message, Sayable


def why_illegal(view: View, card: Card) -> Sayable | None:
    """The table's own refusal, except where that goes on to say what to play."""
    match refusal := view.why_not(card):
        case None:
            return None
        case _ if refusal.rule == "follow_suit":
            suit = suit_name(view.trick[0].suit)
            return words("must-follow", card=card, suit=suit, own=view.holder == view.seat)
        case _ if refusal.rule in ("opening_card", "forced_queen"):
            return words(refusal.rule.replace("_", "-"), card=card)
    return refusal


def _legal(view: View, card: Card, running: Running) -> Judgement:
    if refusal := why_illegal(view, card):
        return False, refusal
    suit = view.trick.suit
    if suit is not None:
        return True, words("follows" if card.suit == suit else "cannot-follow", card=card, suit=suit_name(suit))
    if view.board.is_first_trick and view.rules.opening == "lowest_club" and card.suit == CLUBS:
        return True, words("opens", card=card)
    if card.suit == HEARTS and view.rules.hearts_lead == "when_broken":
        only_hearts = all(each.suit == HEARTS for each in view.cards_to_choose_from)
        why = "broken" if view.hearts_broken else "only" if only_hearts else "queen"
        return True, words("leads-heart", card=card, why=why)
    return True, words("leads", card=card)


def _of_suit(suit: str) -> Goal:
    def judge(view: View, card: Card, running: Running) -> Judgement:
        if card.suit == suit:
            return True, words("of-suit", card=card, name=card.name)
        return False, words("other-suit", card=card, name=card.name, suit=suit_name(suit))

    return Goal(judge, "suit")


def _by_rank(sign: int) -> Goal:
    def judge(view: View, card: Card, running: Running) -> Judgement:
        if not (beyond := sum(sign * other.rank > sign * card.rank for other in running.choices)):
            return True, None
        if running.met == "shown":
            return False, words("outranked", card=card, count=beyond, high=sign > 0)
        return False, words("fits-but-outranked", card=card, met=running.met, high=sign > 0)

    return Goal(judge, "rank")


def _cost(view: View, card: Card) -> int:
    return card_points(view.rules, view.charged, card)


def _cost_told(view: View, card: Card) -> Message:
    """With whose cost it is, where a partnership or the totals make that the point."""
    rules, points, board = view.rules, _cost(view, card), view.board.play(card)
    if not points and is_scoring(rules, card):
        return words("not-a-penalty", card=card)
    taker = None if board.trick else board.tricks[-1].winner
    if taker is not None and taker != view.seat:
        about = {"card": card, "points": points, "name": player(rules, taker, view.seat)}
        if rules.teams != "none":
            return words("costs-partner" if taker in rules.side(view.seat) else "costs-opponent", **about)
        if any(view.totals):
            total = view.totals[taker]
            ends = total + points >= rules.target
            return words("costs-total", total=total, after=total + points, target=rules.target, ends=ends, **about)
    return words("costs", card=card, points=points)


def _penalty(view: View, card: Card, running: Running) -> Judgement:
    return _cost(view, card) > 0, _cost_told(view, card)


def _no_points(view: View, card: Card, running: Running) -> Judgement:
    return _cost(view, card) == 0, _cost_told(view, card)


def _most_points(view: View, card: Card, running: Running) -> Judgement:
    if all(_cost(view, other) <= _cost(view, card) for other in running.choices):
        return True, _cost_told(view, card)
    return False, Sentences(_cost_told(view, card), words("another-costs-more", met=running.met))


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
    cancelled = any(other.rank > card.rank for other in trick.cancelled.of_suit(suit))
    return "win", words("tops", card=card, suit=suit_name(suit), cancelled=cancelled)


def _fated(wanted: str) -> Goal:
    def judge(view: View, card: Card, running: Running) -> Judgement:
        fate, reason = _fate(view, card)
        return fate == wanted, reason

    return Goal(judge, wanted)


def _breaks_hearts(view: View, card: Card, running: Running) -> Judgement:
    are_broken = view.hearts_broken or any(map(view.rules.breaks_hearts, view.trick))
    breaks = view.rules.breaks_hearts(card) and not are_broken
    return breaks, words("breaks", card=card, breaks=breaks)


def _guard(view: View, card: Card, running: Running) -> Judgement:
    place = "below" if card.rank < QUEEN else "above" if card.rank > QUEEN else "queen"
    place = place if card.suit == SPADES else "outside"
    return place == "below", words("guard", card=card, place=place)


def _worst_suit(view: View, card: Card, running: Running) -> Judgement:
    """The suit whose lowest card is highest, and so the hardest to duck in."""
    hand = view.cards_to_choose_from
    lowest = min(hand.of_suit(card.suit))
    is_worst = all(min(hand.of_suit(other.suit)).rank <= lowest.rank for other in running.choices)
    return is_worst, words("lowest-of-suit", suit=suit_name(card.suit), card=lowest, worst=is_worst)


def _covered(view: View, card: Card, running: Running) -> Judgement:
    top = max(view.cards_to_choose_from.of_suit(card.suit))
    return (False, words("not-covered", card=card)) if card == top else (True, words("covered", card=card, top=top))


def _loser(view: View, card: Card, running: Running) -> Judgement:
    out = view.rules.pack.without(view.board.played + view.cards_to_choose_from).of_suit(card.suit)
    above = sum(other.rank > card.rank for other in out)
    return above > 0, words("loser", card=card, suit=suit_name(card.suit), count=above)


def idea_for(view: View, idea: str) -> str:
    """At a table, the first hint is about whichever rule makes the position worth asking about."""
    rules = {refusal.rule for refusal in map(view.why_not, view.cards_to_choose_from) if refusal} - {"follow_suit"}
    if idea == "legal" and rules:
        return min(rules).replace("_", "-")
    return "allowed-rank" if idea == "rank" else idea


def card_difference(view: View, card: Card, fitting: list[Card]) -> Sayable:
    fate, told = _fate(view, card)
    if view.trick and fate not in {_fate(view, other)[0] for other in fitting}:
        return Sentences(told, words("not-wanted"))
    if bool(_cost(view, card)) not in {bool(_cost(view, other)) for other in fitting}:
        return Sentences(_cost_told(view, card), words("not-wanted"))
    if not (ranks := [other.rank for other in fitting if other.suit == card.suit]):
        return words("wrong-suit", card=card, suit=suit_name(card.suit))
    height = "high" if card.rank > max(ranks) else "low" if card.rank < min(ranks) else "between"
    return words("wrong-rank", card=card, height=height)


SUIT_NAMES = {"clubs": CLUBS, "diamonds": DIAMONDS, "hearts": HEARTS, "spades": SPADES}
LEGAL = Goal(_legal, "legal")
CARD_GOALS = {
    "legal": LEGAL,
    **{name: _of_suit(suit) for name, suit in SUIT_NAMES.items()},
    "highest": _by_rank(1),
    "lowest": _by_rank(-1),
    "penalty": Goal(_penalty, "points"),
    "no points": Goal(_no_points, "free"),
    "most points": Goal(_most_points, "points"),
    "win": _fated("win"),
    "lose": _fated("lose"),
    "break hearts": Goal(_breaks_hearts, "break"),
    "guard": Goal(_guard, "guard"),
    "worst suit": Goal(_worst_suit, "worst-suit"),
    "covered": Goal(_covered, "covered"),
    "loser": Goal(_loser, "loser"),
}

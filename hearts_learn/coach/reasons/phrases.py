"""The small pieces that reasons are built from."""

from hearts_learn.cards import QUEEN, QUEEN_OF_SPADES, SPADES, Card, Cards
from hearts_learn.coach.situation import Situation
from hearts_learn.rules import Action, View
from hearts_learn.rules.words import value_label
from hearts_learn.text import Joined, Message, Sayable


def points(number: float) -> Message:
    return Message("text-points", points=number)


def percent(chance: float) -> int:
    return round(100 * chance)


def often(chance: float) -> Message:
    """As in "40% of the time". A sample cannot show that a thing is sure, so the ends are put in words."""
    band = "always" if chance >= 0.97 else "never" if chance <= 0.02 else "some"
    return Message("coach-often", band=band, percent=percent(chance))


def who(view: View, holder: int) -> Message:
    """By where they sit, since the coach knows no names."""
    players = view.rules.players
    if holder == players:
        return Message("coach-who-dummy")
    if holder in view.rules.side(view.seat):
        return Message("coach-who-partner")
    on = (holder - view.seat if view.rules.clockwise else view.seat - holder) % players
    if 2 * on == players:
        return Message("coach-who-opponent" if players == 2 else "coach-who-across")
    return Message("coach-who-left" if 2 * on < players else "coach-who-right", seats=min(on, players - on))


def threat(view: View, shooter: int) -> Message:
    """As in "the player on your left has every point so far"."""
    return Message(
        "reason-threat",
        who=who(view, shooter),
        side=len(view.rules.scorer(shooter)) > 1,
        hearts=view.rules.moon == "reverse",
    )


def counted(count: int, suit: str) -> Message:
    """As in "3 clubs"."""
    return Message(f"coach-count-{suit}", count=count)


def is_fully_counted(here: Situation) -> bool:
    """False in a typed position whose earlier tricks are not known."""
    board = here.view.board
    return len(board.gone) == board.unknown_rounds * here.rules.holders


def few_out(here: Situation, suit: str) -> Message:
    """As in "only 2 clubs"."""
    return Message("coach-few", cards=counted(len(here.out_in[suit]), suit), sure=is_fully_counted(here))


def still_out(here: Situation, card: Card) -> Message:
    return Message("coach-still-out", card=card, sure=is_fully_counted(here))


def guarded_by(guards: list[Card]) -> Message:
    """As in "only 4♠ and 7♠ to guard it"."""
    return Message("coach-guards", count=len(guards), cards=Joined(guards))


def named(view: View, action: Action) -> Sayable:
    """An action as a noun: "Q♠", "bidding 3", "charging nothing"."""
    if isinstance(action, Card):
        return action
    if isinstance(action, Cards):
        return Message(f"coach-action-{view.phase}", cards=Joined(action), any=bool(action))
    if isinstance(action, int):
        return Message("coach-action-bid", bid=action)
    if view.phase == "moon":
        return Message(f"coach-action-{action}")
    return Message("coach-action-call", call=value_label("passing", tuple(action.split())))


def concept_for(card: Card, for_the_queen: str) -> str:
    """Other heavy cards are played like Q♠, but each is taught with the variant that prices it."""
    if card == QUEEN_OF_SPADES:
        return for_the_queen
    return "costly_spades" if card.suit == SPADES else "four_queens" if card.rank == QUEEN else "spot_values"

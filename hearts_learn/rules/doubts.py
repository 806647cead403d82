"""What `position` lets pass, since it does not look into the tricks that were left out, but cannot have happened."""

from itertools import permutations

from hearts_learn.cards import CLUBS, Cards
from hearts_learn.errors import HeartsError
from hearts_learn.rules.position import position
from hearts_learn.rules.view import View
from hearts_learn.text import Message

_MOST_PERMUTED = 5


def why_it_cannot_arise(view: View) -> Message | None:
    """None where no fault is found, which for a long heap of cards does not prove that there is none."""
    if not view.board.unknown_rounds:
        return None
    return _opening_card_is_left(view) or _first_trick_does_not_fit(view)


def _opening_card_is_left(view: View) -> Message | None:
    rules, board = view.rules, view.board
    if rules.opening != "lowest_club" or not (clubs := rules.pack.of_suit(CLUBS)):
        return None
    # A card that came from the kitty, or lay in a dummy that never leads, did not have to open.
    may_have_come_late = rules.kitty_exchange and rules.kitty_size and not board.kitty_is_waiting
    held = Cards() if may_have_come_late else view.hand + board.played.without(board.gone)
    if rules.dummy == "shared":
        held = held.without([play.card for play in view.trick.plays if play.holder == rules.players])
    elif not may_have_come_late:
        held += view.dummy
    lowest, trick = clubs[0], board.unknown_rounds + len(view.tricks) + 1
    if held.count(lowest) == clubs.count(lowest):
        place = "hand" if lowest in view.hand else "dummy" if lowest in view.dummy else "trick"
        return Message("assumed-opening-left", card=lowest, trick=trick, place=place)
    is_all_dealt = not rules.kitty_size and rules.dummy != "shared"
    if is_all_dealt and board.knows_every_card and lowest not in board.gone:
        return Message("assumed-opening-not-gone", card=lowest)
    return None


def _first_trick_does_not_fit(view: View) -> Message | None:
    """One trick's cards can be tried in every order."""
    rules, board = view.rules, view.board
    is_plain = rules.dummy == "none" and not (rules.kitty_exchange or rules.booster_nines) and rules.packs == 1
    if not (is_plain and board.unknown_rounds == 1 and board.knows_every_card and rules.holders <= _MOST_PERMUTED):
        return None
    for order in permutations(board.gone):
        try:
            position(rules, view.hand, view.trick.cards, order)
        except HeartsError:
            continue
        return None
    return Message("assumed-first-trick", cards=board.gone)

"""Sound rules of thumb for every decision."""

from hearts_learn.cards import Card, Cards
from hearts_learn.coach.rules_of_thumb.danger import danger
from hearts_learn.coach.rules_of_thumb.steady_pass import ENOUGH_GUARDS, steady_pass
from hearts_learn.coach.rules_of_thumb.steady_play import steady_card
from hearts_learn.coach.situation import Situation
from hearts_learn.rules import Action, View
from hearts_learn.rules.decisions import allowed_bids
from hearts_learn.rules.passing import directions_at
from hearts_learn.rules.scoring import Outcome

_WORTH_OF_THE_DUMMY = 2


def steady(view: View) -> Action:
    here = Situation(view)
    match view.phase:
        case "call":
            return " ".join([directions_at(view.rules.players)[0]] * view.rules.pass_size)
        case "pass":
            return steady_pass(here)
        case "bid":
            return max(bid for bid in allowed_bids(view.board) if bid * here.scale <= _WORTH_OF_THE_DUMMY)
        case "charge":
            cards = Cards([card for card in view.rules.chargeable if card in view.hand and _is_safe(here, card)])
            return cards[:1] if view.rules.charging == "one" else cards
        case "discard":
            return _discards(here)
        case "moon":
            return _moon_choice(view)
    return view.legal[0] if len(view.legal) == 1 else steady_card(here)


def _discards(here: Situation) -> Cards:
    """Cards put down count against their owner, so the bonus card goes first and penalty cards last."""
    ranked = sorted(here.cards, key=lambda card: here.worth(card) * here.scale - danger(here, card))
    return Cards(ranked[: here.rules.kitty_size]).sorted()


def _is_safe(here: Situation, card: Card) -> bool:
    if here.worth(card) < 0:
        return len(here.out_above(card)) <= 1 and len(here.guards(card)) >= 2
    has_low_ones = sum(len(here.out_below(guard)) <= 2 for guard in here.guards(card)) >= 2
    return len(here.guards(card)) >= ENOUGH_GUARDS and (here.is_heavy(card) or has_low_ones)


def _moon_choice(view: View) -> str:
    """Whichever wins the match, or else does not lose it. Otherwise add, unless a partner would suffer too."""
    board, rules = view.board, view.rules
    takers = frozenset(trick.taker for trick in view.tricks if trick.taker is not None)
    bids = tuple(board.highest_bid * (seat == board.declarer) for seat in range(rules.players))
    outcome = Outcome(rules, view.taken, board.totals, takers, board.charged, bids, board.deals_left)

    def result(choice: str) -> int:
        winners = outcome.scores(choice).winners
        return 1 if view.seat in winners else -1 if winners else 0

    return max(("subtract", "add") if rules.teams == "individual" else ("add", "subtract"), key=result)

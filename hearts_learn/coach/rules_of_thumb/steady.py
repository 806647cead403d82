"""Sound rules of thumb for every decision."""

from dataclasses import replace

from hearts_learn.cards import Card, Cards
from hearts_learn.coach.rules_of_thumb.danger import danger
from hearts_learn.coach.rules_of_thumb.steady_play import steady_card
from hearts_learn.coach.situation import Situation
from hearts_learn.rules import Action, View
from hearts_learn.rules.decisions import allowed_bids
from hearts_learn.rules.passing import directions_at
from hearts_learn.rules.scoring import match_winners, moon_value

_GUARDS_TO_CHARGE = 4
_WORTH_OF_THE_DUMMY = 2


def steady(view: View) -> Action:
    here = Situation(view)
    match view.phase:
        case "call":
            return " ".join([directions_at(view.rules.players)[0]] * view.rules.pass_size)
        case "pass":
            return _most_dangerous(here, view.rules.pass_size)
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


def _most_dangerous(here: Situation, count: int) -> Cards:
    """One at a time, since each card that goes changes how well the rest are guarded."""
    chosen = Cards()
    for _ in range(count):
        card = max(here.rules.passable(here.cards), key=lambda card: _need_to_pass(here, card))
        chosen += card
        here = Situation(replace(here.view, hand=here.cards.without(card)))
    return chosen


def _need_to_pass(here: Situation, card: Card) -> float:
    is_well_guarded = here.is_heavy(card) and len(here.guards(card)) >= _GUARDS_TO_CHARGE
    return 0.0 if is_well_guarded else danger(here, card)


def _discards(here: Situation) -> Cards:
    """Cards put down count against their owner, so the bonus card goes first and penalty cards last."""
    ranked = sorted(here.cards, key=lambda card: here.worth(card) * here.scale - danger(here, card))
    return Cards(ranked[: here.rules.kitty_size]).sorted()


def _is_safe(here: Situation, card: Card) -> bool:
    if here.worth(card) < 0:
        return len(here.out_above(card)) <= 1 and len(here.guards(card)) >= 2
    has_low_ones = sum(len(here.out_below(guard)) <= 2 for guard in here.guards(card)) >= 2
    return len(here.guards(card)) >= _GUARDS_TO_CHARGE and (here.is_heavy(card) or has_low_ones)


def _moon_choice(view: View) -> str:
    """Add, unless that ends the match in someone else's favour."""
    rules, shooters = view.rules, view.rules.scorer(view.seat)
    value = moon_value(rules, view.charged)
    winners = match_winners(
        rules, [total + value * (seat not in shooters) for seat, total in enumerate(view.totals)], view.board.deals_left
    )
    return "subtract" if (winners and view.seat not in winners) or (rules.teams == "individual") else "add"

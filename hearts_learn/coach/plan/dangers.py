"""The cards that a plan has to deal with: those that may win points or, for a shooter, lose them."""

from hearts_learn.cards import QUEEN_OF_SPADES, Card, Cards
from hearts_learn.coach.holdings import (
    HIGH,
    LOW,
    guarded_by_card,
    guards_of,
    height,
    is_unbeatable,
    low_guards,
    threat_of,
    tops,
)
from hearts_learn.coach.options import cards_in
from hearts_learn.coach.plan.aims import Outlook
from hearts_learn.coach.reasons.foil import by_temptation
from hearts_learn.coach.search.tracing import Fate, Tracer
from hearts_learn.coach.situation import Situation

_MOST_NAMED = 3
_DANGER, _MANY = 0.5, 4.0  # points that a card can be expected to win, in a pack worth 26
_WEAK_SPOT = 0.08  # the chance that a shooter's card loses the moon


def dangers_in(outlook: Outlook, tracer: Tracer) -> Cards:
    """The worst first."""
    if outlook.view.phase in ("call", "moon"):
        return Cards()
    fates = _fates(outlook, tracer)
    found = (
        _weak_spots(outlook, fates)
        if outlook.aim == "shoot"
        else _winners(outlook, fates) or _sure_to_cost(outlook, fates)
    )
    return Cards([*dict.fromkeys(found)][:_MOST_NAMED])


def _fates(outlook: Outlook, tracer: Tracer) -> dict[Card, Fate]:
    """Of the cards as they are held now. The advised card's is what becomes of it if it stays."""
    view, (best, *others) = outlook.view, outlook.groups
    if view.phase not in ("play", "discard"):
        trace = tracer.trace(best.action if view.phase == "pass" and outlook.aim == "shoot" else None)
        return {card: trace.fate(card) for card in view.hand}
    fates = {card: tracer.trace(best.action).fate(card) for card in view.hand}
    if others and isinstance(best.action, Card) and view.holder == view.seat and outlook.aim != "shoot":
        fates[best.action] = tracer.trace(by_temptation(outlook.here, others)[0].action).fate(best.action)
    return fates


def _winners(outlook: Outlook, fates: dict[Card, Fate]) -> list[Card]:
    here, best = outlook.here, outlook.groups[0]
    costs = {card: _cost(here, card, fate) for card, fate in fates.items()}
    if QUEEN_OF_SPADES in costs and here.rules.dummy == "shared":  # the dummy's card may be the one that wins her
        likely = best.evidence.takes_queen * here.worth(QUEEN_OF_SPADES) * here.scale
        costs[QUEEN_OF_SPADES] = max(costs[QUEEN_OF_SPADES], likely)
    # The playouts put the blame on whichever card of a suit is left. The higher ones share it.
    blame = {card: max(costs[low] for low in costs if _shares_blame(here, low, card)) for card in costs}
    blame = {card: cost for card, cost in blame.items() if _looks_the_part(outlook, card)}
    least = max(_DANGER, max(blame.values(), default=0) / 5)
    found = sorted((card for card in blame if blame[card] >= least), key=lambda card: (-blame[card], -card.rank))
    # A high card that the coach is about to be rid of is a danger, whatever the others are.
    leaving = Cards(best.action) if outlook.view.phase == "pass" else _thrown(outlook)
    bare = [
        card for card in leaving if card in blame and blame[card] >= _DANGER / 3 and len(low_guards(here, card)) < 2
    ]
    shown = [card for card in found if card in bare or threat_of(here, card)]
    ordered = [*shown, *(card for card in bare if height(here, card) >= HIGH), *found]
    # A card is not named before a higher one of its suit.
    named = [high for card in ordered for high in sorted(blame, reverse=True) if _shares_blame(here, card, high)]
    unnamed = [card for card in cards_in(best.action) if card not in named and outlook.view.phase == "play"]
    return [
        card for card in named if threat_of(here, card) or not any(_shares_blame(here, card, high) for high in unnamed)
    ]


def _thrown(outlook: Outlook) -> Cards:
    card, trick = outlook.groups[0].action, outlook.view.trick
    return Cards(card) if isinstance(card, Card) and trick and card.suit != trick.suit else Cards()


def _shares_blame(here: Situation, low: Card, card: Card) -> bool:
    return low == card or (low.suit == card.suit and low < card and not here.is_heavy(low))


def _looks_the_part(outlook: Outlook, card: Card) -> bool:
    """Not a low card, one that is wanted for the bonus, or the one that is about to lose this trick."""
    here, best = outlook.here, outlook.groups[0]
    if here.is_heavy(card):
        return True
    is_wanted = here.worth(card) < 0 or (outlook.aim == "bonus" and card.suit == Card(here.rules.bonus).suit)
    # Nor one that could have lost it instead: the coach would not keep a danger for nothing.
    could_duck = bool(here.trick) and card.suit == here.trick.suit and card in here.view.legal and not tops(here, card)
    is_losing_now = (card == best.action or could_duck) and not _thrown(outlook) and best.evidence.takes_trick < 0.2
    is_low = bool(here.out_in[card.suit]) and height(here, card) <= LOW
    return (
        not is_wanted
        and not is_low
        and not guarded_by_card(here, card)
        and not (is_losing_now and not threat_of(here, card))
    )


def _sure_to_cost(outlook: Outlook, fates: dict[Card, Fate]) -> list[Card]:
    """A card that has to be played now, or that is wanted for the bonus, can still be a danger."""
    here, best = outlook.here, outlook.groups[0]
    now = [card for card in cards_in(best.action) if is_dear_now(outlook) and threat_of(here, card)]
    exposed = [
        card
        for card in here.view.hand
        if threat_of(here, card)
        and len(guards_of(here, card)) < 3
        and here.out_below(card)
        and fates[card].wins_points >= 0.04
    ]
    # What the advised card would cost if it stayed is beside the point when it is played to win.
    later = [card for card in fates if card != best.action or _thrown(outlook)]
    return now or exposed or [card for card in later if fates[card].points >= _MANY / 2]


def is_dear_now(outlook: Outlook) -> bool:
    """Whether the present trick is likely to cost much, even after the best card."""
    here, cost = outlook.here, outlook.groups[0].evidence.trick_points
    return here.view.phase == "play" and here.holder == here.view.seat and cost * here.scale >= _MANY


def _cost(here: Situation, card: Card, fate: Fate) -> float:
    """A card that is seldom caught, but then dearly, or often, but then cheaply, still needs watching."""
    if threat_of(here, card):
        return 2 * fate.points
    return max(fate.points, 1.5 * fate.wins_points) if here.out_below(card) else fate.points / 2


def _weak_spots(outlook: Outlook, fates: dict[Card, Fate]) -> list[Card]:
    here, best = outlook.here, outlook.groups[0]
    found = sorted((card for card in fates if fates[card].spoils >= _WEAK_SPOT), key=lambda card: -fates[card].spoils)
    is_lost_now = best.action in fates and not outlook.view.trick and best.evidence.takes_trick < 0.5
    return [card for card in (*Cards(best.action if is_lost_now else ()), *found) if not is_unbeatable(here, card)]

"""How a player sizes up the cards in one suit, and what a card would do to the trick."""

from collections.abc import Iterable
from dataclasses import replace

from hearts_learn.cards import Card, Cards
from hearts_learn.coach.situation import Situation
from hearts_learn.rules import Trick
from hearts_learn.rules.board import BOOSTER_RANK
from hearts_learn.rules.legality import legal_cards
from hearts_learn.rules.passing import receiver
from hearts_learn.rules.scoring import moon_cards

# With this many lower cards of its suit, a card can wait out the rounds that are likely to be led.
WELL_GUARDED = 4
LOW, HIGH = 0.35, 0.5  # heights


def height(here: Situation, card: Card) -> float:
    """The share of its suit's cards still out that it beats."""
    out = len(here.out_in[card.suit])
    return len(here.out_below(card)) / out if out else 0.0


def prey_of(here: Situation, card: Card) -> Card | None:
    """The dearest card still out that this one would capture."""
    return max(here.heavy_below(card), key=here.worth, default=None)


def threat_of(here: Situation, card: Card) -> Card | None:
    """The heavy card that this one is, or would capture."""
    return card if here.is_heavy(card) else prey_of(here, card)


def exposed_in(here: Situation, suit: str) -> Card | None:
    """The lowest card of the suit that must not win a trick."""
    return next((card for card in here.held_in[suit] if threat_of(here, card)), None)


def guards_of(here: Situation, card: Card) -> list[Card]:
    """The lower cards of its suit that are safe to play instead of it."""
    return [guard for guard in here.guards(card) if not threat_of(here, guard)]


def low_guards(here: Situation, card: Card) -> list[Card]:
    return [guard for guard in guards_of(here, card) if height(here, guard) <= LOW]


def guarded_by_card(here: Situation, card: Card) -> Card | None:
    """The dangerous card that this one guards, if that has no guards to spare."""
    exposed = exposed_in(here, card.suit)
    if exposed is None or card not in (guards := guards_of(here, exposed)):
        return None
    # A higher card shields Q♠ too, though it may win the trick.
    shields = [each for each in here.held_in[card.suit] if not threat_of(here, each)]
    outlasts_the_suit = len(shields) > len(here.out_in[card.suit])
    return exposed if len(guards) < WELL_GUARDED and not outlasts_the_suit else None


def has_stand_in(here: Situation, card: Card, hand: Cards) -> bool:
    """Whether another card of this hand beats just the same cards, and so does the same job."""
    return any(here.out_below(each) == here.out_below(card) for each in hand.without(card).of_suit(card.suit))


def passed_to(here: Situation, card: Card) -> int | None:
    """Who holds this card because this seat passed it to them."""
    view, board = here.view, here.view.board
    if card not in view.passed or card not in here.unseen or not board.pass_offsets or here.rules.packs > 1:
        return None
    seat = receiver(view.seat, board.pass_offsets[view.passed.index(card)], here.rules.players, board.declined)
    may_have_put_it_down = here.rules.kitty_exchange and board.kitty_taker == seat
    return None if seat == view.seat or may_have_put_it_down or board.unknown_rounds else seat


def counts_for_a_moon(here: Situation, *cards: Card) -> bool:
    """Whether a shooter needs any of these."""
    needed = moon_cards(here.rules)
    return any(card in needed for card in cards)


def may_shoot(here: Situation) -> bool:
    """Whether no moon card has gone to anyone else. A partner who scores apart shoots a moon of their own."""
    return set(here.points_taken) <= set(here.rules.scorer(here.view.seat))


def is_all_scored(here: Situation, but_for_the_trick: bool = False) -> bool:
    """Whether nothing that is left to play can change a score."""
    rules, left = here.rules, (*here.cards, *here.out, *(() if but_for_the_trick else here.on_table))
    tricks_count = rules.sun or rules.no_tricks_bonus
    return (
        not tricks_count
        and not any(here.worth(card) or card == rules.doubler for card in left)
        and not counts_for_a_moon(here, *left)
    )


def is_unbeatable(here: Situation, card: Card) -> bool:
    """Whether no card still out is higher, and nothing can cancel it: a nine may force out the holder's own twin."""
    is_paired = here.rules.booster_nines and here.held_in[card.suit] == (card, card)
    return not here.out_above(card) and card not in here.out and not is_paired


def tops(here: Situation, card: Card) -> bool:
    """Whether the card would be winning the trick once played."""
    winning = here.trick_with(card).winning
    return winning is not None and winning.card == card and winning.holder == here.holder


def boosts(here: Situation, card: Card) -> bool:
    """Whether the trick is sure to go round again after this card."""
    trick = here.trick_with(card)
    may = here.rules.booster_nines and not here.trick.is_boosted and here.view.board.rounds_left > 1
    return may and any(each.rank == BOOSTER_RANK and each.suit == trick.suit for each in trick)


def ends_the_trick(here: Situation, card: Card) -> bool:
    return not here.still_to_play and not boosts(here, card)


def must_win(here: Situation, card: Card) -> bool:
    """Whether the rules leave no way to beat the card, or to cancel it."""

    def cannot_beat_it(holder: int) -> bool:
        shown = here.open_hands.get(holder)
        return all(each < card for each in shown.of_suit(card.suit)) if shown else card.suit in here.voids[holder]

    is_safe = not here.rules.booster_nines and all(map(cannot_beat_it, here.still_to_play))
    return tops(here, card) and (ends_the_trick(here, card) or is_unbeatable(here, card) or is_safe)


def gives_away(here: Situation, card: Card) -> bool:
    """Whether another side is winning after this card, and the rules leave this seat no way to take the trick."""
    rules, trick, is_last = here.rules, here.trick_with(card), ends_the_trick(here, card)
    best = trick.winning
    if best is None or here.is_ours(here.taker(best)) or best.holder == here.holder:
        return False
    if rules.packs > 1 and not is_last and best.card in here.out and card.suit == trick.suit:
        return False
    may_go_round = rules.booster_nines and not here.trick.is_boosted and not is_last
    later = [*here.cards.without(card)] if may_go_round else []
    if rules.dummy == "shared" and (may_go_round or here.still_to_play):
        later += here.view.dummy
    if rules.packs > 1 and best.card in later:
        return False
    return not any(other.suit == trick.suit and other.rank > best.card.rank for other in later)


def must_lose(here: Situation, card: Card) -> bool:
    """Whether the rules make sure that another hand takes the trick, so that it is not cancelled either."""
    if here.trick:
        best = here.trick_with(card).winning
        return gives_away(here, card) and best is not None and (ends_the_trick(here, card) or best.card not in here.out)
    above, own = here.out_above(card), here.held_in[card.suit]
    if here.rules.packs > 1 or here.out_below(card) or not above:
        return False
    may_go_round = here.rules.booster_nines and any(each.rank == BOOSTER_RANK for each in (card, *above))
    sure_to_cover = [each for each in above if min(here.places[each], default=-1) >= 0]
    return bool(sure_to_cover) and not (may_go_round and own[-1] > above[0])


def goes_to_opponents(here: Situation, card: Card) -> bool:
    """Whether neither this seat, nor its partner, nor a dummy that scores nothing can end up with the trick."""
    spared = {*here.rules.side(here.view.seat), *[here.rules.players] * (here.rules.dummy == "auction")}
    return must_lose(here, card) and not any(may_take(here, holder, card) for holder in spared - {here.view.seat})


def yet_to_play(here: Situation, card: Card) -> set[int]:
    """The holders who may still play to the trick after this card. A nine may send it round again."""
    may_go_round = here.rules.booster_nines and not here.trick.is_boosted and not ends_the_trick(here, card)
    return set(range(here.rules.holders) if may_go_round else here.still_to_play)


def may_take(here: Situation, holder: int, card: Card) -> bool:
    """Whether the rules leave another hand any way to end up with the trick's cards, after this one."""
    trick = here.trick_with(card)
    if trick.winning is None or here.taker(trick.winning) == holder:
        return True
    if here.rules.packs > 1 or here.rules.dummy == "shared":
        return not ends_the_trick(here, card)
    return holder in yet_to_play(here, card) and trick.suit not in here.voids[holder]


def may_land(here: Situation, prey: Card, card: Card) -> bool:
    """Whether a hand that plays after the card can hold the prey."""
    return bool(here.places.get(prey, set()) & yet_to_play(here, card))


def may_lead(here: Situation, hand: Cards) -> list[Card]:
    """The cards that this hand could lead to the next trick."""
    is_broken = here.view.hearts_broken or any(map(here.rules.breaks_hearts, here.trick))
    return [*legal_cards(replace(here.view.board, trick=Trick(), unknown_rounds=1, hearts_broken=is_broken), hand)]


def lowest_left(here: Situation, cards: Iterable[Card]) -> list[Card]:
    """Those that nothing still out could go under, and something could go over."""
    return [card for card in cards if here.out_above(card) and not here.out_below(card)]


def opponents_to_play(here: Situation) -> list[int]:
    """The holders still to play whose cards another side chooses."""
    view, dummy = here.view, here.rules.players
    plays_dummy = bool(here.trick) if here.rules.dummy == "shared" else view.board.declarer == view.seat
    return [each for each in here.still_to_play if not here.is_ours(each) and not (each == dummy and plays_dummy)]

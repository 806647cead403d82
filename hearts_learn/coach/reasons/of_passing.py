"""Reasons for a pass. A pass is compared with others that differ from it by one card, to see what each card does."""

from collections.abc import Iterator

from hearts_learn.cards import HEARTS, JACK, SUITS, Card, Cards, suit_name
from hearts_learn.coach.reasons.contrast import Claim, Contrast
from hearts_learn.coach.reasons.of_moon import REAL_CHANCE
from hearts_learn.coach.reasons.of_queen import WELL_GUARDED, exposed_in, prey_of
from hearts_learn.coach.reasons.of_scoring import gets_the_bonus
from hearts_learn.coach.reasons.of_tricks import height
from hearts_learn.coach.reasons.phrases import concept_for, counted, guarded_by, points
from hearts_learn.coach.rules_of_thumb.danger import danger
from hearts_learn.coach.situation import Situation
from hearts_learn.text import Joined

_LOW, _HIGH = 0.3, 0.5


def neighbours(here: Situation, best: Cards) -> Iterator[Cards]:
    """Passes that a player might make instead: each of the best pass's cards kept, and each tempting card sent."""
    rest = sorted(here.rules.passable(here.cards.without(best)), key=lambda card: danger(here, card), reverse=True)
    if not rest or not best:
        return
    plain = [card for card in rest if not _threat(here, card) and danger(here, card) > 0]
    for card in best:
        spare = next((other for other in plain if other.suit != card.suit), rest[0])
        yield _swapped(best, card, spare)
    least = min(best, key=lambda card: danger(here, card))
    tempting = [card for card in rest if _threat(here, card) or here.worth(card) < 0]
    for card in (*tempting[:1], max(rest, key=lambda card: card.rank)):
        yield _swapped(best, least, card)


def _swapped(cards: Cards, old: Card, new: Card) -> Cards:
    at = cards.index(old)
    return Cards([*cards[:at], new, *cards[at + 1 :]])


def _threat(here: Situation, card: Card) -> Card | None:
    """The heavy card that this one is, or would capture."""
    return card if here.is_heavy(card) else prey_of(here, card)


def _kept(c: Contrast) -> Cards:
    return c.here.cards.without(Cards(c.better.action))


def for_the_moon(c: Contrast) -> Claim | None:
    here = c.here
    if c.better.evidence.shoots < REAL_CHANCE or not c.only_worse:
        return None
    keep = max(c.only_worse, key=lambda card: card.rank)
    if c.only_better and keep.rank > max(card.rank for card in c.only_better) and height(here, keep) >= _HIGH:
        return c.claim("judge_a_moon", "pass-moon-keep", c.own_moon, card=keep)
    return c.claim("judge_a_moon", "pass-moon", c.own_moon, cards=Joined(c.only_better)) if c.only_better else None


def for_the_bonus(c: Contrast) -> Claim | None:
    here = c.here
    if not (proof := gets_the_bonus(c)):
        return None
    bonus = Card(here.rules.bonus)
    values = {"bonus": bonus, "gain": points(-here.worth(bonus))}
    if bonus in c.only_worse:
        return c.claim("bonus_card", "pass-keep-bonus", proof, **values)
    catcher = next((card for card in c.only_worse if card.suit == bonus.suit and card.rank > bonus.rank), None)
    return c.claim("bonus_card", "pass-keep-catcher", proof, card=catcher, **values) if catcher else None


def top_spades(c: Contrast) -> Claim | None:
    here = c.here
    for card in sorted(c.only_better, key=here.worth, reverse=True):
        threat, guards = _threat(here, card), here.guards(card)
        guards = [guard for guard in guards if not _threat(here, guard)]
        if threat and len(guards) < WELL_GUARDED:
            values = {"card": card, "prey": threat, "guards": guarded_by(guards), "suit": suit_name(card.suit)}
            key = "pass-queen" if threat == card else "pass-catcher"
            concept = concept_for(threat, "pass_top_spades")
            return c.claim(concept, key, c.spared(threat), cost=points(here.worth(threat)), **values)
    return None


def guarded_queen(c: Contrast) -> Claim | None:
    here = c.here
    for card in filter(here.is_heavy, c.only_worse):
        others = _kept(c).of_suit(card.suit).without(card)
        if len(others) >= WELL_GUARDED - 1:
            concept = concept_for(card, "keep_guarded_queen")
            return c.claim(concept, "pass-keep-queen", c.overall, card=card, others=counted(len(others), card.suit))
    return None


def spade_guards(c: Contrast) -> Claim | None:
    here = c.here
    for card in c.only_worse:
        above = [other for other in (*here.held_in[card.suit], *here.out_in[card.suit]) if other.rank > card.rank]
        heavy = max(filter(here.is_heavy, above), key=here.worth, default=None)
        if heavy and not _threat(here, card) and not here.worth(card):
            own = exposed_in(here, card.suit)
            values = {"card": card, "prey": own if own in _kept(c) else heavy, "suit": suit_name(card.suit)}
            key = "pass-guard-own" if own and own in _kept(c) else "pass-guard"
            return c.claim(concept_for(heavy, "keep_spade_guards"), key, c.spared(heavy), **values)
    return None


def void(c: Contrast) -> Claim | None:
    for suit in SUITS:
        cards = c.here.held_in[suit]
        if cards and not _kept(c).of_suit(suit) and c.only_better.of_suit(suit):
            return c.claim("make_a_void", "pass-void", c.overall, cards=Joined(cards), suit=suit_name(suit))
    return None


def middle_heart(c: Contrast) -> Claim | None:
    here, hearts = c.here, c.only_better.of_suit(HEARTS)
    for card in hearts:
        higher = [other for other in _kept(c).of_suit(HEARTS) if other.rank > card.rank]
        if higher and 6 <= card.rank <= JACK + 1 and len(here.out_above(higher[-1])) < len(_kept(c).of_suit(HEARTS)):
            return c.claim("pass_middle_heart", "pass-middle-heart", c.other_moon, card=card, higher=higher[-1])
    return None


def high_without_low(c: Contrast) -> Claim | None:
    here = c.here
    for card in sorted(c.only_better, key=lambda card: card.rank, reverse=True):
        low = [guard for guard in here.guards(card) if height(here, guard) <= _LOW]
        if height(here, card) >= _HIGH - 0.1 and len(low) <= 1:
            values = {"card": card, "suit": suit_name(card.suit), "low": Joined(low), "count": len(low)}
            return c.claim("judge_by_low_cards", "pass-high", c.overall, **values)
    return None


def low_cards_stay(c: Contrast) -> Claim | None:
    here = c.here
    for card in sorted(c.only_worse, key=lambda card: card.rank):
        low = [guard for guard in here.guards(card) if height(here, guard) <= _LOW + 0.1 and guard in _kept(c)]
        values = {"card": card, "suit": suit_name(card.suit)}
        if height(here, card) <= _LOW:
            return c.claim("judge_by_low_cards", "pass-keep-low", c.overall, **values)
        if len(low) >= 2:
            return c.claim("judge_by_low_cards", "pass-keep-covered", c.overall, low=Joined(low[:3]), **values)
    return None

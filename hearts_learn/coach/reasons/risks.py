"""What is wrong with the worse card itself. No risk names the better card, so the tutor can say it too."""

from hearts_learn.cards import HEARTS, QUEEN_OF_SPADES
from hearts_learn.coach.holdings import (
    HIGH,
    LOW,
    boosts,
    guarded_by_card,
    guards_of,
    height,
    low_guards,
    may_land,
    opponents_to_play,
    passed_to,
    prey_of,
    threat_of,
)
from hearts_learn.coach.reasons.contrast import ALWAYS, Claim, Contrast, Explainer
from hearts_learn.coach.reasons.phrases import concept_for, counted, few_out, guarded_by, points, still_out, who
from hearts_learn.rules.board import BOOSTER_RANK
from hearts_learn.text import Joined

_WORTH_A_WARNING = 0.025  # the chance of winning the trick


def risk_of(c: Contrast) -> Claim | None:
    """The one that accounts for the gap, if one does."""
    if not c.is_own_hand:
        return None
    explainers = _NOW if c.is_about_now else _LATER
    return next((claim for explain in explainers if (claim := explain(c))), None)


def _queen_wins(c: Contrast) -> Claim | None:
    here, card = c.here, c.bad
    if not here.is_heavy(card) or not c.tops(card) or here.worth(c.good) >= here.worth(card):
        return None
    concept = concept_for(card, "avoid_spades" if c.is_lead else "dump_the_queen")
    return c.claim(concept, "queen-wins", cost=points(here.worth(card)), wins=c.wins(card))


def _catches_her(c: Contrast) -> Claim | None:
    here, prey = c.here, prey_of(c.here, c.bad)
    if prey is None or not c.tops(c.bad) or c.is_last(c.bad) or (prey_of(here, c.good) == prey and c.tops(c.good)):
        return None
    values = {"prey": prey, "lurks": still_out(here, prey), "cost": points(here.worth(prey))}
    if (seat := passed_to(here, prey)) is None:
        is_possible = (
            may_land(here, prey, c.bad)
            and c.tracer.trace(c.bad).chance_to_pay_now(here.worth(prey) * here.scale) > 0.02
        )
        return c.claim(concept_for(prey, "shed_top_spades"), "catch", **values) if is_possible else None
    is_to_come = seat in opponents_to_play(here)
    return c.claim("remember_your_pass", "catch-passed", who=who(here.view, seat), **values) if is_to_come else None


def _has_points_to_fear(c: Contrast) -> bool:
    is_barred = c.here.view.board.is_first_trick and not c.here.rules.first_trick_points
    return not is_barred and any(c.here.worth(card) > 0 and card.suit != c.bad.suit for card in c.here.out)


def _void_behind(c: Contrast) -> Claim | None:
    here, suit = c.here, c.bad.suit
    if not c.tops(c.bad) or c.own_chance(c.worse) < _WORTH_A_WARNING or not _has_points_to_fear(c):
        return None
    if not here.out_in[suit] and c.bad_takes >= ALWAYS and opponents_to_play(here):
        return c.claim("dead_suit", "dead-suit")
    others, wins = opponents_to_play(here), c.wins(c.bad)
    if c.takes >= 0.6 and c.good.suit != suit and any(c.good.suit in here.voids[holder] for holder in others):
        return None  # the better card runs the same risk, so that is not the difference
    void = [holder for holder in others if suit in here.voids[holder] and holder not in here.open_hands]
    if (
        (seat := passed_to(here, QUEEN_OF_SPADES)) in void
        and suit != QUEEN_OF_SPADES.suit
        and seat is not None
        and here.worth(QUEEN_OF_SPADES)
    ):
        return c.claim(
            "remember_your_pass", "void-with-queen", who=who(here.view, seat), prey=QUEEN_OF_SPADES, wins=wins
        )
    if void:
        return c.claim(
            "note_voids", "void-behind", who=Joined(who(here.view, each) for each in void), count=len(void), wins=wins
        )
    dummy = here.view.dummy
    if here.rules.players in others and not dummy.of_suit(suit) and any(here.worth(card) > 0 for card in dummy):
        return c.claim("dummy", "dummy-void", wins=wins)
    if 0 < len(here.out_in[suit]) <= 2 * len(others) and not here.worth(c.bad):
        return c.claim(
            "count_suits", "thin-suit", few=few_out(here, suit), wins=wins, sure=len(here.out_in[suit]) < len(others)
        )
    return None


def _at_this_table(c: Contrast) -> Claim | None:
    here, winning = c.here, c.here.trick.winning
    if c.bad.rank == BOOSTER_RANK and boosts(here, c.bad) and not boosts(here, c.good):
        return c.claim("booster_nines", "nine")
    if c.is_follow and boosts(here, c.bad) and c.tops(c.bad) and not c.tops(c.good):
        return c.claim("booster_nines", "long-trick")
    if here.worth(*here.trick.carried) > 0 and c.tops(c.bad):
        return c.claim("cancellation", "carried", cost=points(here.worth(*here.trick.carried)))
    may_be_uncovered = c.is_follow and winning and not c.tops(c.bad) and may_land(here, winning.card, c.bad)
    if may_be_uncovered and c.bad not in here.trick and not c.is_last(c.bad) and c.bad_takes > c.takes:
        return c.claim("cancellation", "uncovered")
    goes_now = here.rules.kitty_to == "first_trick" or c.at_stake + here.worth(c.bad) > 0
    if here.view.board.kitty_is_waiting and not here.rules.kitty_exchange and goes_now and c.tops(c.bad):
        return (
            c.claim("kitty", "kitty")
            if c.bad_takes > c.takes + 0.2 and any(here.worth(card) > 0 for card in here.unseen)
            else None
        )
    return None


def _wins_points(c: Contrast) -> Claim | None:
    here = c.here
    if not c.tops(c.bad) or c.is_last(c.bad) or c.own_chance(c.worse) < _WORTH_A_WARNING:
        return None
    concept = "stay_under" if not c.is_lead else "lead_low" if here.out_above(c.good) else "count_suits"
    if here.worth(c.bad) > 0 and c.at_stake <= 0:
        return c.claim(concept, "wins-hearts", wins=c.wins(c.bad))
    if not _has_points_to_fear(c):
        return None
    queen = here.worth(QUEEN_OF_SPADES) * here.scale
    risk = c.tracer.trace(c.bad).chance_to_pay_now(queen) if may_land(here, QUEEN_OF_SPADES, c.bad) and queen else 0
    is_the_queen = risk >= 0.03 and risk * queen >= 0.5 * c.gap.now and c.bad.suit != QUEEN_OF_SPADES.suit
    if c.at_stake > 0 and not is_the_queen:
        return None
    return c.claim(concept, "wins-points", wins=c.wins(c.bad), queen=is_the_queen, prey=QUEEN_OF_SPADES)


def _spends_a_guard(c: Contrast) -> Claim | None:
    here, card = c.here, guarded_by_card(c.here, c.bad)
    if card is None or c.is_follow or c.bad.suit == c.good.suit or c.gap.saved_on(here.held_in[card.suit]) <= 0.1:
        return None
    if any(each.is_sound and each.action in guards_of(here, card) for each in c.groups):
        return None  # then it is not the spending of a guard that costs
    concept = concept_for(threat_of(here, card) or card, "avoid_spades" if c.is_lead else "keep_spade_guards")
    return c.claim(concept, "guard", card=card, guards=guarded_by(guards_of(here, card)), lead=c.is_lead)


def _spends_a_low_card(c: Contrast) -> Claim | None:
    here, card = c.here, c.bad
    if c.is_follow or card.suit == c.good.suit or height(here, card) > LOW or not here.out_above(card):
        return None
    if len(c.worse.equals) > 1:
        return None  # the hand has plenty like it
    if c.is_discard and c.gap.saved_on([c.good]) >= 0.5 * c.gap.later:
        return None  # the gain is in what goes, and not in what stays
    higher = [
        other for other in here.held_in[card.suit] if other.rank > card.rank and height(here, other) >= HIGH - 0.1
    ]
    is_the_only_one = sum(height(here, other) <= LOW for other in here.held_in[card.suit]) == 1
    without, beside = c.tracer.trace(card), c.tracer.trace(c.good)
    exposed = [other for other in higher if without.fate(other).wins > beside.fate(other).wins]
    if (
        exposed
        and c.is_bad_needed
        and (c.gap.saved_on(higher) >= 0.3 * c.gap.later or (is_the_only_one and c.gap.saved_on(higher) > 0))
    ):
        return c.claim("keep_low_hearts" if card.suit == HEARTS else "judge_by_low_cards", "low-card", card=exposed[-1])
    exits = c.exits_after(c.good)
    is_the_best = card in exits[:2] or here.held_in[card.suit][0] == card
    if card in exits and is_the_best and (len(exits) <= 3 or c.good not in c.exits_after(card)):
        return c.claim("keep_an_exit", "exit", few=len(exits) <= 2)
    return None


def _stuck_on_lead(c: Contrast) -> Claim | None:
    if not c.is_lead or c.own_chance(c.worse) < c.own_chance(c.better) + 0.25:
        return None
    if QUEEN_OF_SPADES in c.here.cards.without(c.bad).without(c.good) and c.change("takes_queen") <= -0.3:
        return c.claim("keep_an_exit", "stuck-with-her", wins=c.wins(c.bad), card=QUEEN_OF_SPADES)
    is_low_lead = len(c.here.cards) > 7 and c.here.out_above(c.good)
    return c.claim("lead_low" if is_low_lead else "keep_an_exit", "keeps-lead", wins=c.wins(c.bad))


def _leaves_a_suit_to_them(c: Contrast) -> Claim | None:
    """The gain is on the higher cards of the suit that the better card leads."""
    higher = [card for card in c.here.held_in[c.good.suit] if card > c.good and height(c.here, card) >= HIGH]
    if not c.is_lead or c.bad.suit == c.good.suit or not higher or c.gap.saved_on(higher) < 0.5 * c.gap.later:
        return None
    card = max(higher, key=lambda each: c.gap.saved_on([each]))
    if len(low_guards(c.here, card)) >= min(3, len(c.here.out_in[card.suit])):
        return None
    return c.claim("count_suits", "undrawn", card=card) if c.gap.saved_on([card]) >= 0.15 else None


def can_wait(c: Contrast) -> Claim | None:
    """Why the worse card is less of a danger than it looks. That may be said of a sound card too."""
    here, card = c.here, c.bad
    if not c.is_discard or not c.is_own_hand or card.suit == c.good.suit or here.worth(card) < 0:
        return None
    suit = here.held_in[card.suit]
    is_past_mending = len(suit) >= max(4, len(here.held_in[c.good.suit]) + 2) and not low_guards(here, card)
    if is_past_mending and card in c.dangers and not threat_of(here, card):
        return c.claim("judge_by_low_cards", "past-mending", many=counted(len(suit), card.suit))
    if c.tracer.trace(c.good).fate(card).points > c.if_kept.points + 0.2 and not threat_of(here, card):
        return None
    if not here.out_in[card.suit]:
        return c.claim("count_suits", "spent-suit") if here.out_in[c.good.suit] else None
    guards = guards_of(here, card) if threat_of(here, card) else low_guards(here, card)
    if len(guards) >= (3 if threat_of(here, card) else 1 + len(low_guards(here, c.good))) and height(here, card) > LOW:
        concept = "keep_guarded_queen" if card == QUEEN_OF_SPADES else "judge_by_low_cards"
        return c.claim(concept, "covered", low=Joined(guards[:4]), named=card in c.dangers)
    if here.worth(card) > 0 and height(here, card) <= LOW and not here.is_heavy(card):
        return c.claim("keep_low_hearts", "low-penalty", cost=points(here.worth(card)))
    return None


_NOW: tuple[Explainer, ...] = (_queen_wins, _catches_her, _at_this_table, _void_behind, _wins_points)
_LATER: tuple[Explainer, ...] = (_spends_a_guard, _spends_a_low_card, _stuck_on_lead, can_wait, _leaves_a_suit_to_them)

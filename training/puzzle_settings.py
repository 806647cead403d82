"""The kind of position in which each concept comes into question, whether or not its maxim holds there."""

import hearts_learn as hl
from hearts_learn.coach.holdings import tops
from hearts_learn.coach.situation import Situation

_TOP_SPADES = hl.Cards("QS KS AS")


def _follows(view):
    return bool(view.trick) and view.legal[0].suit == view.trick.suit


def _discards(view):
    return bool(view.trick) and not _follows(view)


def _winners(view, here):
    return [card for card in view.legal if tops(here, card)]


def _may_play(view, cards):
    return any(card in view.legal for card in hl.Cards(cards))


def _has_won_points(here, is_ours):
    taker = here.lone_taker
    return taker is not None and here.is_ours(taker) == is_ours and sum(here.points_taken.values()) * here.scale >= 2


def _has_short_top_spade(view):
    return any(card in view.hand for card in _TOP_SPADES) and len(view.hand.of_suit("S").without(_TOP_SPADES)) <= 3


def _has_middle_heart(view):
    ranks = sorted(card.rank for card in view.hand.of_suit("H"))
    return len(ranks) >= 3 and ranks[0] <= 5 and ranks[-1] == 14 and 7 <= ranks[-2] <= 12


def _is_late_in_the_match(view):
    return max(view.totals) >= 0.74 * view.rules.target


def _has_led_twice(view):
    return any(sum(trick.suit == card.suit for trick in view.tricks) >= 2 for card in view.legal)


_OF_A_PASS = {
    "pass_top_spades": lambda view: any(card in view.hand for card in _TOP_SPADES),
    "keep_guarded_queen": lambda view: "QS" in view.hand and len(view.hand.of_suit("S")) >= 3,
    "keep_spade_guards": _has_short_top_spade,
    "pass_middle_heart": lambda view: _has_middle_heart(view) and "QS" in view.hand,
    "make_a_void": lambda view: any(1 <= len(view.hand.of_suit(suit)) <= 3 for suit in "CD"),
    "judge_by_low_cards": lambda view: sum(card.rank >= 12 for card in view.hand) >= 5,
}
_OF_A_CARD = {
    "remember_your_pass": lambda view, here: any(card in here.unseen for card in view.passed if card in _TOP_SPADES),
    "keep_spade_guards": lambda view, here: (
        bool(view.trick) and bool(view.legal.of_suit("S")) and _has_short_top_spade(view) and _is_out(view, "QS")
    ),
    "make_a_void": lambda view, here: not _follows(view) and any(len(here.held_in[c.suit]) == 1 for c in view.legal),
    "free_first_trick": lambda view, here: not view.tricks and bool(view.trick),
    "high_cards_early": lambda view, here: len(view.tricks) <= 4 and _follows(view) and not here.worth(*here.on_table),
    "stay_under": lambda view, here: _follows(view) and 0 < len(_winners(view, here)) < len(view.legal),
    "duck_high": lambda view, here: _follows(view) and len(view.legal) - len(_winners(view, here)) >= 2,
    "win_high": lambda view, here: _follows(view) and len(_winners(view, here)) == len(view.legal),
    "lead_low": lambda view, here: not view.trick,
    "discard_danger": lambda view, here: _discards(view) and "QS" not in view.hand,
    "shed_top_spades": lambda view, here: bool(view.trick) and _may_play(view, "KS AS") and "QS" in here.unseen,
    "smoke_the_queen": lambda view, here: not view.trick and "QS" in here.unseen and bool(view.legal.of_suit("S")),
    "avoid_spades": lambda view, here: not view.trick and "QS" not in view.board.played and _has_short_top_spade(view),
    "dump_the_queen": lambda view, here: bool(view.trick) and "QS" in view.legal,
    "count_suits": lambda view, here: not view.trick and _has_led_twice(view),
    "note_voids": lambda view, here: (
        not _discards(view) and any(card.suit in here.voids[h] for card in view.legal for h in here.still_to_play)
    ),
    "dead_suit": lambda view, here: not view.trick and any(not here.out_in[card.suit] for card in view.legal),
    "keep_an_exit": lambda view, here: bool(view.trick) and len(here.cards) <= 7,
    "keep_low_hearts": lambda view, here: len(hearts := view.legal.of_suit("H")) >= 2 and hearts.sorted()[0].rank <= 5,
    "strip_and_throw_in": lambda view, here: not view.trick and len(here.cards) <= 6,
    "judge_a_moon": lambda view, here: _has_won_points(here, is_ours=True),
    "lose_early": lambda view, here: (
        (not here.points_taken or _has_won_points(here, is_ours=True))
        and 2 * sum(len(here.out_above(card)) <= 1 for card in here.cards) > len(here.cards)
    ),
    "spot_a_shooter": lambda view, here: _has_won_points(here, is_ours=False) and len(here.cards) >= 6,
    "keep_a_stopper": lambda view, here: _has_won_points(here, is_ours=False),
    "aim_at_the_leader": lambda view, here: _is_late_in_the_match(view) and bool(view.trick) and "QS" in view.legal,
    "control_the_end": lambda view, here: _is_late_in_the_match(view),
    "kitty": lambda view, here: view.board.kitty_is_waiting and bool(view.tricks),
    "bonus_card": lambda view, here: bool(view.rules.bonus) and _may_play(view, "JD QD KD AD") and _is_out(view, "JD"),
    "partner": lambda view, here: view.rules.teams != "none" and len(view.trick) >= 2,
    "doubler": lambda view, here: bool(view.rules.doubler) and bool(view.legal.of_suit("C")) and _is_out(view, "TC"),
    "booster_nines": lambda view, here: (
        view.rules.booster_nines and any(card.rank == 9 for card in (*view.legal, *view.trick.cards))
    ),
    "cancellation": lambda view, here: view.rules.packs > 1 and any(card in view.legal for card in view.trick.cards),
    "spot_values": lambda view, here: view.rules.penalties.startswith("spot") and bool(view.legal.of_suit("H")),
    "costly_spades": lambda view, here: view.rules.penalties == "black-maria" and _may_play(view, _TOP_SPADES),
    "four_queens": lambda view, here: view.rules.penalties == "dirty-nasty" and any(c.rank >= 12 for c in view.legal),
    "dummy": lambda view, here: here.holder != view.seat,
}
_OF_A_PHASE = {"shooters_choice": "moon", "charges": "charge", "bids": "bid"}
PHASES = dict.fromkeys(_OF_A_PASS, "pass") | dict.fromkeys(_OF_A_CARD, "play") | _OF_A_PHASE


def _is_out(view, card):
    return all(card not in trick.cards for trick in view.tricks)


def is_setting_for(concept, view, here=None):
    if view.phase == "play":
        return concept in _OF_A_CARD and _OF_A_CARD[concept](view, here or Situation(view))
    if view.phase == "pass":
        return concept in _OF_A_PASS and _OF_A_PASS[concept](view)
    return view.phase == _OF_A_PHASE.get(concept)


def settings_of(view):
    here = Situation(view)
    return [concept for concept in PHASES if is_setting_for(concept, view, here)]

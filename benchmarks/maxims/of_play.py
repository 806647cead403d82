"""The maxims of lessons 8 to 13. Each takes a `Situation`, and gives the cards that obey it and those that break it."""

from collections.abc import Callable
from dataclasses import dataclass, field

import hearts_learn as hl

QUEEN = hl.Card("QS")
SILENT = (), ()
LOW, HIGH = 5, 11  # ranks


@dataclass(frozen=True)
class Maxim:
    lesson: int
    name: str
    sides: Callable
    is_late: bool = False  # it is about the end of a match
    cases: dict = field(default_factory=dict)  # tests of a situation, each of which gets a row of its own


def split(cards, obeys):
    return [card for card in cards if obeys(card)], [card for card in cards if not obeys(card)]


def highest_of(cards):
    return split(cards, lambda card: card == max(cards))


def follows(here, suits="CDHS"):
    return bool(here.trick) and here.trick.suit in suits and bool(here.held_in[here.trick.suit])


def discards(here):
    return bool(here.trick) and not follows(here)


def is_last(here):
    return not here.still_to_play


def loses(here, card):
    return here.trick_with(card).winning.card != card


def is_exit(here, card):
    return bool(here.out_above(card)) and not here.out_below(card)


def top_spades(here):
    return [card for card in here.held_in["S"] if card > QUEEN]


def guards(here):
    return len(here.guards(QUEEN))


def queen_is_loose(here):
    return QUEEN in here.out


def threatens(here):
    return here.lone_taker not in (None, here.holder)


def highest_club_first(here):
    return highest_of(here.view.legal) if not here.view.tricks and follows(here) else SILENT


def win_a_clean_trick(here):
    is_early = 0 < len(here.view.tricks) < 6 and follows(here, "CD") and is_last(here)
    if not is_early or here.worth(*here.on_table) or loses(here, max(here.view.legal)):
        return SILENT
    return [max(here.view.legal)], [card for card in here.view.legal if loses(here, card)]


def stay_under(here):
    is_costly = follows(here) and here.worth(*here.on_table)
    return split(here.view.legal, lambda card: loses(here, card)) if is_costly else SILENT


def duck_high(here):
    losers = [card for card in here.view.legal if loses(here, card)] if follows(here, "CDH") else []
    return highest_of(losers) if here.view.tricks else SILENT


def win_high(here):
    is_stuck = follows(here, "CDH") and not loses(here, min(here.view.legal))
    return highest_of(here.view.legal) if is_stuck and here.view.tricks else SILENT


def lead_low(here):
    if here.trick or len(here.view.tricks) < 5:
        return SILENT
    live = [card for card in here.view.legal if here.out_in[card.suit]]
    return [card for card in live if card.rank <= LOW], [card for card in live if card.rank >= HIGH]


def discard_danger(here):
    if not discards(here) or QUEEN in here.cards:
        return SILENT
    high = [card for card in here.cards if card.rank >= HIGH and card.suit != "H" and here.out_below(card)]
    return high, [card for card in here.held_in["H"] if card.rank <= LOW]


def shed_when_last(here):
    is_safe = follows(here, "S") and is_last(here) and queen_is_loose(here) and not here.worth(*here.on_table)
    return split(here.view.legal, QUEEN.__lt__) if is_safe else SILENT


def _before_the_queen(here):
    return follows(here, "S") and not is_last(here) and queen_is_loose(here) and "AS" not in here.on_table


def wait_with_a_top_spade(here):
    is_unknown = _before_the_queen(here) and QUEEN not in here.view.passed
    return split(here.view.legal, QUEEN.__gt__) if is_unknown else SILENT


def shed_behind_the_queen(here):
    is_past = _before_the_queen(here) and not here.places[QUEEN] & set(here.still_to_play)
    return split(here.view.legal, QUEEN.__lt__) if is_past else SILENT


def smoke(here):
    is_below = not here.trick and queen_is_loose(here) and not top_spades(here)
    return split(here.view.legal, lambda card: card.suit == "S") if is_below else SILENT


def _no_guard_led(here):
    return [card for card in here.view.legal if card.suit != "S"], here.guards(QUEEN)


def avoid_spades_with_her(here):
    return _no_guard_led(here) if not here.trick and here.view.tricks and QUEEN in here.cards else SILENT


def avoid_spades_above_her(here):
    is_above = not here.trick and here.view.tricks and queen_is_loose(here) and top_spades(here)
    return _no_guard_led(here) if is_above else SILENT


def dump_her(here):
    is_safe = here.trick and QUEEN in here.view.legal and loses(here, QUEEN)
    return split(here.view.legal, QUEEN.__eq__) if is_safe else SILENT


def no_dead_suit(here):
    is_open = not here.trick and here.worth(*here.out)
    return split(here.view.legal, lambda card: here.out_in[card.suit]) if is_open else SILENT


def duck_before_a_void(here):
    is_exposed = follows(here, "CD") and any(here.trick.suit in here.voids[seat] for seat in here.still_to_play)
    is_open = is_exposed and here.worth(*here.out)
    return split(here.view.legal, lambda card: loses(here, card)) if is_open else SILENT


def no_master_in_a_short_suit(here):
    if here.trick or not queen_is_loose(here):
        return SILENT
    masters = [card for card in here.view.legal if 0 < len(here.out_in[card.suit]) <= 4 and not here.out_above(card)]
    return [card for card in here.view.legal if here.out_above(card)], [card for card in masters if card.suit in "CD"]


def keep_the_last_exit(here):
    exits = [card for card in here.cards if is_exit(here, card)]
    is_at_stake = here.trick and len(here.cards) <= 6 and len(exits) == 1 and here.worth(*here.out)
    harmless = [
        card for card in here.view.legal if is_at_stake and (loses(here, card) or not here.worth(*here.on_table))
    ]
    return split(harmless, lambda card: card not in exits)


def keep_a_low_heart(here):
    if not discards(here) or len(here.cards) > 8 or QUEEN in here.cards or not here.out_in["H"]:
        return SILENT
    shelter = [card for card in here.held_in["H"][:1] if card.rank <= LOW]
    return here.cards.without(shelter), shelter


def cash_then_exit(here):
    if here.trick or len(here.cards) > 7 or not here.worth(*here.out):
        return SILENT
    shown_out = set().union(*here.voids.values())
    winners = [card for card in here.view.legal if not here.out_above(card) and len(here.out_in[card.suit]) >= 5]
    winners = [card for card in winners if card.suit not in {"H", *shown_out} and not here.heavy_below(card)]
    return winners, [card for card in here.view.legal if is_exit(here, card)]


def lose_early(here):
    is_strong = sum(card.rank >= 12 for card in here.cards) >= 5 and all(card.rank >= 10 for card in here.held_in["H"])
    if here.trick or not is_strong or here.points_taken or not 0 < len(here.view.tricks) < 4:
        return SILENT
    return split(here.view.legal, lambda card: card.rank < 10)


def pay_to_stop(here):
    is_his = threatens(here) and follows(here) and is_last(here) and here.trick.winning.seat == here.lone_taker
    if not is_his or not 0 < here.worth(*here.on_table) <= 4:
        return SILENT
    return split(here.cards.of_suit(here.trick.suit).without(QUEEN), lambda card: not loses(here, card))


def keep_a_stopper(here):
    is_feeding = threatens(here) and discards(here) and here.trick.winning.seat == here.lone_taker
    stoppers = [card for card in here.held_in["H"] if len(here.out_above(card)) < len(here.guards(card)) + 1]
    if not is_feeding or QUEEN in here.cards or not stoppers or not here.out_in["H"]:
        return SILENT
    return here.cards.without(stoppers), stoppers[-1:]


def standing(here):
    return [total + here.points_taken.get(seat, 0) for seat, total in enumerate(here.view.totals)]


def _after_the_queen(here):
    """The standing, were she dumped on this trick, where its winner is known."""
    if not (is_last(here) and QUEEN in here.view.legal and loses(here, QUEEN)):
        return None
    after = standing(here)
    after[here.trick.winning.seat] += here.worth(QUEEN, *here.on_table)
    return after


def save_her_for_the_leader(here):
    after = _after_the_queen(here)
    if not after or max(after) >= here.rules.target:
        return SILENT
    before = standing(here)
    is_a_third_player = min(before) not in (before[here.holder], before[here.trick.winning.seat])
    return split(here.view.legal, QUEEN.__ne__) if is_a_third_player else SILENT


def _ends_it(here):
    after = _after_the_queen(here)
    return after if after and max(standing(here)) < here.rules.target <= max(after) else None


def do_not_end_it_behind(here):
    after = _ends_it(here)
    return split(here.view.legal, QUEEN.__ne__) if after and after[here.holder] > min(after) else SILENT


def end_it_in_front(here):
    after = _ends_it(here)
    return split(here.view.legal, QUEEN.__eq__) if after and after[here.holder] == min(after) else SILENT


def by_guards(most):
    return {f"up to {most} guards": lambda here: guards(here) <= most, "more": lambda here: guards(here) > most}


def hearts_with_the_taker(here):
    return len(here.view.taken[here.lone_taker].of_suit("H"))


def was_passed_clubs(here):
    return len(here.view.received.of_suit("C")) >= 2


def has_every_point(here):
    return here.lone_taker == here.holder


def are_points_split(here):
    return len(here.points_taken) > 1


OWN_MOON = {"you have every point so far": has_every_point}
SPLIT = {"two players have points": are_points_split}
FIRST_TRICK = {
    "up to 4 clubs, passed at most one": lambda here: len(here.view.legal) < 5 and not was_passed_clubs(here),
    "5 clubs or more": lambda here: len(here.view.legal) >= 5,
    "passed two clubs or more": was_passed_clubs,
}
BY_THE_QUEEN = {"Q♠ is still out": queen_is_loose, "Q♠ has gone": lambda here: QUEEN in here.view.board.played}
BY_HEARTS_TAKEN = {
    "who has up to 2 hearts": lambda here: hearts_with_the_taker(here) <= 2,
    "who has 5 or more": lambda here: hearts_with_the_taker(here) >= 5,
}
BY_TURN = {"last to play": is_last, "not last": lambda here: not is_last(here)}

MAXIMS = [
    Maxim(7, "shed K♠ or A♠ behind a queen that you passed", shed_behind_the_queen),
    Maxim(8, "follow to trick 1 with the highest club", highest_club_first, cases=FIRST_TRICK),
    Maxim(8, "win a clean early trick when last", win_a_clean_trick),
    Maxim(8, "stay under a trick with points", stay_under, cases=SPLIT),
    Maxim(8, "duck with the highest loser", duck_high),
    Maxim(8, "play high when no card ducks", win_high, cases=BY_TURN),
    Maxim(8, "lead low from trick 6", lead_low, cases=SPLIT | OWN_MOON),
    Maxim(8, "discard a high card before a low heart", discard_danger),
    Maxim(9, "shed K♠ or A♠ when last", shed_when_last),
    Maxim(9, "play a guard when not last", wait_with_a_top_spade, cases={"one guard": lambda here: guards(here) == 1}),
    Maxim(9, "lead spades from below the queen", smoke),
    Maxim(9, "lead no guard with the queen", avoid_spades_with_her),
    Maxim(9, "lead no guard with K♠ or A♠", avoid_spades_above_her, cases=by_guards(2)),
    Maxim(9, "dump the queen at once", dump_her),
    Maxim(10, "lead no dead suit", no_dead_suit, cases=SPLIT | OWN_MOON),
    Maxim(10, "duck in front of a void", duck_before_a_void),
    Maxim(10, "lead no winner with up to 4 out and Q♠ unseen", no_master_in_a_short_suit),
    Maxim(11, "keep the last exit", keep_the_last_exit),
    Maxim(11, "keep the lowest heart", keep_a_low_heart),
    Maxim(11, "cash a winner before the exit", cash_then_exit, cases=BY_THE_QUEEN),
    Maxim(12, "lead a loser early from a strong hand", lose_early),
    Maxim(12, "take hearts from the player with every point", pay_to_stop, cases=BY_HEARTS_TAKEN),
    Maxim(12, "keep a heart stopper", keep_a_stopper),
    Maxim(13, "save the queen for the leader", save_her_for_the_leader, is_late=True, cases=by_guards(3)),
    Maxim(13, "do not end the match from behind", do_not_end_it_behind, is_late=True),
    Maxim(13, "end the match from in front", end_it_in_front, is_late=True),
]

"""The order in which the explainers are tried: what is rare and particular before what is common and general."""

from hearts_learn.coach.reasons import (
    of_choices,
    of_counting,
    of_match,
    of_moon,
    of_passing,
    of_queen,
    of_scoring,
    of_table,
    of_tricks,
)
from hearts_learn.coach.reasons.contrast import Explainer
from hearts_learn.coach.situation import Situation

_MATCH = (of_match.control_the_end, of_match.aim_at_the_leader)
_PLAY = (
    of_moon.shoot,
    *_MATCH,
    of_moon.stop,
    of_moon.give_it_up,
    of_scoring.bonus_card,
    of_scoring.doubler,
    of_table.partner,
    of_table.dummy,
    of_table.cancellation,
    of_table.booster_nines,
    of_queen.dump,
    of_queen.keep_her_back,
    of_queen.duck_under_her,
    of_queen.shed,
    of_queen.do_not_catch_her,
    of_queen.stay_off_lead,
    of_table.kitty,
    of_counting.dead_suit,
    of_counting.note_voids,
    of_queen.spare_the_guards,
    of_queen.smoke,
    of_scoring.spot_values,
    of_counting.strip,
    of_counting.keep_an_exit,
    of_tricks.first_trick,
    of_tricks.duck_high,
    of_tricks.win_high,
    of_counting.sure_loser,
    of_counting.no_way_out,
    of_tricks.stay_under,
    of_counting.thin_suit,
    of_counting.keep_spent_suit,
    of_counting.keep_low_hearts,
    of_tricks.lead_low,
    of_tricks.discard_danger,
    of_tricks.high_cards_early,
    of_tricks.make_a_void,
    of_tricks.keep_a_low_card,
    of_match.stay_in_the_match,
)
_BY_PHASE: dict[str, tuple[Explainer, ...]] = {
    "play": _PLAY,
    "pass": (
        of_passing.for_the_moon,
        of_passing.for_the_bonus,
        of_passing.top_spades,
        of_passing.guarded_queen,
        of_passing.spade_guards,
        of_passing.middle_heart,
        of_passing.void,
        of_passing.high_without_low,
        of_passing.low_cards_stay,
    ),
    "call": (),
    "bid": (of_choices.bid,),
    "charge": (of_choices.charge,),
    "discard": (of_choices.exchange,),
    "moon": (of_choices.shooters_choice,),
}


def explainers_for(here: Situation) -> tuple[Explainer, ...]:
    if here.view.phase == "play" and here.holder != here.view.seat:
        # What holds for one's own cards does not hold for the dummy's.
        return (*_MATCH, of_table.with_dummys_card)
    return _BY_PHASE[here.view.phase]

"""What the better choice does. The gap's driver picks the explainers, and the particular goes before the general."""

from hearts_learn.coach.reasons import (
    of_choices,
    of_discarding,
    of_dummy,
    of_endings,
    of_following,
    of_leading,
    of_match,
    of_moon,
    of_queen,
    of_scoring,
    of_table,
)
from hearts_learn.coach.reasons.contrast import Claim, Contrast, Driver, Explainer

_BY_DRIVER: dict[Driver, tuple[Explainer, ...]] = {
    "shoot": (of_moon.shoot,),
    "stop": (of_leading.force, of_moon.stop),
    "match": (of_match.hold_points_back, of_match.for_the_match),
}
_OWN_CARD: tuple[Explainer, ...] = (
    of_moon.stop_in_passing,
    of_moon.give_it_up,
    of_match.end_it_now,
    of_scoring.bonus_card,
    of_scoring.doubler,
    of_table.partner,
    of_table.cancellation,
    of_queen.dump,
    of_endings.settled,
    of_queen.shed,
    of_match.hold_points_back,
    of_endings.out_of_danger,
    of_table.booster_nines,
    of_table.dummy_covers,
    of_table.dummy_leaves_no_way_out,
    of_scoring.spot_values,
    of_following.duck,
    of_following.go_over,
    of_leading.lead,
    of_discarding.discard,
    of_moon.for_want_of_another,
)
_BY_PHASE: dict[str, Explainer] = {
    "bid": of_choices.bid,
    "charge": of_choices.charge,
    "discard": of_choices.exchange,
    "moon": of_choices.shooters_choice,
}


def merit_of(c: Contrast) -> Claim | None:
    if (phase := c.here.view.phase) != "play":
        return _BY_PHASE[phase](c)
    explainers = (
        *_BY_DRIVER.get(c.driver, ()),
        *(_OWN_CARD if c.is_own_hand else (of_dummy.with_dummys_card,)),
        of_match.over_the_deal,
    )
    return next((claim for explain in explainers if (claim := explain(c))), None)

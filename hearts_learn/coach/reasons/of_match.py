"""Reasons that come from the scoreboard."""

from hearts_learn.coach.reasons.contrast import Claim, Contrast
from hearts_learn.coach.reasons.phrases import who
from hearts_learn.coach.situation import STANDARD_PACK, Situation

_CLEAR_LEAD = 5


def _standing(here: Situation, seat: int) -> int:
    return sum(here.view.totals[member] for member in here.rules.side(seat))


def _is_near_the_end(here: Situation, seat: int) -> bool:
    if here.view.board.deals_left == 0:  # the match ends now, whatever the totals
        return False
    return 0 < here.rules.target - here.view.totals[seat] <= here.rules.total_points


def _more_for(c: Contrast, seat: int) -> float:
    """How many more points the better choice gives this seat."""
    return float(c.better.evidence.points_by_seat[seat] - c.worse.evidence.points_by_seat[seat])


def control_the_end(c: Contrast) -> Claim | None:
    here = c.here
    near = [seat for seat in here.rivals if _is_near_the_end(here, seat)]
    if not near:
        return None
    mine, best_rival = _standing(here, here.view.seat), min(_standing(here, seat) for seat in here.rivals)
    seat = max(near, key=lambda seat: _more_for(c, seat) * (1 if mine < best_rival else -1))
    values = {"who": who(here.view, seat), "total": here.view.totals[seat], "target": here.rules.target}
    # Where the same choice also saves points, the plainer reason about those points comes first.
    if c.points_saved >= 0.5 * c.gap:
        return None
    if mine > best_rival and _more_for(c, seat) < 0:
        return c.claim("control_the_end", "end-not-yet", c.chance("match_lost", STANDARD_PACK), **values)
    if mine < best_rival and _more_for(c, seat) > 0:
        return c.claim("control_the_end", "end-now", c.chance("match_won", -STANDARD_PACK), **values)
    return None


def aim_at_the_leader(c: Contrast) -> Claim | None:
    here = c.here
    leader, *others = sorted(here.rivals, key=lambda seat: _standing(here, seat))
    leads_by = min(_standing(here, seat) for seat in (*others, here.view.seat)) - _standing(here, leader)
    if not others or here.rules.teams != "none" or leads_by * here.scale < _CLEAR_LEAD or c.points_saved >= 0.5 * c.gap:
        return None
    proof = c.given_to("leader", [leader])
    return c.claim("aim_at_the_leader", "leader", proof, who=who(here.view, leader), total=here.view.totals[leader])


def stay_in_the_match(c: Contrast) -> Claim | None:
    here, seat = c.here, c.here.view.seat
    if not _is_near_the_end(here, seat):
        return None
    proof = c.chance("match_lost", STANDARD_PACK)
    return c.claim("control_the_end", "end-survive", proof, total=here.view.totals[seat], target=here.rules.target)

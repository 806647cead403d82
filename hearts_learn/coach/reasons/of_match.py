"""Reasons that come from the scoreboard."""

from hearts_learn.coach.holdings import may_take
from hearts_learn.coach.options import MISTAKE
from hearts_learn.coach.reasons.contrast import Claim, Contrast
from hearts_learn.coach.reasons.phrases import often, points, who
from hearts_learn.coach.scoreboard import Scoreboard
from hearts_learn.text import Joined, Message

_LEAST_CHANCE, _LEAST_POINTS = 0.02, 0.2
_NEARLY_OUT = 7  # points short of the target
_MAY_WELL, _LIKELY = 0.2, 0.5


def _more_for(c: Contrast, seat: int) -> float:
    """How many more points of a pack worth 26 the better choice gives this seat."""
    return float(c.better.evidence.points_by_seat[seat] - c.worse.evidence.points_by_seat[seat]) * c.here.scale


def _how(c: Contrast, seat: int) -> Message:
    """What the two cards do to that player's points, where this trick shows it."""
    here, winning = c.here, c.here.trick.winning
    is_winning = winning is not None and here.taker(winning) == seat
    wants_more = _more_for(c, seat) > 0
    giver, other = (c.good, c.bad) if wants_more else (c.bad, c.good)
    may_win = is_winning or (seat in here.still_to_play and may_take(here, seat, giver))
    if may_win and here.worth(giver) > max(here.worth(other), 0) and not (here.trick and c.tops(giver)):
        will_hold = is_winning and c.tracer.trace(giver).chance_to_win_now(seat) >= _LIKELY
        return Message("reason-how-gives", card=giver, winning=will_hold, good=wants_more)
    if is_winning and c.tops(other) and not c.tops(giver) and c.at_stake > 0 and not may_take(here, seat, other):
        return Message("reason-how-overtakes", card=other, good=not wants_more)
    if not may_take(here, seat, c.good) and here.worth(other) > max(here.worth(giver), 0):
        return Message("reason-how-saves", card=other, good=wants_more)
    now, otherwise = (c.tracer.trace(card).chance_to_win_now(seat) for card in (c.good, c.bad))
    if (now - otherwise if wants_more else otherwise - now) >= 0.3:
        return Message("reason-how-takes", good=c.good, bad=c.bad, chance=often(now), otherwise=often(otherwise))
    held = [card for card in here.cards.without(c.good) if here.worth(card) > 0]
    if wants_more and c.is_discard and held and here.worth(c.good) <= 0 and now < 0.5:
        return Message("reason-how-waits", cards=Joined(held[-3:]))
    return Message("reason-how-later", good=c.good, bad=c.bad, more=wants_more)


def end_it_now(c: Contrast) -> Claim | None:
    """The plan is to end the match, and this card gives points to a player who can end it."""
    here, winning, scores = c.here, c.here.trick.winning, Scoreboard(c.here)
    if c.aim != "match" or winning is None or not scores.is_in_front or c.tops(c.good) or here.worth(c.good) <= 0:
        return None
    rival = here.taker(winning)
    is_the_dearest = here.worth(c.good) == max(here.worth(card) for card in here.view.legal if not c.tops(card))
    if (
        rival not in here.rivals
        or not scores.is_near_the_end(rival)
        or not is_the_dearest
        or here.worth(c.bad) >= here.worth(c.good)
        or c.tracer.trace(c.good).chance_to_win_now(rival) < _LIKELY
    ):
        return None
    if _more_for(c, rival) <= 0 or c.change("match_won") < _LEAST_CHANCE or here.is_heavy(c.good):
        return None
    values = {"who": who(here.view, rival), "total": here.view.totals[rival], "target": here.rules.target}
    return c.claim("control_the_end", "end-now", how=_how(c, rival), **values).missed_if(
        c.change("match_won") + c.change("match_lost") > 0
    )


def feared_taker(c: Contrast) -> int | None:
    """The player whom the plan is to keep short of the target, if this trick may go to them."""
    here, scores = c.here, Scoreboard(c.here)
    if c.aim != "match" or scores.is_in_front or c.better.evidence.match_won > c.better.evidence.match_lost:
        return None
    takers = [seat for seat in here.rivals if scores.may_reach_the_end(seat) and may_take(here, seat, c.good)]
    return max(takers, key=scores.running_total, default=None)


def hold_points_back(c: Contrast) -> Claim | None:
    here, seat = c.here, feared_taker(c)
    if seat is None or not c.is_discard or here.worth(c.good) > 0 or here.worth(c.bad) <= 0:
        return None
    room = here.rules.target - Scoreboard(here).running_total(seat)
    if not 0 < room * here.scale <= _NEARLY_OUT or c.change("match_lost") > 0:
        return None
    if c.tracer.trace(c.bad).chance_to_win_now(seat) < _MAY_WELL:
        return None
    return c.claim("control_the_end", "end-hold-back", who=who(here.view, seat), room=points(room))


def for_the_match(c: Contrast) -> Claim | None:
    """Where this trick shows how, or the card saves no points. Otherwise the ordinary reason says more."""
    claim = over_the_deal(c)
    is_vague = claim is not None and getattr(claim.values["how"], "id", None) == "reason-how-later"
    return None if is_vague and (c.loss < MISTAKE or _more_for(c, c.here.view.seat) < -_LEAST_POINTS) else claim


def over_the_deal(c: Contrast) -> Claim | None:
    if c.driver != "match":
        return None
    here, scores = c.here, Scoreboard(c.here)
    target, totals, seat = here.rules.target, here.view.totals, here.view.seat
    near = [rival for rival in here.rivals if scores.is_near_the_end(rival)]
    saves, wins = -c.change("match_lost") >= _LEAST_CHANCE, c.change("match_won") >= _LEAST_CHANCE
    if saves and scores.is_near_the_end(seat) and _more_for(c, seat) < -_LEAST_POINTS:
        return None  # fewer points, as ever: the ordinary reason, and its figure, say how
    if near and saves and not scores.is_in_front:
        rival = min(near, key=lambda each: _more_for(c, each))
        if _more_for(c, rival) < -_LEAST_POINTS:
            return c.claim(
                "control_the_end",
                "end-not-yet",
                who=who(here.view, rival),
                total=totals[rival],
                target=target,
                how=_how(c, rival),
            )
    if near and wins and scores.is_in_front:
        rival = max(near, key=lambda each: _more_for(c, each))
        if _more_for(c, rival) > _LEAST_POINTS:
            return c.claim(
                "control_the_end",
                "end-now",
                who=who(here.view, rival),
                total=totals[rival],
                target=target,
                how=_how(c, rival),
            ).missed_if(c.change("match_won") + c.change("match_lost") > 0)
    rival = scores.nearest_rival
    if len(here.rivals) > len(here.rules.side(seat)) and _more_for(c, rival) > max(_LEAST_POINTS, -_more_for(c, seat)):
        values = {
            "who": who(here.view, rival),
            "total": totals[rival],
            "ahead": scores.is_in_front,
            "how": _how(c, rival),
        }
        return c.claim("aim_at_the_leader", "leader", **values)
    return None

"""The figures that support a reason, and what a loss counts that they do not show."""

from hearts_learn.cards import QUEEN_OF_SPADES, Card
from hearts_learn.coach.options import Option
from hearts_learn.coach.playout.stakes import MATCH_MATTERS_FROM
from hearts_learn.coach.reasons.contrast import Claim, Contrast
from hearts_learn.coach.reasons.phrases import named, percent
from hearts_learn.coach.search.in_play import CAUTION
from hearts_learn.coach.situation import STANDARD_PACK, Situation
from hearts_learn.text import Joined, Message

_LEAST_CHANGE = 0.03
_PLAIN_TO_SEE = 0.2
_ROUNDING = 0.15  # by which figures shown to one place may differ and still agree
# The measure that shows each driver at work, and whether the better choice raises it.
_SHOWN_BY = {
    "shoot": (("shoots", 1),),
    "stop": (("other_shoots", -1),),
    "bonus": (("takes_bonus", 1),),
    "doubler": (("takes_doubler", -1), ("takes_doubler", 1)),
    "match": (("match_lost", -1), ("match_won", 1)),
    "points": (),
}


def chances(c: Contrast, claim: Claim | None, names_the_best: bool) -> Message | None:
    """As in "Your chance of ending up with Q♠: 0% with Q♠, 45% with 4♠". It is about what the claim is about."""
    measures = [*_SHOWN_BY[c.driver]]
    queen = c.here.worth(QUEEN_OF_SPADES) * c.here.scale
    is_about_her = claim is None or QUEEN_OF_SPADES in [
        claim.values.get(name) for name in ("good", "bad", "card", "prey")
    ]
    if c.driver in ("points", "match") and is_about_her and -c.change("takes_queen") * queen >= 0.5 * c.gap.points > 0:
        measures.append(("takes_queen", -1))
    measure = next((name for name, sign in measures if sign * c.change(name) >= _LEAST_CHANGE), None)
    if measure is None:
        return None
    better, worse = (percent(getattr(each.evidence, measure)) for each in (c.better, c.worse))
    rules = c.here.rules
    card = Card({"takes_bonus": rules.bonus, "takes_doubler": rules.doubler}.get(measure, QUEEN_OF_SPADES))
    if not names_the_best and measure.startswith("takes") and card == c.better.action:
        return None  # it would give the answer away
    both = Message("reason-chances", **_side_by_side(c, better, worse, names_the_best))
    return Message(f"reason-proof-{measure.replace('_', '-')}", figures=both, card=card, team=rules.teams != "none")


def expected_points(c: Contrast, names_the_best: bool) -> list[Message]:
    """Nothing where the better choice saves none."""
    if round(c.worse.points, 1) <= round(c.better.points, 1):
        return []
    both = Message("reason-amounts", **_side_by_side(c, c.better.points, c.worse.points, names_the_best))
    return [Message("reason-proof-points", figures=both), *filter(None, [also_counted(c.here, c.better, [c.worse])])]


def also_counted(here: Situation, best: Option, others: list[Option]) -> Message | None:
    """Why these losses are not simply the differences in expected points, where they are not."""
    found: dict[str, None] = {}
    for other in others:
        own = other.points - best.points
        if abs(other.loss - own) <= _ROUNDING or not other.loss:
            continue
        margin = _margin(here, other) - _margin(here, best)
        caution = _caution(here, best) - _caution(here, other)
        moons = abs(
            other.evidence.shoots - best.evidence.shoots + best.evidence.other_shoots - other.evidence.other_shoots
        )
        parts = {
            "moon" if moons >= 0.005 and here.rules.teams == "none" else "others": margin - own * here.scale,
            "caution": caution,
            "match": (other.loss - margin - caution) * _match_counts(here, best, other),
        }
        causes = [name for name, part in parts.items() if abs(part) > _ROUNDING / 2]
        found |= dict.fromkeys(causes or ["luck"] * (here.scale == 1 and abs(other.loss - own) > _PLAIN_TO_SEE))
        found |= {"scale": None} if here.scale != 1 else {}
    if not found:
        return None
    things = [Message(f"reason-counted-{name}") for name in found if name != "scale"]
    values = {"things": Joined(things), "pack": here.rules.total_points, "standard": STANDARD_PACK}
    return Message("reason-counted", what=("both" if things else "scale") if "scale" in found else "things", **values)


def _margin(here: Situation, option: Option) -> float:
    points, rules = option.evidence.points_by_seat, here.rules
    sides = [sum(points[each] for each in rules.side(seat)) / len(rules.scorer(seat)) for seat in range(rules.players)]
    return (sides[here.view.seat] - sum(sides) / len(sides)) * here.scale


def _caution(here: Situation, option: Option) -> float:
    card = option.action
    is_heavy = isinstance(card, Card) and here.is_heavy(card) and here.holder == here.view.seat
    return CAUTION * here.worth(Card(card)) * here.scale * (1 - option.evidence.takes_trick) if is_heavy else 0.0


def _match_counts(here: Situation, *options: Option) -> bool:
    view = here.view
    may_end = any(each.evidence.match_won or each.evidence.match_lost for each in options)
    is_in_sight = (view.rules.target - max(view.totals)) * here.scale < MATCH_MATTERS_FROM
    return may_end or is_in_sight or view.board.deals_left is not None or view.phase == "moon"


def _side_by_side(c: Contrast, better: float, worse: float, names_the_best: bool) -> dict[str, object]:
    view = c.here.view
    how = "reason-with" if view.phase == "play" else "reason-with-doing"
    with_good, with_bad = (Message(how, action=named(view, each.action)) for each in (c.better, c.worse))
    if names_the_best:
        return {"first": better, "way": with_good, "second": worse, "otherway": with_bad}
    way = Message("reason-with-these") if view.phase in ("pass", "discard") else with_bad
    return {"first": worse, "way": way, "second": better, "otherway": Message("reason-with-best")}

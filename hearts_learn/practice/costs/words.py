"""The sums in sentences, for the progress page and the command alike."""

from hearts_learn.coach.concepts import CONCEPTS
from hearts_learn.practice.costs.findings import KINDS
from hearts_learn.practice.costs.totals import DEALS_FOR_A_HABIT, ENOUGH_DEALS, HABITS, Costs, Idea
from hearts_learn.text import Message


def summary(costs: Costs) -> list[Message]:
    if not costs.deals:
        return [Message("costs-none")]
    count, is_all = len(costs.recent), len(costs.recent) == len(costs.deals)
    lines = [Message("costs-line", count=count, all=is_all, loss=_points(costs.loss))]
    if trend := costs.trend:
        halves = {"count": trend.deals, "earlier": _points(trend.earlier), "later": _points(trend.later)}
        lines.append(Message("costs-trend", way=trend.way, **halves))
    return lines


def about_habits(costs: Costs) -> Message | None:
    """Why fewer than three are named."""
    if costs.deals_needed:
        return Message("costs-too-few", count=len(costs.deals), enough=ENOUGH_DEALS, more=costs.deals_needed)
    if len(costs.habits) < HABITS:
        return Message("costs-no-habit", others=bool(costs.habits), least=DEALS_FOR_A_HABIT)
    return None


def habit_name(idea: Idea) -> Message:
    return Message(f"costs-habit-{idea.concept.replace('_', '-')}")


def advice(idea: Idea) -> Message:
    # That concept's summary warns against a rash moon, but its slips are moons that were let go.
    return Message("costs-advice-moon") if idea.concept == "judge_a_moon" else CONCEPTS[idea.concept].summary


def evidence(idea: Idea, costs: Costs) -> Message:
    figures = {"loss": _points(idea.loss), "slips": len(idea.slips), "deals": idea.deals, "count": len(costs.recent)}
    return Message("costs-evidence", kind=idea.usual_kind or "other", **figures)


def kinds(costs: Costs) -> list[tuple[Message, float]]:
    shown = (kind for kind in KINDS if kind != "other" or round(costs.by_kind[kind], 1))
    return [(Message(f"costs-kind-{kind}"), costs.by_kind[kind]) for kind in shown]


def events(costs: Costs) -> list[tuple[Message, int, Message]]:
    """Each with its name, its count and what it means."""
    counts = costs.events
    names = {"queens": "took_queen", "made": "made_moon", "missed": "missed_moon", "allowed": "allowed_moon"}
    return [
        (Message(f"costs-{name}"), counts[flag], Message(f"costs-{name}-meaning", shot=counts["suffered_moon"]))
        for name, flag in names.items()
    ]


def _points(number: float) -> Message:
    return Message("text-points", points=number)

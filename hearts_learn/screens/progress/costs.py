"""What costs a learner most, as `widgets/practice/costs.js` draws it."""

from collections.abc import Container
from itertools import count
from statistics import fmean

from hearts_learn.coach.concepts import CONCEPTS
from hearts_learn.practice.costs import words
from hearts_learn.practice.costs.totals import Costs, Idea
from hearts_learn.practice.puzzles.choosing import topics
from hearts_learn.screens.parts.fields import labels
from hearts_learn.screens.parts.lessons import lesson_link
from hearts_learn.screens.parts.past_matches import day_name
from hearts_learn.screens.pictures.costs import (
    CostsPicture,
    ExamplePicture,
    HabitPicture,
    LossChartPicture,
    SharePicture,
)
from hearts_learn.screens.pictures.pieces import LinkPicture
from hearts_learn.text import Message, say, say_value

_LABELS = "title scale habits example stop chart chart-across chart-each kinds ideas"
_LEAST_RUN = 10  # of deals in the chart's running average
_MOST_STEPS = 4  # of the chart's scale
_LEAST_SHOWN = 0.1


def costs_picture(costs: Costs, kept: Container[str], lang: str) -> CostsPicture:
    """`kept` has the ids of the deals that can be opened."""
    note = words.about_habits(costs)
    ideas = [(CONCEPTS[idea.concept].title, idea.loss) for idea in costs.ideas]
    return {
        "summary": [line.say(lang) for line in words.summary(costs)],
        "note": note.say(lang) if note else None,
        "habits": [_habit(idea, costs, kept, lang) for idea in costs.habits],
        "chart": _chart(costs, lang) if len(costs.deals) > 1 else None,
        "kinds": _shares(words.kinds(costs), lang) if costs.deals else [],
        "ideas": _shares([*ideas, (Message("costs-unnamed"), costs.unnamed_loss)], lang) if ideas else [],
        "events": [
            {"name": name.say(lang), "count": say_value(number, lang), "meaning": meaning.say(lang)}
            for name, number, meaning in (words.events(costs) if costs.deals else ())
        ],
        "words": labels("costs", _LABELS, lang),
    }


def _habit(idea: Idea, costs: Costs, kept: Container[str], lang: str) -> HabitPicture:
    concept, links = CONCEPTS[idea.concept], list[LinkPicture]()
    if topic := next((each for each in (concept.id, f"lesson-{concept.lesson}") if each in topics()), None):
        links.append({"href": f"practice.ipynb#{topic}", "label": say("costs-puzzles", lang)})
    if taught := lesson_link(concept.id, lang, "progress-lesson-link"):
        links.append(taught)
    return {
        "name": words.habit_name(idea).say(lang),
        "evidence": words.evidence(idea, costs).say(lang),
        "advice": words.advice(idea).say(lang),
        "links": links,
        "example": next((ExamplePicture(id=deal, at=slip.place) for deal, slip in idea.slips if deal in kept), None),
    }


def _shares(losses: list[tuple[Message, float]], lang: str) -> list[SharePicture]:
    def figure(loss: float) -> str:
        return say("costs-under", lang, least=_LEAST_SHOWN) if loss and not round(loss, 1) else say_value(loss, lang)

    most = max(loss for _, loss in losses) or 1
    return [{"name": name.say(lang), "share": loss / most, "figure": figure(loss)} for name, loss in losses]


def _chart(costs: Costs, lang: str) -> LossChartPicture:
    losses = [each.findings.loss for each in costs.deals]
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(each for each in steps if each * _MOST_STEPS >= max(losses))
    top = step * max(-int(-max(losses) // step), 1)
    run = _LEAST_RUN * max(len(losses) // 100, 1)
    averages = [fmean(losses[end - run : end]) for end in range(run, len(losses) + 1)] if len(losses) > run else []
    return {
        "label": say("costs-chart-told", lang, count=len(losses), least=min(losses), most=max(losses)),
        "heights": [round(loss / top, 3) for loss in losses],
        "averages": [round(average / top, 3) for average in averages],
        "average": say("costs-chart-average", lang, count=run),
        "scale": [say_value(mark, lang) for mark in range(top, -1, -step)],
        "days": list(dict.fromkeys(day_name(each.at, lang) for each in (costs.deals[0], costs.deals[-1]))),
    }

"""The coach's advice, and a review."""

from hearts_learn.cards import Card
from hearts_learn.coach.advice import Advice
from hearts_learn.coach.options import Option, grade_label
from hearts_learn.coach.reasons.phrases import named
from hearts_learn.coach.reviews import MatchReview
from hearts_learn.draw.hands import card_image
from hearts_learn.draw.markup import Html, aside, block, bullets, element, heading, join, number, suited, table
from hearts_learn.text import Joined, say, say_value

_CARD_WIDTH = 56


def advice_html(advice: Advice, lang: str) -> Html:
    def row(option: Option) -> list[str]:
        actions = Joined([named(advice.view, each.action) for each in option.each()], "or")
        error = aside(" ± ", number(option.error, lang)) if option.loss else ""
        loss = element("span", number(option.loss, lang), error, dir="ltr", style="white-space:nowrap")
        return [suited(actions.say(lang)), grade_label(option.grade).say(lang), number(option.points, lang), loss]

    head = [say(f"draw-column-{column}", lang) for column in ("choice", "grade", "expected", "loss")]
    return join(
        [
            heading(suited(say("coach-best", lang, action=named(advice.view, advice.best))), 1.1),
            card_image(advice.best, lang, _CARD_WIDTH) if isinstance(advice.best, Card) else "",
            block(element("b", say("coach-plan", lang)), " ", suited(advice.plan.say(lang))),
            *(block(suited(reason.say(lang))) for reason in advice.reasons),
            "" if advice.is_forced else table(head, map(row, advice.groups), lang, marked=[0], words=2),
            block(aside(advice.footnote.say(lang))) if advice.footnote else "",
        ]
    )


def review_html(review: MatchReview, lang: str) -> Html:
    parts = []
    for deal in review.deals:
        slips = [suited(each.say(lang)) for each in deal.decisions if not each.option.is_sound]
        parts += [heading(say_value(deal.summary, lang)), block(suited(deal.story.say(lang))), bullets(slips, lang)]
    return join([*parts, *(block(line.say(lang)) for line in review.summary)])

"""A finished review as `widgets/practice/review.js` draws it."""

from hearts_learn.coach.decision import Decision
from hearts_learn.coach.options import GRADES, cards_in, grade_label
from hearts_learn.coach.reasons.phrases import named, points
from hearts_learn.coach.reviews import DealReview, MatchReview
from hearts_learn.coach.story.sentences import Voice
from hearts_learn.screens.parts.advice import plan_in_words, reasons_after, unless_said
from hearts_learn.screens.parts.clues import clues_picture
from hearts_learn.screens.parts.fields import choice
from hearts_learn.screens.parts.lessons import lesson_link
from hearts_learn.screens.parts.narrator import Narrator
from hearts_learn.screens.parts.situation import situation_picture
from hearts_learn.screens.pictures.learning import BarPicture, FindingsPicture, GradedPicture, StoryPicture
from hearts_learn.screens.review.job import COSTLIEST
from hearts_learn.text import Message, say, say_value

_CLUES_SHOWN = 2
_LEAST_SCALE = 4.0


def review_picture(
    review: MatchReview, chosen: int | None, told: DealReview | None, narrator: Narrator
) -> FindingsPicture:
    lang = narrator.lang
    top = max([_LEAST_SCALE, *(decision.loss for decision in review)])
    places = {id(decision): at for at, decision in enumerate(review)}

    def bar(decision: Decision) -> BarPicture:
        label = _title(decision, len(review.deals) > 1).say(lang)
        return {"at": places[id(decision)], "height": decision.loss / top, "tone": decision.grade, "label": label}

    def detail(decision: Decision) -> GradedPicture:
        return _detail(decision, places[id(decision)], len(review.deals) > 1, narrator)

    return {
        "summary": [line.say(lang) for line in review.summary],
        "story": _story(review, told, narrator) if told else None,
        "graph": [
            {"label": say("review-deal-number", lang, number=deal.number), "bars": list(map(bar, deal.decisions))}
            for deal in review.deals
        ],
        "top": say_value(points(top), lang),
        "key": [{"tone": grade, "text": grade_label(grade).say(lang)} for grade in GRADES],
        "chosen": None if chosen is None else detail(review[chosen]),
        "costliest": list(map(detail, review.slips[:COSTLIEST])),
    }


def _story(review: MatchReview, told: DealReview, narrator: Narrator) -> StoryPicture:
    def label(deal: DealReview) -> str:
        result = {"over": deal.score is not None, "score": deal.score or 0}
        return say("review-story-choice", narrator.lang, deal=deal.number, **result)

    point = told.story.turning_point
    return {
        "deal": str(told.number),
        "deals": [choice(deal.number, label(deal)) for deal in review.deals],
        "text": " ".join(told.story.told(Voice(narrator.names, narrator.seat), narrator.lang)),
        "turning_point": {"at": review.place_of(point.decision)} if point else None,
        "first": review.place_of(told.decisions[0]),
    }


def _title(decision: Decision, tells_deal: bool) -> Message:
    told = {"place": decision.place, "chosen": named(decision.view, decision.action), "loss": points(decision.loss)}
    return Message("review-decision", several=tells_deal, deal=decision.deal, **told)


def _detail(decision: Decision, at: int, tells_deal: bool, narrator: Narrator) -> GradedPicture:
    lang = narrator.lang
    view, is_sound = decision.view, decision.option.is_sound
    played, advice = cards_in(decision.action), decision.advice
    footnote = None if is_sound else advice.footnote_for(decision.action)
    return {
        "at": at,
        "title": _title(decision, tells_deal).say(lang),
        "grade": {"tone": decision.grade, "text": say("panels-grade", lang, grade=decision.grade)},
        "scene": situation_picture(view, narrator, dict.fromkeys(played, "good" if is_sound else "bad")),
        "clues": clues_picture(view, narrator, _CLUES_SHOWN),
        "why": decision.why.say(lang),
        "footnote": unless_said(footnote, [decision.why], lang),
        "plan": plan_in_words(advice, lang),
        # Folded away, so that trying it again is still a test.
        "answer": [
            say("coach-best", lang, action=named(view, decision.best)),
            *(reason.say(lang) for reason in reasons_after(advice, decision.why)),
        ],
        "can_retry": not is_sound and view.phase != "call",
        "is_best": decision.loss <= 0,
        "lesson": lesson_link(decision.concept, lang),
    }

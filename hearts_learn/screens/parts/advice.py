"""The coach's advice as `widgets/panels/advice.js` draws it."""

from typing import TYPE_CHECKING

from hearts_learn.cards import Card, Cards
from hearts_learn.coach.reasons.phrases import named
from hearts_learn.rules import Action, View
from hearts_learn.screens.parts.cards import card_pictures
from hearts_learn.screens.parts.coaching import Coaching
from hearts_learn.screens.parts.narrator import Narrator
from hearts_learn.screens.pictures.pieces import AdvicePicture, RemarkPicture
from hearts_learn.text import say

if TYPE_CHECKING:
    from hearts_learn.coach.advice import Advice


def advice_picture(view: View, advice: "Advice", narrator: Narrator, chosen: Action | None = None) -> AdvicePicture:
    """What the coach would do and why; given what was `chosen`, its grade too."""
    lang = narrator.lang
    grade = None if chosen is None else advice.grade(chosen)
    fault = advice.why_worse(chosen) if chosen is not None and not advice.option(chosen).is_sound else None
    reasons = [rest for reason in advice.reasons if (rest := reason.apart_from(fault) if fault else reason).parts]
    marks = Coaching(view, advice).marks(narrator) if len(view.legal) > 1 else {}
    options = card_pictures(list(marks) or (advice.best if isinstance(advice.best, Cards) else ()), lang)
    for option in options:
        option["mark"] = marks.get(Card(option["card"]))
        option["glow"] = "good" if option["card"] == advice.best else None
    return {
        "grade": grade and {"tone": grade, "text": say("panels-grade", lang, grade=grade)},
        "fault": fault.say(lang) if fault else None,
        "title": say("panels-choice", lang, action=named(view, advice.best)),
        "reasons": [reason.say(lang) for reason in reasons],
        "options": options,
        "key": narrator("marks-key") if marks else None,
    }


def remark(text: str) -> RemarkPicture:
    """A line in the advice's place."""
    return {"remark": text}

"""The coach's advice as `widgets/panels/advice.js` draws it."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from hearts_learn.cards import Card, Cards
from hearts_learn.coach.reasons.phrases import named
from hearts_learn.rules import Action, View
from hearts_learn.screens.parts.cards import card_pictures
from hearts_learn.screens.parts.coaching import Coaching
from hearts_learn.screens.parts.narrator import Narrator
from hearts_learn.screens.pictures.pieces import AdvicePicture, LabelledPicture, RemarkPicture
from hearts_learn.text import Message, say

if TYPE_CHECKING:
    from hearts_learn.coach.advice import Advice
    from hearts_learn.coach.reasons.reason import Reason


def advice_picture(view: View, advice: "Advice", narrator: Narrator, chosen: Action | None = None) -> AdvicePicture:
    """What the coach would do and why; given what was `chosen`, its grade too."""
    lang = narrator.lang
    grade = None if chosen is None else advice.grade(chosen)
    fault = advice.why_worse(chosen) if chosen is not None and not advice.option(chosen).is_sound else None
    reasons = reasons_after(advice, fault)
    marks = Coaching(view, advice).marks(narrator) if len(view.legal) > 1 else {}
    options = card_pictures(list(marks) or (advice.best if isinstance(advice.best, Cards) else ()), lang)
    for option in options:
        option["mark"] = marks.get(Card(option["card"]))
        option["glow"] = "good" if option["card"] == advice.best else None
    footnote = advice.footnote if marks else None if chosen is None else advice.footnote_for(chosen)
    return {
        "grade": grade and {"tone": grade, "text": say("panels-grade", lang, grade=grade)},
        "fault": fault.say(lang) if fault else None,
        "plan": plan_in_words(advice, lang),
        "title": say("panels-choice", lang, action=named(view, advice.best)),
        "reasons": [reason.say(lang) for reason in reasons],
        "options": options,
        "key": narrator("marks-key") if marks else None,
        "footnote": unless_said(footnote, [*filter(None, [fault]), *reasons], lang),
    }


def plan_in_words(advice: "Advice", lang: str) -> LabelledPicture:
    return {"label": say("coach-plan", lang), "text": advice.plan.say(lang)}


def reasons_after(advice: "Advice", said: "Reason | None") -> list["Reason"]:
    """All of them, less whatever has just been said."""
    return [rest for reason in advice.reasons if (rest := reason.apart_from(said) if said else reason).parts]


def unless_said(footnote: Message | None, reasons: Iterable["Reason"], lang: str) -> str | None:
    """A reason that gives expected points has the footnote in it."""
    said = [part.id for reason in reasons for part in reason.parts if isinstance(part, Message)]
    return footnote.say(lang) if footnote and footnote.id not in said else None


def remark(text: str) -> RemarkPicture:
    """A line in the advice's place."""
    return {"remark": text}

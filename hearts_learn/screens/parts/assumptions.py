"""What the coach had to assume, as `widgets/panels/assumptions.js` draws it."""

from typing import TYPE_CHECKING

from hearts_learn.screens.pictures.forms import AssumptionsPicture
from hearts_learn.text import say

if TYPE_CHECKING:
    from hearts_learn.coach.assumptions import Assumptions


def assumptions_picture(found: "Assumptions", lang: str) -> AssumptionsPicture | None:
    if not found.each:
        return None
    return {
        "title": say("assumed-title", lang),
        "verdict": found.verdict.say(lang) if found.verdict else None,
        "matters": found.could_change_the_answer,
        "each": [{"text": each.say(lang), "matters": each.matters} for each in found.each],
    }

"""The coach's sentences are held to the coach's own checks. A lesson must also show whatever they rely on."""

from hearts_learn.text import message_ids
from tests.coach.claims.case import Case
from tests.coach.claims.checking import false_in
from tests.coach.claims.sentences import AREAS

_RELY_ON_THE_PASS = ("hint-remember-your-pass", "risk-catch-passed", "risk-void-with-queen", "reason-shed-passed")


def sound(c):
    return [card for card in c.t.legal if c.task.check([card]).is_right]


def is_true_advice(c, sentence):
    case = Case(c.task.advice)
    if c.verdict and c.telling.is_miss:
        case.chosen = case.view.read_action(c.answer)
    is_shown = not sentence.id.startswith(_RELY_ON_THE_PASS) or "QS" in c.t.rows[0]
    return is_shown and not any(false_in(sentence, case, set()))


THE_COACHS = {message_id for area in AREAS for message_id in message_ids(area)}
ABOUT_THE_COACH = {"exercise-as-good": lambda c, v: v.best != c.answer and v.best[0] in sound(c)}

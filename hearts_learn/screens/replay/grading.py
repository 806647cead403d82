"""The coach's grades for the decisions of one deal."""

from dataclasses import dataclass
from functools import cached_property

from hearts_learn.coach.options import has_choice
from hearts_learn.screens.parts.advice import advice_picture, remark
from hearts_learn.screens.parts.narrator import Narrator
from hearts_learn.screens.parts.thinking import Question, Thinker
from hearts_learn.screens.pictures.pieces import AdvicePicture, RemarkPicture
from hearts_learn.screens.pictures.playing import GradingPicture, SlipPicture
from hearts_learn.screens.replay.timeline import Moment
from hearts_learn.text import say

_WORDED_AHEAD = 3  # so that stepping on finds the words ready


@dataclass(frozen=True)
class Grading:
    """As one seat, only its own decisions are graded: advice for another would tell of that hand."""

    moments: list[Moment]
    at: int
    seat: int | None
    thinker: Thinker

    @cached_property
    def _questions(self) -> dict[int, Question]:
        """What the decider knew and did, for each moment that follows a real choice."""
        asked = {
            at: Question(moment.view_before(moment.last.seat), moment.last.action)
            for at, moment in enumerate(self.moments)
            if moment.last and self.seat in (None, moment.last.seat)
        }
        return {at: question for at, question in asked.items() if has_choice(question.view)}

    @cached_property
    def wanted(self) -> list[Question]:
        """The decision on show comes first, then those after it, then those before."""
        order = [self._questions[at] for at in sorted(self._questions, key=lambda at: (at < self.at, at))]
        worded = [question._replace(in_words=True) for question in order[:_WORDED_AHEAD]]
        return [question for question in (*worded, *order) if not self.thinker.has_answered(question)]

    def picture(self, narrator: Narrator) -> GradingPicture:
        slips, lang = self._slips(narrator), narrator.lang
        done, count = sum(map(self.thinker.has_answered, self._questions.values())), len(self._questions)
        return {
            "advice": self._advice(narrator),
            "slips": slips,
            "status": say("replay-grading", lang, done=done, count=count)
            if done < count
            else say("replay-slips", lang, count=len(slips)),
        }

    def _advice(self, narrator: Narrator) -> AdvicePicture | RemarkPicture:
        last, lang = self.moments[self.at].last, narrator.lang
        if last is None or self.seat not in (None, last.seat):
            return remark(say("replay-not-graded", lang))
        if self.at not in self._questions:
            return remark(say("replay-forced", lang))
        asked = self._questions[self.at]._replace(in_words=True)
        if (advice := self.thinker.answer(asked)) is None:
            return remark(say("panels-no-advice", lang) if self.thinker.has_answered(asked) else narrator("thinking"))
        return advice_picture(asked.view, advice, narrator, last.action)

    def _slips(self, narrator: Narrator) -> list[SlipPicture]:
        slips: list[SlipPicture] = []
        for at, question in self._questions.items():
            moment, view, advice = self.moments[at], question.view, self.thinker.answer(question)
            if advice and not (option := advice.option(question.chosen)).is_sound:
                text = say(
                    "replay-slip",
                    narrator.lang,
                    place=say(f"replay-phase-{view.phase}", narrator.lang, number=moment.trick_number),
                    name=narrator.names[view.seat],
                    grade=say("panels-grade", narrator.lang, grade=option.grade),
                )
                slips.append({"at": at, "tone": option.grade, "text": text})
        return slips

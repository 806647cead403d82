"""The coach's grades for the decisions of one deal."""

from dataclasses import dataclass
from functools import cached_property

from hearts_learn.coach.options import has_choice
from hearts_learn.rules import View
from hearts_learn.screens.parts.advice import advice_picture, remark
from hearts_learn.screens.parts.narrator import Narrator
from hearts_learn.screens.parts.thinking import Thinker
from hearts_learn.screens.pictures.pieces import AdvicePicture, RemarkPicture
from hearts_learn.screens.pictures.playing import GradingPicture, SlipPicture
from hearts_learn.screens.replay.timeline import Moment
from hearts_learn.text import say


@dataclass(frozen=True)
class Grading:
    """As one seat, only its own decisions are graded: advice for another would tell of that hand."""

    moments: list[Moment]
    at: int
    seat: int | None
    thinker: Thinker

    @cached_property
    def _questions(self) -> dict[int, View]:
        """What the decider knew, for each moment that follows a real choice."""
        views = {
            at: moment.view_before(moment.last.seat)
            for at, moment in enumerate(self.moments)
            if moment.last and self.seat in (None, moment.last.seat)
        }
        return {at: view for at, view in views.items() if has_choice(view)}

    @cached_property
    def wanted(self) -> list[View]:
        """The decision on show comes first, then those after it, then those before."""
        order = sorted(self._questions, key=lambda at: (at < self.at, at))
        return [self._questions[at] for at in order if not self.thinker.has_answered(self._questions[at])]

    def picture(self, narrator: Narrator) -> GradingPicture:
        slips, lang = self._slips(narrator), narrator.lang
        done, count = len(self._questions) - len(self.wanted), len(self._questions)
        return {
            "advice": self._advice(narrator),
            "slips": slips,
            "status": say("replay-grading", lang, done=done, count=count)
            if self.wanted
            else say("replay-slips", lang, count=len(slips)),
        }

    def _advice(self, narrator: Narrator) -> AdvicePicture | RemarkPicture:
        last, lang = self.moments[self.at].last, narrator.lang
        if last is None or self.seat not in (None, last.seat):
            return remark(say("replay-not-graded", lang))
        if self.at not in self._questions:
            return remark(say("replay-forced", lang))
        view = self._questions[self.at]
        if (advice := self.thinker.advice(view)) is None:
            return remark(say("panels-no-advice", lang) if self.thinker.has_answered(view) else narrator("thinking"))
        return advice_picture(view, advice, narrator, last.action)

    def _slips(self, narrator: Narrator) -> list[SlipPicture]:
        slips: list[SlipPicture] = []
        for at, view in self._questions.items():
            moment, advice = self.moments[at], self.thinker.advice(view)
            if advice and moment.last and not (option := advice.option(moment.last.action)).is_sound:
                text = say(
                    "replay-slip",
                    narrator.lang,
                    place=say(f"replay-phase-{view.phase}", narrator.lang, number=moment.trick_number),
                    name=narrator.names[view.seat],
                    grade=say("panels-grade", narrator.lang, grade=option.grade),
                )
                slips.append({"at": at, "tone": option.grade, "text": text})
        return slips

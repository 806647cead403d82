"""What the coach says at a cursor: its advice, the grades of a line, and that line beside another."""

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from hearts_learn.cards import Card, Cards
from hearts_learn.coach.options import Option, grade_label, has_choice
from hearts_learn.coach.reasons.phrases import named, points
from hearts_learn.rules import Action
from hearts_learn.screens.analysis.analyst import Analyst, Turn
from hearts_learn.screens.analysis.chances import chances_picture
from hearts_learn.screens.analysis.cursor import Cursor, own_turns, shared_steps
from hearts_learn.screens.analysis.moves import moves_picture
from hearts_learn.screens.analysis.wording import entry_name, line_name, line_source, place_name
from hearts_learn.screens.parts.advice import advice_picture, remark
from hearts_learn.screens.parts.assumptions import assumptions_picture
from hearts_learn.screens.parts.clues import clues_picture
from hearts_learn.screens.parts.coaching import Coaching, loss_mark
from hearts_learn.screens.parts.felt import points_in
from hearts_learn.screens.parts.fields import choice
from hearts_learn.screens.parts.narrator import Narrator
from hearts_learn.screens.pictures.analysis import CoachPicture, ComparedPicture, LossPicture, SidePicture
from hearts_learn.screens.pictures.pieces import TagPicture
from hearts_learn.text import say

if TYPE_CHECKING:
    from hearts_learn.coach.advice import Advice

_CLUES_SHOWN = 3
_MOST_CHOICES = 6  # of those that are not one card


@dataclass(frozen=True)
class Commentary:
    cursor: Cursor
    narrator: Narrator
    analyst: Analyst
    is_on: bool
    beside: int | None  # the line that the learner chose to compare with
    answer: Action | None  # theirs, to the question at the cursor

    @cached_property
    def _turns(self) -> list[int]:
        return own_turns(self.cursor.line) if self.is_on else []

    @cached_property
    def _step(self) -> int | None:
        """The turn that it speaks of. While the others play, the seat's last stays on show."""
        cursor = self.cursor
        if cursor.step in self._turns:
            return cursor.step
        is_shown = cursor.number == 0 and cursor.here.ask is not None
        return max((step for step in self._turns if step < cursor.step), default=None) if is_shown else None

    @cached_property
    def _turn(self) -> Turn | None:
        turn = None if self._step is None else Turn.at(self.cursor.line, self._step)
        return turn._replace(chosen=self.answer) if turn and self.answer is not None else turn

    @cached_property
    def _graded(self) -> dict[int, Turn]:
        """The coach's own moves in a line get no grade."""
        line = self.cursor.line
        turns = {step: Turn.at(line, step, in_full=False) for step in self._turns}
        chosen = [step for step in turns if not (owner := line.owner(step + 1)).branch.is_guessed or step == owner.fork]
        return {step: turns[step] for step in chosen if turns[step].chosen is not None}

    @cached_property
    def wanted(self) -> list[Turn]:
        sides = [self._turn_at_fork(number) for number in self._compared]
        turns = [self._turn, *sides, *self._graded.values()]
        return [turn for turn in turns if turn and not self.analyst.has_answered(turn)]

    @property
    def grades(self) -> dict[int, str]:
        found = {step: (self.analyst.answer(turn), turn.chosen) for step, turn in self._graded.items()}
        return {step: it.advice.grade(chosen) for step, (it, chosen) in found.items() if it and chosen is not None}

    @property
    def marks(self) -> dict[Card, TagPicture]:
        turn = self._turn if self._step == self.cursor.step else None
        insight = turn and has_choice(turn.view) and self.analyst.answer(turn)
        return Coaching(turn.view, insight.advice).marks(self.narrator) if turn and insight else {}

    @property
    def verdict(self) -> str | None:
        """On the answer to a question, in a line."""
        turn, answer, lang = self._turn, self.answer, self.narrator.lang
        if turn is None or answer is None:
            return None
        if not (insight := self.analyst.answer(turn)):
            return None if self.analyst.has_answered(turn) else self.narrator("thinking")
        told = {"choice": named(turn.view, answer), "best": named(turn.view, insight.advice.best)}
        return say("analysis-verdict", lang, grade=grade_label(insight.advice.grade(answer)), **told)

    def picture(self) -> CoachPicture | None:
        step, turn, narrator, lang = self._step, self._turn, self.narrator, self.narrator.lang
        if step is None or turn is None:
            return None
        view, made = turn.view, Turn.at(self.cursor.line, step).chosen
        told = {"place": place_name(self.cursor.line.deal.at(step), lang)}
        told |= {"choice": "" if turn.chosen is None else named(view, turn.chosen).say(lang)}
        kind = "turn" if turn.chosen is None else "chose" if self.answer is None else "answered"
        in_game = None if self.answer is None or made is None else named(view, made)
        picture: CoachPicture = {
            "step": step,
            "title": say(f"analysis-your-{kind}", lang, **told),
            "in_game": say("analysis-in-game", lang, choice=in_game) if in_game else None,
            "advice": remark(
                say("panels-no-advice", lang) if self.analyst.has_answered(turn) else narrator("thinking")
            ),
            "choices": [],
            "footnote": None,
            "chances": None,
            "clues": None,
            "assumptions": None,
        }
        if not (insight := self.analyst.answer(turn)):
            return picture
        said = advice_picture(view, insight.advice, narrator, turn.chosen)
        assumed = assumptions_picture(insight.assumed, lang) if insight.assumed else None
        if assumed and assumed["matters"]:
            assumed["verdict"] = f"{say('analysis-midway', lang)} {assumed['verdict']}"
        known = insight.known if step == self.cursor.step else None
        return picture | {
            "advice": said | {"options": [], "key": None, "footnote": None},
            "choices": _losses(insight.advice, turn.chosen, narrator) if has_choice(view) else [],
            "footnote": said["footnote"],
            "chances": chances_picture(view, known, narrator) if known else None,
            "clues": clues_picture(view, narrator, _CLUES_SHOWN, known) if known else None,
            "assumptions": assumed,
        }

    @cached_property
    def _rivals(self) -> list[int]:
        """The lines that part from this one. The nearest come first, and the game before any other as near."""
        line, lines = self.cursor.line, self.cursor.study.lines
        shared = {number: shared_steps(line, other) for number, other in enumerate(lines)}
        parting = [at for at in shared if shared[at] < min(len(lines[at].deal.entries), self.cursor.last)]
        return sorted(parting, key=lambda number: -shared[number])

    @cached_property
    def _compared(self) -> list[int]:
        if self.cursor.number == 0:
            return []
        other = [self.beside] if self.beside is not None and self.beside in self._rivals else self._rivals[:1]
        return [*other, self.cursor.number]

    @cached_property
    def _fork(self) -> int:
        lines, line = self.cursor.study.lines, self.cursor.line
        return shared_steps(line, lines[self._compared[0]]) if len(self._compared) > 1 else line.fork

    def _turn_at_fork(self, number: int) -> Turn | None:
        line = self.cursor.study.lines[number]
        return Turn.at(line, self._fork) if self.is_on and self._fork in own_turns(line) else None

    def comparison(self) -> ComparedPicture | None:
        if not self._compared:
            return None
        lines, lang = self.cursor.study.lines, self.narrator.lang
        sources = {line_source(lines[number], lines[0]) for number in self._compared}
        return {
            "title": say("analysis-compared", lang, place=place_name(self.cursor.line.deal.at(self._fork), lang)),
            "beside": str(self._compared[0]),
            "rivals": [choice(number, line_name(lines[number], self.narrator)) for number in sorted(self._rivals)],
            "sides": list(map(self._side, self._compared)),
            "notes": [say(f"analysis-about-{source}", lang) for source in ("sampled", "known") if source in sources],
        }

    def _side(self, number: int) -> SidePicture:
        study, narrator, lang = self.cursor.study, self.narrator, self.narrator.lang
        line, turn = study.lines[number], self._turn_at_fork(number)
        end, source = line.deal.view(), line_source(line, study.lines[0])
        taken = points(points_in(end, end.piles[end.seat]))
        side: SidePicture = {
            "choice": "".join(entry_name(entry, narrator) for entry in line.deal.entries[self._fork : self._fork + 1]),
            "source": say(f"analysis-source-{source}", lang),
            "is_guessed": line.is_guessed,
            "result": say("analysis-scored", lang, score=end.scores[end.seat])
            if end.scores
            else say("analysis-taken", lang, points=taken),
            "grade": None,
            "average": None,
            "fault": None,
            "moves": moves_picture(study, number, narrator, {}, self._fork),
        }
        if not (turn and turn.chosen is not None and (insight := self.analyst.answer(turn))):
            return side
        option = insight.advice.option(turn.chosen)
        return side | {
            "grade": {"tone": option.grade, "text": say("panels-grade", lang, grade=option.grade)},
            "average": say("analysis-average", lang, loss=points(option.loss), any=round(option.loss, 1) > 0),
            "fault": None if option.is_sound else insight.advice.why_worse(turn.chosen).say(lang),
        }


def _losses(advice: "Advice", chosen: Action | None, narrator: Narrator) -> list[LossPicture]:
    view, lang = advice.view, narrator.lang
    made = None if chosen is None else advice.option(chosen)
    shown = list(advice.options if view.phase == "play" else advice.groups[:_MOST_CHOICES])
    shown += [made] if made and made not in shown else []

    def loss(option: Option) -> LossPicture:
        action = option.action
        name = action if isinstance(action, Cards) and action else named(view, action)
        mark = loss_mark(option, narrator)
        return {"action": str(action), "text": name.say(lang), "mark": mark, "is_chosen": option == made}

    return list(map(loss, shown))

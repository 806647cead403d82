"""A plain choice, for a question that no other kind can ask."""

from hearts_learn.course.exercises.task import (
    Answer,
    Hint,
    Scene,
    Sentences,
    Task,
    Verdict,
    bad_exercise,
    right,
    words,
    wrong,
)
from hearts_learn.course.exercises.wording import Wording, Written
from hearts_learn.text import Sayable, quoted, say_value


class _Number(int):
    def say(self, lang: str | None = None) -> str:
        return say_value(int(self), lang)


def option_name(option: object) -> str:
    try:
        return ("yes" if option else "no") if isinstance(option, bool) else str(option)
    except ValueError:  # an integer with more digits than Python will print
        raise bad_exercise("text", given=quoted(option)) from None


class Choice(Task):
    control = "option"

    def __init__(self, wording: Wording, options: list[object], answers: list[object], scene: Scene) -> None:
        self.scene = scene
        self.options = {option_name(option): self._label(wording, option) for option in options}
        self._right = [option_name(option) for option in answers]
        if not self._right or not set(self._right) < set(self.options):
            raise bad_exercise("choice", answer=quoted(answers), options=quoted(options))
        self._why_not = {name: wording.part(f"not-{name}") for name in self.options}
        self._has_own_reason = wording.part("wrong") is not None

    @staticmethod
    def _label(wording: Wording, option: object) -> Sayable:
        if own := wording.part(f"option-{option_name(option)}"):
            return own
        if isinstance(option, bool):
            return words(option_name(option))
        if isinstance(option, int):
            return _Number(option)
        return option if isinstance(option, Sayable) else Written(str(option))

    def check(self, answer: Answer) -> Verdict:
        (chosen,) = self.read_options(answer)
        if chosen in self._right:
            return right()
        if why_not := self._why_not[chosen]:
            return wrong(why_not)
        return wrong() if self._has_own_reason else wrong(words("hint-not", option=self.options[chosen]))

    def solution(self) -> Answer:
        return self._right[:1]

    def hints(self) -> tuple[Hint, ...]:
        other = next(option for option in self.options if option not in self._right)
        return (
            Hint(words("idea-own")),
            Hint(Sentences(words("hint-not", option=self.options[other]), *filter(None, [self._why_not[other]]))),
            Hint(words("hint-option", option=self.options[self._right[0]])),
        )

"""A set of rules as sections of sentences, in one language."""

import textwrap
from dataclasses import dataclass

from hearts_learn.languages import read_language
from hearts_learn.rules.options import OPTIONS, Rules
from hearts_learn.rules.variants import CLASSIC
from hearts_learn.rules.words import of_play, of_scoring
from hearts_learn.rules.words.labels import OPTION_GROUPS, heading, title, value_label
from hearts_learn.rules.words.statement import Statement, rule
from hearts_learn.shown import Shown
from hearts_learn.text import say

_WRITERS = of_play.WRITERS | of_scoring.WRITERS


@dataclass(frozen=True)
class Sentence:
    """One rule, in words."""

    text: str
    is_ruling: bool  # our sources leave the point open, and we decided it
    is_change: bool  # Classic's description lacks it


@dataclass(frozen=True)
class Section:
    """The sentences on one subject."""

    name: str  # the same in every language
    heading: str
    sentences: tuple[Sentence, ...]


@dataclass(frozen=True, repr=False)
class Description(Shown):
    """Rules in words. Its str() is the whole of it as plain text."""

    title: str
    intro: str  # whether what follows is all the rules, or only how they differ from Classic
    sections: tuple[Section, ...]
    lang: str

    @property
    def sentences(self) -> tuple[Sentence, ...]:
        """Those of every section, in order."""
        return tuple(sentence for section in self.sections for sentence in section.sentences)

    def plain_text(self, width: int | None = None) -> str:
        """With lines broken at `width`, if one is given."""
        lines = [self.title, _wrapped(self.intro, width)]
        for section in self.sections:
            lines += ["", section.heading]
            lines += [_wrapped(f"- {self._marked(sentence)}", width, "  ") for sentence in section.sentences]
        if any(sentence.is_ruling for sentence in self.sentences):
            lines += ["", _wrapped(say("words-ruling-help", self.lang), width)]
        return "\n".join(lines)

    def _marked(self, sentence: Sentence) -> str:
        return f"{sentence.text} ({say('words-ruling', self.lang)})" if sentence.is_ruling else sentence.text

    def __str__(self) -> str:
        return self.plain_text()

    def __repr__(self) -> str:
        return self.plain_text()


def describe(rules: Rules, full: bool = True, lang: str | None = None) -> Description:
    lang = read_language(lang)
    sections = []
    for name in OPTION_GROUPS:
        of_classic = _statements(name, CLASSIC)
        sentences = tuple(
            Sentence(statement.message.say(lang), statement.is_ruling, statement not in of_classic)
            for statement in _statements(name, rules)
            if full or statement not in of_classic
        )
        if sentences:
            sections.append(Section(name, heading(name).say(lang), sentences))
    intro = _intro(rules, full, differs=bool(sections)).message.say(lang)
    return Description(title(rules).say(lang), intro, tuple(sections), lang)


def _statements(section: str, rules: Rules) -> list[Statement]:
    own = [
        Statement(option.wording("says", value=value_label(name, getattr(rules, name))))
        for name, option in OPTIONS.items()
        if option.group == section and option.says and option.says(rules)
    ]
    return [*_WRITERS[section](rules), *own]


def _intro(rules: Rules, full: bool, differs: bool) -> Statement:
    if full:
        return rule("intro-full")
    if differs:
        return rule("intro-changes")
    return rule("intro-classic" if rules == CLASSIC else "intro-no-effect")


def _wrapped(text: str, width: int | None, indent: str = "") -> str:
    return textwrap.fill(text, width, subsequent_indent=indent, break_on_hyphens=False) if width else text

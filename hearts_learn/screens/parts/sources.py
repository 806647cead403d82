"""What can be replayed or reviewed."""

import os
import re

from hearts_learn.errors import RulesError
from hearts_learn.rules import Deal, Match, View
from hearts_learn.study import Study
from hearts_learn.text import Message, quoted

Source = Match | Study | Deal | View | str | os.PathLike[str]


def read_match(match: object, *, may_be_guessed: bool = False) -> Match:
    if isinstance(match, Study):
        raise RulesError(Message("study-no-hands"))
    if not isinstance(match, Match):
        raise RulesError(Message("table-not-a-match", given=quoted(match)))
    if match.guess and not may_be_guessed:
        raise RulesError(Message("line-not-played"))
    return match


def read_source(source: object) -> Match | Study | View:
    if isinstance(source, Match | Study | View):
        return source
    if isinstance(source, Deal):
        return Match(source.rules, 0, (source,))
    if not isinstance(source, str | os.PathLike):
        raise RulesError(Message("replay-bad-source", given=quoted(source)))
    from hearts_learn.records import load, loads

    is_record = isinstance(source, str) and re.search(r"[\r\n]|^\s*\w+\s*=|^\s*\[", source)
    return loads(str(source)) if is_record else load(source)

"""A link to a position, to a whole deal, or to a question."""

from dataclasses import replace
from urllib.parse import urlencode

from hearts_learn.coach.options import has_choice
from hearts_learn.errors import HeartsError
from hearts_learn.records.links import LONGEST_LINK, link_text
from hearts_learn.screens.analysis.cursor import Cursor, own_turns, shared_steps
from hearts_learn.screens.parts.fields import choice
from hearts_learn.screens.pictures.analysis import SharePicture
from hearts_learn.store.rows import KINDS as STORED
from hearts_learn.study import Study
from hearts_learn.study.limits import MOST_BRANCHES, MOST_NOTES
from hearts_learn.text import Message, say

KINDS = ("position", "deal", "question")


def position_only(cursor: Cursor) -> Cursor:
    """With no note, and nothing that came later. A branch stays one, so that no guess passes for the game."""
    study, line = cursor.study, cursor.line
    fork = min(shared_steps(study.lines[0], line), cursor.step)
    short = replace(Study.new(line.deal.at(fork)), names=study.names, title=study.title)
    change = short.branch_with(fork, cursor.here.entries[fork:], is_guessed=line.is_guessed)
    return Cursor.at(change.study, change.line)


def check_question(cursor: Cursor) -> None:
    if cursor.step not in own_turns(cursor.line) or not has_choice(cursor.here.view()):
        raise HeartsError(Message("analysis-no-question"))


def query_of(cursor: Cursor, kind: str) -> str:
    if kind == "question":
        check_question(cursor)
    shared = position_only(cursor) if kind == "position" else cursor
    place = {"link": link_text(shared.study), "line": shared.number or None, "step": shared.step}
    place |= {"ask": 1} if kind == "question" else {}
    return urlencode({name: value for name, value in place.items() if value is not None})


def limits(lang: str) -> dict[str, str]:
    most = {"branches": MOST_BRANCHES, "notes": MOST_NOTES, "studies": STORED["studies"].most, "link": LONGEST_LINK}
    return {"limits": say("analysis-limits", lang, **most)}


def share_picture(cursor: Cursor, kind: str | None, lang: str) -> SharePicture:
    picture: SharePicture = {
        "kinds": [choice(each, say(f"analysis-share-{each}", lang)) for each in KINDS],
        "kind": kind,
        "query": None,
        "help": None,
    }
    if kind is None:
        return picture
    try:
        return picture | {"query": query_of(cursor, kind), "help": say(f"analysis-shares-{kind}", lang)}
    except HeartsError as error:
        return picture | {"help": error.say(lang)}

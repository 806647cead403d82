"""The board and the record of the game, as `widgets/analysis/` draws them."""

from collections.abc import Iterator, Mapping

from hearts_learn.cards import Card
from hearts_learn.screens.analysis import pad
from hearts_learn.screens.analysis.cursor import BRANCH, Cursor
from hearts_learn.screens.analysis.moves import moves_picture
from hearts_learn.screens.analysis.setting_up import note_step
from hearts_learn.screens.analysis.wording import entry_name, line_name, line_source, place_name
from hearts_learn.screens.parts.narrator import Narrator
from hearts_learn.screens.pictures.analysis import BoardPicture, LinePicture, NotePicture, RecordPicture
from hearts_learn.screens.pictures.pieces import TagPicture
from hearts_learn.study.entries import UNKNOWN
from hearts_learn.text import say


def board_picture(cursor: Cursor, narrator: Narrator, marks: Mapping[Card, TagPicture], is_posed: bool) -> BoardPicture:
    here, line, lang = cursor.here, cursor.line, narrator.lang
    source = line_source(line, cursor.study.lines[0])
    return {
        "step": cursor.step,
        "last": cursor.last,
        "kind": here.ask.kind if here.ask else None,
        "felt": pad.board_felt(here, narrator),
        "hand": pad.own_hand(cursor, marks, lang),
        "place": place_name(here, lang),
        "count": pad.count_so_far(cursor, lang),
        "branch": say(f"analysis-source-{source}", lang) if cursor.number else None,
        "prompt": pad.posed(here, lang) if is_posed else pad.prompt(cursor, narrator),
        "told": pad.just_happened(cursor, narrator),
        "suits": pad.pad_picture(cursor, marks, lang),
        "options": list(pad.options(cursor, narrator)),
        "other_answers": [each for each in pad.other_answers(here, lang) if _may_answer(cursor, each["key"], is_posed)],
        "mode": cursor.mode,
        "edits": [] if is_posed else list(_edits(cursor)),
        "waiting": pad.waiting_told(cursor, narrator),
    }


def _may_answer(cursor: Cursor, key: str, is_posed: bool) -> bool:
    """Not remembering is no choice to try, or to answer a question with."""
    return key != UNKNOWN or not (is_posed or (cursor.entry and cursor.mode == BRANCH))


def _edits(cursor: Cursor) -> Iterator[str]:
    ask, line = cursor.here.ask, cursor.line
    if not line.owner(cursor.step + 1).is_guessed:  # a line of the coach's has no slips to mend
        yield from cursor.modes[1:]
        if (cursor.entry and ask and ask.kind == "play") or (cursor.entry is None and line.misfit):
            yield "remove"
    if cursor.entry or line.waiting:
        yield "cut"


def record_picture(cursor: Cursor, narrator: Narrator, grades: Mapping[int, str]) -> RecordPicture:
    study, line, lang = cursor.study, cursor.line, narrator.lang

    def note(step: int) -> NotePicture:
        on = entry_name(line.deal.entries[step - 1], narrator) if step else ""
        return {
            "step": max(step - 1, 0),
            "field": f"note-{cursor.number}-{step}",
            "move": on or say("replay-phase-waiting", lang),
            "label": say("analysis-note-on" if step else "analysis-note", lang, move=on),
            "text": line.notes.get(step, ""),
        }

    def named(number: int) -> LinePicture:
        each = study.lines[number]
        step = min(each.fork + 1, len(each.deal.entries))
        return {"line": number, "step": step, "name": line_name(each, narrator), "is_guessed": each.is_guessed}

    return {
        "title": study.title,
        "moves": moves_picture(study, cursor.number, narrator, grades),
        "branches": list(map(named, range(1, len(study.lines)))),
        "note": note(note_step(cursor)),
        "notes": [note(step) for step in sorted(line.notes) if step != note_step(cursor)],
    }

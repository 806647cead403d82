"""The Analysis board: what each message from the browser does to it, and its picture."""

from dataclasses import replace
from typing import Any

from hearts_learn.draw import to_html
from hearts_learn.draw.names import seat_names
from hearts_learn.errors import HeartsError, RulesError
from hearts_learn.records import dumps
from hearts_learn.records.source import MOST_BYTES
from hearts_learn.rules import Rules, read_seat
from hearts_learn.screens.analysis import entering, setting_up, sharing
from hearts_learn.screens.analysis.analyst import Analyst
from hearts_learn.screens.analysis.coaching import Commentary
from hearts_learn.screens.analysis.cursor import MOVES, Cursor, shared_steps
from hearts_learn.screens.analysis.entering import Edit
from hearts_learn.screens.analysis.keeping import is_blank, read_study
from hearts_learn.screens.analysis.locating import Locating
from hearts_learn.screens.analysis.pad import key_meant
from hearts_learn.screens.analysis.picture import board_picture, record_picture
from hearts_learn.screens.analysis.wording import entry_name
from hearts_learn.screens.context import Context
from hearts_learn.screens.guests import OpensGuests, gone
from hearts_learn.screens.messages import LongText, Piece, handles, malformed
from hearts_learn.screens.parts.fields import labels
from hearts_learn.screens.parts.narrator import Narrator
from hearts_learn.screens.parts.scores import summary_picture
from hearts_learn.screens.parts.sources import Source, read_source
from hearts_learn.screens.parts.uploads import Upload
from hearts_learn.screens.pictures.analysis import AnalysisPicture, PressedPicture, SlipPicture
from hearts_learn.store import SavedStudy
from hearts_learn.study import Impossible, SeatDeal, Study, study_of, with_names
from hearts_learn.text import Joined, Message, whole_number

_LABELS = """label rules passing dealer pad controls start turn-back back-one on turn-on end undo do-correct do-insert
do-remove do-cut do-to-game type type-example enter not-entered blamed drop-branch beside coach choices where trick
points moves moves-key title branches notes play-on review next-deal keep new share link download open-file
players total builder studies all-studies delete delete-question delete-yes delete-no how quick reveal
keys keys-title"""
_LISTED_AT_FIRST = 5
_UNDO = "undo"


class Analysis(OpensGuests, Locating):
    """A deal from one seat: enter it, see the coach's advice at each turn, try other cards, and keep notes.

    Given nothing, or only `rules`, it is an empty board. Given a match, a deal, a view, a study or a record, it has
    what `seat` saw of one `deal`, counted from 1, or else of the last; `step` is how many entries in it opens.
    `study`, and the `view` at the board's place in it, can be observed. Each change is saved in the learner's list.

    >>> board = hl.Analysis(hl.position("classic", hand="AS QS 4H 9D", trick="2S KS 5S"))
    >>> print(board.view.trick, "|", board.study.seat)
    2S KS 5S | 0
    """

    module = "analysis/analysis.js"
    _area = "analysis"

    def __init__(
        self,
        source: Source | None = None,
        seat: int | None = None,
        *,
        rules: Rules | str | None = None,
        deal: int | None = None,
        step: int | None = None,
        lang: str | None = None,
        context: Context | None = None,
    ) -> None:
        super().__init__(lang, context)
        study = _given_study(source, seat, rules, deal)
        self._given = None if study is None else Cursor.at(study, 0, _as_number(step))
        self._load(self._given or Cursor.at(setting_up.blank_at({})))
        self._analyst, self._upload = Analyst(self._context), Upload(MOST_BYTES, Message("records-too-large"))
        self._pressed: PressedPicture | None = None
        self._writing: tuple[str, Study] | None = None  # the field last written in, and what that made
        self._sharing: str | None = None
        self._is_coach_on, self._lists_all = True, False
        self.start_at(self._context.address.claim("" if study is None else None))

    def _load(self, cursor: Cursor, saved: SavedStudy | None = None) -> None:
        super()._load(cursor, saved)
        self._slips: dict[str, SlipPicture] = {}
        self._beside: int | None = None

    @property
    def _narrator(self) -> Narrator:
        study = self._cursor.study
        return Narrator(self.lang, study.seat, seat_names(study.rules, self.lang, study.names, study.seat))

    @property
    def _commentary(self) -> Commentary:
        is_on = self._is_coach_on and not self._hidden
        return Commentary(self._cursor, self._narrator, self._analyst, is_on, self._beside, self._answer)

    @handles()
    def _on_press(self, batch: str, keys: list[str]) -> None:
        """Taps, in the order made. After one that is refused the rest would go to the wrong players, so they stop."""
        pressed: PressedPicture = {"batch": batch, "left": list(keys), "blames": None}
        self._pressed = pressed
        try:
            while pressed["left"]:
                self._press(pressed["left"][0])
                del pressed["left"][0]
        except HeartsError as error:
            pressed["blames"] = error.blames if isinstance(error, Impossible) and not self._hidden else None
            self._notify(with_names(error.message, self._narrator.names))

    def _press(self, key: str) -> None:
        if key == _UNDO:
            self._undo()
        elif key in MOVES:
            self._cursor = self._cursor if self._hidden else self._cursor.moved(key)
        elif isinstance(read := entering.read_key(self._cursor, key_meant(self._cursor, key, self._narrator)), Cursor):
            self._change(read)
        elif self._hidden:
            self._reveal(read)
        else:
            self._edit(entering.entered(self._cursor, read))

    def _undo(self) -> None:
        if not self._can_undo:
            return
        back = self._history[-1] if self._history else entering.taken_back(self._cursor)
        self._change(back, is_undoable=False)
        del self._history[-1:]

    @property
    def _can_undo(self) -> bool:
        may_take_back = entering.can_take_back(self._cursor) and (not self._hidden or bool(self._cursor.picked))
        return bool(self._history) or may_take_back

    def _edit(self, edit: Edit) -> None:
        self._check_open()
        if edit.cursor.study is self._cursor.study:
            self._cursor = edit.cursor
            return
        names = [entry_name(entry, self._narrator) for entry in edit.dropped]
        self._change(edit.cursor)
        if names:
            self._notify(Message("analysis-dropped", entries=Joined(names)), "info")

    def _check_open(self) -> None:
        if self._hidden:
            raise HeartsError(Message("analysis-answer-first"))

    @handles()
    def _on_go(self, line: int, step: int) -> None:
        self._edit(Edit(Cursor.at(self._cursor.study, line, step)))

    @handles()
    def _on_edit(self, how: str) -> None:
        self._check_open()
        cursor = self._cursor
        study, number, step = cursor.study, cursor.number, cursor.step
        if how in cursor.modes:
            self._cursor = cursor.in_mode(cursor.modes[0] if how == cursor.mode else how)
        elif how == "remove":
            self._edit(entering.after_correction(study.remove(step, number)))
        elif how in ("cut", "drop-branch") and (number or how == "cut"):
            change = study.cut(step if how == "cut" else cursor.line.fork, number)
            self._edit(Edit(Cursor.at(change.study, change.line, change.step)))
        elif how == "to-game":
            self._cursor = Cursor.at(study, 0, min(shared_steps(study.lines[0], cursor.line), step))
        else:
            raise malformed()

    @handles()
    def _on_try(self, step: int, action: str) -> None:
        self._check_open()
        self._edit(Edit(entering.tried(self._cursor.to(step), action)))

    @handles()
    def _on_reveal(self) -> None:
        if self._hidden:
            self._reveal(None)

    @handles(repeatable=True)
    def _on_set(self, name: str, value: str) -> None:
        change = setting_up.with_setting(self._cursor.study, name, value)
        before, cursor = self._cursor, Cursor.at(change.study)
        is_same_ask = before.entry is None and before.here.entries == cursor.here.entries
        self._edit(Edit(entering.with_picks(cursor, before.picked if is_same_ask else ()), change.dropped))

    @handles(repeatable=True)
    def _on_write(self, field: str, text: LongText, seen: int) -> None:
        """At each key. `seen` is how often the board had caught up with another tab when the key was pressed."""
        self._check_open()
        study = self._cursor.study
        there = setting_up.written(study, field)
        is_anothers = seen != self._catch_ups and field.startswith("note") and there not in text
        self._slips.pop(field, None)
        try:
            later = setting_up.with_written(study, field, f"{there}\n{text}" if is_anothers else text)
            is_new_step = not (self._writing and self._writing[0] == field and self._writing[1] is study)
            self._change(replace(self._cursor, study=later), is_undoable=is_new_step)
            self._writing = field, later
        except HeartsError as error:
            self._slips[field] = {"text": text, "problem": error.say(self.lang)}

    @handles(repeatable=True)
    def _on_think(self) -> None:
        self._analyst.work_on(self._commentary.wanted)

    @handles(repeatable=True)
    def _on_coach(self, on: bool) -> None:
        self._is_coach_on = on

    @handles(repeatable=True)
    def _on_beside(self, line: int) -> None:
        self._beside = line

    @handles(repeatable=True)
    def _on_share(self, kind: str) -> None:
        if kind not in sharing.KINDS:
            raise malformed()
        self._sharing = kind

    @handles(repeatable=True)
    def _on_download(self) -> None:
        self._give_file("hearts-study.toml", dumps(self._cursor.study))

    @handles()
    def _on_upload(self, piece: Piece, at: int, size: int) -> None:
        if (data := self._upload.add(piece, at, size)) is not None:
            self._begin(read_study(data))

    @handles()
    def _on_keep(self) -> None:
        self._check_open()
        self._save(self._cursor.study)

    @handles()
    def _on_new(self) -> None:
        self._begin(Study.new(SeatDeal.new(self._cursor.study.rules)))

    @handles()
    def _on_next(self) -> None:
        self._begin(self._cursor.study.next_deal().only().titled(""))

    def _begin(self, study: Study) -> None:
        self._load(Cursor.at(study))
        self._note_place()
        if not is_blank(study):
            self._save(study)

    @handles()
    def _on_open(self, id: str) -> None:
        self._load_saved(id)

    @handles()
    def _on_delete(self, id: str) -> None:
        self._studies.delete(id)
        if self._saved and self._saved.id == id:
            with self._address.following():
                self._on_new()

    @handles(repeatable=True)
    def _on_list(self) -> None:
        self._lists_all = True

    @handles()
    def _on_guest(self, kind: str) -> None:
        self._open(kind)

    def _offers(self) -> list[str]:
        """What can be done next with the study, besides entering it."""
        cursor, game = self._cursor, self._cursor.study.deal
        if self._hidden:
            return []
        has_hand = any(entry.kind == "hand" for entry in cursor.here.entries)
        has_chosen = any(step.seat == game.seat for step in game.steps)
        can = {
            "review": has_chosen and not game.board.unknown_rounds,
            "play-on": has_hand and cursor.here.ask is not None,
            "next-deal": game.scores is not None and not game.scores.winners,
            "quick": not cursor.last,
        }
        return [name for name in can if can[name]]

    def _make_guest(self, kind: str, key: str) -> Any:
        from hearts_learn.coach.guessing import guessed_match

        cursor, study, offers = self._cursor, self._cursor.study, self._offers()
        if kind == "table" and "play-on" in offers:
            match = guessed_match(cursor.line.deal, cursor.step, names=study.names)
            return self._screen("Table", match=match, seat=study.seat)
        if kind == "review" and "review" in offers:
            review = self._screen("Review", study)
            review.offers_analysis, review.may_be_anyones = False, self._is_brought
            return review
        if kind == "quick" and "quick" in offers:
            return self._screen("PositionEditor", study.rules)
        raise gone()

    def _status(self) -> str | None:
        if trouble := self._unsaved or (self._learner.problem if self._saved else None):
            return trouble.say(self.lang)
        if self._hidden or (is_blank(self._cursor.study) and not self._saved):
            return None
        return self._say("analysis-saved" if self._saved else "analysis-not-kept")

    def _draw(self) -> AnalysisPicture:
        cursor, narrator, commentary, lang = self._cursor, self._narrator, self._commentary, self.lang
        study, view = cursor.study, cursor.here.view()
        board = board_picture(cursor, narrator, commentary.marks, self._hidden is not None)
        listed, count = self._listed(None if self._lists_all else _LISTED_AT_FIRST)
        self.set_trait("study", study)
        self.set_trait("view", view)
        return {
            "words": labels("analysis", _LABELS, lang) | labels("panels", "copy copied", lang) | sharing.limits(lang),
            "is_posed": self._hidden is not None,
            "setup": setting_up.setup_picture(study, narrator),
            "board": board | {"prompt": commentary.verdict or board["prompt"]},
            "can_undo": self._can_undo,
            "pressed": self._pressed,
            "record": record_picture(cursor, narrator, commentary.grades),
            "slips": dict(self._slips),
            "catch_ups": self._catch_ups,
            "is_coach_on": self._is_coach_on,
            "coach": commentary.picture(),
            "compared": None if self._hidden else commentary.comparison(),
            "summary": summary_picture(view, 1, narrator) if view.scores else None,
            "offers": self._offers(),
            "status": self._status(),
            "can_keep": not (self._saved or self._hidden or is_blank(study)),
            "share": sharing.share_picture(cursor, self._sharing, lang),
            "studies": listed,
            "has_more": count > len(listed),
            "most_bytes": MOST_BYTES,
            "thinking": bool(commentary.wanted),
        }

    def static_html(self) -> str:
        view = self._cursor.here.view()
        return (view.hand and to_html(view, self.lang, self._cursor.study.names)) or super().static_html()

    def __repr__(self) -> str:
        return f"Analysis({self._cursor.study!r}, step={self._cursor.step})"


def _given_study(source: object, seat: object, rules: Rules | str | None, deal: object) -> Study | None:
    if source is None:
        if rules is None and seat is None:
            return None
        return Study.new(SeatDeal.new("classic" if rules is None else rules, 0 if seat is None else seat))  # type: ignore[arg-type]
    if rules is not None:
        raise RulesError(Message("analysis-source-or-rules"))
    read = read_source(source)
    if getattr(read, "guess", None):
        raise RulesError(Message("line-not-played"))
    return study_of(read, None if seat is None else read_seat(read.rules, seat), _as_number(deal))


def _as_number(given: Any) -> Any:
    """Anything else is passed on, to be refused by its name."""
    number = whole_number(given)
    return given if number is None else number

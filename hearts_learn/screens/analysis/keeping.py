"""The study on the board, saved at each change in the learner's list."""

from datetime import datetime

from babel.dates import format_time

from hearts_learn.cards import SUIT_SYMBOLS, SUITS, Cards
from hearts_learn.errors import HeartsError
from hearts_learn.records import dumps, loads
from hearts_learn.rules import View
from hearts_learn.screens.analysis.cursor import Cursor
from hearts_learn.screens.bookmarks import KeepsProgress
from hearts_learn.screens.guests import gone
from hearts_learn.screens.parts.past_matches import day_name
from hearts_learn.screens.pictures.analysis import ListedPicture
from hearts_learn.screens.screen import Checked
from hearts_learn.store import SavedStudy, Studies
from hearts_learn.store.rows import LONGEST_STUDY
from hearts_learn.store.standing import SECONDS_IN_A_DAY
from hearts_learn.study import Study
from hearts_learn.text import Message
from hearts_learn.text.values import in_own_digits

_MOST_UNDONE = 200


class Keeping(KeepsProgress):
    """A study that was given, or came in a link, joins the list at its first change."""

    study = Checked[Study](read_only=True)
    view = Checked[View](read_only=True)

    _cursor: Cursor
    _history: list[Cursor]
    _saved: SavedStudy | None = None
    _unsaved: Message | None = None  # why the last change could not be saved
    _is_brought = False  # with its cards, and not entered here
    _catch_ups = 0

    @property
    def _studies(self) -> Studies:
        return Studies(self._learner)

    def _load(self, cursor: Cursor, saved: SavedStudy | None = None) -> None:
        self._cursor, self._history, self._saved, self._unsaved = cursor, [], saved, None
        self._is_brought = saved.is_brought if saved else bool(cursor.study.deal.entries)

    def _load_saved(self, study_id: str) -> None:
        if not (saved := self._studies.get(study_id)):
            raise gone()
        if saved != self._saved:
            self._load(Cursor.at(read_study(saved.text)), saved)

    def _change(self, cursor: Cursor, *, is_undoable: bool = True) -> None:
        if cursor.study is not self._cursor.study and (self._saved or not is_blank(cursor.study)):
            self._save(cursor.study)
        if is_undoable:
            self._history = [*self._history, self._cursor][-_MOST_UNDONE:]
        self._cursor = cursor

    def _save(self, study: Study) -> None:
        if len(text := dumps(study)) > LONGEST_STUDY:
            raise HeartsError(Message("progress-study-size", count=len(text), most=LONGEST_STUDY))
        try:
            title = study.title or hand_in_short(study)
            saved = self._studies.save(title, text, self._saved, is_brought=self._is_brought)
        except HeartsError as error:
            self._unsaved = error.message
            self._tell_once(error.message)
            return
        if saved is None:
            self._catch_up()
            raise HeartsError(Message("ui-caught-up"))
        is_first, self._saved, self._unsaved = self._saved is None, saved, None
        if is_first:  # it is still the same board, so this is no step for Back
            with self._address.following():
                self._note_place()
        self._tell_of_trouble()

    def _catch_up(self) -> bool:
        stored = self._saved and self._studies.get(self._saved.id)
        if not stored or stored == self._saved:
            return False
        study, before = read_study(stored.text), self._cursor
        number = next((at for at, line in enumerate(study.lines) if line.path == before.line.path), 0)
        cursor = Cursor.at(study, number)
        self._load(cursor.to(before.step) if before.entry else cursor, stored)
        self._catch_ups += 1
        return True

    def _listed(self, most: int | None) -> tuple[list[ListedPicture], int]:
        """The latest, and how many there are."""
        listed, open_id = self._studies.listed(), self._saved and self._saved.id
        return [
            {
                "id": each.id,
                "title": each.title or self._say("analysis-untitled"),
                "when": self._say("analysis-when", day=day_name(each.at, self.lang), time=_time(each.at, self.lang)),
                "is_open": each.id == open_id,
            }
            for each in listed[:most]
        ], len(listed)


def read_study(record: str | bytes) -> Study:
    study = loads(record)
    if not isinstance(study, Study) or len(study.deals) > 1:
        raise HeartsError(Message("analysis-not-a-study"))
    return study


def is_blank(study: Study) -> bool:
    """Whether an address can say all that there is to it."""
    line = study.lines[0]
    has_words = study.title or any(study.names) or line.notes
    return not (line.branch.moves[1:] or has_words or any(study.totals) or study.seat or study.deal.earlier)


def hand_in_short(study: Study) -> str:
    """What stands in for a title: "♠AQ4 ♥K92 ♦873 ♣9742"."""
    hand = next((entry.cards for entry in study.deal.entries if entry.kind == "hand"), Cards())
    ranks = {suit: "".join(card[0] for card in hand.of_suit(suit)[::-1]) for suit in reversed(SUITS)}
    return " ".join(SUIT_SYMBOLS[suit] + held.replace("T", "10 ").strip() for suit, held in ranks.items() if held)


def _time(seconds: float, lang: str) -> str:
    return in_own_digits(
        format_time(datetime.fromtimestamp(max(seconds, SECONDS_IN_A_DAY)), "HH:mm", locale=lang), lang
    )

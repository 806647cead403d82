"""Which match and seat a review is of: given, saved or uploaded."""

import hashlib
from typing import Any

import traitlets

from hearts_learn.errors import RulesError
from hearts_learn.practice.costs.history import History
from hearts_learn.records import dumps, loads
from hearts_learn.records.source import MOST_BYTES
from hearts_learn.rules import Match, read_seat
from hearts_learn.screens.bookmarks import KeepsProgress
from hearts_learn.screens.context import Context
from hearts_learn.screens.guests import gone
from hearts_learn.screens.messages import Piece, handles
from hearts_learn.screens.parts.sources import read_source
from hearts_learn.screens.parts.uploads import Upload
from hearts_learn.screens.screen import Checked
from hearts_learn.study import Study
from hearts_learn.text import Message, quoted, whole_number

MOST_DEALS = 50


class Bringing(KeepsProgress):
    match = Checked[Match | Study | None](None)
    seat = Checked[int](0)

    def __init__(self, asks_for_one: bool, deal: int | None, lang: str | None, context: Context | None) -> None:
        super().__init__(lang, context)
        self._only_deal = whole_number(deal)
        if deal is not None and (self._only_deal or 0) < 1:
            raise RulesError(Message("rules-bad-deal", given=quoted(deal)))
        self._asks_for_one = asks_for_one
        self._match_id: str | None = None
        self._upload = Upload(MOST_BYTES, Message("records-too-large"))
        self._own_seat: int | None = None  # a record that was brought in may be anyone's

    def _show_saved(self, match_id: str | None) -> None:
        """One of the learner's matches or deals, or a record that they have brought in."""
        saved = History(self._learner).record_of(match_id)
        record = saved[0] if saved else match_id and self._learner.bookmark(f"record:{match_id}").get("record")
        if match_id and not isinstance(record, str):
            raise gone()
        self.match = loads(record) if record else None
        self._own_seat = saved[1] if saved else self._only_seat
        self.seat = self._own_seat or 0
        self._match_id = match_id

    @traitlets.validate("match")
    def _read_match(self, proposal: Any) -> Match | Study | None:
        match = None if proposal.value is None else read_source(proposal.value)
        if not isinstance(match, Match | Study | None):
            raise RulesError(Message("review-not-a-match", given=quoted(match)))
        if match and match.guess:
            raise RulesError(Message("line-not-played"))
        if match and match.deals[0].board.unknown_rounds:
            raise RulesError(Message("study-no-review"))
        if match and (self._only_deal or 0) > len(match.deals):
            raise RulesError(Message("review-no-such-deal", number=self._only_deal, last=len(match.deals)))
        if match and not self._only_deal and len(match.deals) > MOST_DEALS:
            raise RulesError(Message("review-too-long", count=len(match.deals), most=MOST_DEALS))
        return match

    @traitlets.validate("seat")
    def _read_seat(self, proposal: Any) -> int:
        if isinstance(self.match, Study):
            self.match.deal.check_seat(proposal.value)
        seat = (self._only_seat or 0) if proposal.value is None else proposal.value
        return read_seat(self.match.rules, seat) if self.match else 0

    @property
    def _only_seat(self) -> int | None:
        """That from which a study was written down."""
        return self.match.seat if isinstance(self.match, Study) else None

    @handles(repeatable=True)
    def _on_seat(self, seat: str) -> None:
        self.seat = seat

    @handles()
    def _on_upload(self, piece: Piece, at: int, size: int) -> None:
        if (data := self._upload.add(piece, at, size)) is None:
            return
        if not data.strip():
            raise RulesError(Message("review-empty"))
        self.match = match = loads(data)
        self._own_seat, record = self._only_seat, dumps(match)
        name = hashlib.sha256(record.encode()).hexdigest()[:12]
        self._match_id = name if self._learner.set_bookmark(f"record:{name}", {"record": record}) else None

    @handles()
    def _on_past(self, id: str) -> None:
        self._show_saved(id)

    @handles()
    def _on_other(self) -> None:
        self._show_saved(None)

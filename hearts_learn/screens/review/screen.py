"""Review: a seat's decisions graded, from a match or from a record that the learner brings."""

import hashlib
import time
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

import traitlets

from hearts_learn.errors import RulesError
from hearts_learn.practice.puzzles.puzzle import Puzzle, puzzle_at
from hearts_learn.records import dumps, loads
from hearts_learn.records.source import MOST_BYTES
from hearts_learn.rules import Action, Match, View, read_seat
from hearts_learn.rules.words import title
from hearts_learn.screens.address import Pairs
from hearts_learn.screens.bookmarks import KeepsProgress
from hearts_learn.screens.context import Context
from hearts_learn.screens.guests import OpensGuests, gone, number_in
from hearts_learn.screens.messages import Piece, handles, malformed
from hearts_learn.screens.parts.fields import choice, labels
from hearts_learn.screens.parts.lines import line_for
from hearts_learn.screens.parts.narrator import Narrator
from hearts_learn.screens.parts.past_matches import match_rows
from hearts_learn.screens.parts.sources import Source, read_source
from hearts_learn.screens.parts.uploads import Upload
from hearts_learn.screens.pictures.learning import RecordRequestPicture, ReviewPicture
from hearts_learn.screens.screen import Checked
from hearts_learn.store import Mistake
from hearts_learn.text import Message, quoted, whole_number

if TYPE_CHECKING:
    from hearts_learn.coach.reviews import Decision, MatchReview

_LABELS = (
    "label grading seat graph graph-help costliest clean retry replay answer other upload paste read bring past open"
    " joined join line line-best"
)
MOST_DEALS = 50
_SECONDS_AT_A_TIME = 0.4


class Review(OpensGuests, KeepsProgress):
    """Given nothing, it asks for a record. `match` and `seat` can be observed and assigned to.

    `deal`, counted from 1, keeps it to one deal of the match.

    The grading goes on in slices while the widget is on show, so the page stays alive.
    """

    module = "practice/review.js"
    _area = "review"

    match = Checked[Match | None](None)
    seat = Checked[int](0)
    _asked: list[tuple[int, View, Action]]
    _chosen: int | None

    def __init__(
        self,
        match: Source | None = None,
        seat: int = 0,
        *,
        deal: int | None = None,
        lang: str | None = None,
        context: Context | None = None,
    ) -> None:
        super().__init__(lang, context)
        self._only_deal = whole_number(deal)
        if deal is not None and (self._only_deal or 0) < 1:
            raise RulesError(Message("rules-bad-deal", given=quoted(deal)))
        self._asks_for_one = match is None
        self._match_id: str | None = None
        self._upload = Upload(MOST_BYTES, Message("records-too-large"))
        self._own_seat: int | None = None  # a record that was brought in may be anyone's
        self.match, self.seat = match, seat
        self._own_seat = self.seat
        if match is None:  # so no observer has run
            self._begin()
        self.start_at(self._context.address.claim("" if match is None else None))

    def _place(self) -> Mapping[str, object]:
        return {"match": self._match_id, "seat": self.seat, "at": self._chosen} if self.match else {}

    def _go_to(self, place: Pairs) -> None:
        said = dict(place)
        if self._asks_for_one and said.get("match") != self._match_id:
            self._show_saved(said.get("match"))
        self.seat = said.get("seat", self.seat)
        self._chosen = number_in(said["at"], range(len(self._asked))) if "at" in said else None

    def _show_saved(self, match_id: str | None) -> None:
        """One of the learner's matches, or a record that they have brought in."""
        past = next((each for each in self._learner.matches() if each.id == match_id), None)
        record = past.record if past else match_id and self._learner.bookmark(f"record:{match_id}").get("record")
        if match_id and not isinstance(record, str):
            raise gone()
        self.match = loads(record) if record else None
        self.seat, self._own_seat = past.seat if past else 0, past.seat if past else None
        self._match_id = match_id

    @traitlets.validate("match")
    def _read_match(self, proposal: Any) -> Match | None:
        match = None if proposal.value is None else read_source(proposal.value)
        if not isinstance(match, Match | None):
            raise RulesError(Message("review-not-a-match", given=quoted(match)))
        if match and match.guess:
            raise RulesError(Message("line-not-played"))
        if match and (self._only_deal or 0) > len(match.deals):
            raise RulesError(Message("review-no-such-deal", number=self._only_deal, last=len(match.deals)))
        if match and not self._only_deal and len(match.deals) > MOST_DEALS:
            raise RulesError(Message("review-too-long", count=len(match.deals), most=MOST_DEALS))
        return match

    @traitlets.validate("seat")
    def _read_seat(self, proposal: Any) -> int:
        return read_seat(self.match.rules, proposal.value) if self.match else 0

    @traitlets.observe("match", "seat")
    def _begin(self, change: object = None) -> None:
        self._graded: dict[int, Decision] = {}
        self._review: MatchReview | None = None
        self._chosen, self._asked = None, []
        self._has_joined = False
        if self.match:
            from hearts_learn.coach.reviews import decisions_of

            self.seat = min(self.seat, self.match.rules.players - 1)
            self._asked = [each for each in decisions_of(self.match, self.seat) if self._only_deal in (None, each[0])]
        self._redraw()

    @handles(repeatable=True)
    def _on_think(self) -> None:
        from hearts_learn.coach.reviews import review_of

        end = time.monotonic() + _SECONDS_AT_A_TIME
        while len(self._graded) < len(self._asked) and time.monotonic() < end:
            at = next(at for at in range(len(self._asked)) if at not in self._graded)
            self._decision(at).option  # noqa: B018 - a pass that is off the shortlist takes a search of its own
        if self.match and self._review is None and len(self._graded) == len(self._asked):
            self._review = review_of(self.match, self.seat, map(self._decision, range(len(self._asked))))
            if self.seat == self._own_seat:
                self._join_practice()

    def _mistakes(self) -> list["Decision"]:
        slips = self._review.slips if self._review is not None else ()
        return [each for each in slips if each.option.is_mistake and each.view.phase != "call"]

    def _join_practice(self) -> None:
        puzzles = map(self._puzzle, self._mistakes())
        if rows := [Mistake(each.id, time.time(), each.record, each.concepts[0], each.variant) for each in puzzles]:
            self._learner.note_mistakes(rows)
            self._has_joined = True
            self._tell_of_trouble()

    def _puzzle(self, decision: "Decision") -> Puzzle:
        assert self.match
        states = self.match.deals[decision.deal - 1].states()
        state = next(each for each in states if each.to_act == self.seat and each.view(self.seat) == decision.view)
        return puzzle_at(self.match, state, (decision.concept,))

    def _decision(self, at: int) -> "Decision":
        from hearts_learn.coach.advice import advise
        from hearts_learn.coach.reviews import Decision

        if at not in range(len(self._asked)):
            raise malformed()
        if at not in self._graded:
            number, view, action = self._asked[at]
            self._graded[at] = Decision(number, view, action, advise(view))
        return self._graded[at]

    @handles(repeatable=True)
    def _on_choose(self, at: int) -> None:
        self._decision(at)
        self._chosen = None if at == self._chosen else at

    @handles()
    def _on_retry(self, at: int) -> None:
        self._open("retry", at)

    @handles()
    def _on_replay(self, at: int) -> None:
        self._open("replay", at)

    @handles()
    def _on_line(self, at: int, best: bool) -> None:
        self._open("bestline" if best else "line", at)

    def _make_guest(self, kind: str, key: str) -> Any:
        decision = self._decision(number_in(key, range(len(self._asked))))
        assert self.match
        if kind in ("line", "bestline"):
            narrator = Narrator.of(self.match.rules, self.lang, self.match.names, self._own_seat)
            return self._screen("Replay", line_for(decision.advice, decision.action, kind == "bestline", narrator))
        puzzle = self._puzzle(decision)
        if kind == "retry" and puzzle.is_playable:
            return self._screen("Retry", puzzle, self.match.names, self._own_seat)
        if kind != "replay":
            raise gone()
        before = sum(len(deal.steps) + 1 for deal in self.match.deals[: decision.deal - 1])
        replay = self._screen("Replay", self.match, self._own_seat, step=before + len(puzzle.match.deal.steps))
        replay.seat = self.seat
        return replay

    @handles()
    def _on_join(self) -> None:
        self._join_practice()

    @handles(repeatable=True)
    def _on_seat(self, seat: str) -> None:
        self.seat = seat

    @handles()
    def _on_upload(self, piece: Piece, at: int, size: int) -> None:
        if (data := self._upload.add(piece, at, size)) is None:
            return
        if not data.strip():
            raise RulesError(Message("review-empty"))
        self.match, self._own_seat = loads(data), None
        record = dumps(self.match)
        name = hashlib.sha256(record.encode()).hexdigest()[:12]
        self._match_id = name if self._learner.set_bookmark(f"record:{name}", {"record": record}) else None

    @handles()
    def _on_past(self, id: str) -> None:
        self._show_saved(id)

    @handles()
    def _on_other(self) -> None:
        self._show_saved(None)

    def _draw(self) -> ReviewPicture | RecordRequestPicture:
        lang = self.lang
        words = labels("review", _LABELS, lang) | {"earlier": self._say("practice-earlier")}
        if self.match is None:
            return {"asks": True, "most_bytes": MOST_BYTES, "past": match_rows(self._learner, lang), "words": words}
        from hearts_learn.screens.review.picture import review_picture

        narrator = Narrator.of(self.match.rules, lang, self.match.names, self._own_seat)
        return {
            "title": title(self.match.rules).say(lang),
            "seat": str(self.seat),
            "seats": [choice(seat, name) for seat, name in enumerate(narrator.names[: self.match.rules.players])],
            "thinking": self._review is None,
            "done": len(self._graded),
            "count": len(self._asked),
            "review": None if self._review is None else review_picture(self._review, self._chosen, narrator),
            "joining": ("joined" if self._has_joined else "join") if bool(self._mistakes()) else None,
            "has_other": self._asks_for_one,
            "words": words,
        }

    def __repr__(self) -> str:
        return f"Review(seat={self.seat})"

"""Review: a seat's decisions graded, from a match or from a record that the learner brings."""

import time
from typing import TYPE_CHECKING, Any

import traitlets

from hearts_learn.errors import RulesError
from hearts_learn.practice.puzzles.puzzle import Puzzle, puzzle_at
from hearts_learn.records import loads
from hearts_learn.records.source import MOST_BYTES
from hearts_learn.rules import Match, read_seat
from hearts_learn.rules.words import title
from hearts_learn.screens.bookmarks import KeepsProgress
from hearts_learn.screens.context import Context
from hearts_learn.screens.guests import OpensGuests
from hearts_learn.screens.messages import Piece, handles, malformed
from hearts_learn.screens.parts.fields import choice, labels
from hearts_learn.screens.parts.narrator import Narrator
from hearts_learn.screens.parts.past_matches import match_rows, past_match
from hearts_learn.screens.parts.scene import block_html
from hearts_learn.screens.parts.sources import Source, read_source
from hearts_learn.screens.parts.uploads import Upload
from hearts_learn.screens.screen import Checked, Picture
from hearts_learn.store import Mistake
from hearts_learn.text import Message, quoted, whole_number

if TYPE_CHECKING:
    from hearts_learn.coach.reviews import Decision, MatchReview

_LABELS = (
    "label grading seat graph graph-help costliest clean retry replay answer other upload paste read bring past open"
    " joined join"
)
MOST_DEALS = 50
_SECONDS_AT_A_TIME = 0.4


class Review(OpensGuests, KeepsProgress):
    """Given nothing, it asks for a record. `match` and `seat` can be observed and assigned to.

    `deal`, counted from 1, keeps it to one deal of the match.

    The grading goes on in slices while the widget is on show, so the page stays alive.
    """

    module = "practice/review.js"

    match = Checked(None)
    seat = Checked(0)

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
        self._asks_for_one = match is None
        self._upload = Upload(MOST_BYTES, Message("records-too-large"))
        self._own_seat: int | None = None  # a record that was brought in may be anyone's
        self.match, self.seat = match, seat
        self._own_seat = self.seat
        self._begin()

    @traitlets.validate("match")
    def _read_match(self, proposal: Any) -> Match | None:
        match = None if proposal.value is None else read_source(proposal.value)
        if not isinstance(match, Match | None):
            raise RulesError(Message("review-not-a-match", given=quoted(match)))
        if match and not self._only_deal and len(match.deals) > MOST_DEALS:
            raise RulesError(Message("review-too-long", count=len(match.deals), most=MOST_DEALS))
        return match

    @traitlets.validate("seat")
    def _read_seat(self, proposal: Any) -> int:
        return read_seat(self.match.rules, proposal.value) if self.match else 0

    @traitlets.observe("match", "seat")
    def _begin(self, change: object = None) -> None:
        self._graded: list[Decision] = []
        self._review: MatchReview | None = None
        self._chosen: int | None = None
        self._asked = []
        self._has_joined = False
        if self.match:
            from hearts_learn.coach.reviews import decisions_of

            self.seat = min(self.seat, self.match.rules.players - 1)
            self._asked = [each for each in decisions_of(self.match, self.seat) if self._only_deal in (None, each[0])]
        self._redraw()

    @handles(repeatable=True)
    def _on_think(self) -> None:
        from hearts_learn.coach.advice import advise
        from hearts_learn.coach.reviews import Decision, review_of

        end = time.monotonic() + _SECONDS_AT_A_TIME
        while len(self._graded) < len(self._asked) and time.monotonic() < end:
            number, view, action = self._asked[len(self._graded)]
            decision = Decision(number, view, action, advise(view))
            decision.option  # noqa: B018 - a pass that is off the shortlist takes a search of its own
            self._graded.append(decision)
        if self.match and self._review is None and len(self._graded) == len(self._asked):
            self._review = review_of(self.match, self.seat, self._graded)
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
        states = self.match.deals[decision.deal - 1].states()
        state = next(each for each in states if each.to_act == self.seat and each.view(self.seat) == decision.view)
        return puzzle_at(self.match, state, (decision.concept,))

    def _decision(self, at: int) -> "Decision":
        if self._review is None or at not in range(len(self._graded)):
            raise malformed()
        return self._graded[at]

    @handles(repeatable=True)
    def _on_choose(self, at: int) -> None:
        self._decision(at)
        self._chosen = None if at == self._chosen else at

    @handles()
    def _on_retry(self, at: int) -> None:
        if not (puzzle := self._puzzle(self._decision(at))).is_playable:
            raise malformed()
        self._open("Retry", puzzle, self.match.names, self._own_seat)

    @handles()
    def _on_replay(self, at: int) -> None:
        decision = self._decision(at)
        before = sum(len(deal.steps) + 1 for deal in self.match.deals[: decision.deal - 1])
        step = before + len(self._puzzle(decision).match.deal.steps)
        self._open("Replay", self.match, self._own_seat, step=step)
        self.guest.seat = self.seat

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
        self.match = loads(data)
        self._own_seat = None

    @handles()
    def _on_past(self, id: str) -> None:
        past = past_match(self._learner, id)
        self.match = loads(past.record)
        self.seat = self._own_seat = past.seat

    @handles()
    def _on_other(self) -> None:
        self.match = None

    def _draw(self) -> Picture:
        if self.guest:
            return self._guest_picture(self._say("review-back"))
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
            "joining": bool(self._mistakes()) and ("joined" if self._has_joined else "join"),
            "has_other": self._asks_for_one,
            "words": words,
        }

    def static_html(self) -> str:
        return block_html(self.lang, self._say("review-label"), [], Message("panels-run-it"))

    def __repr__(self) -> str:
        return f"Review(seat={self.seat})"

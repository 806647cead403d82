"""The Replay: its state, its picture, and what each message from the browser does to it."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

import traitlets

from hearts_learn.draw import to_html
from hearts_learn.draw.markup import page
from hearts_learn.draw.static import line_label
from hearts_learn.errors import RulesError
from hearts_learn.rules import Deal, Match, View, read_seat
from hearts_learn.rules.match import read_names
from hearts_learn.rules.option_values import read_switch
from hearts_learn.rules.setup import Guess
from hearts_learn.rules.words import title
from hearts_learn.screens.address import Pairs
from hearts_learn.screens.context import Context
from hearts_learn.screens.guests import OpensGuests, gone
from hearts_learn.screens.messages import handles, malformed
from hearts_learn.screens.parts.felt import felt_picture
from hearts_learn.screens.parts.fields import choice, labels
from hearts_learn.screens.parts.narrator import Narrator
from hearts_learn.screens.parts.scores import summary_picture
from hearts_learn.screens.parts.sources import Source, read_match, read_source
from hearts_learn.screens.parts.thinking import Thinker
from hearts_learn.screens.pictures.playing import ReplayPicture, ToolsPicture
from hearts_learn.screens.replay.captions import caption
from hearts_learn.screens.replay.grading import Grading
from hearts_learn.screens.replay.hands import hand_rows
from hearts_learn.screens.replay.possibility import line_caption, line_picture
from hearts_learn.screens.replay.timeline import Moment, Timeline
from hearts_learn.screens.screen import Checked
from hearts_learn.study import Study
from hearts_learn.text import Message, quoted, whole_number

_LABELS = (
    "label controls slider play pause again show deal grades keys"
    " card-back card-on trick-back trick-on deal-back deal-on"
)
_EVERY_HAND = "all"


class Replay(OpensGuests):
    """Step through a match, a study, a deal, a record (its text or its path), or the tricks that a view knows of.

    With a `seat`, it shows only what that seat saw; without one, every hand is open. `tricks=2` or `tricks=(3, 5)`
    makes a small replay of those tricks, and `hands=False` leaves only the felt. `step`, `seat`, `grades` and
    `match` can be observed and assigned to; `view` is what the seat knew at this step. A line from
    `advice.line` opens at its decision, labelled as one possibility.

    >>> replay = hl.Replay(hl.position("classic", "AS QS 4H 9D", trick="2S KS 5S"))
    >>> replay.step = 2
    >>> print(replay.view.trick.cards)
    2S KS
    """

    module = "replay/replay.js"
    _area = "replay"

    match = Checked[Match | None]()
    step = Checked[int](0)
    seat = Checked[int | None](None)
    grades = Checked[bool](False)
    view = Checked[View](read_only=True)

    def __init__(
        self,
        source: Source,
        seat: int | None = None,
        *,
        step: int | None = None,
        tricks: int | tuple[int, int] | None = None,
        hands: bool = True,
        grades: bool = False,
        names: Iterable[str] | None = None,
        lang: str | None = None,
        context: Context | None = None,
    ) -> None:
        super().__init__(lang, context)
        read = read_source(source)
        self._timeline = Timeline(read, tricks)
        self._names = read_names(read.rules, names)
        self._shows_hands = read_switch("hands", hands)
        self._thinker = Thinker(self._context)
        self._is_ready = False
        self.match = read if isinstance(read, Match) else None
        self.seat = read.seat if seat is None and isinstance(read, View | Study) else seat
        self._you = self._guess.seat if self._guess and seat is None else self.seat
        self._bottom: int = self._you or 0
        self.step, self.grades = self._first_step if step is None else step, grades
        self._is_ready = True
        self._refresh()

    @traitlets.validate("match")
    def _read_match(self, proposal: Any) -> Match | None:
        if not self._is_ready:
            return proposal.value  # type: ignore[no-any-return]
        return read_match(read_source(proposal.value), may_be_guessed=True)

    @traitlets.validate("step")
    def _read_step(self, proposal: Any) -> int:
        step, count = whole_number(proposal.value), len(self._timeline)
        if step is None or not -count <= step < count:
            raise RulesError(Message("replay-bad-step", given=quoted(proposal.value), last=count - 1))
        return step % count

    @traitlets.validate("seat")
    def _read_seat(self, proposal: Any) -> int | None:
        source = self._timeline.source
        seat = None if proposal.value is None else read_seat(source.rules, proposal.value)
        if isinstance(source, View | Study) and seat != source.seat:
            raise RulesError(Message("replay-one-seat", seat=source.seat))
        return seat

    @traitlets.validate("grades")
    def _read_grades(self, proposal: Any) -> bool:
        return read_switch("grades", proposal.value)

    @traitlets.observe("match")
    def _match_changed(self, change: Any) -> None:
        if not (self._is_ready and self.match):
            return
        players = self.match.rules.players
        self._timeline = Timeline(self.match)
        self._names = self._names if len(self._names) == players else ()
        self._bottom = self._bottom if self._bottom < players else 0
        if self._guess:
            self._you = self._bottom = self._guess.seat
        with self.hold_trait_notifications():
            self.step = self._first_step if self._guess else min(self.step, len(self._timeline) - 1)
            self.seat = None if self.seat is None else self._bottom
        self._refresh()

    @traitlets.observe("step", "seat", "grades")
    def _refresh(self, change: Any = None) -> None:
        if self._is_ready:
            self._bottom = self._bottom if self.seat is None else self.seat
            self._redraw()
            self.set_trait("view", self._moment.view(self._bottom))

    @handles(repeatable=True)
    def _on_go(self, step: int) -> None:
        self.step = step

    @handles(repeatable=True)
    def _on_move(self, unit: str, way: int) -> None:
        if unit not in ("card", "trick", "deal") or way not in (1, -1):
            raise malformed()
        self.step = self._timeline.moved(self.step, unit, way)

    @handles(repeatable=True)
    def _on_advance(self, step: int) -> None:
        """Autoplay. Of two views of this replay that both ask, only the first moves it."""
        if step == self.step:
            self._on_move("card", 1)

    @handles(repeatable=True)
    def _on_look(self, seat: str) -> None:
        if self._timeline.is_excerpt:
            raise malformed()
        self.seat = seat or None

    @handles(repeatable=True)
    def _on_grades(self, on: bool) -> None:
        self.grades = on

    @handles(repeatable=True)
    def _on_think(self) -> None:
        if self.grades:
            self._thinker.work_on(self._grading.wanted)

    @handles()
    def _on_play(self) -> None:
        self._open("table")

    def _make_guest(self, kind: str, key: str) -> Any:
        if kind != "table" or not self._can_play_on:
            raise gone()
        match = self._timeline.match_at(self.step)
        names = self._narrator.names[: match.rules.players]
        return self._screen("Table", match=replace(match, names=names), seat=self._bottom)

    def _place(self) -> Mapping[str, object]:
        return {"step": self.step, "seat": _EVERY_HAND if self.seat is None else self.seat}

    def _go_to(self, place: Pairs) -> None:
        said = dict(place)
        self.step, seat = said.get("step", self.step), said.get("seat", self.seat)
        self.seat = None if seat == _EVERY_HAND else seat

    @property
    def _moment(self) -> Moment:
        return self._timeline[self.step]

    @property
    def _guess(self) -> Guess | None:
        return self.match.guess if self.match else None

    @property
    def _first_step(self) -> int:
        return self._guess.step if self._guess and not self._timeline.is_excerpt else 0

    @property
    def _can_play_on(self) -> bool:
        is_whole = self.match is not None and not (self._timeline.is_excerpt or self._guess)
        return is_whole and not self._timeline.match_at(self.step).winners

    @property
    def _narrator(self) -> Narrator:
        source = self._timeline.source
        given = self._names or (() if isinstance(source, View) else source.names)
        return Narrator.of(self._timeline.source.rules, self.lang, given, self._you)

    @property
    def _grading(self) -> Grading:
        deal = self._timeline.deal_at(self.step)
        return Grading(self._timeline.moments(deal), self.step - self._timeline.starts[deal], self.seat, self._thinker)

    def _draw(self) -> ReplayPicture:
        timeline, moment, narrator = self._timeline, self._moment, self._narrator
        deal, view = timeline.deal_at(self.step), moment.view(self._bottom)
        grading = self._grading if self.grades else None
        told = caption(moment, self._bottom, narrator, is_open=self.seat is None)
        notes = [self._say("replay-note", text=note) for note in moment.notes]
        hands = hand_rows(moment, self._bottom, narrator, self._guess, is_open=self.seat is None)
        return {
            "words": labels("replay", _LABELS, self.lang),
            "step": self.step,
            "last": len(timeline) - 1,
            "range": [timeline.starts[deal], timeline.starts[deal + 1] - 1],
            "pauses": moment.is_landmark,
            "by_trick": sum(each.ends_trick for each in timeline.moments(deal)) > 1,
            "place": self._phase_name(moment),
            "felt": felt_picture(view, narrator, finished=moment.ends_trick),
            "caption": [*told, *notes, *line_caption(self.match, moment.state, self.lang)],
            "hands": list(hands) if self._shows_hands else [],
            "line": line_picture(self.match, narrator) if self.match else None,
            "tools": None if timeline.is_excerpt else self._tools(deal, narrator),
            "summary": summary_picture(view, deal + 1, narrator) if view.scores and not timeline.is_excerpt else None,
            "coach": grading.picture(narrator) if grading else None,
            "thinking": bool(grading and grading.wanted),
        }

    def _phase_name(self, moment: Moment) -> str:
        phase = moment.last.phase if moment.last else moment.state.phase
        return self._say(f"replay-phase-{phase}", number=moment.trick_number)

    def _tools(self, deal: int, narrator: Narrator) -> ToolsPicture:
        timeline, players = self._timeline, self._timeline.source.rules.players

        def about(seat: int, name: str) -> str:
            return self._say(f"replay-{name}", name=narrator.names[seat], you=seat == narrator.seat)

        is_study = isinstance(timeline.source, Study)
        as_seen = [choice(at, about(at, "as-seen")) for at in ([self._bottom] if is_study else range(players))]
        return {
            "title": title(timeline.source.rules).say(self.lang),
            "deal": str(timeline.starts[deal]),
            "deals": [
                choice(start, self._say("replay-deal-of", number=number, count=timeline.deal_count))
                for number, start in enumerate(timeline.starts[:-1], 1)
            ],
            "seat": "" if self.seat is None else str(self.seat),
            "seats": [*([] if is_study else [choice("", self._say("replay-open"))]), *as_seen],
            "play_on": about(self._bottom, "play-on"),
            "can_play_on": self._can_play_on,
        }

    def static_html(self) -> str:
        moment, shown = self._moment, list[object]()
        if self._timeline.is_excerpt:
            moments = self._timeline.moments(0)
            shown += [each.state.tricks[-1] for each in moments if each.ends_trick]
            shown += [trick for trick in [moments[-1].state.board.trick] if trick]
        if not shown:
            shown.append(moment.state if self.seat is None else moment.view(self.seat))
        is_unlabelled = self._guess and not isinstance(shown[0], Deal)  # a deal carries its own label
        label = page(self.lang, line_label(self.lang)) if is_unlabelled else ""
        return label + "".join(to_html(each, self.lang, self._narrator.names) or "" for each in shown)

    def __repr__(self) -> str:
        return f"Replay(step={self.step}, seat={self.seat})"

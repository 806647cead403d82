"""Whatever can be replayed, as a row of moments: one before the first action, and one after each."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import accumulate

from hearts_learn.cards import Cards
from hearts_learn.errors import RulesError
from hearts_learn.rules import Deal, Match, Step, Trick, View
from hearts_learn.study import Study
from hearts_learn.study.lines import Line
from hearts_learn.text import Message, quoted, whole_number


@dataclass(frozen=True)
class Moment:
    state: Deal | View
    before: Deal | View | None = None
    last: Step | None = None
    notes: tuple[str, ...] = ()  # a study's

    def view(self, seat: int) -> View:
        return _view_of(self.state, seat)

    def view_before(self, seat: int) -> View:
        return _view_of(self.before or self.state, seat)

    @property
    def ends_trick(self) -> bool:
        return self.before is not None and len(self.state.tricks) > len(self.before.tricks)

    @property
    def is_landmark(self) -> bool:
        """Whether moving by tricks stops here."""
        if self.last is None or self.ends_trick or self.state.phase == "over":
            return True
        return self.state.phase == "play" and self.last.phase not in ("play", "discard")

    @property
    def trick_number(self) -> int:
        """Of the trick on the felt, counted from 1."""
        return self.state.board.unknown_rounds + len(self.state.tricks) + (not self.ends_trick)


class Timeline:
    """Steps are counted through the whole match. A deal's moments are worked out when first needed."""

    def __init__(self, source: Match | Study | View, tricks: object = None) -> None:
        self.source = source
        self._known: dict[int, list[Moment]] = {}
        if not isinstance(source, View) and tricks is None:
            lengths = [len(deal.steps) + 1 for deal in source.deals]
        else:
            moments = list(_of_position(source) if isinstance(source, View) else _of_game(source, -1))
            self._known[0] = moments if tricks is None else _excerpt(moments, tricks)
            lengths = [len(self._known[0])]
        self.is_excerpt = bool(self._known)
        self.deal_count = len(lengths)
        self.starts = [0, *accumulate(lengths)]

    def __len__(self) -> int:
        return self.starts[-1]

    def __getitem__(self, step: int) -> Moment:
        deal = self.deal_at(step)
        return self.moments(deal)[step - self.starts[deal]]

    def deal_at(self, step: int) -> int:
        return bisect_right(self.starts, step) - 1

    def moments(self, deal: int) -> list[Moment]:
        if deal not in self._known:
            assert not isinstance(self.source, View)
            self._known[deal] = list(_of_game(self.source, deal))
        return self._known[deal]

    def match_at(self, step: int) -> Match:
        state = self[step].state
        assert isinstance(self.source, Match) and isinstance(state, Deal)
        earlier = self.source.deals[: -1 if self.is_excerpt else self.deal_at(step)]
        return replace(self.source, deals=(*earlier, state))

    def moved(self, step: int, unit: str, way: int) -> int:
        """The step one "card", "trick" or "deal" on (`way` 1) or back (−1), stopping at either end."""
        last = len(self) - 1
        if unit == "deal":
            return min(self.starts[self.deal_at(step) + 1 if way > 0 else self.deal_at(max(step - 1, 0))], last)
        step = min(max(step + way, 0), last)
        while unit == "trick" and 0 < step < last and not self[step].is_landmark:
            step += way
        return step


def _view_of(state: Deal | View, seat: int) -> View:
    return state if isinstance(state, View) else state.view(seat)


def _of_game(game: Match | Study, deal: int) -> Iterator[Moment]:
    return _of_deal(game.deals[deal]) if isinstance(game, Match) else _of_line(game.chapters[deal].lines[0])


def _of_line(line: Line) -> Iterator[Moment]:
    """A fact, such as the cards received, comes with the decision before it."""
    before, told = None, -1
    for state, last in zip(line.deal.states(), (None, *line.deal.steps), strict=True):
        notes = tuple(note for step, note in line.notes.items() if told < step <= len(state.entries))
        yield Moment(state.view(), before, last, notes)
        before, told = state.view(), len(state.entries)


def _of_deal(deal: Deal) -> Iterator[Moment]:
    before = None
    for state in deal.states():
        yield Moment(state, before, state.steps[-1] if state.steps else None)
        before = state


def _of_position(view: View) -> Iterator[Moment]:
    """The plays that a view knows of, put back into the hands that it can see and played again."""
    tricks = (*view.tricks, view.trick)
    plays = [play for trick in tricks for play in trick.plays]
    if not plays:
        yield Moment(view)
        return
    board = replace(
        view.board, leader=plays[0].holder, trick=Trick(carried=tricks[0].carried), tricks=(), hearts_broken=False
    )
    if view.board.kitty_trick is not None:
        board = replace(board, kitty_taker=None, kitty_trick=None)
    boards = list(accumulate([play.card for play in plays], type(board).play, initial=board))
    # If these plays do not break hearts and hearts are broken, an earlier and unknown trick did it.
    was_broken = view.hearts_broken and not boards[-1].hearts_broken

    def state_at(at: int) -> View:
        board = replace(boards[at], hearts_broken=was_broken or boards[at].hearts_broken)
        has_kitty_gone = board.kitty_taker is not None

        def held(holder: int, now: Cards) -> Cards:
            cards = now + [play.card for play in plays[at:] if play.holder == holder]
            took_it_later = view.rules.kitty_exchange and not has_kitty_gone and holder == view.board.kitty_taker
            return ((cards + view.discards).without(view.kitty) if took_it_later else cards).sorted()

        hand, dummy = held(view.seat, view.hand), held(view.rules.players, view.dummy)
        earlier = replace(view, board=board, phase="play", to_act=plays[at].seat, hand=hand, dummy=dummy, scores=None)
        return earlier if has_kitty_gone else replace(earlier, kitty=Cards(), discards=Cards())

    states = [*map(state_at, range(len(plays))), view]
    yield Moment(states[0])
    for before, state, play in zip(states, states[1:], plays, strict=False):
        yield Moment(state, before, Step(play.seat, "play", play.card))


def _excerpt(moments: list[Moment], tricks: object) -> list[Moment]:
    """From just before the lead to one trick, to the end of that or a later one."""
    plays = [at for at, moment in enumerate(moments) if moment.last and moment.last.phase == "play"]
    if not plays:
        raise RulesError(Message("replay-no-tricks"))
    least, most = moments[plays[0]].trick_number, moments[plays[-1]].trick_number
    ends = [whole_number(end) for end in (tricks if isinstance(tricks, tuple | list) else (tricks, tricks))]
    first, last = ends if len(ends) == 2 else (None, None)
    if first is None or last is None or not least <= first <= last <= most:
        raise RulesError(Message("replay-bad-tricks", given=quoted(tricks), least=least, most=most))
    chosen = [at for at in plays if first <= moments[at].trick_number <= last]
    return [Moment(moments[chosen[0] - 1].state), *moments[chosen[0] : chosen[-1] + 1]]

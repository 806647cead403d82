"""A game from one seat, with a title, notes on its moves, and branches."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from hearts_learn.rules import Rules, View
from hearts_learn.rules.legality import refusal
from hearts_learn.rules.match import first_setup, next_setup, read_names
from hearts_learn.shown import Shown
from hearts_learn.study.entries import Entry, cannot
from hearts_learn.study.limits import check_size, read_text
from hearts_learn.study.lines import Line, Path, changed, lines_of
from hearts_learn.study.moves import Branch, Move, merged, replayed, tidied
from hearts_learn.study.seat_deal import SeatDeal
from hearts_learn.text import quoted


@dataclass(frozen=True)
class Chapter:
    """One deal of a study."""

    start: SeatDeal
    game: Branch

    @cached_property
    def lines(self) -> tuple[Line, ...]:
        return tuple(lines_of(self.start, self.game))


class Change(NamedTuple):
    """A study after a change, and the place in it that the change leads to."""

    study: "Study"
    line: int
    step: int
    dropped: tuple[Entry, ...] = ()  # entries whose turn no longer comes, such as a kitty that is now another's


@dataclass(frozen=True, repr=False)
class Study(Shown):
    """A game as one seat saw it. It is a value, like a match, and only its last deal can be changed.

    >>> study = hl.loads('seat = 0\\n[[deal]]\\npass = "hold"\\nhand = "♠AQ4 ♥K92 ♦873 ♣9742"\\nplays = "2C 5C"')
    >>> study.seat, study.deal.to_act, study.view().trick
    (0, 2, Trick('2C 5C', winner=None))
    """

    chapters: tuple[Chapter, ...]
    names: tuple[str, ...] = ()
    title: str = ""

    guess = None  # as for a match that was played

    def __post_init__(self) -> None:
        check_size(self.title, self.names, [chapter.game for chapter in self.chapters])

    @classmethod
    def new(cls, start: SeatDeal, entries: Iterable[Entry] = (), names: Iterable[str] | None = None) -> "Study":
        """Of this deal, whatever it has reached, and then these entries, which wait if they do not fit."""
        game, _ = tidied(start.at(0), Branch.of((*start.entries, *entries)))
        return cls((Chapter(start.at(0), game),), read_names(start.rules, names))

    @property
    def seat(self) -> int:
        """Whose cards are known."""
        return self.chapters[0].start.seat

    @property
    def rules(self) -> Rules:
        """The rules in force."""
        return self.chapters[0].start.rules

    @property
    def deals(self) -> tuple[SeatDeal, ...]:
        """Each as it was played, without its branches."""
        return tuple(chapter.lines[0].deal for chapter in self.chapters)

    @property
    def deal(self) -> SeatDeal:
        """The latest of `deals`, finished or not."""
        return self.lines[0].deal

    @property
    def lines(self) -> tuple[Line, ...]:
        """Of the latest deal: the game first, and each branch after the line that it leaves."""
        return self.chapters[-1].lines

    @property
    def totals(self) -> tuple[int, ...]:
        """Each seat's total after the finished deals."""
        return self.view().totals

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that have won; none until the match is over."""
        return () if self.deal.scores is None else self.deal.scores.winners

    def view(self, seat: int | None = None) -> View:
        """All that the seat knows at the end."""
        return self.deal.view(seat)

    def line(self, number: int) -> Line:
        if type(number) is not int or not 0 <= number < len(self.lines):
            raise cannot("no-such-line", given=quoted(number), last=len(self.lines) - 1)
        return self.lines[number]

    def titled(self, title: str) -> "Study":
        return replace(self, title=" ".join(read_text(title).split("\n")))

    def named(self, names: Iterable[str] | None) -> "Study":
        return replace(self, names=read_names(self.rules, names))

    def act(self, typed: object, line: int = 0) -> Change:
        """Answer what a line asks at its end. This takes the place of a waiting entry of that kind."""
        return self.correct(len(self.line(line).deal.entries), typed, line)

    def correct(self, step: int, typed: object, line: int = 0) -> Change:
        """Change the entry made at this step, and keep what follows. Several cards replace as many."""
        return self._put(step, typed, line, replaces=True)

    def insert(self, step: int, typed: object, line: int = 0) -> Change:
        """Put in cards that were left out, before the one played at this step."""
        return self._put(step, typed, line, replaces=False)

    def remove(self, step: int, line: int = 0) -> Change:
        """Take out the entry made at this step, or at the end the first that waits, and keep what follows."""
        owner, at = self._place(step, line)

        def without(moves: tuple[Move, ...]) -> tuple[Move, ...]:
            return (*moves[:at], merged(moves[at], moves[at + 1]), *moves[at + 2 :]) if moves[at + 1 :] else moves

        return self._with_moves(owner, without(owner.branch.moves), step)

    def cut(self, step: int, line: int = 0) -> Change:
        """Throw away all that follows this step, with its notes and branches. At a branch's fork, the branch."""
        owner, at = self._place(step, line)
        return self._with_moves(owner, owner.branch.moves[: at + 1], step)

    def noted(self, step: int, text: str, line: int = 0) -> "Study":
        """With this note on the position at a step, and so on the entry before it. An empty one removes it."""
        self.line(line).deal.at(step)
        owner = self.line(line).owner(step)
        return self._with_move(owner, step, lambda move: replace(move, note=read_text(text))).study

    def branch(self, step: int, typed: object, line: int = 0) -> Change:
        """Try something else at this step. Where a line already goes that way, that line is the result."""
        start = self.line(line).deal.at(step)
        return self.branch_with(step, start.act(typed).entries[step:], line)

    def branch_with(self, step: int, entries: Sequence[Entry], line: int = 0, *, is_guessed: bool = False) -> Change:
        start = self.line(line).deal.at(step)
        branch, _ = tidied(start, Branch.of(entries, is_guessed))
        end = replayed(start, branch.moves).deal.entries
        for number, each in sorted(enumerate(self.lines), key=lambda pair: pair[0] != line):
            if each.deal.entries[: len(end)] == end:
                return Change(self, number, len(end))
        owner = self.line(line).owner(step)
        study = self._with_move(owner, step, lambda move: replace(move, branches=(*move.branches, branch))).study
        at = step - owner.fork
        path = (*owner.path, (at, len(owner.branch.moves[at].branches)))
        return Change(study, study._number(path), len(end))

    def restarted(self, start: SeatDeal) -> Change:
        """The same entries under other rules, or with another dealer, pass or totals."""
        if len(self.chapters) > 1:
            raise cannot("several-deals")
        game, dropped = tidied(start.at(0), self.chapters[0].game)
        names = self.names if len(self.names) == start.rules.players else ()
        study = replace(self, chapters=(Chapter(start.at(0), game),), names=names)
        return Change(study, 0, len(study.deal.entries), dropped)

    def next_deal(self, *, dealer: int | None = None, passing: str | None = None) -> "Study":
        """With another deal begun, once this one is over."""
        return replace(self, chapters=(*self.chapters, Chapter(self.start_after(dealer, passing), Branch())))

    def start_after(self, dealer: int | None, passing: str | None) -> SeatDeal:
        if self.deal.board.unknown_rounds:
            raise cannot("no-score")
        if self.deal.scores is None:
            raise refusal("deal_not_over").error()
        return SeatDeal.due(next_setup(self.deal.known, 0, len(self.chapters)), self.seat, dealer, passing)

    def only(self, number: int | None = None) -> "Study":
        """Of one deal, counted from 1, or else of the last. It starts from the totals before that deal."""
        number = len(self.chapters) if number is None else number
        if type(number) is not int or not 1 <= number <= len(self.chapters):
            raise cannot("no-such-deal", given=quoted(number), last=len(self.chapters))
        chapter = self.chapters[number - 1]
        start, leader = alone(chapter.start), chapter.lines[0].deal.first_leader
        # Who took the queen in the deal before is no longer known.
        told = [Move(Entry("leader", leader))] if chapter.start.setup.queen_takers and leader is not None else []
        game, _ = tidied(start, replace(chapter.game, moves=(*chapter.game.moves, *told)))
        return replace(self, chapters=(Chapter(start, game),))

    def _place(self, step: int, line: int) -> tuple[Line, int]:
        """The line whose entry is made at this step, and the place in its moves of the one before."""
        self.line(line).deal.at(step)
        owner = self.line(line).owner(step + 1)
        return owner, step - owner.fork

    def _put(self, step: int, typed: object, line: int, replaces: bool) -> Change:
        owner, at = self._place(step, line)
        start, moves = owner.deal.at(step), list(owner.branch.moves)
        if not (entries := start.read(typed)):
            raise cannot("nothing-typed")
        # Typed cards may run on past a question, such as what the kitty held, and then wait for its answer.
        tried = start
        for entry in entries:
            if tried.ask and not entry.answers(tried.ask) and tried.board.rounds_left:
                break
            tried = tried.enter(entry)
        is_inserted = not replaces and entries[0].kind == "play"
        old = [place for place, move in enumerate(moves) if place > at and move.entry.answers(start.ask)]
        old = [] if is_inserted else old[: len(entries)]
        for place, entry in zip(old, entries, strict=False):
            moves[place] = replace(moves[place], entry=entry)
        more_at = max(old, default=at) + 1
        moves[more_at:more_at] = map(Move, entries[len(old) :])
        return self._with_moves(owner, tuple(moves), len(tried.entries))

    def _with_move(self, line: Line, step: int, change: Callable[[Move], Move]) -> Change:
        moves, at = line.branch.moves, step - line.fork
        return self._with_moves(line, (*moves[:at], change(moves[at]), *moves[at + 1 :]), step)

    def _with_moves(self, line: Line, moves: tuple[Move, ...], step: int) -> Change:
        chapter = self.chapters[-1]
        branch, dropped = tidied(line.deal.at(line.fork), replace(line.branch, moves=moves))
        is_gone = line.parent is not None and len(branch.moves) == 1 and not branch.moves[0].branches
        game = changed(chapter.game, line.path, lambda _: None if is_gone else branch)
        study = replace(self, chapters=(*self.chapters[:-1], Chapter(chapter.start, game)))
        number = study._number(line.path[:-1] if is_gone else line.path)
        return Change(study, number, min(step, len(study.lines[number].deal.entries)), dropped)

    def _number(self, path: Path) -> int:
        return next(number for number, line in enumerate(self.lines) if line.path == path)

    def __repr__(self) -> str:
        return f"Study({self.rules!r}, seat={self.seat}, deals={len(self.chapters)}, title={self.title!r})"


def alone(start: SeatDeal) -> SeatDeal:
    """As the first deal of those that were left, with nothing entered."""
    setup, rules = start.setup, start.rules
    if setup.deals_left is not None:
        rules = rules.but(max_deals=setup.deals_left + 1)
    return SeatDeal.due(first_setup(rules, 0, setup.totals), start.seat, setup.dealer, setup.passing, start.earlier)

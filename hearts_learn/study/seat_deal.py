"""One deal as one seat saw it, entered a move at a time. Nothing in it is guessed."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from hearts_learn.cards import Cards
from hearts_learn.errors import HeartsError, RulesError
from hearts_learn.rules import Board, Deal, Rules, Scores, Step, Trick, View, read_seat, variant
from hearts_learn.rules.evidence import check_evidence
from hearts_learn.rules.legality import refusal
from hearts_learn.rules.match import first_setup, read_totals, with_pass
from hearts_learn.rules.setup import Setup
from hearts_learn.rules.table_facts import cannot as cannot_arise
from hearts_learn.rules.table_facts import check_in_pack, read_passed
from hearts_learn.study.entries import Ask, Entry, cannot, read_entries
from hearts_learn.study.known import Earlier, after, at_the_start, next_ask, view_of
from hearts_learn.study.possible import Choices, leaders, possible
from hearts_learn.study.refusals import Impossible, check_at_a_glance, who, why_no_deal_fits
from hearts_learn.text import Message, quoted


@dataclass(frozen=True, repr=False)
class SeatDeal:
    """It has a `Deal`'s `rules`, `board`, `phase`, `to_act`, `tricks`, `piles`, `scores`, `steps` and `states`."""

    setup: Setup  # with no cards
    seat: int
    earlier: Earlier | None
    entries: tuple[Entry, ...]
    known: Deal = field(compare=False)
    before: "SeatDeal | None" = field(default=None, compare=False)
    # A study replays its lines after every change, and finds them here.
    _later: dict[Entry, "SeatDeal"] = field(default_factory=dict, compare=False)

    @classmethod
    def new(
        cls,
        rules: Rules | str = "classic",
        seat: int = 0,
        *,
        dealer: int | None = None,
        passing: str | None = None,
        totals: Sequence[int] | str | None = None,
        earlier: Earlier | None = None,
    ) -> "SeatDeal":
        """With nothing entered. Unless told otherwise, the last seat deals, and the pass is the cycle's first."""
        rules = variant(rules)
        return cls.due(first_setup(rules, 0, read_totals(rules, totals)), seat, dealer, passing, earlier)

    @classmethod
    def due(
        cls,
        setup: Setup,
        seat: int,
        dealer: int | None = None,
        passing: str | None = None,
        earlier: Earlier | None = None,
    ) -> "SeatDeal":
        """The deal that this setup begins, less its cards."""
        rules, seat = setup.rules, read_seat(setup.rules, seat)
        setup = setup if passing is None else with_pass(setup, passing)
        dealer = setup.dealer if dealer is None else read_seat(rules, dealer)
        takers = setup.queen_takers if rules.opening == "queen_taker" else ()
        blank = Setup(
            rules, dealer, (Cards(),) * rules.holders, Cards(), setup.passing, setup.cycle_place, setup.totals
        )
        setup = replace(blank, queen_takers=takers, deals_left=setup.deals_left)
        if earlier is not None:
            _check_earlier(setup, earlier)
        return cls(setup, seat, earlier, (), at_the_start(setup, seat, earlier))

    @cached_property
    def ask(self) -> Ask | None:
        """What has to be entered next; None once the deal is over."""
        return next_ask(self.known, self.seat, {entry.kind for entry in self.entries})

    @property
    def wanted(self) -> Message:
        """The same as a noun, such as "the cards that you received"."""
        if self.ask is None:
            return Message("study-wanted-nothing")
        holder = self.ask.holder
        values = {"who": "" if holder is None else who(self, holder), "you": holder == self.seat}
        return Message(f"study-wanted-{self.ask.kind}", **values)

    @cached_property
    def possible(self) -> Choices:
        """The cards, seats, bids or words that the next entry can be made of."""
        return possible(self)

    @property
    def is_own_turn(self) -> bool:
        """Whether the next entry is this seat's decision, on which the coach can advise."""
        return self.ask is not None and self.ask.seat == self.seat

    def act(self, typed: object) -> "SeatDeal":
        """With the answer to `ask`, as a person types it. Several cards may be played at once."""
        deal = self
        for entry in self.read(typed):
            deal = deal.enter(entry)
        return deal

    def read(self, typed: object) -> list[Entry]:
        if self.ask is None:
            raise refusal("deal_over").error()
        return read_entries(self.ask.kind, typed, self.ask.seat)

    def enter(self, entry: Entry) -> "SeatDeal":
        later = self.enter_unproved(entry)
        if later.fault:
            raise why_no_deal_fits(self, entry, later, later.fault)
        return later

    def fits(self, entry: Entry) -> bool:
        try:
            return not self.enter_unproved(entry).fault
        except HeartsError:
            return False

    def enter_unproved(self, entry: Entry) -> "SeatDeal":
        """Without the slow check. If a later state has no `fault`, no earlier one has, up to an exchange."""
        if entry not in self._later:
            check_at_a_glance(self, entry)
            assert self.ask is not None
            entries = (*self.entries, entry)
            known = after(self.known, self.seat, self.ask, entry)
            is_opening = next_ask(known, self.seat, {each.kind for each in entries}) == Ask("leader")
            if is_opening and len(found := leaders(known, self.seat)) == 1:
                known = replace(known, board=replace(known.board, leader=found[0]))
            self._later[entry] = SeatDeal(self.setup, self.seat, self.earlier, entries, known, self)
        return self._later[entry]

    @cached_property
    def fault(self) -> Message | None:
        """Why no layout of the unseen cards fits."""
        if self.known.phase in ("call", "pass") or (self.ask and self.ask.kind == "hand"):
            return None
        view = self.view()
        if self.begins_an_exchange:  # which would excuse whatever its taker has shown so far
            view = replace(view, board=replace(view.board, kitty_taker=None, kitty_trick=None))
        try:
            check_evidence(view)
        except RulesError as error:
            return error.message
        return None

    @property
    def begins_an_exchange(self) -> bool:
        is_just_taken = self.before is not None and self.before.board.kitty_taker != self.board.kitty_taker
        return is_just_taken and self.rules.kitty_exchange and self.board.rounds_left > 0

    def at(self, step: int) -> "SeatDeal":
        """As it stood after this many entries."""
        if type(step) is not int or not 0 <= step <= len(self.entries):
            raise cannot("no-such-step", given=quoted(step), last=len(self.entries))
        deal = self
        while deal.before is not None and len(deal.entries) > step:
            deal = deal.before
        return deal

    def view(self, seat: int | None = None) -> View:
        """All that the seat knows now. While a fact is due, its phase is "waiting" and no one is to act."""
        self.check_seat(seat)
        return self._view

    def check_seat(self, seat: object) -> None:
        if seat is not None and read_seat(self.rules, seat) != self.seat:
            raise cannot("one-seat", seat=self.seat)

    def is_hidden(self, holder: int | None) -> bool:
        return holder not in (self.seat, self.rules.players)

    @cached_property
    def _view(self) -> View:
        return view_of(self.known, self.seat, self.ask)

    @property
    def rules(self) -> Rules:
        return self.setup.rules

    @property
    def board(self) -> Board:
        return self.known.board

    @property
    def phase(self) -> str:
        return self._view.phase

    @property
    def to_act(self) -> int | None:
        return self._view.to_act

    @property
    def tricks(self) -> tuple[Trick, ...]:
        return self.board.tricks

    @property
    def piles(self) -> tuple[Cards, ...]:
        return self._view.piles

    @property
    def scores(self) -> Scores | None:
        """None until the deal is over, and where its first tricks are not known."""
        return self._view.scores

    @property
    def first_leader(self) -> int | None:
        plays = (*self.tricks, self.board.trick)[0].plays
        return plays[0].holder if plays else self.board.leader

    @cached_property
    def steps(self) -> tuple[Step, ...]:
        """The decisions that the seat saw made."""
        made = [(state.to_act, self.entries[len(state.entries)]) for state in list(self.states())[:-1]]
        return tuple(Step(seat or 0, entry.kind, entry.value) for seat, entry in made)  # type: ignore[arg-type]

    def states(self) -> Iterator["SeatDeal"]:
        """As it stood before each of its `steps`, and as it stands now."""
        yield from (self.at(step) for step, entry in enumerate(self.entries) if entry.is_decision)
        yield self

    def __repr__(self) -> str:
        return f"SeatDeal(seat={self.seat}, entries={len(self.entries)}, ask={self.ask})"


def dealer_matters(rules: Rules) -> bool:
    """Whether a person who enters a deal has to say who dealt."""
    is_in_turn = rules.dummy == "auction" or rules.charging != "none" or "call" in rules.cycle
    breaks_ties = rules.packs > 1 or (rules.teams == "pooled" and rules.moon == "choice")
    return is_in_turn or breaks_ties or rules.opening == "dealers_left"


def _check_earlier(setup: Setup, earlier: Earlier) -> None:
    rules = setup.rules
    if not 0 <= earlier.rounds < rules.cards_each:
        raise Impossible(Message("study-bad-rounds", most=rules.cards_each - 1))
    if len(earlier.gone) > (room := earlier.rounds * rules.holders):
        raise cannot_arise("too-many-gone", count=len(earlier.gone), room=room)
    was_broken = any(map(rules.breaks_hearts, earlier.gone))
    if earlier.hearts_broken != was_broken and (was_broken or len(earlier.gone) == room):
        raise cannot_arise("hearts-broken", broken=was_broken)
    if (read_passed(rules, earlier.passed) + read_passed(rules, earlier.received)) and setup.passing == "hold":
        raise cannot_arise("direction-needed")
    for cards in filter(None, (earlier.kitty, earlier.discards)):
        check_in_pack(rules, cards)
        if len(cards) != rules.kitty_size:
            raise cannot_arise("kitty-size", size=rules.kitty_size, count=len(cards))
        if not earlier.rounds:
            raise cannot_arise("kitty-not-seen")
    if earlier.discards and not rules.kitty_exchange:
        raise cannot_arise("no-exchange")
    check_in_pack(rules, earlier.gone + (earlier.discards if rules.kitty_exchange else earlier.kitty))

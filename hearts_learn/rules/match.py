"""The deals up to the target score."""

import secrets
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from hearts_learn.cards import QUEEN_OF_SPADES
from hearts_learn.errors import RulesError
from hearts_learn.rules.deal import Deal
from hearts_learn.rules.legality import refusal
from hearts_learn.rules.option_values import PASSES, listed, pass_words
from hearts_learn.rules.options import Rules
from hearts_learn.rules.setup import Guess, Setup, deal_out
from hearts_learn.rules.variants import variant
from hearts_learn.rules.view import View
from hearts_learn.shown import Shown
from hearts_learn.text import Joined, Message, closest, quoted, whole_number

_NO_PASS = ("none", "no", "no pass", "keep")
_SEED_BITS = 48
MOST_TOTAL = 10**15


@dataclass(frozen=True, repr=False)
class Match(Shown):
    """The deals up to the target, as a value: `act` and `next_deal` return a new match and leave this one as it is.

    >>> match = hl.Match.new("omnibus", seed=7)
    >>> later = match.act(match.view(0).hand[:3])
    >>> match.deal.to_act, later.deal.to_act, later.deal.phase
    (0, 1, 'pass')
    """

    rules: Rules
    seed: int
    deals: tuple[Deal, ...]
    names: tuple[str, ...] = ()

    @classmethod
    def new(
        cls,
        rules: Rules | str = "classic",
        seed: int | None = None,
        *,
        names: Iterable[str] | None = None,
        totals: Iterable[int] | None = None,
    ) -> "Match":
        """A match with its first deal dealt. `totals` are the scores to start from."""
        rules, seed = variant(rules), read_seed(seed)
        setup = first_setup(rules, seed, read_totals(rules, totals))
        return cls(rules, seed, (Deal.new(setup),), read_names(rules, names))

    @property
    def deal(self) -> Deal:
        """The latest of `deals`, finished or not."""
        return self.deals[-1]

    @property
    def totals(self) -> tuple[int, ...]:
        """Each seat's total after the finished deals."""
        return self.deal.setup.totals if self.deal.scores is None else self.deal.scores.totals

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that have won; none until the match is over."""
        return () if self.deal.scores is None else self.deal.scores.winners

    @property
    def guess(self) -> Guess | None:
        """None for a game that was played. For a line of the coach's, the `seat` and `step` of its decision."""
        return self.deals[0].setup.guess

    def view(self, seat: int) -> View:
        """All that this seat knows now."""
        return self.deal.view(seat)

    def act(self, action: object) -> "Match":
        """After the action of the seat whose turn it is."""
        if self.winners:
            raise refusal("match_over").error()
        return replace(self, deals=(*self.deals[:-1], self.deal.act(action)))

    def next_deal(self) -> "Match":
        """With another deal dealt, once this one is over."""
        return replace(self, deals=(*self.deals, Deal.new(next_setup(self.deal, self.seed, len(self.deals)))))

    def states(self) -> Iterator["Match"]:
        """The match as it stood at every step, from the first deal as dealt to now."""
        for number, deal in enumerate(self.deals):
            for state in deal.states():
                yield replace(self, deals=(*self.deals[:number], state))

    def __repr__(self) -> str:
        told = f"{self.rules!r}, deals={len(self.deals)}, totals={self.totals}, winners={self.winners}"
        return f"Match({told}{', one possibility' if self.guess else ''})"


def first_setup(rules: Rules, seed: int, totals: tuple[int, ...]) -> Setup:
    return _setup(rules, seed, 0, rules.players - 1, 0, totals)


def next_setup(before: Deal, seed: int, number: int) -> Setup:
    """The start of the deal with this number, counted from 0."""
    if before.scores is None:
        raise refusal("deal_not_over").error()
    if before.scores.winners:
        raise refusal("match_over").error()
    rules, last = before.rules, before.setup
    dealer, place = (last.dealer + 1) % rules.players, (last.cycle_place + 1) % len(rules.cycle)
    takers = tuple(seat for seat in range(rules.players) if QUEEN_OF_SPADES in before.piles[seat])
    return replace(_setup(rules, seed, number, dealer, place, before.scores.totals), queen_takers=takers)


def _setup(rules: Rules, seed: int, number: int, dealer: int, place: int, totals: tuple[int, ...]) -> Setup:
    hands, kitty = deal_out(rules, f"{seed}/{number}/deal")
    left, mix_key = rules.deals_after(number + 1), f"{seed}/{number}/mix"
    return Setup(rules, dealer, hands, kitty, rules.cycle[place], place, totals, deals_left=left, mix_key=mix_key)


def with_pass(due: Setup, typed: object) -> Setup:
    """With this pass, and the turn of the cycle that it uses up."""
    cycle, passing = due.rules.cycle, " ".join(pass_words(typed) or ())
    passing = "hold" if passing in _NO_PASS else passing
    if passing in cycle:
        from_now = cycle[due.cycle_place :] + cycle[: due.cycle_place]
        return replace(due, passing=passing, cycle_place=(due.cycle_place + from_now.index(passing)) % len(cycle))
    if passing == "hold":
        return replace(due, passing=passing)
    told = {"given": quoted(typed), "known": Joined(dict.fromkeys((*cycle, "hold")), "or")}
    if passing in PASSES:
        raise RulesError(Message("records-pass-not-in-cycle", **told))
    raise RulesError(Message("records-no-such-pass", near=closest(passing, (*cycle, "hold")), **told))


def read_seed(seed: object) -> int:
    """A whole number; for None, a fresh one."""
    number = secrets.randbits(_SEED_BITS) if seed is None else whole_number(seed)
    if number is None or number.bit_length() > 128:
        raise RulesError(Message("rules-bad-seed", given=quoted(seed)))
    return number


def read_deal_number(deal: object) -> int:
    """Counted from 1."""
    number = whole_number(deal)
    if number is None or not 1 <= number <= MOST_TOTAL:
        raise RulesError(Message("rules-bad-deal", given=quoted(deal)))
    return number


def read_deals_left(rules: Rules, deal: object) -> int | None:
    number = read_deal_number(deal)
    if 0 < rules.max_deals < number and rules.tie != "play_on":
        raise RulesError(Message("rules-past-last-deal", most=rules.max_deals))
    return rules.deals_after(number)


def read_totals(rules: Rules, totals: object) -> tuple[int, ...]:
    if totals is None:
        return (0,) * rules.players
    numbers = [whole_number(total) for total in listed(totals, rules.players) or ()]
    whole = tuple(number for number in numbers if number is not None and abs(number) <= MOST_TOTAL)
    if not len(whole) == len(numbers) == rules.players:
        raise RulesError(Message("rules-bad-totals", given=quoted(totals), players=rules.players))
    if any(whole[seat] != whole[partner] for seat in range(rules.players) for partner in rules.scorer(seat)):
        raise RulesError(Message("rules-partners-totals", given=quoted(totals)))
    return whole


def read_names(rules: Rules, names: object) -> tuple[str, ...]:
    if names is None:
        return ()
    given = None if isinstance(names, str) else listed(names, rules.players)
    if given is None or len(given) not in (0, rules.players) or not all(isinstance(name, str) for name in given):
        raise RulesError(Message("rules-bad-names", given=quoted(names), players=rules.players))
    return tuple(map(str, given))

"""Which of two bots is better, measured on duplicate deals.

Each deal is played twice with the seats swapped, so every hand is played once by each bot and most luck cancels.
"""

import pickle
import random
import statistics
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from itertools import combinations

import cloudpickle
import joblib
import numpy as np

from hearts_learn.coach.bots import Bot, NamedBot, read_bot
from hearts_learn.coach.progress_bar import ProgressReport, reported
from hearts_learn.coach.situation import Situation
from hearts_learn.errors import HeartsError, IllegalAction, RulesError
from hearts_learn.rules import Deal, Rules, variant
from hearts_learn.rules.match import first_setup, read_seed
from hearts_learn.text import Message, quoted, whole_number

_MOST_DEALS = 10**6
# Student's t for a 95% interval, as a series in one over the degrees of freedom.
_T_SERIES = (1.96, 2.372, 2.823, 2.556, 1.590, 1.405)


@dataclass(frozen=True, repr=False)
class Comparison:
    """What `compare` returns. It prints as a verdict in words."""

    names: tuple[str, str]
    margins: tuple[float, ...] = field(repr=False)  # one for each deal

    @property
    def deals(self) -> int:
        return len(self.margins)

    @property
    def margin(self) -> float:
        """How many points fewer the first bot takes in a deal, for each seat. Above 0 when it is the better."""
        return statistics.fmean(self.margins)

    @property
    def error(self) -> float:
        """The margin's standard error."""
        return float(statistics.stdev(self.margins) / self.deals**0.5)

    @property
    def interval(self) -> tuple[float, float]:
        """Where the true margin lies, with 95% confidence."""
        reach = self.error * sum(term / (self.deals - 1) ** power for power, term in enumerate(_T_SERIES))
        return self.margin - reach, self.margin + reach

    def say(self, lang: str | None = None) -> str:
        (low, high), (first, second) = self.interval, self.names
        verdict = "better" if low > 0 else "worse" if high < 0 else "unclear"
        figures = {"margin": self.margin, "low": low, "high": high, "deals": self.deals}
        return Message("coach-comparison", first=first, second=second, verdict=verdict, **figures).say(lang)

    def __repr__(self) -> str:
        return self.say()


def compare(
    bot: Bot | str,
    other: Bot | str,
    rules: Rules | str = "classic",
    deals: int = 200,
    *,
    seed: int = 0,
    processes: int | None = None,
    progress: ProgressReport = True,
) -> Comparison:
    """The margin of `bot` over `other`, in points a deal, with its 95% interval.

    `processes` is one for each core unless given. It does not change the result: each deal gets fresh copies of the
    bots, and seeds of its own for `random` and `numpy.random`.

    >>> hl.compare("beginner", "beginner", deals=2, processes=1).margin
    0.0
    """
    rules, seed = variant(rules), read_seed(seed)
    bots = (read_bot(bot, seed), read_bot(other, seed))
    count = _read_count("deals", deals, least=2, most=_MOST_DEALS)
    cores = joblib.cpu_count()
    workers = cores if processes is None else _read_count("processes", processes, least=1, most=_MOST_DEALS)
    sent = _packed(bots)
    run = joblib.Parallel(min(workers, cores, count) if isinstance(sent, bytes) else 1, return_as="generator")
    margins = run(joblib.delayed(_margin)(sent, rules, seed, number) for number in range(count))
    return Comparison((_name(bots[0]), _name(bots[1])), tuple(reported(margins, count, progress, "coach-comparing")))


def seatings(rules: Rules) -> list[frozenset[int]]:
    """The ways to give one bot half of the seats, or as near as may be, without parting a team."""
    if rules.teams != "none":
        return [frozenset(rules.side(0))]
    halves = [frozenset(seats) for seats in combinations(range(rules.players), rules.players // 2)]
    # The swap plays the other half too.
    return [seats for seats in halves if rules.players % 2 or 0 in seats]


def _margin(sent: bytes | tuple[Bot, Bot], rules: Rules, seed: int, number: int) -> float:
    turn, place = divmod(number, len(rules.cycle))
    dice = random.Random(f"{seed}/{number}/duplicate")
    setup = first_setup(rules, dice.getrandbits(64), (0,) * rules.players)
    deal = Deal.new(replace(setup, passing=rules.cycle[place], cycle_place=place))
    halves, seats = seatings(rules), frozenset(range(rules.players))
    half = halves[turn % len(halves)] if len(halves) <= rules.players else dice.choice(halves)
    first, second = pickle.loads(sent) if isinstance(sent, bytes) else sent
    saved = 0
    for ours in (half, seats - half):
        with _seeded(dice.getrandbits(32)):
            scores = _scores(_played_out(deal, [first if seat in ours else second for seat in sorted(seats)], number))
        saved += sum(-score if seat in ours else score for seat, score in enumerate(scores))
    return saved / rules.players


def _played_out(deal: Deal, bots: list[Bot], number: int) -> Deal:
    while (seat := deal.to_act) is not None:
        action = bots[seat](deal.view(seat))
        try:
            deal = deal.act(action)
        except HeartsError as error:
            where = {"bot": _name(bots[seat]), "deal": number + 1, "phase": deal.phase, "given": quoted(action)}
            message = Message("coach-bot-erred", why=error.message, **where)
            raise (
                IllegalAction(message, error.rule) if isinstance(error, IllegalAction) else type(error)(message)
            ) from None
    return deal


def _scores(deal: Deal) -> list[int]:
    """A moon that wins the match outright scores nothing, so here it counts as one that adds to the others."""
    assert deal.scores is not None
    won_by = deal.scores.winners if deal.rules.moon == "wins" and deal.scores.shooters else None
    moon = Situation(deal.view(0)).worth(*deal.rules.penalty_cards)
    return [score + (moon if won_by and seat not in won_by else 0) for seat, score in enumerate(deal.scores)]


@contextmanager
def _seeded(seed: int) -> Iterator[None]:
    before, numpy_before = random.getstate(), np.random.get_state()
    random.seed(seed)
    np.random.seed(seed)
    try:
        yield
    finally:
        random.setstate(before)
        np.random.set_state(numpy_before)


def _packed(bots: tuple[Bot, Bot]) -> bytes | tuple[Bot, Bot]:
    """The bots as bytes; or as they are, to play in this process, if they hold something like an open file."""
    try:
        packed: bytes = cloudpickle.dumps(bots)
        pickle.loads(packed)
    except Exception:  # pickling runs the objects' own code, which may raise anything
        return bots
    return packed


def _name(bot: Bot) -> str:
    return bot.name if isinstance(bot, NamedBot) else str(getattr(bot, "__name__", type(bot).__name__))


def _read_count(setting: str, given: object, least: int, most: int) -> int:
    number = whole_number(given)
    if number is None or not least <= number <= most:
        raise RulesError(Message("coach-bad-count", setting=setting, given=quoted(given), least=least, most=most))
    return number

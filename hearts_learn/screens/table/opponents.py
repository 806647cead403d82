"""The bots in the other seats. A user's own may fail, and the game must go on."""

from collections.abc import Iterable
from typing import Any

from hearts_learn.coach.bots import BOT_NAMES, Bot, read_bot
from hearts_learn.coach.bots import bot as named_bot
from hearts_learn.errors import RulesError
from hearts_learn.rules import Action, Match
from hearts_learn.rules.option_values import listed
from hearts_learn.text import Message

Bots = str | Bot | Iterable[str | Bot]

_MOST_COUNTED = 100
STAND_IN = read_bot("steady")


def read_bots(bots: object, players: int) -> tuple[Bot, ...]:
    """One bot for every other seat, or a bot for each of them in the order of the seats."""
    given = None if isinstance(bots, str) else listed(bots, _MOST_COUNTED)
    given = [bots] if given is None else given
    if len(given) not in (1, players - 1):
        raise RulesError(Message("table-bad-bot-count", given=len(given), needed=players - 1))
    return tuple(map(read_bot, given))


def bot_at(bots: tuple[Bot, ...], seat: int, player: int) -> Bot:
    return bots[0] if len(bots) == 1 else bots[seat - (seat > player)]


def choose(bot: Bot, match: Match) -> Action:
    """What a bot does for the seat whose turn it is. Raises whatever it raises, or IllegalAction."""
    seat = match.deal.to_act
    assert seat is not None
    view = match.view(seat)
    return view.read_action(bot(view))


def level_of(bots: tuple[Bot, ...]) -> str:
    """The name that all these bots share, or "own"."""
    return next((name for name in BOT_NAMES if all(bot == read_bot(name) for bot in bots)), "own")


def read_level(level: Any, given: tuple[Bot, ...]) -> str:
    """A bot's name, or "own" for the bots that the table was given if those have no name in common."""
    return level_of(given) if isinstance(level, str) and level == "own" else named_bot(level).name

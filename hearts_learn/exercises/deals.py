"""What is played through: a guided deal, a small game and the counting drill."""

import os
from collections.abc import Iterable, Mapping

from hearts_learn.course.exercises import guided_deal as guided
from hearts_learn.course.exercises import small_game as game
from hearts_learn.course.exercises.counting_drill import LEVELS, counting_round
from hearts_learn.course.exercises.guided_script import read_deal, read_stops
from hearts_learn.course.exercises.setting import setting_of
from hearts_learn.course.exercises.task import look_up
from hearts_learn.course.exercises.wording import Wording
from hearts_learn.course.news import COUNTING_DRILL, game_bookmark
from hearts_learn.errors import RulesError
from hearts_learn.exercises.making import on_screen
from hearts_learn.hosts import screen_maker
from hearts_learn.rules import Deal, Match, read_seat
from hearts_learn.rules.match import read_seed
from hearts_learn.screens.exercise import Exercise, Rounds, Series
from hearts_learn.screens.parts.sources import Source, read_match, read_source
from hearts_learn.text import Message, quoted

Stops = Iterable[int | str] | Mapping[int | str, str | Mapping[str, object]] | int


def _read_record(record: object) -> Match:
    source = read_source(record) if isinstance(record, Match | Deal | str | os.PathLike) else None
    if not isinstance(source, Match):
        raise RulesError(Message("guided-bad-record", given=quoted(record)))
    return read_match(source)


def guided_deal(
    record: Source,
    seat: int = 0,
    *,
    deal: int = 1,
    stops: Stops | None = None,
    text: str | None = None,
    why: str | None = None,
    id: str | None = None,
    lang: str | None = None,
) -> Exercise:
    """Go through a recorded deal from one seat. At each stop, choose the plan and then the card.

    `stops` are tricks' numbers and "pass", or a dict from those to your words. Without it, the coach finds them.

    >>> match = hl.Match.new("classic", seed=7)
    >>> while match.deal.phase != "over":
    ...     match = match.act(hl.bot("steady")(match.view(match.deal.to_act)))
    >>> guided_deal(match, stops={"pass": "Look at your spades first."}, id="week-4")
    Exercise('week-4')
    """
    played = read_deal(_read_record(record), deal)
    states, seat = tuple(played.states()), read_seat(played.rules, seat)
    named, parts = read_stops(stops, states, seat)
    start = played.setup
    cards = start.hands, start.passing, start.totals, start.deals_left, [step.action for step in played.steps]
    setting = setting_of("guided_deal", start.rules, cards, seat, [(stop.name, stop.plans) for stop in named])
    given = {part: said for part, said in {"text": text, "why": why}.items() if said is not None}
    wording = Wording(setting, id, given | parts, Message("guided-ask"))
    return on_screen(wording, guided.guided_deal(states, seat, named, wording), {"lang": lang})


def _rounds(series: Series, lang: str | None) -> Rounds:
    rounds: Rounds = screen_maker("Rounds")(series, lang=lang)
    return rounds


def small_game(
    text: str, up_to: str, *, seed: int | None = None, id: str | None = None, lang: str | None = None
) -> Rounds:
    """A short game against bots, with the rules as far as "cards", "tricks", "leads", "passing" or "moon".

    >>> small_game("Follow suit, and take as few points as you can.", "tricks", id="week-1-game")
    Rounds('week-1-game')
    """
    step = look_up(up_to, {name: name for name in game.STEPS})
    first = None if seed is None else read_seed(seed)
    wording = Wording(setting_of("small_game", step, first), id, {"text": text}, Message("game-ask"))
    kept_as = wording.name and game_bookmark(wording.name)
    return _rounds(Series(wording, kept_as, lambda level, seed: game.small_game(step, seed), first), lang)


def counting_drill(*, id: str | None = None, lang: str | None = None) -> Rounds:
    """Watch some tricks, and then say what is out, who is void and where the queen is. It follows the learner's level.

    >>> counting_drill(id="week-5-drill")
    Rounds('week-5-drill')
    """
    wording = Wording(setting_of("counting_drill"), id, {}, Message("drill-ask"))
    return _rounds(Series(wording, COUNTING_DRILL, counting_round, levels=len(LEVELS)), lang)

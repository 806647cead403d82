"""Which clues are worth saying, and in what order."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from hearts_learn.coach.reading.certain import certain_clues
from hearts_learn.coach.reading.clue import Clue
from hearts_learn.coach.reading.likely import readings
from hearts_learn.coach.reading.reader import Reader
from hearts_learn.coach.reading.weighing import Weighing
from hearts_learn.rules.scoring import is_scoring

LEAST_CHANCE = 0.7
LEAST_FROM_A_PASS = 0.85  # many players pass their high cards, however long the suit
LEAST_GAIN = 0.15  # over what chance alone would say
MOST_CHANCE = 0.99  # sampled deals can miss a way for a reading to be wrong


def clues_worth_saying(reader: Reader, weigh: Callable[[], Weighing]) -> tuple[Clue, ...]:
    """`weigh` is slow, and is called only if there is a reading to weigh."""
    if not _is_anything_at_stake(reader):
        return ()
    found, guesses = list(certain_clues(reader)), list(filter(None, readings(reader)))
    if guesses:
        found += _one_to_a_topic(reader, _borne_out(guesses, weigh()))
    return tuple(sorted(found, key=lambda clue: (-clue.use * clue.chance, -(clue.trick or 0))))


def _is_anything_at_stake(reader: Reader) -> bool:
    view, rules = reader.view, reader.rules
    if view.phase in ("call", "pass", "moon", "over") or (view.phase == "play" and reader.board.rounds_left == 1):
        return False
    in_play = reader.out + view.hand + view.dummy + reader.here.on_table
    return bool(rules.sun or rules.no_tricks_bonus) or any(is_scoring(rules, card) for card in in_play)


def _borne_out(guesses: list[list[Clue]], weighing: Weighing) -> Iterator[Clue]:
    for options in guesses:
        for clue in options:
            assert clue.claim and clue.seat is not None
            chance = weighing.by_play(clue.seat, clue.claim)
            least = LEAST_CHANCE if clue.trick else LEAST_FROM_A_PASS
            if chance >= least and chance >= weighing.by_chance(clue.seat, clue.claim) + LEAST_GAIN:
                yield replace(clue, chance=round(min(chance, MOST_CHANCE), 3))
                break


def _one_to_a_topic(reader: Reader, clues: Iterator[Clue]) -> list[Clue]:
    """For each player, one on each suit and one on each heavy card: the most useful, and of those the latest."""
    best: dict[object, Clue] = {}
    for clue in clues:
        assert clue.claim
        first, *others = clue.claim.few or clue.claim.held
        topic = clue.seat, first if first in reader.key_cards and not others else first.suit
        if topic not in best or clue.use >= best[topic].use:
            best[topic] = clue
    # Once someone probably holds a card, it adds little that another does not.
    placed = [clue.claim.held for clue in best.values() if clue.claim and not clue.claim.few]
    return [replace(clue, use=1) if clue.claim and clue.claim.few in placed else clue for clue in best.values()]

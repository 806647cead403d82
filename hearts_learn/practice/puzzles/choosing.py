"""Which puzzle comes next."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from hearts_learn.coach.concepts import CONCEPTS
from hearts_learn.errors import RulesError
from hearts_learn.practice.puzzles.puzzle import Puzzle, shipped
from hearts_learn.rules import nearest_variant, variant
from hearts_learn.store.standing import Standing
from hearts_learn.text import Message, as_name, closest, quoted

MISSED = "missed"  # any topic, with the puzzles that are due first
_RATING_SPREAD = 120
_SHARE_FOR_REPEATS = 0.5
_LEAST_WEIGHT = 0.05


@dataclass(frozen=True)
class Focus:
    """An empty `topic` or `variant` means any. A topic is a concept, or a lesson's concepts, as in "lesson-9"."""

    topic: str = ""
    variant: str = ""

    @property
    def key(self) -> str:
        return f"{self.topic}/{self.variant}"

    def covers(self, concept: str) -> bool:
        return self.topic in ("", MISSED, concept) or (
            concept in CONCEPTS and self.topic == f"lesson-{CONCEPTS[concept].lesson}"
        )

    def has(self, puzzle: Puzzle) -> bool:
        return self.variant in ("", puzzle.variant) and any(map(self.covers, puzzle.concepts))


def topics() -> list[str]:
    """Each lesson that has puzzles, followed by its concepts."""
    used = {concept for puzzle in shipped() for concept in puzzle.concepts}
    listed = [
        name for concept in CONCEPTS.values() if concept.id in used for name in (f"lesson-{concept.lesson}", concept.id)
    ]
    return list(dict.fromkeys(listed))


def read_topic(given: object) -> str:
    known = {as_name(topic): topic for topic in ("", MISSED, *topics())} | {"mixed": ""}
    name = "" if given is None else as_name(given) if isinstance(given, str) else None
    if name is None or name not in known:
        raise RulesError(Message("practice-bad-topic", given=quoted(given), near=closest(name or "", topics())))
    return known[name]


def read_variant(given: object) -> str:
    if given is None or (isinstance(given, str) and not given):
        return ""
    return nearest_variant(variant(given))  # type: ignore[arg-type]


def missed(standing: Standing, mistakes: Sequence[Puzzle], now: float) -> list[Puzzle]:
    """The puzzles that are due to come back."""
    return [each for each in (*mistakes, *shipped()) if standing.due.get(each.id, now + 1) <= now]


def next_puzzle(
    focus: Focus, standing: Standing, mistakes: Sequence[Puzzle], now: float, dice: Random
) -> Puzzle | None:
    """Half of the time one that is due, if any is. Otherwise a new one near the learner's rating, on a weak concept."""
    own, ours = [each for each in mistakes if focus.has(each)], [each for each in shipped() if focus.has(each)]
    due = list(filter(focus.has, missed(standing, own, now)))
    due += [each for each in own if each.id not in standing.seen]
    fresh = [each for each in ours if each.id not in standing.seen]
    if due and (focus.topic == MISSED or not fresh or dice.random() < _SHARE_FOR_REPEATS):
        return min(due, key=lambda each: standing.due.get(each.id, now))
    if not fresh:
        return min((*own, *ours), key=lambda each: standing.seen[each.id], default=None)
    wanted = standing.rating + dice.gauss(0, _RATING_SPREAD)
    # Someone who has not chosen a variant is learning Classic, and would trip over rules that they have not met.
    if not focus.variant and (classic := [each for each in fresh if each.variant == "classic"]):
        fresh = classic
    near = sorted(fresh, key=lambda each: abs((each.rating or 0) - wanted))[: max(len(fresh) // 4, 3)]
    return dice.choices(near, [(1 - standing.strength(each.concepts[0])) ** 2 + _LEAST_WEIGHT for each in near])[0]

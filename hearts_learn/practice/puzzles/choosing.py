"""Which puzzle comes next."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from random import Random

from hearts_learn.coach.concepts import CONCEPTS
from hearts_learn.errors import RulesError
from hearts_learn.practice.puzzles.puzzle import Puzzle, shipped, with_ids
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

    @cached_property
    def concepts(self) -> frozenset[str]:
        """Empty for any."""
        return frozenset(name for name in CONCEPTS if self.topic in _topics_of(name))

    def has(self, puzzle: Puzzle) -> bool:
        if self.variant and self.variant != puzzle.variant:
            return False
        return not self.concepts or not self.concepts.isdisjoint(puzzle.concepts)

    def concept_of(self, puzzle: Puzzle) -> str:
        """The one that an attempt counts for."""
        return next((name for name in puzzle.concepts if name in self.concepts), puzzle.concepts[0])


def _topics_of(concept: str) -> tuple[str, str]:
    return f"lesson-{CONCEPTS[concept].lesson}", concept


def topics(besides: str = "") -> list[str]:
    """Each lesson that has puzzles, followed by its concepts; and one topic besides, with puzzles or not."""
    offered = _shipped_topics() | {besides}
    return [topic for topic in _every_topic() if topic in offered]


@cache
def _every_topic() -> tuple[str, ...]:
    return tuple(dict.fromkeys(topic for name in CONCEPTS for topic in _topics_of(name)))


@cache
def _shipped_topics() -> frozenset[str]:
    used = {name for puzzle in shipped() for name in puzzle.concepts}
    return frozenset(topic for name in used for topic in _topics_of(name))


def read_topic(given: object) -> str:
    """A concept with no puzzle is a topic too, for an old link and for a learner's own mistakes."""
    known = {as_name(topic): topic for topic in ("", MISSED, *_every_topic())} | {"mixed": ""}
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
    return with_ids({name for name, due in standing.due.items() if due <= now}, mistakes)


def next_puzzle(
    focus: Focus, standing: Standing, mistakes: Sequence[Puzzle], now: float, dice: Random
) -> Puzzle | None:
    """Half of the time one that is due, if any is. Otherwise a new one near the learner's rating, on a weak concept."""
    own, ours = list(filter(focus.has, mistakes)), list(filter(focus.has, shipped()))
    due = list(filter(focus.has, missed(standing, mistakes, now)))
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

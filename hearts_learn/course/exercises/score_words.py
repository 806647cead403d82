"""A seat's ledger in sentences, and the slip behind a wrong sum."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from hearts_learn.cards import Card, Cards
from hearts_learn.course.exercises.task import Sentences, words
from hearts_learn.rules import Rules
from hearts_learn.rules.ledger import Line, Scores
from hearts_learn.rules.scoring import is_scoring, moon_cards, moon_value, points_of, scorers_pile
from hearts_learn.text import Joined, Message

_MOST_LISTED = 6


def _kind(line: Line) -> str:
    return line.label.id.removeprefix("ledger-")


@dataclass(frozen=True)
class Reckoning:
    """How one seat's score, or with `before` its new total, comes about."""

    rules: Rules
    seat: int
    scores: Scores
    piles: tuple[Cards, ...]
    charged: Cards
    before: int | None

    @property
    def answer(self) -> int:
        return self.scores[self.seat] if self.before is None else self.scores.totals[self.seat]

    @property
    def pile(self) -> Cards:
        return scorers_pile(self.rules, self.piles, self.seat)

    @property
    def counting(self) -> Cards:
        return Cards([card for card in self.pile if is_scoring(self.rules, card)])

    @property
    def _lines(self) -> tuple[Line, ...]:
        return self.scores.ledger[self.seat]

    @property
    def _adjustment(self) -> Line | None:
        return None if self.before is None else self.scores.adjustments[self.seat]

    def _cost(self, *cards: Card) -> int:
        return points_of(self.rules, self.charged, cards)

    @property
    def has_moon(self) -> bool:
        return any(self._part(line).id == "exercise-part-moon" for line in self._lines)

    def told(self) -> Sentences:
        lines, score = self._lines, self.scores[self.seat]
        said = [self._step(line, again=line in lines[:at]) for at, line in enumerate(lines)]
        said = said or [words("nothing-counts")]
        if lines[1:] and _kind(lines[-1]) != "doubler":
            said.append(words("score-is", score=score))
        if self.before is not None:
            said.append(words("new-total", before=self.before, total=self.before + score))
        return Sentences(*said, *map(self._step, filter(None, [self._adjustment])))

    def _step(self, line: Line, *, again: bool = False) -> Message:
        kind = _kind(line)
        values: dict[str, Any] = {**line.label.values, "points": abs(line.points)}
        if kind == "hearts-listed":
            each = [self._cost(card) for card in values["cards"]]
            values |= {"each": Joined(each), "listed": len(each) <= _MOST_LISTED}
        return words(f"step-{kind}", teams=self.rules.teams, again=again, **values)

    def _part(self, line: Line) -> Message:
        """What a line is about, without its figures. The lines of a moon are one part."""
        kind = _kind(line)
        if kind.startswith(("moon", "reverse")):
            return words("part-moon", own=self.seat in self.scores.shooters)
        if kind.startswith("hearts"):
            return words("part-hearts", count=line.label.values["count"])
        return words(f"part-{kind}", card=line.label.values.get("card"), count=self._lines.count(line))

    def parts(self) -> Message:
        parts = [] if self.before is None else [words("part-before")]
        parts += dict.fromkeys(map(self._part, self._lines))
        return words("made-of", parts=Joined(parts), count=len(parts))

    def _without(self, part: Message) -> int:
        """The score if this part were overlooked, with the doubler still at work on the rest."""
        score = 0
        for line in self._lines:
            if self._part(line) != part:
                multiplied = score * (4 if line.label.values.get("charged") else 2)
                score = multiplied if _kind(line) == "doubler" else score + line.points
        return score

    def _slips(self) -> Iterator[tuple[int, str, dict[str, object]]]:
        """Each score that a common slip would give, with the words for it."""
        rules, lines, score = self.rules, self._lines, self.scores[self.seat]
        needed, is_shooter = moon_cards(rules), self.seat in self.scores.shooters
        if 0 < len(lacking := needed.without(self.pile)) <= len(needed) // 4:
            for as_a_moon in (0, -moon_value(rules, self.charged)):
                yield as_a_moon, "no-moon", {"cards": Joined(lacking)}
        for line in lines:
            if not is_shooter or _kind(line) not in ("hearts", "hearts-listed", "card"):
                yield self._without(self._part(line)), "left-out", {"part": self._part(line)}
        for line in lines:
            if lines.count(line) > 1:
                yield score - line.points, "one-twin", {"card": line.label.values["card"]}
            if line.label.values.get("sun"):
                yield score - line.points // 2, "forgot-sun", {}
            if _kind(line) in ("bonus", "lone-doubler"):
                yield 2 * self._without(self._part(line)) - score, "wrong-way", {"card": line.label.values["card"]}
            if _kind(line) == "doubler" and line.label.values["charged"]:
                yield score - line.points * 2 // 3, "only-doubled", {"card": line.label.values["card"]}
        if len(rules.scorer(self.seat)) > 1:
            yield self._cost(*self.piles[self.seat]), "forgot-partner", {}
        if dear := [card for card in self.pile if self._cost(card) > 1]:
            yield len(self.counting), "not-one-each", {"card": max(dear)}
        if free := self.pile.without(self.counting):
            yield len(self.pile), "counted-all", {"card": free[0]}

    def why_not(self, number: int) -> Message | Sentences:
        score, before = self.scores[self.seat], self.before or 0
        if self._adjustment and number == before + score:
            return words("forgot-exact", number=number)
        if before and number == score:
            return words("forgot-total", number=number)
        for slipped, name, values in self._slips():
            if number == before + slipped:
                return words(name, number=number, **values)
        return Sentences(words("off", number=number, high=number > self.answer), self.parts())

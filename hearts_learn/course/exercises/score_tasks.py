"""Working out a score, and saying who wins the match."""

from dataclasses import replace
from typing import Any

from hearts_learn.cards import Cards, read_cards
from hearts_learn.course.exercises.task import (
    Answer,
    Hint,
    Row,
    Scene,
    Task,
    Verdict,
    one_or_more,
    player,
    right,
    words,
    wrong,
)
from hearts_learn.errors import RulesError
from hearts_learn.rules import Rules, read_seat
from hearts_learn.rules.match import read_totals
from hearts_learn.rules.score_sheet import read_piles, score
from hearts_learn.rules.scoring import card_points, is_scoring, match_winners
from hearts_learn.rules.table_facts import read_charged
from hearts_learn.text import Joined, Message, Sayable, quoted, whole_number

_GOES_ON = "goes-on"
_LONGEST_ROW = 16


def _worth_showing(rules: Rules, pile: Cards) -> Cards:
    """A pile that "rest" has swollen would bury the cards that matter."""
    return Cards([card for card in pile if len(pile) <= _LONGEST_ROW or is_scoring(rules, card)])


def _share_out(rules: Rules, pile: Cards, seat: int) -> list[Cards]:
    """A deal in which this seat took the pile, and its opponents split the other cards that count."""
    opponents = [other for other in range(rules.players) if other not in rules.side(seat)]
    rest = Cards([card for card in rules.pack.without(pile) if is_scoring(rules, card)])
    shares = {other: rest[at :: len(opponents)] for at, other in enumerate(opponents)} | {seat: pile}
    return [shares.get(other, Cards()) for other in range(rules.players)]


class WorkOutScore(Task):
    control = "number"

    def __init__(self, rules: Rules, taken: object, seat: object, sheet: dict[str, Any]) -> None:
        self._rules, self._seat = rules, read_seat(rules, seat)
        is_one_pile = isinstance(taken, str | Cards)
        given: list[Any] = one_or_more(taken)
        if is_one_pile:
            given = _share_out(rules, read_cards(taken, rules.packs), self._seat)
        scores = score(rules, taken=given, **sheet)
        self._charged = read_charged(rules, sheet.get("charges"))
        piles = [_worth_showing(rules, pile) for pile in read_piles(rules, given)]
        self._pile = Cards([card for member in rules.scorer(self._seat) for card in piles[member]])
        self._lines, self._score = scores.ledger[self._seat], scores[self._seat]
        self._answer = self._score
        totals: tuple[tuple[Sayable, int], ...] = ()
        if sheet.get("totals") is not None:
            before = read_totals(rules, sheet["totals"])
            self._lines += tuple(filter(None, [scores.adjustments[self._seat]]))
            self._answer, self._before = scores.totals[self._seat], before[self._seat]
            totals = _named(rules, before)
        seats = [self._seat] if is_one_pile else range(len(piles))
        rows = [Row(words("taken-by", name=player(rules, at), you=at == 0), piles[at]) for at in seats]
        rows += [Row(words("charged"), self._charged)] if self._charged else []
        self.scene = Scene(rows=tuple(rows), totals=totals)

    def check(self, answer: Answer) -> Verdict:
        typed = " ".join(answer)
        number = whole_number(typed)
        if number is None:
            raise RulesError(words("not-a-number", given=quoted(typed)))
        if number == self._answer:
            return right(self._sum(), cards=self._counting, scene=replace(self.scene, costs=self._costs))
        return wrong(self._diagnosis(number))

    @property
    def _costs(self) -> Rules | None:
        return None if self._charged else self._rules

    @property
    def _counting(self) -> Cards:
        return Cards([card for card in self._pile if is_scoring(self._rules, card)])

    def _sum(self) -> Message:
        lines = [words("before", total=self._before)] if self.scene.totals else []
        lines += [words("line", label=line.label, points=line.points) for line in self._lines]
        return words("sum", lines=Joined(lines), total=self._answer) if lines else words("nothing-counts")

    def _diagnosis(self, number: int) -> Sayable:
        """The slip that would give this number, if there is one."""
        if self.scene.totals and number == self._score:
            return words("forgot-total", number=number)
        for line in self._lines:
            if number == self._answer - line.points:
                return words("left-out", number=number, label=line.label)
        base = self._before if self.scene.totals else 0
        dear = [card for card in self._pile if card_points(self._rules, self._charged, card) > 1]
        if dear and number - base == len(self._counting):
            return words("not-one-each", number=number, card=dear[0])
        if (free := self._pile.without(self._counting)) and number - base == len(self._pile):
            return words("counted-all", number=number, card=free[0])
        labels = Joined([line.label for line in self._lines])
        return words("off", number=number, high=number > self._answer, count=len(self._lines), lines=labels)

    def solution(self) -> Answer:
        return [str(self._answer)]

    def hints(self) -> tuple[Hint, ...]:
        counting = words("hint-counting", count=len(self._counting), cards=self._counting)
        return Hint(words("idea-score")), Hint(counting, self._counting), Hint(self._sum())


def _named(rules: Rules, totals: tuple[int, ...]) -> tuple[tuple[Sayable, int], ...]:
    return tuple((player(rules, seat), total) for seat, total in enumerate(totals))


class WhoWinsMatch(Task):
    control = "option"

    def __init__(self, rules: Rules, totals: object) -> None:
        self._rules, self._totals = rules, read_totals(rules, totals)
        self._winners = match_winners(rules, self._totals)
        self._sides = {str(side[0]): side for side in map(rules.side, range(rules.players))}
        names = {key: Joined([player(rules, seat) for seat in side]) for key, side in self._sides.items()}
        self.options = {**names, _GOES_ON: words(_GOES_ON)}
        self.scene = Scene(totals=_named(rules, self._totals))
        self._right = [key for key, side in self._sides.items() if side[0] in self._winners] or [_GOES_ON]

    def _standing(self, key: str) -> int:
        return sum(self._totals[seat] for seat in self._sides[key])

    def _is_it_over(self) -> Message:
        top, target = max(self._totals), self._rules.target
        state = "over" if self._winners else "tied" if top >= target else "short"
        return words(f"match-{state}", top=top, target=target)

    def check(self, answer: Answer) -> Verdict:
        (chosen,) = self.read_options(answer)
        if chosen in self._right:
            shared = len(self._right) > 1
            lowest = [words("lowest-wins", total=self._standing(chosen), shared=shared)] if self._winners else []
            return right(self._is_it_over(), *lowest)
        if chosen == _GOES_ON or not self._winners:
            return wrong(self._is_it_over())
        return wrong(words("not-lowest", total=self._standing(chosen), teams=self._rules.teams))

    def solution(self) -> Answer:
        return self._right[:1]

    def hints(self) -> tuple[Hint, ...]:
        answer = words("hint-option", option=self.options[self._right[0]])
        return Hint(words("idea-match", target=self._rules.target)), Hint(self._is_it_over()), Hint(answer)

"""Working out a score, and saying who wins the match."""

from dataclasses import replace
from typing import Any

from hearts_learn.cards import Card, Cards, read_cards
from hearts_learn.course.exercises.score_words import Reckoning
from hearts_learn.course.exercises.task import (
    Answer,
    Hint,
    Row,
    Scene,
    Task,
    Verdict,
    named_totals,
    one_or_more,
    player,
    right,
    words,
    wrong,
)
from hearts_learn.errors import RulesError
from hearts_learn.rules import Rules, read_seat
from hearts_learn.rules.match import read_deals_left, read_totals
from hearts_learn.rules.score_sheet import read_piles, score
from hearts_learn.rules.scoring import is_scoring, match_winners, moon_cards
from hearts_learn.rules.table_facts import read_charged
from hearts_learn.text import Joined, Message, quoted, whole_number

_GOES_ON = "goes-on"
_LONGEST_ROW = 16


def _matters(rules: Rules, card: Card) -> bool:
    """A heart that costs nothing can still be needed for a moon."""
    return is_scoring(rules, card) or card in moon_cards(rules)


def _worth_showing(rules: Rules, pile: Cards) -> Cards:
    """A pile that "rest" has swollen would bury the cards that matter."""
    return Cards([card for card in pile if len(pile) <= _LONGEST_ROW or _matters(rules, card)])


def _share_out(rules: Rules, pile: Cards, seat: int) -> list[Cards]:
    """A deal in which this seat took the pile, and its opponents split the other cards that count."""
    opponents = [other for other in range(rules.players) if other not in rules.side(seat)]
    rest = Cards([card for card in rules.pack.without(pile) if _matters(rules, card)])
    shares = {other: rest[at :: len(opponents)] for at, other in enumerate(opponents)} | {seat: pile}
    return [shares.get(other, Cards()) for other in range(rules.players)]


class WorkOutScore(Task):
    control = "number"

    def __init__(self, rules: Rules, taken: object, seat: object, sheet: dict[str, Any]) -> None:
        seat = read_seat(rules, seat)
        is_one_pile = isinstance(taken, str | Cards)
        given: list[Any] = one_or_more(taken)
        if is_one_pile:
            given = _share_out(rules, read_cards(taken, rules.packs), seat)
            sheet = {"no_tricks": [] if given[seat] else [seat]} | sheet
        scores = score(rules, taken=given, **sheet)
        charged = read_charged(rules, sheet.get("charges"))
        piles = tuple(_worth_showing(rules, pile) for pile in read_piles(rules, given))
        before = () if sheet.get("totals") is None else read_totals(rules, sheet["totals"])
        self._sum = Reckoning(rules, seat, scores, piles, charged, before[seat] if before else None)
        seats = [seat] if is_one_pile else range(len(piles))
        rows = [Row(words("taken-by", name=player(rules, at), you=at == 0), piles[at]) for at in seats]
        rows += [Row(words("charged"), charged)] if charged else []
        self.scene = Scene(rows=tuple(rows), totals=named_totals(rules, before))

    def check(self, answer: Answer) -> Verdict:
        typed = " ".join(answer)
        number = whole_number(typed)
        if number is None:
            raise RulesError(words("not-a-number", given=quoted(typed)))
        if number != self._sum.answer:
            return wrong(self._sum.why_not(number))
        priced = replace(self.scene, costs=None if self._sum.charged else self._sum.rules)
        return right(self._sum.told(), cards=self._sum.counting, scene=priced)

    def solution(self) -> Answer:
        return [str(self._sum.answer)]

    def hints(self) -> tuple[Hint, ...]:
        idea = words("idea-moon" if self._sum.has_moon else "idea-score")
        return Hint(idea), Hint(self._sum.parts(), self._sum.counting), Hint(self._sum.told())


class WhoWinsMatch(Task):
    control = "option"

    def __init__(self, rules: Rules, totals: object, deal: object = 1) -> None:
        self._rules, self._totals = rules, read_totals(rules, totals)
        self._deals_left = read_deals_left(rules, deal)
        self._winners = match_winners(rules, self._totals, self._deals_left)
        self._sides = {str(side[0]): side for side in map(rules.side, range(rules.players))}
        names = {key: Joined([player(rules, seat) for seat in side]) for key, side in self._sides.items()}
        self.options = {**names, _GOES_ON: words(_GOES_ON)}
        self.scene = Scene(totals=named_totals(rules, self._totals))
        self._right = [key for key, side in self._sides.items() if side[0] in self._winners] or [_GOES_ON]

    def _standing(self, key: str) -> int:
        """Partners who pool their cards have one total between them."""
        totals = [self._totals[seat] for seat in self._sides[key]]
        return totals[0] if self._rules.teams == "pooled" else sum(totals)

    def _is_it_over(self) -> Message:
        top, target = max(self._totals), self._rules.target
        if self._deals_left is not None and top < target:
            state = "deals-left" if self._deals_left else "last-deal" if self._winners else "last-deal-tied"
            return words(f"match-{state}", target=target, deals=self._rules.max_deals)
        state = "over" if self._winners else "tied" if top >= target else "short"
        return words(f"match-{state}", top=top, target=target)

    def check(self, answer: Answer) -> Verdict:
        (chosen,), teams = self.read_options(answer), self._rules.teams
        if chosen in self._right:
            if not self._winners:
                return right(self._is_it_over(), words("match-goes-on"))
            lowest = words("lowest-wins", total=self._standing(chosen), shared=len(self._right) > 1, teams=teams)
            return right(self._is_it_over(), lowest)
        is_short = max(self._totals) < self._rules.target and self._deals_left != 0
        if chosen == _GOES_ON or is_short or self._standing(chosen) == min(map(self._standing, self._sides)):
            return wrong(self._is_it_over())
        return wrong(words("not-lowest", total=self._standing(chosen), teams=teams))

    def solution(self) -> Answer:
        return self._right[:1]

    def hints(self) -> tuple[Hint, ...]:
        answer = words("hint-option", option=self.options[self._right[0]])
        idea = "idea-match-deals" if self._rules.max_deals else "idea-match"
        return Hint(words(idea, target=self._rules.target)), Hint(self._is_it_over()), Hint(answer)

"""The work behind a review, in small pieces: every turn's search, and then only the words that will be on show."""

import time
from collections import deque
from collections.abc import Callable
from functools import partial

from hearts_learn.coach.decision import Decision, judge
from hearts_learn.coach.options import has_choice
from hearts_learn.coach.reviews import DealReview, MatchReview, review_of, turns_of
from hearts_learn.rules import Match
from hearts_learn.study import Study

COSTLIEST = 3


class ReviewJob:
    """Decisions are counted from 0, without the forced cards."""

    def __init__(self, match: Match | Study, seat: int, only_deal: int | None) -> None:
        self._match, self._seat, self._is_for_practice = match, seat, False
        self._turns = [turn for turn in turns_of(match, seat) if only_deal in (None, turn[0])]
        self._choices = [at for at, (_, view, _) in enumerate(self._turns) if has_choice(view)]
        self._judged: dict[int, Decision] = {}
        self._pieces: deque[Callable[[], object]] = deque(partial(self._turn, at) for at in range(len(self._turns)))
        self._pieces.append(self._sum_up)
        self._review: MatchReview | None = None

    @property
    def count(self) -> int:
        return len(self._choices)

    @property
    def done(self) -> int:
        return sum(at in self._judged for at in self._choices)

    @property
    def deals(self) -> list[int]:
        """The numbers of those that have a story."""
        return sorted({self._turns[at][0] for at in self._choices})

    @property
    def review(self) -> MatchReview | None:
        """None until all the work is done."""
        return None if self._pieces else self._review

    @property
    def mistakes(self) -> list[Decision]:
        slips = self._review.slips if self._review is not None else ()
        return [each for each in slips if each.option.is_mistake and each.view.phase != "call"]

    def work_for(self, seconds: float, is_for_practice: bool) -> None:
        end, self._is_for_practice = time.monotonic() + seconds, is_for_practice
        while self._pieces and time.monotonic() < end:
            self._pieces[0]()
            self._pieces.popleft()

    def decision(self, at: int) -> Decision:
        return self._turn(self._choices[at])

    def deal(self, number: int | None) -> DealReview | None:
        """With no number, the first."""
        deals = self._review.deals if self._review is not None else ()
        return next((deal for deal in deals if number in (None, deal.number)), None)

    def work_out_words(self, chosen: int | None, deal: int | None) -> None:
        """Of this decision, and of this deal's story."""
        if chosen is not None:
            _work_out(self.decision(chosen))
        _ = (told := self.deal(deal)) and told.story

    def _turn(self, at: int) -> Decision:
        if at not in self._judged:
            self._judged[at] = judge(self._turns[at])
        return self._judged[at]

    def _sum_up(self) -> None:
        self._review = review_of(self._match, self._seat, map(self._turn, range(len(self._turns))))
        self._pieces += [partial(_work_out, each) for each in self._review.slips[:COSTLIEST]]
        # Practice and progress file a slip under the concept of what was wrong with it.
        filed = self._review.slips if self._is_for_practice else []
        self._pieces += [partial(each.advice.why_worse, each.action) for each in filed]


def _work_out(decision: Decision) -> None:
    decision.advice.work_out_words(decision.action)

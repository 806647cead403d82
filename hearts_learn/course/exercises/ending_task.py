"""Playing out an ending against a goal. The other players defend perfectly, so luck cannot solve it."""

from bisect import bisect_left
from collections.abc import Callable
from dataclasses import dataclass, replace

from hearts_learn.cards import Card, Cards, read_cards
from hearts_learn.course.exercises.card_tasks import card_hints
from hearts_learn.course.exercises.ending_search import Ending, Search
from hearts_learn.course.exercises.scenes import table_scene
from hearts_learn.course.exercises.task import (
    Answer,
    Hint,
    Row,
    Task,
    Verdict,
    bad_exercise,
    look_up,
    player,
    words,
)
from hearts_learn.course.exercises.trick_tasks import trick_ending
from hearts_learn.rules import Board, View, read_seat
from hearts_learn.rules.scoring import moon_cards, points_of, scorers_pile
from hearts_learn.text import Joined, Message

MOST_CARDS = 24


@dataclass(frozen=True)
class Aim:
    search: Search
    idea: str
    told: Callable[[Ending], Message]  # how it came out
    shooter: int | None = None


def _points_at_most(start: Ending, limit: int) -> Aim:
    rules = start.board.rules

    def costly(ending: Ending) -> list[Card]:
        return [card for card in scorers_pile(rules, ending.taken_since(start), start.seat) if card in rules.points]

    def points(ending: Ending) -> int:
        return points_of(rules, start.board.charged, costly(ending))

    return Aim(
        Search(lambda ending: False if points(ending) > limit else ending.is_over or None),
        "few-points",
        lambda ending: words("took", points=points(ending), cards=Joined(costly(ending))),
    )


def _fewest_points(start: Ending, shooter: int | None) -> Aim:
    rules = start.board.rules
    limits = range(points_of(rules, start.board.charged, rules.penalty_cards))
    fewest = bisect_left(limits, True, key=lambda limit: _points_at_most(start, limit).search.can_reach(start))
    return _points_at_most(start, fewest)


def _moon(start: Ending, shooter: int | None, *, is_wanted: bool) -> Aim:
    """The shooter is taken to have won every card of the moon that has gone."""
    rules, seat = start.board.rules, start.seat if is_wanted else shooter
    if seat is None or (not is_wanted and seat in rules.side(start.seat)):
        raise bad_exercise("shooter")
    needed = moon_cards(rules)

    def escaped(ending: Ending) -> list[Card]:
        piles = [pile for holder, pile in enumerate(ending.taken_since(start)) if holder not in rules.scorer(seat)]
        return [card for pile in piles for card in pile if card in needed]

    def outcome(ending: Ending) -> bool | None:
        return (not escaped(ending)) == is_wanted if escaped(ending) or ending.is_over else None

    def told(ending: Ending) -> Message:
        if lost := escaped(ending):
            return words("moon-stopped", cards=Joined(lost), name=player(rules, seat, start.seat), you=is_wanted)
        return words("moon-made", name=player(rules, seat, start.seat), you=is_wanted)

    if not needed:
        raise bad_exercise("unsolvable")
    return Aim(Search(outcome), "shoot" if is_wanted else "stop", told, seat)


def _as_shown(now: Ending, shooter: int | None) -> Board:
    """With the shooter's points from the tricks before the ending, which the board knows nothing of."""
    board = now.board
    if shooter is None or not board.unknown_rounds or board.gone_to not in (None, shooter):
        return board
    seen = board.played + [card for hand in now.hands for card in hand]
    return replace(board, gone=board.gone + moon_cards(board.rules).without(seen), gone_to=shooter)


def _own(start: Ending, test: Callable[[tuple[Cards, ...]], object]) -> Aim:
    search = Search(lambda ending: bool(test(ending.taken_since(start))) if ending.is_over else None)
    return Aim(search, "own", _points_at_most(start, 0).told)


ENDING_GOALS: dict[str, Callable[[Ending, int | None], Aim]] = {
    "no points": lambda start, shooter: _points_at_most(start, 0),
    "fewest points": _fewest_points,
    "stop the moon": lambda start, shooter: _moon(start, shooter, is_wanted=False),
    "shoot the moon": lambda start, shooter: _moon(start, shooter, is_wanted=True),
}


def _read_ending(view: View, others: list[object]) -> Ending:
    rules, board = view.rules, view.board
    if not view.legal:
        raise bad_exercise("no-play")
    if len(others) != rules.players - 1:
        raise bad_exercise("others", count=len(others), wanted=rules.players - 1)
    from_mine = [view.hand, *map(Cards, others)]
    hands = [from_mine[(seat - view.seat) % rules.players] for seat in range(rules.players)]
    hands += [view.dummy] * (rules.holders - rules.players)
    held = Cards([card for hand in hands for card in hand])
    if absent := read_cards(held + board.played, rules.packs).without(rules.pack):
        raise bad_exercise("absent", card=absent[0])
    for holder, hand in enumerate(hands):
        name = player(rules, holder, view.seat)
        if len(hand) != board.cards_held(holder):
            raise bad_exercise("held", name=name, count=len(hand), wanted=board.cards_held(holder))
        for play in board.trick.plays:
            if play.holder == holder and play.card.suit != board.trick.suit and hand.of_suit(board.trick[0].suit):
                raise bad_exercise("revoke", name=name, card=play.card)
    if len(held) > MOST_CARDS:
        raise bad_exercise("long-ending")
    return Ending(board, tuple(hands), view.seat)


def play_out(view: View, others: list[object], goal: object, shooter: object = None) -> Task:
    start = _read_ending(view, others)
    seat = None if shooter is None else read_seat(view.rules, shooter)
    aim = _own(start, goal) if callable(goal) else look_up(goal, ENDING_GOALS)(start, seat)
    if not aim.search.can_reach(start):
        raise bad_exercise("unsolvable")
    return _Stage(aim, start, start)


class _Stage(Task):
    """The learner's turn; or with `pause`, a finished trick that stays on the felt until they go on."""

    def __init__(self, aim: Aim, start: Ending, now: Ending, slip: Card | None = None, pause: str = "") -> None:
        self._aim, self._start, self._now, self._slip, self._pause = aim, start, now, slip, pause
        view, rules = replace(now.view, board=_as_shown(now, aim.shooter)), now.board.rules
        shown = replace(view, to_act=None) if pause else view
        # From left to right, as their holders sit.
        ring = now.board.order_from(now.seat)[:: 1 if rules.clockwise else -1]
        rows = [Row(player(rules, at, now.seat), now.hands[at]) for at in ring if at != shown.holder]
        self.control = "option" if pause else "card"
        self.options = {pause: words(pause)} if pause else {}
        self.hint_count = 0 if pause else 3
        self.scene = replace(
            table_scene(shown),
            finished=bool(pause),
            tells_broken=not start.board.hearts_broken,
            tells_points=True,
            tells_history=False,
            rows=tuple(rows),
            dims_illegal=not pause,
        )

    def check(self, answer: Answer) -> Verdict:
        if self._pause:
            self.read_options(answer)
            if self._pause == "again":
                return Verdict(None, then=_Stage(self._aim, self._start, self._start))
            return self._play_on(self._now, self._slip, len(self._now.board.tricks))
        card = Card(self._now.view.read_action(Cards(answer)))
        after = self._now.play(card)
        slip = self._slip or (None if self._aim.search.can_reach(after) else card)
        return self._play_on(after, slip, len(self._now.board.tricks))

    def _play_on(self, now: Ending, slip: Card | None, tricks: int) -> Verdict:
        aim, start = self._aim, self._start
        while len(now.board.tricks) == tricks and now.board.seat_to_play != now.seat:
            now = now.play(aim.search.best_card(now))
        if len(now.board.tricks) == tricks:
            return Verdict(None, then=_Stage(aim, start, now, slip))
        outcome = aim.search.outcome(now)
        stage = _Stage(aim, start, now, slip, "next" if outcome is None else "again")
        if outcome is None:
            return Verdict(None, trick_ending(now.view), then=stage)
        turning_point = [words("slip", card=slip)] if slip else []
        return Verdict(outcome, (aim.told(now), *turning_point), then=stage)

    def solution(self) -> Answer:
        return [self._pause or self._aim.search.best_card(self._now)]

    def hints(self) -> tuple[Hint, ...]:
        if self._pause:
            return ()
        if self._slip:
            return Hint(words(f"idea-{self._aim.idea}")), Hint(words("too-late")), Hint(words("slip", card=self._slip))
        now, search = self._now, self._aim.search
        right = [card for card in now.legal if search.can_reach(now.play(card))]
        return card_hints(self._aim.idea, search.best_card(now), now.legal, right)

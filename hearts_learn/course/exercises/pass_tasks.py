"""Choosing a pass, and saying where it goes."""

from itertools import combinations

from hearts_learn.cards import QUEEN, QUEEN_OF_SPADES, SPADES, SUITS, Cards, read_cards, suit_name
from hearts_learn.course.exercises.goals import Goal, Judgement, Running, read_goals, sift
from hearts_learn.course.exercises.scenes import table_scene
from hearts_learn.course.exercises.task import (
    Answer,
    Hint,
    Scene,
    Task,
    Verdict,
    bad_exercise,
    player,
    right,
    suits_among,
    words,
    wrong,
)
from hearts_learn.rules import Board, Rules, View
from hearts_learn.rules.match import read_deal_number
from hearts_learn.rules.passing import pass_offsets
from hearts_learn.text import Joined, Message

_LOW = 4  # the highest rank that nearly always ducks


def _top_spades(view: View, passed: Cards, running: Running) -> Judgement:
    kept = [card for card in view.hand.without(passed).of_suit(SPADES) if card.rank >= QUEEN]
    return not kept, words("keeps-top-spade", cards=Joined(kept)) if kept else None


def _keep_the_queen(view: View, passed: Cards, running: Running) -> Judgement:
    guards = sum(card.rank < QUEEN for card in view.hand.of_suit(SPADES))
    return (False, words("passes-queen", guards=guards)) if QUEEN_OF_SPADES in passed else (True, None)


def _keep_low_spades(view: View, passed: Cards, running: Running) -> Judgement:
    low = [card for card in passed.of_suit(SPADES) if card.rank < QUEEN]
    return not low, words("passes-low-spade", cards=Joined(low)) if low else None


def _keep_low_cards(view: View, passed: Cards, running: Running) -> Judgement:
    kept = view.hand.without(passed)
    if low := [card for card in passed if card.rank <= _LOW and kept.of_suit(card.suit)]:
        return False, words("passes-low-card", card=min(low), suit=suit_name(min(low).suit))
    return True, None


def _void(view: View, passed: Cards, running: Running) -> Judgement:
    kept = view.hand.without(passed)
    touched = [suit for suit in SUITS if passed.of_suit(suit)]
    suit = min(touched, key=lambda suit: len(kept.of_suit(suit)))
    if left := kept.of_suit(suit):
        return False, words("no-void", suit=suit_name(suit), cards=Joined(left))
    return True, words("makes-void", suit=suit_name(suit))


def _highest(view: View, passed: Cards, running: Running) -> Judgement:
    low, high = min(passed), max(view.rules.passable(view.hand.without(passed)), default=min(passed))
    return (True, None) if low.rank >= high.rank else (False, words("keeps-higher", low=low, high=high))


def _difference(view: View, passed: Cards, fitting: list[Cards]) -> Message:
    if kept := [card for card in passed if not any(card in other for other in fitting)]:
        return words("never-passed", cards=Joined(kept, "or"))
    if needed := [card for card in fitting[0].without(passed) if all(card in other for other in fitting)]:
        return words("always-passed", suit=suit_name(needed[0].suit))
    return words("not-together")


PASS_GOALS = {
    "legal": Goal(lambda view, passed, running: (True, None), "pass"),
    "highest": Goal(_highest, "rank"),
    "top spades": Goal(_top_spades, "top-spades"),
    "keep low spades": Goal(_keep_low_spades, "low-spades"),
    "keep the queen": Goal(_keep_the_queen, "keep-queen"),
    "keep low cards": Goal(_keep_low_cards, "low-cards"),
    "void": Goal(_void, "void"),
}


def passing_view(rules: Rules, hand: object) -> View:
    """A view that is about to pass: the one given, or seat 0's with this hand at the rules' first pass."""
    if isinstance(hand, View):
        if hand.phase != "pass" or hand.to_act != hand.seat:
            raise bad_exercise("no-pass")
        return hand
    cards = read_cards(hand, rules.packs)
    way = next((way for way in rules.cycle if way != "hold"), None)
    if way is None:
        raise bad_exercise("no-pass")
    if len(cards) != rules.cards_each or cards.without(rules.pack):
        raise bad_exercise("hand", cards=cards, count=len(cards), each=rules.cards_each)
    call = ("left",) * rules.pass_size if way == "call" else ()
    board = Board(rules, rules.players - 1, (0,) * rules.players, way, call).undecided()
    return View(board, 0, "pass", 0, cards.sorted())


class ChoosePass(Task):
    control = "cards"

    def __init__(self, view: View, goal: object) -> None:
        self._view, self.size, self.scene = view, view.rules.pass_size, table_scene(view)
        self.position = view
        goals = read_goals(goal, PASS_GOALS, _difference)
        passes = dict.fromkeys(map(Cards, combinations(view.rules.passable(view.hand.sorted()), view.rules.pass_size)))
        self._idea = goals[0].idea
        self._right, self._reasons = sift(view, list(passes), goals)

    def check(self, answer: Answer) -> Verdict:
        passed = Cards(self._view.read_action(Cards(answer))).sorted()
        if not passed:
            return wrong(words("declined"))
        if passed in self._right:
            return right(*self._reasons[passed], cards=passed)
        return wrong(*self._reasons[passed])

    def solution(self) -> Answer:
        # Where the goal leaves a free choice, the hint still makes a sensible one.
        return Cards(max(self._right, key=lambda passed: sum(card.rank for card in passed)))

    def hints(self) -> tuple[Hint, ...]:
        passed = Cards(self.solution())
        return (
            Hint(words(f"idea-{self._idea}")),
            Hint(words("hint-suit", suit=suits_among(passed))),
            Hint(words("hint-pass", cards=Joined(passed)), passed),
        )


class WhoGetsPass(Task):
    control = "option"

    def __init__(self, rules: Rules, deal: object) -> None:
        number = read_deal_number(deal)
        self._rules, self._deal = rules, number
        self._way = way = rules.cycle[(number - 1) % len(rules.cycle)]
        offsets = set(pass_offsets([way], rules.players, rules.pass_size))
        if way != "hold" and len(offsets) != 1:
            raise bad_exercise("no-receiver", deal=number)
        self._answer = str(offsets.pop()) if offsets else "nobody"
        seats = {str(seat): player(rules, seat) for seat in range(1, rules.players)}
        self.options = {**seats, "nobody": words("nobody")}
        board = Board(rules, rules.players - 1, (0,) * rules.players, way, leader=0)
        self.scene = Scene(View(board, 0, "pass", None, Cards()))

    def check(self, answer: Answer) -> Verdict:
        (chosen,) = self.read_options(answer)
        if chosen == self._answer:
            return right(self._which_way().text)
        if chosen == "nobody":
            return wrong(words("there-is-a-pass", deal=self._deal), self._cycle().text)
        seat, players = int(chosen), self._rules.players
        place = {players - 2: "right2", 2: "left2", players / 2: "across", players - 1: "right", 1: "left"}
        sits = words("sits", name=self.options[chosen], way=place.get(seat, "far"), deal=self._deal)
        return wrong(sits, self._cycle().text)

    def solution(self) -> Answer:
        return [self._answer]

    def hints(self) -> tuple[Hint, ...]:
        return self._cycle(), self._which_way(), Hint(words("hint-option", option=self.options[self._answer]))

    def _cycle(self) -> Hint:
        cycle = self._rules.cycle
        return Hint(words("cycle", ways=Joined([words("way", way=way) for way in cycle]), length=len(cycle)))

    def _which_way(self) -> Hint:
        length, goes = len(self._rules.cycle), words("pass-goes", way=self._way)
        if length == 1 or self._deal <= length:
            return Hint(words("deal-passes", deal=self._deal, goes=goes))
        return Hint(words("deal-repeats", deal=self._deal, like=(self._deal - 1) % length + 1, goes=goes))

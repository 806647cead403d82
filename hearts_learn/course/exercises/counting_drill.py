"""One round of the counting drill: some tricks go by, and then come the questions."""

from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

from hearts_learn.cards import QUEEN_OF_SPADES, SUITS, Cards
from hearts_learn.coach.rules_of_thumb.steady import steady
from hearts_learn.course.exercises import counting_questions as ask
from hearts_learn.course.exercises.card_tasks import read_shown
from hearts_learn.course.exercises.counting_questions import Question, plain_places, shown_out
from hearts_learn.course.exercises.memory_tasks import NOBODY
from hearts_learn.course.exercises.task import Answer, Row, Scene, Stage, Task, Verdict, player, words
from hearts_learn.course.exercises.watching import (
    Pause,
    Way,
    about,
    at_the_table,
    cards_falling,
    paused_at,
    pauses_in,
)
from hearts_learn.errors import RulesError
from hearts_learn.rules import CLASSIC, Deal, Match, View
from hearts_learn.text import Joined, Message, Sayable


class Level(NamedTuple):
    tricks: int
    has_a_pass: bool
    asks: str  # in an order in which one answer tells little about the next


LEVELS = (
    Level(2, False, "many"),
    Level(3, False, "queen many"),
    Level(4, False, "queen void many"),
    Level(5, True, "queen void many"),
    Level(6, True, "queen void which"),
    Level(7, True, "queen void many which"),
    Level(8, True, "queen void void many which"),
    Level(9, True, "queen void void which which"),
)
_HOW_OFTEN_VOID = 0.75  # or "Nobody" would nearly always do
_SEEDS = 2**48
_HOLDING = CLASSIC.but(passing="hold")


def level_after(level: int, asked: int, missed: int) -> int:
    """Up for no miss, and down for two, or for half of them."""
    step = 1 if not missed else -1 if missed >= min(2, asked / 2) else 0
    return min(max(level + step, 1), len(LEVELS))


@dataclass(frozen=True)
class _Round:
    level: int
    states: tuple[Deal, ...]
    questions: tuple[Question, ...]

    @property
    def view(self) -> View:
        return self.states[-1].view(0)

    def stage(self, *told: Sayable, question: Sayable | None = None) -> Stage:
        return Stage(Message("drill-level", level=self.level, count=len(LEVELS)), told, question)


def counting_round(level: int, seed: int) -> Task:
    plan, chance = LEVELS[level - 1], Random(seed)
    wants_a_void = "void" in plan.asks and chance.random() < _HOW_OFTEN_VOID
    questions = None
    while questions is None:
        states = [Match.new(CLASSIC if plan.has_a_pass else _HOLDING, chance.randrange(_SEEDS)).deal]
        while len((deal := states[-1]).tricks) < plan.tricks:
            states.append(deal.act(steady(deal.view(deal.to_act or 0))))
        questions = _questions(plan, states[-1].view(0), wants_a_void, chance)
    dealt = _Round(level, tuple(states), questions)
    things = Joined(Message(f"drill-about-{kind}") for kind in ("queen", "void", "out") if kind in f"{plan.asks} out")
    told = Message("drill-how", count=plan.tricks, things=things)
    start = Way(Message("guided-start"), lambda: _watch(dealt, 0))
    return Pause(_without_scores(at_the_table(states[0].view(0))), dealt.stage(told), {"next": start})


def _questions(plan: Level, view: View, wants_a_void: bool, chance: Random) -> tuple[Question, ...] | None:
    """None where the deal does not suit: a right answer must rest on plain evidence, and a wrong one be wrong."""
    places = plain_places(view)
    if places is None or ("queen" in plan.asks and QUEEN_OF_SPADES in view.hand):
        return None
    led = [suit for suit in chance.sample(SUITS, len(SUITS)) if any(trick.suit == suit for trick in view.tricks)]
    holders = {suit: {seat for card in places if card.suit == suit for seat in places[card]} for suit in led}
    # Where every card left of a suit is known to be elsewhere, a player is void without having shown out.
    for_voids = [suit for suit in led if holders[suit] and len(holders[suit] | shown_out(view, suit)) == 3]
    for_voids.sort(key=lambda suit: bool(shown_out(view, suit)) != wants_a_void)
    if wants_a_void and not (for_voids and shown_out(view, for_voids[0])):
        return None
    for_counts = [suit for suit in reversed(led) if holders[suit]]
    questions = []
    for kind in plan.asks.split():
        suits = for_voids if kind == "void" else for_counts
        if kind == "queen":
            questions.append(ask.where_is_the_queen(view, places))
        elif not suits:
            return None
        elif kind == "many":
            questions.append(ask.how_many(view, suits.pop(0), chance))
        else:
            questions.append((ask.who_is_void if kind == "void" else ask.which)(view, suits.pop(0)))
    return tuple(questions)


def _without_scores(scene: Scene) -> Scene:
    """They would tell where the queen went."""
    return replace(scene, tells_points=False)


def _watch(dealt: _Round, at: int) -> Verdict:
    states = dealt.states
    pause = next((each for each in pauses_in(states) if each > at), None)
    if pause is None:
        return Verdict(None, then=_Ask(dealt, ()), lead_in=(_without_scores(at_the_table(dealt.view)),))
    (scene, _), view = paused_at(states, pause, 0), states[pause].view(0)
    if scene.finished:
        told = Message("drill-takes", **about(view, view.tricks[-1].taker or 0))
    else:
        taker = player(view.rules, view.board.pass_offsets[0])
        told = Message("drill-passed", passed=Joined(view.passed), name=taker, received=Joined(view.received))
    label = Message("drill-ready") if pause == len(states) - 1 else words("next") if view.tricks else None
    way = Way(label or Message("guided-go-on"), lambda: _watch(dealt, pause))
    falling = cards_falling(states[at:pause], 0, len(states[pause - 1].tricks))
    then = Pause(_without_scores(scene), dealt.stage(told), {"next": way})
    return Verdict(None, then=then, lead_in=tuple(map(_without_scores, falling)))


class _Ask(Task):
    hint_count = 0

    def __init__(self, dealt: _Round, rights: tuple[bool, ...]) -> None:
        self._dealt, self._rights, self._question = dealt, rights, dealt.questions[len(rights)]
        self.control, self.options = self._question.control, self._question.options
        self.scene = _without_scores(at_the_table(dealt.view))
        if cards := self._question.to_mark:
            held = Row(Message("ui-your-hand"), dealt.view.hand)
            self.scene = Scene(rows=(held,), hand=cards, hand_label=words("cards"))
        count = Message("drill-question", number=len(rights) + 1, count=len(dealt.questions))
        self.stage = dealt.stage(*[count] * (len(dealt.questions) > 1), question=self._question.text)

    def _read(self, answer: Answer) -> Answer:
        if self.control == "cards":
            return read_shown(answer, self.scene.hand)
        if NOBODY in answer and answer[1:]:
            raise RulesError(words("nobody-or-somebody"))
        return self.read_options(answer)

    def check(self, answer: Answer) -> Verdict:
        given, view = self._read(answer), self._dealt.view
        is_right, proof = set(given) == self._question.right, self._question.prove(given)
        if is_right:
            shown = replace(self.scene, ringed=Cards(given if self.control == "cards" else ()))
            return Verdict(None, proof.said, then=self._then(shown, True), is_good=True)
        passed = (Row(words("you-passed"), view.passed),) * proof.shows_pass
        shown = Scene(view, recalled=proof.tricks, rows=passed, hand=view.hand, ringed=proof.cards)
        return Verdict(False, proof.said, then=self._then(shown, False), title=Message("drill-wrong"))

    def _then(self, scene: Scene, is_right: bool) -> Task:
        dealt, rights = self._dealt, (*self._rights, is_right)
        if len(rights) < len(dealt.questions):
            go = Verdict(None, then=_Ask(dealt, rights), lead_in=(_without_scores(at_the_table(dealt.view)),))
            return Pause(scene, dealt.stage(self._question.text), {"next": Way(Message("drill-next"), lambda: go)})
        level = level_after(dealt.level, len(rights), rights.count(False))
        move = "up" if level > dealt.level else "down" if level < dealt.level else "same"
        result = Message("drill-result", right=sum(rights), count=len(rights), move=move, level=level)
        stage = replace(dealt.stage(self._question.text), result=result)
        over = Pause(scene, stage, {"again": Way(Message("drill-again"), lambda: Verdict(True))})
        over.next_level = level
        return over

    def solution(self) -> Answer:
        return sorted(self._question.right)

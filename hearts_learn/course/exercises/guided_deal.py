"""A whole deal, played through with stops. The coach is first asked when the learner sets off."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING

from hearts_learn.cards import Card, Cards
from hearts_learn.coach.options import MISTAKE, cards_in, identity
from hearts_learn.course.exercises.coach_tasks import Coached
from hearts_learn.course.exercises.guided_script import Stop, possible_stops
from hearts_learn.course.exercises.task import (
    Answer,
    Hint,
    Row,
    Scene,
    Sentences,
    Stage,
    Task,
    Verdict,
    player,
    suits_among,
    words,
)
from hearts_learn.course.exercises.watching import (
    Pause,
    Way,
    at_the_table,
    cards_falling,
    ends_a_trick,
    paused_at,
    pauses_in,
    what_to_do,
)
from hearts_learn.course.exercises.wording import Wording
from hearts_learn.rules import Action, Deal, View
from hearts_learn.text import Joined, Message, Sayable

if TYPE_CHECKING:
    from hearts_learn.course.exercises.guided_plans import PlanOnOffer

_MOST_FOUND = 3


@dataclass(frozen=True)
class _Walk:
    """The deal, and how far the learner has got with its stops."""

    states: tuple[Deal, ...]
    seat: int
    wording: Wording
    stops: tuple[Stop, ...]
    tried: tuple[tuple[Action, ...], ...] = ()  # at each stop that has been passed

    @property
    def due(self) -> Stop | None:
        return next(iter(self.stops[len(self.tried) :]), None)

    @property
    def goal(self) -> int:
        return self.due.step if self.due else len(self.states) - 1

    def view(self, at: int) -> View:
        return self.states[at].view(self.seat)


def guided_deal(states: tuple[Deal, ...], seat: int, stops: tuple[Stop, ...], wording: Wording) -> Task:
    walk = _Walk(states, seat, wording, stops)
    start = Way(Message("guided-start"), lambda: _go_on(replace(walk, stops=stops or _find_stops(walk)), 0))
    task = Pause(at_the_table(walk.view(0)), Stage(Message("guided-name"), (Message("guided-how"),)), {"next": start})
    task.is_slow = True
    return task


def _find_stops(walk: _Walk) -> tuple[Stop, ...]:
    """Where a likely choice costs most. Lesser slips count only in a deal that has no mistake to make."""
    from hearts_learn.course.exercises.guided_plans import tempting

    slips: list[tuple[float, Action | None, Stop]] = []
    for stop in possible_stops(walk.states, walk.seat).values():
        coached, played = Coached(walk.view(stop.step)), walk.states[-1].steps[stop.step].action
        slip = tempting(coached) if coached.accepts(played) else played
        slips.append((0 if slip is None else coached.advice.option(slip).loss, slip, stop))
    found: dict[Action | None, Stop] = {}  # one stop for a card that tempts trick after trick
    for loss, slip, stop in sorted(slips, key=lambda each: -each[0]):
        if not found or (loss >= MISTAKE and len(found) < _MOST_FOUND):
            found.setdefault(slip, stop)
    return tuple(sorted(found.values(), key=lambda stop: stop.step))


def _go_on(walk: _Walk, at: int, *, skips: bool = False) -> Verdict:
    pause = None if skips else next((each for each in pauses_in(walk.states) if at < each <= walk.goal), None)
    if pause is not None:
        trick = len(walk.states[pause - 1].tricks)
        return Verdict(None, then=_pause(walk, pause), lead_in=cards_falling(walk.states[at:pause], walk.seat, trick))
    if walk.due is None:
        return _finish(walk)
    decision = _Decision(walk, walk.due)
    falling = cards_falling(walk.states[at : walk.goal], walk.seat, len(decision.view.tricks))
    # Never at once, or a quick tap on the last button would answer the question.
    lead_in = falling or (at_the_table(decision.view),)
    return Verdict(None, then=_AskPlan(decision) if decision.plans else _AskChoice(decision), lead_in=lead_in)


def _pause(walk: _Walk, at: int, scene: Scene | None = None) -> Task:
    """With a `scene`, the stop just answered stays on show."""
    shown, told = (scene, ()) if scene else paused_at(walk.states, at, walk.seat)
    ahead = [each for each in pauses_in(walk.states) if at < each <= walk.goal]
    label = words("next") if shown.finished else Message("guided-go-on")
    ways = {"next": Way(label if ahead or walk.due else Message("guided-look-back"), lambda: _go_on(walk, at))}
    if ahead:
        ways["skip"] = Way(Message("guided-skip", end=not walk.due), lambda: _go_on(walk, at, skips=True))
    return Pause(shown, Stage(Message("guided-name"), told, recalls=True), ways)


def _finish(walk: _Walk) -> Verdict:
    from hearts_learn.course.exercises.guided_outcomes import comparison

    end, view = walk.states[-1], walk.view(-1)
    assert end.scores is not None
    # Once the cards have been passed, since that is what the stops were about.
    hands = next(state for state in walk.states if state.phase == "play").hands
    rows = [Row(player(view.rules, at, walk.seat), _by_colour(hands[at])) for at in view.board.order_from(walk.seat)]
    compared = [
        comparison(walk.states[at.step], end, tried, at.plans) for at, tried in zip(walk.stops, walk.tried, strict=True)
    ]
    told = Message("guided-hands", passed=bool(view.passed))
    over = Pause(Scene(rows=tuple(rows)), Stage(Message("guided-name"), (told,), comparisons=tuple(compared)), {})
    over.decisions, over.position = len(walk.stops), view
    return Verdict(True, (Message("guided-score", score=end.scores[walk.seat]),), then=over)


def _by_colour(hand: Cards) -> Cards:
    """Black and red suits by turns, as a hand is held."""
    return Cards([hand.sorted().of_suit(suit) for suit in "CDSH"])


@dataclass(frozen=True)
class _Decision:
    """What the two questions at a stop share."""

    walk: _Walk
    stop: Stop

    @cached_property
    def view(self) -> View:
        return self.walk.view(self.stop.step)

    @cached_property
    def coached(self) -> Coached:
        return Coached(self.view)

    @cached_property
    def plans(self) -> "tuple[PlanOnOffer, ...]":
        """The author's, unless an edit has cost them their words or the coach accepts none of them."""
        from hearts_learn.course.exercises.guided_plans import PlanOnOffer, is_right, plans_for

        labels = [label for at in range(len(self.stop.plans)) for label in self.own(f"plan-{at + 1}")]
        own = tuple(map(PlanOnOffer, labels, self.stop.plans))
        if len(own) == len(self.stop.plans) and any(is_right(plan, self.coached) for plan in own):
            return own
        earlier = [Coached(self.walk.view(stop.step)) for stop in self.walk.stops[: len(self.walk.tried)]]
        return tuple(plans_for(self.coached, earlier[-1].advice.outlook.aim if earlier else None))

    @cached_property
    def planned_pass(self) -> Cards:
        """The right plan's pass. The coach's own may be another, and hints at that would go against the plan."""
        passes = [each for plan in self.plans for each in plan.actions] if self.view.phase == "pass" else []
        return Cards(next(filter(self.coached.accepts, passes), ()))

    def own(self, part: str) -> tuple[Sayable, ...]:
        return tuple(filter(None, [self.walk.wording.part(f"{self.stop.name}-{part}")]))

    def stage(self, question: Sayable) -> Stage:
        heading = Message("guided-decision", number=len(self.walk.tried) + 1, count=len(self.walk.stops))
        return Stage(heading, self.own("text"), question, recalls=True)

    def idea(self) -> Hint:
        return Hint(self.own("hint")[0]) if self.own("hint") else self.coached.hints()[0]


class _AskPlan(Task):
    control = "option"

    def __init__(self, decision: _Decision, first_miss: tuple[Action, ...] = ()) -> None:
        self._decision, self._first_miss = decision, first_miss
        self._plans = {f"plan-{at}": each for at, each in enumerate(decision.plans, 1)}
        self.scene = at_the_table(decision.view, is_asked=True)
        self.stage = decision.stage(Message("guided-ask-plan", passing=decision.view.phase == "pass"))
        self.options = {name: plan.label for name, plan in self._plans.items()}

    @cached_property
    def _right(self) -> list[str]:
        """That of the coach's own choice first."""
        from hearts_learn.course.exercises.guided_plans import is_right

        coached = self._decision.coached
        right = [name for name, plan in self._plans.items() if is_right(plan, coached)]
        return sorted(right, key=lambda name: coached.advice.best not in self._plans[name].actions)

    def check(self, answer: Answer) -> Verdict:
        from hearts_learn.course.exercises.guided_plans import best_of, plan_told, why_wrong

        (name,), decision = self.read_options(answer), self._decision
        plan = self._plans[name]
        if name not in self._right:
            miss = (best_of(plan, decision.coached.advice),) if plan.actions else ()
            again = _AskPlan(decision, self._first_miss or miss)
            return Verdict(False, (*why_wrong(plan, decision.coached), *decision.own("wrong")), then=again)
        # The coach's plan opens with the aim, so an aim that was chosen need not be said again.
        chosen = [self.options[name]] if plan.actions else []
        said = Sentences(*plan_told(decision.coached.advice))
        now = Message("guided-plan-now", passing=decision.view.phase == "pass")
        return Verdict(None, (*chosen, said, now), then=_AskChoice(decision, self._first_miss), is_good=True)

    def solution(self) -> Answer:
        return self._right[:1]

    def hints(self) -> tuple[Hint, ...]:
        decision = self._decision
        is_of_aims = not decision.plans[0].actions
        idea = Hint(Message("guided-idea-aim")) if is_of_aims and not decision.own("hint") else decision.idea()
        answer = Message("guided-hint-plan", plan=self.options[self._right[0]])
        return idea, Hint(decision.coached.advice.plan), Hint(answer)


class _AskChoice(Task):
    """The card, or the pass."""

    def __init__(self, decision: _Decision, first_miss: tuple[Action, ...] = ()) -> None:
        self._decision, self._first_miss = decision, first_miss
        self.control, self.size = decision.coached.control, decision.coached.size
        self.scene, self.stage = at_the_table(decision.view, is_asked=True), decision.stage(what_to_do(decision.view))

    def check(self, answer: Answer) -> Verdict:
        decision = self._decision
        walk, view, at = decision.walk, decision.view, decision.stop.step
        action = view.read_action(Cards(answer))
        verdict = decision.coached.check(answer)
        if not verdict.is_right:
            again = _AskChoice(decision, self._first_miss or (action,))
            return replace(verdict, reasons=(*verdict.reasons, *decision.own("wrong")), then=again)
        walk = replace(walk, tried=(*walk.tried, (*self._first_miss, action)))
        # The coach has a reason for each suit of its pass, which would bury the verdict on another one.
        advice = decision.coached.advice
        is_its_pass = view.phase == "pass" and identity(view, action) == identity(view, advice.best)
        said = [*verdict.reasons, *advice.reasons[1:] * is_its_pass, *decision.own("why")]
        played = walk.states[-1].steps[at].action
        if identity(view, played) != identity(view, action):
            values = {"cards": Joined(cards_in(played)), "sound": decision.coached.accepts(played)}
            said.append(Message("guided-goes-on", passing=view.phase == "pass", **values))
        if isinstance(action, Card) and action == played:
            then = _pause(walk, at + 1, None if ends_a_trick(walk.states, at + 1) else at_the_table(walk.view(at + 1)))
        else:
            then = _pause(walk, at, replace(self.scene, dims_illegal=False))
        return Verdict(None, tuple(said), verdict.cards, then=then, is_good=True)

    def solution(self) -> Answer:
        return self._decision.planned_pass or self._decision.coached.solution()

    def hints(self) -> tuple[Hint, ...]:
        decision = self._decision
        if passed := decision.planned_pass:
            suits, cards = words("hint-suit", suit=suits_among(passed)), words("hint-pass", cards=Joined(passed))
            return decision.idea(), Hint(suits), Hint(cards, passed)
        return decision.idea(), *decision.coached.hints()[1:]

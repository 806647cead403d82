"""The plans on offer at a stop. A plan is right when the coach accepts a choice that carries it out."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from hearts_learn.cards import QUEEN_OF_SPADES, SPADES, SUITS, Card, Cards, suit_name
from hearts_learn.coach.advice import Advice
from hearts_learn.coach.holdings import HIGH, ends_the_trick, height, may_shoot
from hearts_learn.coach.options import cards_in
from hearts_learn.coach.reasons.foil import by_temptation
from hearts_learn.coach.reasons.phrases import named, often, percent
from hearts_learn.coach.rules_of_thumb.steady import steady
from hearts_learn.course.exercises.coach_tasks import Coached
from hearts_learn.course.exercises.task import player
from hearts_learn.rules import Action
from hearts_learn.text import Joined, Message, Sayable

# Below the first, a moon is plainly not the plan; and from the second, a player might still think of it.
_UNLIKELY, _TEMPTING = 0.15, 0.05


class PlanOnOffer(NamedTuple):
    label: Sayable
    actions: tuple[Action, ...] = ()  # that carry it out; none for an aim, which is judged by its chances
    objection: Message | None = None  # to an aim that is wrong


def is_right(plan: PlanOnOffer, coached: Coached) -> bool:
    return any(map(coached.accepts, plan.actions)) if plan.actions else plan.objection is None


def best_of(plan: PlanOnOffer, advice: Advice) -> Action:
    return min(plan.actions, key=lambda action: advice.option(action).loss)


def why_wrong(plan: PlanOnOffer, coached: Coached) -> tuple[Sayable, ...]:
    if plan.objection:
        return (plan.objection,)
    action = best_of(plan, coached.advice)
    means = Message("guided-plan-means", action=named(coached.advice.view, action), only=len(plan.actions) == 1)
    return means, *coached.check(Cards(action)).reasons


def plan_told(advice: Advice) -> list[Message]:
    """The coach's plan, less any sentence that would name the choice that is about to be asked for."""
    best = {*cards_in(advice.best), *advice.groups[0].equals}

    def names_it(part: Message) -> bool:
        cards = part.values.get("cards")
        return not best.isdisjoint(cards.items if isinstance(cards, Joined) else [part.values.get("card")])

    return [part for part in advice.plan.parts if not names_it(part)]


def tempting(coached: Coached) -> Action | None:
    """The wrong choice that a person would most likely make."""
    advice = coached.advice
    view, others = advice.view, advice.groups[1:]
    if view.phase == "pass":
        highest = Cards(sorted(view.rules.passable(view.hand))[-view.rules.pass_size :])
        likely = [steady(view), highest, *(each.action for each in others)]
    else:
        likely = [each.action for each in by_temptation(advice.outlook.here, others, advice.outlook.aim)]
    return next((action for action in likely if not coached.accepts(action)), None)


def plans_for(coached: Coached, aim_before: str | None) -> Sequence[PlanOnOffer]:
    """The aim, where a moon is in question and that is news. Otherwise, what this card is to do."""
    advice = coached.advice
    aims, is_news = _aims(advice), advice.outlook.aim != aim_before
    if advice.view.phase == "pass":
        return aims
    if aims and is_news and (advice.outlook.aim != "duck" or _has_a_moon_in_sight(advice)):
        return aims
    foil = tempting(coached)

    def merit(plans: Sequence[PlanOnOffer]) -> tuple[bool, bool]:
        wrong = [plan for plan in plans if not is_right(plan, coached)]
        return any(foil in plan.actions for plan in wrong), bool(wrong)

    ways = [[plan for plan in plans if plan.actions] for plans in _ways_to_split(advice)]
    choices = [plans for plans in ways if plans[1:] and any(advice.best in plan.actions for plan in plans)]
    return max(choices, key=merit, default=aims)


def _chances(advice: Advice) -> tuple[float, float]:
    """The most that any choice makes of the seat's moon, and of an opponent's."""
    return max(each.evidence.shoots for each in advice.groups), advice.outlook.chance("stop")


def _has_a_moon_in_sight(advice: Advice) -> bool:
    return any(_TEMPTING <= chance < _UNLIKELY for chance in _chances(advice))


def _aims(advice: Advice) -> list[PlanOnOffer]:
    """Only those that are plainly right or plainly wrong; and none unless that leaves a choice."""
    outlook, view, (own, theirs) = advice.outlook, advice.view, _chances(advice)
    aim, shooter = outlook.aim, outlook.shooter
    name = None if shooter is None else player(view.rules, shooter, view.seat)
    is_moon = aim in ("shoot", "stop")
    missed = Message(f"guided-miss-{aim}", chance=often(outlook.chance(aim)), name=name) if is_moon else None
    aims = [PlanOnOffer(Message("guided-aim-duck"), objection=missed)]
    for kind, is_open, chance in (("shoot", may_shoot(outlook.here), own), ("stop", name is not None, theirs)):
        if kind == aim or (is_open and chance < _UNLIKELY):
            slim = Message(f"guided-slim-{kind}", percent=percent(chance), name=name)
            aims.append(PlanOnOffer(Message(f"guided-aim-{kind}", name=name), objection=None if kind == aim else slim))
    return aims if aims[1:] else []


def _ways_to_split(advice: Advice) -> Iterator[list[PlanOnOffer]]:
    """The legal cards by what they do, in the most telling way first."""
    here, view = advice.outlook.here, advice.view
    legal, winning = sorted(view.legal), view.trick.winning

    def plan(name: str, serves: Callable[[Card], object], /, **values: object) -> PlanOnOffer:
        return PlanOnOffer(Message(f"guided-plan-{name}", **values), tuple(card for card in legal if serves(card)))

    def by_suit(name: str) -> list[PlanOnOffer]:
        return [plan(name, Cards(legal).of_suit(suit).__contains__, suit=suit_name(suit)) for suit in SUITS]

    def is_high(card: Card) -> bool:
        return height(here, card) >= HIGH

    def may_win(card: Card) -> bool:
        return advice.option(card).evidence.takes_trick >= 0.5

    if not view.trick:
        is_hunted = QUEEN_OF_SPADES in here.out and here.is_heavy(QUEEN_OF_SPADES) and advice.outlook.aim != "shoot"
        hunting = [card for card in legal if is_hunted and card.suit == SPADES and card < QUEEN_OF_SPADES]
        yield [
            plan(
                "lead-to-lose",
                lambda card: not may_win(card) and not (hunting and card.suit == SPADES),
                other=bool(hunting),
            ),
            plan("lead-to-win", lambda card: may_win(card) and card not in hunting),
            plan("smoke", hunting.__contains__),
        ]
        yield by_suit("lead-suit")
    elif legal[0].suit != view.trick.suit:
        yield [
            plan("throw-points", lambda card: here.worth(card) > 0),
            plan("throw-high", lambda card: here.worth(card) <= 0 and is_high(card)),
            plan("throw-low", lambda card: here.worth(card) <= 0 and not is_high(card)),
        ]
        yield by_suit("throw-suit")
    else:
        if winning:
            top = winning.card
            yield [
                plan("under", lambda card: card < top, card=top),
                plan("over", lambda card: card > top, card=top, last=ends_the_trick(here, legal[-1])),
            ]
        half = (len(legal) + 1) // 2
        yield [plan("low", legal[:half].__contains__), plan("high", legal[-half:].__contains__)]

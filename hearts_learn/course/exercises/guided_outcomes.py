"""The end of a guided deal: what each choice led to on the true cards, beside what it does on average."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from hearts_learn.cards import QUEEN_OF_SPADES, Card
from hearts_learn.coach.advice import Advice
from hearts_learn.coach.bots import bot
from hearts_learn.coach.options import identity
from hearts_learn.coach.reasons.phrases import named
from hearts_learn.course.exercises.coach_tasks import Coached
from hearts_learn.course.exercises.guided_plans import tempting
from hearts_learn.course.exercises.task import Comparison, Outcome, player
from hearts_learn.course.exercises.watching import about
from hearts_learn.rules import Action, Deal, View
from hearts_learn.text import Joined, Message

_PLAYS_ON = bot("strong")


@lru_cache(maxsize=32)
def _played_on(before: Deal, action: Action) -> Deal:
    deal = before.act(action)
    while deal.to_act is not None:
        deal = deal.act(_PLAYS_ON(deal.view(deal.to_act)))
    return deal


def is_same(advice: Advice, one: Action, other: Action) -> bool:
    if isinstance(one, Card) and other in advice.option(one).equals:
        return True
    return identity(advice.view, one) == identity(advice.view, other)


def comparison(before: Deal, end: Deal, tried: Sequence[Action], plans: Sequence[Sequence[Action]]) -> Comparison:
    """`tried` are the learner's choices at this stop, of which the last was accepted."""
    view, played = before.view(before.to_act or 0), end.steps[len(before.steps)].action
    coached = Coached(view)
    # Of hundreds of worse passes, the one to show is the one that the stop was about.
    refused = [plan[0] for plan in plans if view.phase == "pass" and not any(map(coached.accepts, plan))]
    advice, foil = coached.advice, refused[0] if refused else tempting(coached)
    is_own = identity(view, played) == identity(view, tried[-1])
    wanted = [("yours" if is_own else "played", played), ("yours", tried[-1])]
    if tried[1:]:
        wanted.append(("first", tried[0]))
    elif foil is not None and coached.accepts(played):
        wanted.append(("tempting", foil))
    outcomes: list[Outcome] = []
    faults: list[Action] = []
    for at, (role, action) in enumerate(wanted):
        if not any(is_same(advice, action, earlier) for _, earlier in wanted[:at]):
            last = (_played_on(before, action) if at else end).view(view.seat)
            outcomes.append(_outcome(coached, role, action, last))
            faults += [action] * (not coached.accepts(action))
    title = Message("guided-at", trick=len(view.tricks) + 1, passing=view.phase == "pass")
    return Comparison(title, len(view.tricks), tuple(outcomes), tuple(_notes(advice, outcomes, faults)))


def _outcome(coached: Coached, role: str, action: Action, last: View) -> Outcome:
    assert last.scores is not None
    return Outcome(
        choice=Message("guided-choice", action=named(coached.advice.view, action)),
        role=Message("guided-role", role=role),
        is_sound=coached.accepts(action),
        score=last.scores[last.seat],
        average=coached.advice.option(action).points,
        told=tuple(_told(last, len(coached.advice.view.tricks))),
        end=last,
    )


def _notes(advice: Advice, outcomes: Sequence[Outcome], faults: Sequence[Action]) -> Iterator[Message]:
    """Wherever the figures seem to speak for the worse choice."""
    good = next(each for each in outcomes if each.is_sound)
    for bad, action in zip((each for each in outcomes if not each.is_sound), faults, strict=True):
        choice, counted = named(advice.view, action), advice.footnote_for(action)
        if round(bad.average, 1) <= round(good.average, 1):
            if counted and counted.values["what"] != "scale":
                yield Message("guided-more-than-points", action=choice, things=counted.values["things"])
        elif bad.score <= good.score and _is_about_points(good.end) and _is_about_points(bad.end):
            yield Message("guided-luck", action=choice)


def _is_about_points(end: View) -> bool:
    return end.scores is not None and not (end.scores.shooters or end.scores.winners)


def _told(view: View, first: int) -> Iterator[Message]:
    """What decided a finished deal, from this trick on."""
    scores, tricks = view.scores, list(enumerate(view.tricks, 1))[first:]
    assert scores is not None
    if scores.shooters:
        yield Message("guided-moon", **about(view, scores.shooters[0]))
    else:
        own = [(number, trick.carried + trick.cards) for number, trick in tricks if trick.taker == view.seat]
        costly = [number for number, cards in own if any(card in view.rules.points for card in cards)]
        yield Message("guided-costly", tricks=Joined(costly), count=len(costly))
        for number, trick in tricks:
            if QUEEN_OF_SPADES in trick and QUEEN_OF_SPADES in view.rules.points and trick.taker is not None:
                yield Message("guided-queen", trick=number, **about(view, trick.taker))
    names = [player(view.rules, seat, view.seat) for seat in range(view.rules.players)]
    if scores.shooters or any(view.board.totals):
        figures = scores.totals if any(view.board.totals) else scores
        each = [Message("guided-figure", name=name, number=at) for name, at in zip(names, figures, strict=True)]
        yield Message("guided-figures", each=Joined(each), totals=any(view.board.totals))
    if scores.winners:
        winners = Joined(names[seat] for seat in scores.winners)
        is_own = scores.winners == (view.seat,)
        yield Message("guided-match", names=winners, count=len(scores.winners), you=is_own)

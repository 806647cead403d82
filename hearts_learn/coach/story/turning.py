"""A deal's turning point: its costliest mistake; else the trick that decided it; else a good decision that mattered."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from hearts_learn.cards import QUEEN_OF_SPADES, Card, Cards
from hearts_learn.coach.decision import Decision
from hearts_learn.coach.reasons.foil import TEMPTING, temptation
from hearts_learn.coach.reasons.phrases import named, percent, points
from hearts_learn.coach.situation import STANDARD_PACK
from hearts_learn.coach.story.episodes import Episode
from hearts_learn.coach.story.events import Events
from hearts_learn.coach.story.sentences import Player
from hearts_learn.text import Joined, Message

_DECISIVE = 3.0  # what a trick has to settle for the seat, in points of a pack worth 26
_CLEAR_CHANGE = 0.15  # in a chance
_MOST_NAMED = 3


@dataclass(frozen=True)
class TurningPoint:
    """The moment that mattered most in a deal."""

    trick: int | None
    """Counted from 1; None outside the play."""
    decision: Decision | None
    """None where it was a trick, and no choice of the seat's."""
    clauses: tuple[Message, ...] = field(repr=False)
    weight: float = field(default=0.0, repr=False)
    ends: Episode | None = field(default=None, repr=False)


def turning_point(events: Events, episodes: Sequence[Episode], moon_choice: Decision | None) -> TurningPoint | None:
    choices = [*events.turns, *filter(None, [moon_choice])]
    if mistakes := [turn for turn in choices if turn.option.is_mistake]:
        return _mistake(events, max(mistakes, key=lambda turn: turn.loss))
    if events.deal.scores and events.deal.scores.shooters:
        return _on_the_way_to_the_moon(events, events.deal.scores.shooters[0])
    tricks = [*_moons_ended(events, episodes), *(_landing(events, number, episodes) for number in events.taken)]
    trick = max(filter(None, [*tricks, _escape(events)]), key=lambda point: point.weight, default=None)
    return trick if trick and trick.weight >= _DECISIVE else _good_decision(events) or _good_pass(events) or trick


def _mistake(events: Events, turn: Decision) -> TurningPoint:
    """It does not name the best choice, so that trying it again is still a test."""
    chosen, place = named(turn.view, turn.action), Message("story-at", phase=turn.view.phase, trick=turn.trick or 0)
    values = {"grade": turn.grade, "place": place, "chosen": chosen, "effect": _effect(events, turn)}
    return TurningPoint(turn.trick, turn, (Message("story-mistake", **values),))


def _effect(events: Events, turn: Decision) -> Message:
    here, scores, bonus = events.here, events.deal.scores, events.rules.bonus
    best, chosen = turn.advice.groups[0].evidence, turn.option.evidence
    ours = [card for seat in events.rules.side(events.seat) for card in events.deal.piles[seat]]
    shooters = scores.shooters if scores else ()
    # What it costs for each of these to come about, and whether it did.
    stakes: dict[str, tuple[float, bool]] = {
        "shoots": (-STANDARD_PACK, any(map(here.is_ours, shooters))),
        "other_shoots": (STANDARD_PACK, not all(map(here.is_ours, shooters))),
        "takes_queen": (here.worth(QUEEN_OF_SPADES) * here.scale * (chosen.shoots < 0.1), QUEEN_OF_SPADES in ours),
        "takes_bonus": (here.worth(Card(bonus)) * here.scale if bonus else 0, bonus in ours),
        "match_won": (-STANDARD_PACK, bool(scores and events.seat in scores.winners)),
        "match_lost": (STANDARD_PACK, bool(scores and scores.winners and events.seat not in scores.winners)),
    }
    costs = {name: stake * (getattr(chosen, name) - getattr(best, name)) for name, (stake, _) in stakes.items()}
    measure = max(costs, key=lambda name: costs[name])
    is_the_cause = costs[measure] >= 0.4 * turn.loss
    if (not is_the_cause or measure == "takes_queen") and turn.trick in events.taken:
        winning, penalty = events.taken[turn.trick].winning, events.penalty(turn.trick)
        has_won = winning and winning.card == turn.action and here.is_ours(events.taker(turn.trick))
        if has_won and penalty and (chosen.trick_points - best.trick_points) * here.scale >= 0.4 * turn.loss:
            return Message("story-won-points", points=penalty)
    if not is_the_cause:
        return Message("story-lost", loss=points(turn.loss))
    stake, came_about = stakes[measure]
    figures = {"before": percent(getattr(best, measure)), "now": percent(getattr(chosen, measure))}
    card = Card(bonus) if measure == "takes_bonus" else QUEEN_OF_SPADES
    then = "none" if scores is None or came_about == (stake > 0) else "came" if came_about else "spared"
    return Message("story-moved", measure=measure, card=card, then=then, **figures)


def _on_the_way_to_the_moon(events: Events, shooter: int) -> TurningPoint | None:
    """The trick across which its chance rose most, or else the one with the most points."""
    is_ours = events.here.is_ours(shooter)

    def chance(turn: Decision) -> float:
        return turn.option.evidence.shoots if is_ours else turn.option.evidence.other_shoots

    # The rise that made it the aim has a sentence of its own.
    steps = [
        (before, now)
        for before, now in pairwise(events.turns)
        if events.between(before, now) and (not is_ours or before.advice.outlook.aim == "shoot")
    ]
    step = max(steps, key=lambda step: chance(step[1]) - chance(step[0]), default=None)
    if step and chance(step[1]) - chance(step[0]) >= _CLEAR_CHANGE:
        number = events.between(*step)[0]
        figures = {"before": percent(chance(step[0])), "now": percent(chance(step[1])), "ours": is_ours}
        said = Message("story-moon-neared", trick=number, won=_won(events, number), **figures)
    elif is_ours and (decision := _good_decision(events)):
        return decision
    else:
        number = max(events.taken, key=events.penalty)
        said = Message("story-turned", trick=number, what=_how_it_fell(events, number))
    return TurningPoint(number, None, (said,) if is_ours else (said, _blame(events, number)))


def _moons_ended(events: Events, episodes: Sequence[Episode]) -> Iterator[TurningPoint]:
    for episode in episodes:
        if episode.aim in ("shoot", "stop") and (number := episode.settled_in):
            said = Message(f"story-{episode.aim}-turned", trick=number, took=events.spoiler(number))
            clauses = (said, _blame(events, number)) if episode.aim == "shoot" else (said,)
            yield TurningPoint(number, None, clauses, episode.weight, episode)
        elif episode.aim == "shoot" and episode.after:
            yield from _moon_faded(events, episode, episode.after)


def _moon_faded(events: Events, episode: Episode, after: Decision) -> Iterator[TurningPoint]:
    steps = [step for step in pairwise((*episode.turns, after)) if events.between(*step)]
    chances = [[turn.option.evidence.shoots for turn in step] for step in steps]
    if steps:
        step, (before, now) = max(zip(steps, chances, strict=True), key=lambda each: each[1][0] - each[1][1])
        if before - now >= _CLEAR_CHANGE:
            number, figures = events.between(*step)[0], {"before": percent(before), "now": percent(now)}
            here = step[1].advice.outlook.here
            weak = [card for card in here.cards.unique() if here.out_above(card) and here.holder == events.seat]
            left = {"whose": Player(events.seat, "whose"), "cards": Joined(weak), "few": 0 < len(weak) <= _MOST_NAMED}
            said = Message("story-moon-faded", trick=number, won=_won(events, number), **figures, **left)
            clauses = (said, _blame(events, number)) if step[1].option.is_sound else (said,)
            ends = episode if step[1] is after else None
            yield TurningPoint(number, None, clauses, STANDARD_PACK * (before - now), ends)


def _landing(events: Events, number: int, episodes: Sequence[Episode]) -> TurningPoint | None:
    """Its weight is what the seat's side took in the trick, or was denied by it."""
    here, is_ours = events.here, events.here.is_ours(events.taker(number))
    earlier = [turn.option.evidence for turn in events.turns if len(turn.view.tricks) < number]
    cost = here.worth(*events.cards_in(number)) * here.scale
    if not earlier or 0 <= cost < _DECISIVE:
        return None
    if cost < 0:
        card, winning = Card(events.rules.bonus), events.taken[number].winning
        values = {"won": _won(events, number), "card": card, "itself": winning is not None and winning.card == card}
        said = Message("story-bonus-turned", trick=number, **values)
        hoped = max(each.takes_bonus for each in earlier[-2:])
        weight = -cost * (1 - earlier[0].takes_bonus if is_ours else hoped)
        ends = next((each for each in episodes if each.aim == "bonus" and each.settled_in == number), None)
        clauses = (said,) if is_ours or hoped < 0.5 else (said, _blame(events, number))
        return TurningPoint(number, None, clauses, weight, ends)
    said = Message("story-turned", trick=number, what=_how_it_fell(events, number))
    if not is_ours:
        own = [play.card for play in events.taken[number].plays if play.seat == events.seat]
        clauses = (said,) if here.worth(*own) else (said, Message("story-others-play"))
        return TurningPoint(number, None, clauses, cost / STANDARD_PACK)
    if any(turn.advice.outlook.aim == "shoot" for turn in events.turns if turn.trick == number):
        return TurningPoint(number, None, (said,))  # a shooter wants them
    is_scored = events.taker(number) in events.rules.scorer(events.seat)
    if is_scored and events.deal.scores and events.deal.scores[events.seat] <= events.expected:
        return TurningPoint(number, None, (said,), cost / 4)  # it was on the cards
    return TurningPoint(number, None, (said, _blame(events, number)), cost)


def _escape(events: Events) -> TurningPoint | None:
    """Where most of the danger of taking Q♠ passed, if the side did not take her."""
    here, queen = events.here, QUEEN_OF_SPADES
    landed = next((number for number in events.taken if queen in events.cards_in(number)), None)
    if landed is None or here.is_ours(events.taker(landed)) or events.rules.packs > 1 or not here.is_heavy(queen):
        return None

    def risk(turn: Decision) -> float:
        return turn.option.evidence.takes_queen - turn.option.evidence.shoots

    steps = [step for step in pairwise(events.turns) if events.between(*step)]
    before, now = max(steps, key=lambda step: risk(step[0]) - risk(step[1]), default=events.turns[:1] * 2)
    if risk(before) - risk(now) < _CLEAR_CHANGE or max(turn.option.evidence.shoots for turn in (before, now)) > 0.02:
        return None
    weight, number = here.worth(queen) * here.scale * (risk(before) - risk(now)), events.between(before, now)[0]
    was, left = (percent(turn.option.evidence.takes_queen) for turn in (before, now))
    if landed in (number, now.trick) and not left:
        is_own = any(play.card == queen and play.seat == events.seat for play in events.taken[landed].plays)
        said = Message("story-turned", trick=landed, what=_how_it_fell(events, landed))
        return TurningPoint(landed, None, (said, Message("story-spared", card=queen, risk=was, own=is_own)), weight)
    if before.trick != number or before.view.holder != events.seat:
        return None
    values = {"whose": Player(events.seat, "whose"), "card": queen, "before": was, "now": left}
    return TurningPoint(number, None, (Message("story-eased", trick=number, played=before.action, **values),), weight)


def _how_it_fell(events: Events, number: int) -> Message:
    trick, here = events.taken[number], events.here
    values = {"won": _won(events, number), "points": events.penalty(number)}
    heaviest = max(trick.plays, key=lambda play: here.worth(play.card))
    if heaviest == trick.winning or not here.is_heavy(heaviest.card):
        return Message("story-fell-plainly", **values)
    how = "led" if heaviest == trick.plays[0] else "played" if heaviest.card.suit == trick.suit else "discarded"
    who = {"who": Player(heaviest.holder), "you": Player(heaviest.holder, "is_you")}
    return Message("story-fell-heavily", how=how, card=heaviest.card, **who, **values)


def _won(events: Events, number: int) -> Message:
    winning, taker = events.taken[number].winning, events.taker(number)
    assert winning is not None
    return Message("story-won", who=Player(taker), you=Player(taker, "is_you"), card=winning.card)


def _blame(events: Events, number: int) -> Message:
    earlier = [turn for turn in events.turns if len(turn.view.tricks) < number]
    return Message("story-blame", sound=all(turn.option.is_sound for turn in earlier))


def _good_decision(events: Events) -> TurningPoint | None:
    """Where a card that many would play was a mistake."""
    traps = [
        (turn, option)
        for turn in events.turns
        if turn.trick and turn.option.is_sound
        for option in turn.advice.groups
        if option.is_mistake and temptation(turn.advice.outlook.here, option) >= TEMPTING
    ]
    if not traps:
        return None
    turn, trap = max(traps, key=lambda pair: pair[1].loss)
    values = {"whose": Player(events.seat, "whose"), "card": turn.action, "other": trap.action}
    said = Message("story-good-decision", trick=turn.trick, grade=trap.grade, **values)
    return TurningPoint(turn.trick, turn, (said,))


def _good_pass(events: Events) -> TurningPoint | None:
    first = events.turns[0]
    if first.view.phase != "pass" or not first.option.is_sound or not events.deal.tricks:
        return None
    received = events.deal.view(events.seat).received
    gone = [card for card in first.advice.plan.dangers if card in Cards(first.action) and card not in received]
    said = Message("story-good-pass", whose=Player(events.seat, "whose"), cards=Joined(gone))
    return TurningPoint(None, first, (said,)) if gone and first.advice.plan.aim == "duck" else None

"""What an author gives for a guided deal: the deal, the seat, and the stops with their words."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from hearts_learn.cards import Cards
from hearts_learn.coach.options import has_choice
from hearts_learn.course.exercises.task import is_several, one_or_more
from hearts_learn.errors import HeartsError, RulesError
from hearts_learn.rules import Action, Deal, Match, View
from hearts_learn.text import Joined, Message, as_name, closest, quoted, whole_number

PASS = "pass"
_PARTS = ("text", "hint", "why", "wrong", "plans")
_MOST_PLANS = 6


@dataclass(frozen=True)
class Stop:
    name: str  # "pass" or "trick-4". The parts of its wording begin with this.
    step: int  # of the deal
    plans: tuple[tuple[Action, ...], ...] = ()  # for each of the author's, the choices that carry it out


def _refusal(name: str, /, **values: object) -> RulesError:
    return RulesError(Message(f"guided-bad-{name}", **values))


def read_deal(match: Match, number: object) -> Deal:
    at = whole_number(number)
    if at is None or not 1 <= at <= len(match.deals):
        raise _refusal("deal", given=quoted(number), count=len(match.deals))
    deal = match.deals[at - 1]
    if deal.phase != "over":
        raise _refusal("unfinished", deal=at, tricks=len(deal.tricks), moon=deal.phase == "moon")
    return deal


def possible_stops(states: Sequence[Deal], seat: int) -> dict[str, Stop]:
    """The seat's pass, and in each trick its first turn with more than one legal card."""
    found: dict[str, Stop] = {}
    for step, state in enumerate(states):
        # A pass that may be declined has an answer that cannot be given by choosing cards.
        is_asked = state.phase == "play" or (state.phase == "pass" and not state.board.may_decline)
        if state.to_act == seat and is_asked and has_choice(state.view(seat)):
            name = PASS if state.phase == "pass" else f"trick-{len(state.tricks) + 1}"
            found.setdefault(name, Stop(name, step))
    if not found:
        raise _refusal("no-choice")
    return found


def read_stops(given: object, states: Sequence[Deal], seat: int) -> tuple[tuple[Stop, ...], dict[str, object]]:
    """The stops in order, and their words as parts of a wording. None are given if the coach is to find them."""
    possible = possible_stops(states, seat)
    stops: dict[str, Stop] = {}
    parts: dict[str, object] = {}
    for key in () if given is None else one_or_more(given):
        name = _read_name(key, possible)
        if name in stops:
            raise _refusal("twice", given=quoted(key))
        said, step = _read_words(key, given[key] if isinstance(given, Mapping) else None), possible[name].step
        plans = _read_plans(key, said.pop("plans"), states[step].view(seat)) if "plans" in said else {}
        parts |= {f"{name}-{part}": text for part, text in said.items()}
        parts |= {f"{name}-plan-{at}": text for at, text in enumerate(plans, 1)}
        stops[name] = Stop(name, step, tuple(plans.values()))
    if given is not None and not stops:
        raise _refusal("stop", given=quoted(given), known=_listed(possible))
    return tuple(sorted(stops.values(), key=lambda stop: stop.step)), parts


def _number_in(name: str) -> int | None:
    return whole_number(name.removeprefix("trick-"))


def _listed(possible: Mapping[str, Stop]) -> Joined:
    return Joined([_number_in(name) or quoted(name) for name in possible], "or")


def _read_name(key: object, possible: Mapping[str, Stop]) -> str:
    name = as_name(key, "-") if isinstance(key, str) else ""
    name = next((each for each in possible if _number_in(each) == whole_number(key) is not None), name)
    if name not in possible:
        raise _refusal("stop", given=quoted(key), known=_listed(possible))
    return name


def _read_words(key: object, given: object) -> dict[str, object]:
    if not isinstance(given, Mapping):
        return {} if given is None or (isinstance(given, str) and not given) else {"text": given}
    for part in given:
        if part not in _PARTS:
            raise _refusal("part", stop=quoted(key), given=quoted(part), near=quoted(closest(str(part), _PARTS)))
    return dict(given)


def _read_plans(key: object, given: object, view: View) -> dict[object, tuple[Action, ...]]:
    if not isinstance(given, Mapping) or not 2 <= len(given) <= _MOST_PLANS:
        raise _refusal("plans", stop=quoted(key), most=_MOST_PLANS)
    plans = {}
    for text, cards in given.items():
        try:
            plans[text] = tuple(map(view.read_action, _choices(cards, view)))
        except HeartsError as error:
            raise _refusal("plan", plan=quoted(text), cause=error.message) from None
        if not plans[text]:
            raise _refusal("plans", stop=quoted(key), most=_MOST_PLANS)
    return plans


def _choices(cards: object, view: View) -> Sequence[object]:
    """Each card is a choice; but a pass takes several cards, so it is one choice unless it is a list of passes."""
    if view.phase != PASS:
        return Cards(cards)
    listed = one_or_more(cards)
    return listed if is_several(cards) and all(len(Cards(each)) > 1 for each in listed) else [Cards(listed)]

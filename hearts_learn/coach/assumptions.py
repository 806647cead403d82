"""What the coach had to assume of a typed position, and what becomes of its answer under other assumptions."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from hearts_learn.cards import QUEEN_OF_SPADES, Card, Cards, suit_name
from hearts_learn.coach.advice import Advice, advise
from hearts_learn.coach.reasons.phrases import named, often, points, who
from hearts_learn.errors import RulesError
from hearts_learn.rules import Action, View
from hearts_learn.rules.clues import Clues
from hearts_learn.rules.evidence import check_evidence
from hearts_learn.rules.option_values import DIRECTIONS
from hearts_learn.rules.passing import directions_at, receiver
from hearts_learn.rules.scoring import is_scoring, moon_cards
from hearts_learn.rules.words import value_label
from hearts_learn.text import Joined, Message

_NEAR, _MIDDLING, _FAR = 0.9, 0.6, 0.3  # totals, as shares of the target
_MOON_IS_ON = 0.25  # how much likelier a moon has to be for the plan to change


class Case(NamedTuple):
    """Another way that things may be."""

    subject: object  # what sets it apart from the others of its kind: a player, a direction, some totals
    view: View


class Unknown(NamedTuple):
    kind: str
    cases: list[Case]
    values: dict[str, object]  # for its sentences


class Upset(NamedTuple):
    """A case in which the advice is a slip."""

    case: Case
    better: Action
    loss: float


@dataclass(frozen=True)
class Assumption:
    kind: str  # "points", "queen", "voids", "pass", "direction", "totals" or "charges"
    tried: int
    upsets: tuple[Upset, ...]  # the costliest first
    hides_a_moon: bool  # in some case the advice is still sound, but a moon is on
    sentences: tuple[Message, ...]  # what was assumed, and then what the other cases showed

    @property
    def loss(self) -> float:
        """The most that the advice loses in any case tried, in points of a pack worth 26; 0 if it stays sound."""
        return max((upset.loss for upset in self.upsets), default=0.0)

    @property
    def matters(self) -> bool:
        return bool(self.upsets) or self.hides_a_moon

    def say(self, lang: str | None = None) -> str:
        return " ".join(sentence.say(lang) for sentence in self.sentences)


@dataclass(frozen=True)
class Assumptions:
    each: tuple[Assumption, ...]  # those that matter most come first
    verdict: Message | None  # None where nothing was tried

    @property
    def could_change_the_answer(self) -> bool:
        return any(assumption.matters for assumption in self.each)


def assumptions_behind(advice: Advice, *, knows_totals: bool = False, knows_passing: bool = False) -> Assumptions:
    """`knows_passing` says that the view's pass, or its lack of one, was told and is no default."""
    unknowns = [*_of_earlier_tricks(advice), *_of_the_pass(advice.view, knows_passing)]
    unknowns += [] if knows_totals else [_of_the_totals(advice.view)]
    each = sorted((_measured(advice, unknown) for unknown in unknowns), key=lambda it: (-it.loss, not it.matters))
    tried, upsets = sum(found.tried for found in each), sum(len(found.upsets) for found in each)
    figures = {"best": named(advice.view, advice.best), "tried": tried}
    if not upsets:
        verdict = "assumed-moon-in-doubt" if any(found.hides_a_moon for found in each) else "assumed-holds"
        return Assumptions(tuple(each), Message(verdict, **figures) if tried else None)
    return Assumptions(tuple(each), Message("assumed-shaky", upsets=upsets, loss=points(each[0].loss), **figures))


def _measured(advice: Advice, unknown: Unknown) -> Assumption:
    view, best = advice.view, advice.best
    has_options = view.phase != "play" or len(view.legal) > 1
    cases = [case for case in unknown.cases if has_options and _can_be(case.view)]
    others = [(case, advise(case.view, advice.seed, effort=advice.effort)) for case in cases]
    upsets = [Upset(case, it.best, it.option(best).loss) for case, it in others if not it.option(best).is_sound]
    upsets.sort(key=lambda upset: -upset.loss)
    sentences = [Message(f"assumed-{unknown.kind}", **unknown.values)]
    for better in dict.fromkeys(upset.better for upset in upsets):
        alike = [upset for upset in upsets if upset.better == better]
        subjects = Joined((case.subject for case in cases if any(case is upset.case for upset in alike)), "or")
        supposed = Message(f"assumed-if-{unknown.kind}", subjects=subjects, **unknown.values)
        told = {"best": named(view, best), "better": named(view, better), "loss": points(alike[0].loss)}
        sentences.append(Message("assumed-then", case=supposed, several=len(alike) > 1, **told))
    sound = [(case, it) for case, it in others if unknown.kind == "points" and it.option(best).is_sound]
    moons = [(case, it) for case, it in sound if _moon(it) - _moon(advice) >= _MOON_IS_ON]
    for case, other in moons:
        told = {"case": Message("assumed-if-points", subjects=case.subject), "chance": often(_moon(other))}
        sentences.append(Message("assumed-then-moon", **told))
    return Assumption(unknown.kind, len(cases), tuple(upsets), bool(moons), tuple(sentences))


def _moon(advice: Advice) -> float:
    """The chance that anyone shoots, after the best choice."""
    evidence = advice.groups[0].evidence
    return evidence.shoots + evidence.other_shoots


def _can_be(view: View) -> bool:
    try:
        check_evidence(view)
    except RulesError:
        return False
    return True


def _with_board(view: View, **changes: object) -> View:
    return replace(view, board=replace(view.board, **changes))  # type: ignore[arg-type]


def _name(view: View, seat: int) -> Message:
    return Message("study-you") if seat == view.seat else who(view, seat)


def _of_earlier_tricks(advice: Advice) -> Iterator[Unknown]:
    view = advice.view
    rules, board, clues = view.rules, view.board, Clues(view)
    if rules.charging != "none" and not board.charged and view.phase == "play":
        yield Unknown("charges", [], {})
    if not board.unknown_rounds:
        return
    may_be_gone = board.gone if board.knows_every_card else board.gone + clues.out
    may_be_gone = Cards([card for card in may_be_gone if board.hearts_broken or not rules.breaks_hearts(card)])
    if any(is_scoring(rules, card) for card in may_be_gone):
        # Partners who pool their cards are one case.
        seats = [seat for seat in _from(view) if seat == view.seat or view.seat not in rules.scorer(seat)]
        seats = list({rules.scorer(seat): seat for seat in reversed(seats)}.values())[::-1]
        cases = [Case(_name(view, seat), _with_board(view, gone_to=seat)) for seat in seats]
        yield Unknown("points", cases, {"moon": any(card in may_be_gone for card in moon_cards(rules))})
    if not board.knows_every_card:
        is_open = QUEEN_OF_SPADES in may_be_gone.without(board.gone) and QUEEN_OF_SPADES in rules.points
        gone = _with_board(view, gone=Cards([*board.gone, QUEEN_OF_SPADES]).sorted())
        missing = board.unknown_rounds * rules.holders - len(board.gone)
        yield Unknown("queen", [Case(QUEEN_OF_SPADES, gone)] if is_open else [], {"count": missing})
    suit = view.trick.suit or (advice.best.suit if isinstance(advice.best, Card) else None)
    following = {play.holder for play in view.trick.plays}
    if len(following) == rules.holders - 1 and isinstance(advice.best, Card):
        suit = advice.best.suit
    seats = [seat for seat in _from(view)[1:] if suit in board.suits_led and _may_hold(clues, seat, suit)]
    cases = [Case(who(view, seat), _with_board(view, gone_voids=((seat, suit),))) for seat in seats]
    yield Unknown("voids", cases, {"suit": suit_name(suit) if suit else ""})


def _from(view: View) -> list[int]:
    """The seats in the order of play, this one first."""
    return [(view.seat + step) % view.rules.players for step in range(view.rules.players)]


def _may_hold(clues: Clues, seat: int, suit: str | None) -> bool:
    """And has not just shown, by following, that they were not void before this trick."""
    has_followed = any(play.holder == seat and play.card.suit == suit for play in clues.plays)
    return not has_followed and any(item.card.suit == suit and seat in item.places for item in clues.unseen)


def _of_the_pass(view: View, is_told: bool) -> Iterator[Unknown]:
    rules, board = view.rules, view.board
    ways = _directions(view)
    if view.phase == "pass":
        others = [way for way in ways if way != board.passing and (way,) * rules.pass_size != board.call]
        if not is_told and others:
            cases = [Case(value_label("passing", way), _passing(view, way)) for way in others]
            yield Unknown("direction", cases, {"way": value_label("passing", board.call[:1] or board.passing)})
        return
    if view.phase != "play" or view.passed or view.seat in board.declined:
        return
    if set(rules.cycle) == {"hold"} or (is_told and board.passing == "hold"):
        return
    out = rules.passable(Clues(view).out.unique())
    cards = Cards(sorted(out, key=lambda card: (-rules.points.get(card, 0), -card.rank))[: rules.pass_size])
    cards = Cards([card for card in cards if rules.points.get(card, 0) > 1] or cards)
    if is_told:
        ways = [board.passing] if board.passing in ways else []
    passes = [replace(_passing(view, way), passed=cards) for way in ways if cards]
    takers = [receiver(view.seat, each.board.pass_offsets[0], rules.players, ()) for each in passes]
    cases = [Case(who(view, seat), each) for seat, each in dict(zip(takers, passes, strict=True)).items()]
    yield Unknown("pass", cases, {"cards": Joined(cards)})


def _directions(view: View) -> list[str]:
    rules = view.rules
    ways: Iterable[str] = directions_at(rules.players)[:3] if "call" in rules.cycle else rules.cycle
    return [way for way in dict.fromkeys(ways) if way in DIRECTIONS]


def _passing(view: View, way: str) -> View:
    if way in view.rules.cycle:
        return _with_board(view, passing=way, call=())
    return _with_board(view, passing="call", call=(way,) * view.rules.pass_size)


def _of_the_totals(view: View) -> Unknown:
    """This seat is about to lose; or the next is, with this one ahead or behind."""
    rules, order = view.rules, _from(view)
    cases: dict[tuple[int, ...], Case] = {}
    for own, following in ((_NEAR, _MIDDLING), (_FAR, _NEAR), ((_NEAR + _MIDDLING) / 2, _NEAR)):
        shares = dict.fromkeys(rules.scorer(order[1]), following) | dict.fromkeys(rules.scorer(order[0]), own)
        totals = tuple(int(rules.target * shares.get(seat, _MIDDLING)) for seat in range(rules.players))
        told = Message("assumed-these-totals", own=totals[view.seat], others=Joined(totals[at] for at in order[1:]))
        cases[totals] = Case(told, _with_board(view, totals=totals))
    return Unknown("totals", list(cases.values()), {})

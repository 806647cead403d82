"""A deal that goes by a trick at a time, as one seat sees it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from hearts_learn.cards import suit_name
from hearts_learn.course.exercises.scenes import table_scene
from hearts_learn.course.exercises.task import Answer, Hint, Row, Scene, Stage, Task, Verdict, player, words
from hearts_learn.rules import Deal, View
from hearts_learn.rules.scoring import face_value
from hearts_learn.text import Joined, Message, Sayable


class Way(NamedTuple):
    label: Sayable
    go: Callable[[], Verdict]


class Pause(Task):
    """Nothing is asked: each option is a way to go on. The last goes furthest."""

    control = "option"
    hint_count = 0
    is_pause = True

    def __init__(self, scene: Scene, stage: Stage, ways: Mapping[str, Way]) -> None:
        self.scene, self.stage, self._ways = scene, stage, ways
        self.options = {name: way.label for name, way in ways.items()}

    def check(self, answer: Answer) -> Verdict:
        (name,) = self.read_options(answer)
        return self._ways[name].go()

    def solution(self) -> Answer:
        return list(self._ways)[-1:]

    def hints(self) -> tuple[Hint, ...]:
        return ()


def at_the_table(view: View, *, finished: bool = False, is_asked: bool = False) -> Scene:
    """With `finished`, the trick that has just ended is still on the felt."""
    scene = table_scene(view if is_asked else replace(view, to_act=None))
    other = Row(words("dummy-hand"), view.dummy)
    if scene.hand_label:
        other = Row(Message("ui-your-hand"), view.hand)
    return replace(
        scene,
        view=view,
        finished=finished,
        tells_broken=view.phase != "pass",
        tells_points=True,
        tells_history=False,
        totals=(),
        rows=(other,) if other.cards else (),
        dims_illegal=is_asked,
    )


def ends_a_trick(states: Sequence[Deal], at: int) -> bool:
    return at > 0 and len(states[at].tricks) > len(states[at - 1].tricks)


def ends_the_pass(states: Sequence[Deal], at: int) -> bool:
    return at > 0 and states[at - 1].phase == "pass" != states[at].phase


def pauses_in(states: Sequence[Deal]) -> list[int]:
    return [at for at in range(len(states)) if ends_a_trick(states, at) or ends_the_pass(states, at)]


def cards_falling(states: Sequence[Deal], seat: int, trick: int) -> tuple[Scene, ...]:
    """A scene for each of these states that belongs to this trick, counted from 0."""
    views = [state.view(seat) for state in states if state.phase == "play" and len(state.tricks) == trick]
    return tuple(map(at_the_table, views))


def paused_at(states: Sequence[Deal], at: int, seat: int) -> tuple[Scene, tuple[Sayable, ...]]:
    """The table, and what has just happened on it if that is worth a pause."""
    view = states[at].view(seat)
    if ends_a_trick(states, at):
        return at_the_table(view, finished=True), (trick_taken(view),)
    if ends_the_pass(states, at) and view.passed:
        told = Message("guided-passed", passed=Joined(view.passed), received=Joined(view.received))
        return replace(at_the_table(view), ringed=view.received), (told,)
    return at_the_table(view), ()


def trick_taken(view: View) -> Message:
    trick = view.tricks[-1]
    if trick.taker is None:
        return Message("table-trick-cancelled")
    points = face_value(view.rules, view.charged, trick.carried + trick.cards)
    return Message("table-trick-taken", points=points, **about(view, trick.taker))


def what_to_do(view: View) -> Message:
    """At the seat's turn to pass or to play."""
    if view.phase == "pass":
        size, offsets = view.rules.pass_size, view.board.pass_offsets
        takers = [player(view.rules, (view.seat + each) % view.rules.players, view.seat) for each in offsets]
        if view.board.is_mix:
            return Message("table-pass-mix", count=size)
        if len(set(offsets)) == 1:
            return Message("guided-ask-pass", count=size, name=takers[0])
        shares = [Message("table-pass-share", place=place, name=name) for place, name in enumerate(takers, 1)]
        return Message("table-pass-each", count=size, shares=Joined(shares))
    suit, whose = view.trick.suit, "own" if view.holder == view.seat else "dummy"
    if suit is None:
        return Message("table-lead", whose=whose)
    how = "follow" if view.cards_to_choose_from.of_suit(suit) else "discard"
    return Message(f"table-{how}", whose=whose, suit=suit_name(suit))


def about(view: View, holder: int) -> dict[str, object]:
    """For a sentence whose verb changes when the player is the reader."""
    return {"name": player(view.rules, holder, view.seat), "you": holder == view.seat}

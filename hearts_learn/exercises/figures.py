"""Showing cards."""

from collections.abc import Mapping
from dataclasses import replace

from hearts_learn.cards import Cards, CardsLike, read_cards
from hearts_learn.course.exercises.scenes import table_scene, trick_views
from hearts_learn.course.exercises.task import Row, Scene
from hearts_learn.course.exercises.trick_tasks import last_card_told
from hearts_learn.course.exercises.wording import read_text
from hearts_learn.hosts import screen_maker
from hearts_learn.rules import Rules, View, variant
from hearts_learn.screens.exercise.figure import Figure, Frame

Shown = CardsLike | Mapping[str, CardsLike] | View


def read_scene(cards: Shown, rules: Rules) -> Scene:
    if isinstance(cards, View):
        return table_scene(cards)
    if isinstance(cards, Mapping):
        return Scene(rows=tuple(Row(read_text(label), read_cards(row, rules.packs)) for label, row in cards.items()))
    row = read_cards(cards, rules.packs)
    return Scene(rows=(Row(None, row),) if row else ())


def _figure(caption: str, frames: list[Frame], ringed: Cards, lang: str | None) -> Figure:
    figure: Figure = screen_maker("Figure")(read_text(caption), frames, ringed, lang=lang)
    return figure


def show(
    caption: str,
    cards: Shown,
    *,
    ring: CardsLike = "",
    points: bool = False,
    rules: Rules | str = "classic",
    lang: str | None = None,
) -> Figure:
    """Cards, a dict of labelled rows, or a view, in which illegal cards are dimmed. `points` tags what each costs."""
    rules = variant(rules)
    scene = read_scene(cards, rules)
    tells_broken = scene.tells_broken or bool(scene.view and scene.view.tricks)
    scene = replace(scene, dims_illegal=True, tells_broken=tells_broken, costs=rules if points else None)
    return _figure(caption, [Frame(scene)], Cards(ring), lang)


def show_trick(
    caption: str,
    trick: CardsLike,
    *,
    leader: int = 0,
    steps: bool = False,
    rules: Rules | str = "classic",
    lang: str | None = None,
) -> Figure:
    """A whole trick on the felt. With `steps`, the learner plays through it, and is told what each card does."""
    views = trick_views(variant(rules), trick, leader)[1:]
    frames = [Frame(Scene(view, finished=bool(view.tricks)), last_card_told(view)) for view in views]
    return _figure(caption, frames if steps else [Frame(frames[-1].scene)], Cards(), lang)

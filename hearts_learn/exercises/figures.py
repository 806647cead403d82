"""Showing cards."""

from collections.abc import Mapping
from dataclasses import replace

from hearts_learn.cards import Cards, CardsLike, read_cards
from hearts_learn.course.exercises.scenes import table_scene, trick_views
from hearts_learn.course.exercises.setting import setting_of
from hearts_learn.course.exercises.task import Row, Scene
from hearts_learn.course.exercises.trick_tasks import last_card_told
from hearts_learn.course.exercises.wording import Wording
from hearts_learn.hosts import screen_maker
from hearts_learn.rules import Rules, View, variant
from hearts_learn.rules.option_values import is_true
from hearts_learn.screens.exercise.figure import Figure, Slide
from hearts_learn.text import Message

CardsToShow = CardsLike | Mapping[str, CardsLike] | View


def read_shown(cards: CardsToShow, rules: Rules) -> tuple[View | list[Cards], dict[str, object]]:
    """The view or the rows, and the rows' labels as parts of a wording."""
    if isinstance(cards, View):
        return cards, {}
    if isinstance(cards, Mapping):
        labels: dict[str, object] = {f"row-{at}": label for at, label in enumerate(cards, 1)}
        return [read_cards(row, rules.packs) for row in cards.values()], labels
    return list(filter(None, [read_cards(cards, rules.packs)])), {}


def scene_of(shown: View | list[Cards], wording: Wording) -> Scene:
    if isinstance(shown, View):
        return table_scene(shown)
    return Scene(rows=tuple(Row(wording.part(f"row-{at}"), row) for at, row in enumerate(shown, 1)))


def _figure(wording: Wording, frames: list[Slide], ringed: Cards, lang: str | None) -> Figure:
    figure: Figure = screen_maker("Figure")(wording, frames, ringed, lang=lang)
    return figure


def show(
    caption: str,
    cards: CardsToShow,
    *,
    ring: CardsLike = "",
    points: bool = False,
    rules: Rules | str = "classic",
    id: str | None = None,
    lang: str | None = None,
) -> Figure:
    """Cards, a dict of labelled rows, or a view, in which illegal cards are dimmed. `points` tags what each costs.

    >>> show("The queen and her guards.", "QS 4S 3S", ring="QS")
    Figure('QS 4S 3S')
    """
    rules = variant(rules)
    shown, labels = read_shown(cards, rules)
    wording = Wording(setting_of("show", shown, rules), id, {"text": caption, **labels}, Message("ask-figure"))
    scene = scene_of(shown, wording)
    tells_broken = scene.tells_broken or bool(scene.view and scene.view.tricks)
    scene = replace(
        scene, dims_illegal=True, tells_broken=tells_broken, costs=rules if is_true("points", points) else None
    )
    return _figure(wording, [Slide(scene)], Cards(ring), lang)


def show_trick(
    caption: str,
    trick: CardsLike,
    *,
    leader: int = 0,
    steps: bool = False,
    rules: Rules | str = "classic",
    id: str | None = None,
    lang: str | None = None,
) -> Figure:
    """A whole trick on the felt. With `steps`, the learner plays through it, and is told what each card does."""
    views = trick_views(variant(rules), trick, leader)[1:]
    frames = [Slide(Scene(view, finished=bool(view.tricks)), last_card_told(view)) for view in views]
    wording = Wording(setting_of("show_trick", views[-1]), id, {"text": caption}, Message("ask-figure"))
    return _figure(wording, frames if is_true("steps", steps) else [Slide(frames[-1].scene)], Cards(), lang)

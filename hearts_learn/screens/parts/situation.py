"""A decision from a real deal, with all that its player knew."""

from collections.abc import Mapping
from dataclasses import replace

from hearts_learn.cards import Card, Cards
from hearts_learn.course.exercises.scenes import table_scene
from hearts_learn.course.exercises.task import Row, Scene
from hearts_learn.rules import CLASSIC, View
from hearts_learn.rules.words import title, value_label
from hearts_learn.screens.parts.cards import why_not_chosen
from hearts_learn.screens.parts.narrator import Narrator
from hearts_learn.screens.parts.scene import scene_picture
from hearts_learn.screens.pictures.learning import ChangesPicture
from hearts_learn.screens.pictures.pieces import ScenePicture
from hearts_learn.text import Message


def situation_picture(view: View, narrator: Narrator, glows: Mapping[Card, str]) -> ScenePicture:
    """For `widgets/panels/situation.js`: a scene, and under `known` the rows that are a matter of memory."""
    board, lang, names = view.board, narrator.lang, narrator.names
    own_hand = Message("replay-hand", name=names[view.seat], you=view.seat == narrator.seat)
    scene = replace(table_scene(view), dims_illegal=True, tells_broken=True, tells_points=True)
    if scene.view is None and any(view.totals):
        named = [Message("text-value", value=name) for name in names]
        scene = replace(scene, totals=tuple(zip(named, view.totals, strict=False)))
    shown = [
        Row(Message("practice-charged"), Cards() if scene.view else view.charged),
        Row(Message("table-dummy-hand"), view.dummy) if view.holder == view.seat else Row(own_hand, view.hand),
    ]
    known = [
        Row(Message("practice-passed", way=value_label("passing", board.call or board.passing)), view.passed),
        Row(Message("practice-received"), view.received),
        Row(Message("practice-kitty"), view.discards or view.kitty),
    ]
    scene = replace(scene, rows=tuple(row for row in shown if row.cards), hand_label=scene.hand_label or own_hand)
    picture = scene_picture(scene, lang, glows, narrator)
    if view.phase == "pass":  # it has no felt, and so no view to dim its cards by
        for card in picture["hand"]["cards"] if picture["hand"] else ():
            if refused := why_not_chosen(view, Card(card["card"])):
                card["why"] = refused.say(lang)
    return picture | {"known": scene_picture(Scene(rows=tuple(row for row in known if row.cards)), lang, {})["rows"]}


def question(view: View) -> Message:
    board = view.board
    way = value_label("passing", board.call or board.passing) if view.phase == "pass" else ""
    count = view.rules.kitty_size if view.phase == "discard" else view.rules.pass_size
    facts = {"way": way, "count": count, "own": view.holder == view.seat, "bid": board.highest_bid}
    return Message(f"practice-ask-{view.phase}", **facts)


def changes_picture(view: View, lang: str) -> ChangesPicture:
    changes = () if view.rules == CLASSIC else view.rules.describe(full=False, lang=lang).sentences
    return {"title": title(view.rules).say(lang), "changes": [sentence.text for sentence in changes]}

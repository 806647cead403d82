"""A scene as `widgets/exercise/scene.js` draws it, and as a saved notebook shows it."""

from collections.abc import Mapping
from html import escape

from hearts_learn.cards import Card, Cards
from hearts_learn.course.exercises.task import Scene, named_totals, words
from hearts_learn.draw.markup import block_html
from hearts_learn.rules import Trick, View
from hearts_learn.screens.parts.cards import card_pictures, hand_picture
from hearts_learn.screens.parts.felt import felt_picture, tag, trick_row
from hearts_learn.screens.parts.fields import labels
from hearts_learn.screens.parts.narrator import Narrator
from hearts_learn.screens.pictures.pieces import FeltPicture, RowPicture, ScenePicture
from hearts_learn.text import Message, Sayable, say, say_value


def scene_picture(scene: Scene, lang: str, glows: Mapping[Card, str], narrator: Narrator | None = None) -> ScenePicture:
    """Without a narrator, the view's seat is "You" and the others have their stock names."""
    view = scene.view
    narrator = narrator or (Narrator.of(view.rules, lang, you=view.seat) if view else None)
    why_not = view.why_not if view and scene.dims_illegal and view.legal else None
    label = scene.hand_label.say(lang) if scene.hand_label else None
    # Cards away from a table stay in the teacher's order: sorted, they would give "the highest" away.
    hand = hand_picture(scene.hand, lang, why_not=why_not, label=label, sort=scene.hand_label != words("cards"))
    rows = [_row(scene, label, cards, lang) for label, cards in scene.rows]
    felt = _felt(scene, view, narrator) if view and narrator and scene.recalled is None else None
    history = _history(scene, view, narrator) if view and narrator else []
    on_felt = [card for place in (felt["seats"] if felt else history) for card in place["cards"]]
    for picture in (*hand["cards"], *on_felt, *(card for row in rows for card in row["cards"])):
        if glow := glows.get(Card(picture["card"])):
            picture |= {"glow": glow, "note": ". ".join(filter(None, [picture.get("note"), _glow_name(glow, lang)]))}
    return {
        "felt": felt,
        "history": history,
        "rows": rows,
        "totals": [{"name": name.say(lang), "total": say_value(total, lang)} for name, total in scene.totals],
        "hand": hand if scene.hand else None,
        "words": labels("exercise", "nothing totals", lang),
    }


def _glow_name(glow: str, lang: str) -> str:
    return words("glow", glow=glow).say(lang)


def _row(scene: Scene, label: Sayable | None, cards: Cards, lang: str) -> RowPicture:
    pictures = card_pictures(cards, lang)
    for card, picture in zip(cards, pictures, strict=True):
        if scene.costs and (points := scene.costs.points.get(card)):
            spoken = say("text-points", lang, points=points)
            picture["mark"] = {"text": say_value(points, lang), "label": spoken, "tone": "bad"}
    return {"label": label.say(lang) if label else None, "cards": pictures}


def _shown_trick(scene: Scene, view: View) -> Trick:
    return view.tricks[-1] if scene.finished else view.trick


def _earlier_tricks(scene: Scene, view: View) -> tuple[Trick, ...]:
    return view.tricks[: len(view.tricks) - scene.finished] if scene.tells_history else ()


def _felt(scene: Scene, view: View, narrator: Narrator) -> FeltPicture:
    """The table's own felt, less whatever a lesson has not explained yet or an exercise is asking for."""
    felt = felt_picture(
        view,
        narrator,
        finished=scene.finished,
        show_winning=scene.tells_winning,
        show_scores=scene.tells_points,
        show_broken=scene.tells_broken,
    )
    lang, trick = narrator.lang, _shown_trick(scene, view)
    if not view.board.unknown_rounds and (view.phase == "play" or scene.finished):
        felt["facts"].insert(0, tag(words("trick", number=len(view.tricks) + 1 - scene.finished).say(lang)))
    for seat in felt["seats"]:
        has_total = any(view.totals) and seat["key"] < view.rules.players
        seat["total"] = say("ui-total", lang, total=view.totals[seat["key"]]) if has_total else None
        if not scene.tells_lead:
            for card in seat["cards"]:
                card["note"] = say("ui-played-by", lang, name=seat["name"], standing="plain")
        elif trick and seat["key"] == trick.plays[0].holder:
            # Last, or with a card that the seat has taken it would read as "led Q♠".
            seat["tags"].append(tag(words("led").say(lang)))
    return felt if scene.tells_lead else felt | {"facts": []}


def _history(scene: Scene, view: View, narrator: Narrator) -> list[RowPicture]:
    return [
        trick_row(trick, narrator, words("trick", number=number).say(narrator.lang))
        for number, trick in enumerate(_earlier_tricks(scene, view), 1)
        if scene.recalled is None or number in scene.recalled
    ]


def scene_html(text: Sayable, scene: Scene, lang: str, note: Sayable) -> str:
    """In words only, which keeps a saved lesson small and is all that JupyterLab shows of an untrusted one."""
    lines: list[tuple[Sayable | None, object]] = []
    if view := scene.view:
        lines += [(words("trick", number=at), trick.cards) for at, trick in enumerate(_earlier_tricks(scene, view), 1)]
        lines.append((Message("ui-felt"), _shown_trick(scene, view).cards))
        lines += named_totals(view.rules, view.totals, view.seat) if any(view.totals) else ()
    lines += [*scene.rows, *scene.totals, (scene.hand_label or Message("ui-your-hand"), scene.hand)]
    said = [
        f"{label.say(lang)}: {say_value(value, lang)}" if label else say_value(value, lang)
        for label, value in lines
        if value != ()
    ]
    return block_html(lang, f"<b>{escape(text.say(lang))}</b>", map(escape, said), note)

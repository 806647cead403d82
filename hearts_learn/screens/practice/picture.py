"""A puzzle as `widgets/practice/practice.js` draws it."""

from hearts_learn.cards import Cards
from hearts_learn.coach.concepts import CONCEPTS
from hearts_learn.coach.options import HINT_STEPS, cards_in
from hearts_learn.coach.reasons.phrases import named, points
from hearts_learn.course.syllabus import lesson
from hearts_learn.practice.puzzles.choosing import MISSED, topics
from hearts_learn.practice.puzzles.round import Round
from hearts_learn.rules import Action, View
from hearts_learn.rules.decisions import MOON_CHOICES, allowed_bids
from hearts_learn.screens.parts.advice import advice_picture
from hearts_learn.screens.parts.fields import choice
from hearts_learn.screens.parts.lessons import lesson_link
from hearts_learn.screens.parts.narrator import Narrator
from hearts_learn.screens.parts.situation import changes_picture, question, situation_picture
from hearts_learn.screens.pictures.learning import PuzzlePicture, VerdictPicture
from hearts_learn.screens.pictures.pieces import ChoicePicture
from hearts_learn.text import say


def _actions(view: View) -> list[Action]:
    """Where the answer is no card of the hand, or may be none."""
    if view.phase == "charge":
        held = [card for card in view.rules.chargeable if card in view.hand]
        sets = [Cards([card for at, card in enumerate(held) if bits >> at & 1]) for bits in range(2 ** len(held))]
        return [cards for cards in sets if len(cards) <= 1 or view.rules.charging == "any"]
    if view.phase == "bid":
        return [*allowed_bids(view.board)]
    return [*MOON_CHOICES] if view.phase == "moon" else [Cards()] * (view.phase == "pass" and view.board.may_decline)


def round_picture(round_: Round, narrator: Narrator) -> PuzzlePicture:
    lang = narrator.lang
    view, is_open = round_.view, round_.chosen is None
    glows = dict.fromkeys(cards_in(round_.advice.best), "hint") if round_.hints == HINT_STEPS else {}
    if not is_open:
        glows = dict.fromkeys(cards_in(round_.chosen), "good" if round_.is_right else "bad")
    return {
        "id": round_.puzzle.id,
        "question": question(view).say(lang),
        "rules": changes_picture(view, lang),
        "scene": situation_picture(view, narrator, glows),
        "control": {"play": "card", "pass": "cards", "discard": "cards"}.get(view.phase, "option") if is_open else None,
        "size": view.rules.kitty_size if view.phase == "discard" else view.rules.pass_size,
        "options": [choice(action, named(view, action).say(lang)) for action in _actions(view)] if is_open else [],
        "hints": [hint.say(lang) for hint in round_.advice.hints[: round_.hints]] if round_.hints and is_open else [],
        "hints_left": HINT_STEPS - round_.hints,
        "verdict": None if is_open else _verdict(round_, narrator),
    }


def _verdict(round_: Round, narrator: Narrator) -> VerdictPicture:
    view, chosen, advice = round_.view, round_.chosen, round_.advice
    assert chosen is not None
    lang = narrator.lang
    loss = advice.option(chosen).loss
    told = {"right": round_.is_right, "action": named(view, chosen), "loss": points(loss), "any": round(loss, 1) > 0}
    return {
        "tone": "right" if round_.is_right else "wrong",
        "title": say("practice-verdict", lang, hints=round_.hints, **told),
        "advice": advice_picture(view, advice, narrator, chosen),
        "is_best": loss <= 0,
        "lesson": lesson_link(round_.puzzle.concepts[0], lang),
    }


def topic_choices(lang: str, chosen: str) -> list[ChoicePicture]:
    def label(topic: str) -> str:
        if topic in CONCEPTS:
            return f"\u2003{CONCEPTS[topic].title.say(lang)}"
        number = int(topic.removeprefix("lesson-"))
        taught = lesson(number, lang)
        return say("practice-topic", lang, number=number, title=taught.title if taught else "")

    mixed = [choice("", say("practice-mixed", lang)), choice(MISSED, say("practice-missed", lang))]
    return [*mixed, *(choice(topic, label(topic)) for topic in topics(chosen))]

"""What goes with a step of a deal that is being played through, as `widgets/exercise/stage.js` draws it."""

from dataclasses import replace

from hearts_learn.course.exercises.attempt import ExerciseAttempt
from hearts_learn.course.exercises.task import Comparison, Outcome, Row, Scene, Stage, player, words
from hearts_learn.rules import Trick
from hearts_learn.screens.parts.fields import labels
from hearts_learn.screens.parts.scene import scene_picture
from hearts_learn.screens.pictures.learning import (
    ComparisonPicture,
    OutcomePicture,
    PlayedPicture,
    RecallPicture,
    StagePicture,
)
from hearts_learn.text import Message, say, say_value


def stage_picture(attempt: ExerciseAttempt, stage: Stage, lang: str) -> StagePicture:
    task, verdict = attempt.task, attempt.verdict
    button = next(iter(task.options.values()), None) if task.is_pause else None
    return {
        "key": sum(kind == "answer" for kind, *_ in attempt.steps),
        "heading": stage.heading.say(lang),
        "lead_in": [scene_picture(scene, lang, {}) for scene in verdict.lead_in] if verdict else [],
        "told": " ".join(line.say(lang) for line in stage.told),
        "question": stage.question.say(lang) if stage.question else None,
        "result": stage.result.say(lang) if stage.result else None,
        "is_pause": task.is_pause,
        "has_hints": task.hint_count > 0,
        "not_now": (Message("guided-press", button=button) if button else Message("guided-answer-first")).say(lang),
        "recall": _recall(attempt.scene, lang) if stage.recalls else None,
        "comparisons": [_comparison(each, lang) for each in stage.comparisons],
        "words": labels("guided", "followed here average tricks trick key lead-key resuming", lang),
    }


def _recall(scene: Scene, lang: str) -> RecallPicture | None:
    """All that the seat has seen, and a player would have to remember."""
    view = scene.view
    assert view is not None
    known = {"you-passed": view.passed, "you-received": view.received, "in-kitty": view.discards or view.kitty}
    rows = tuple(Row(words(name), cards) for name, cards in known.items() if cards)
    drawn = scene_picture(replace(scene, tells_history=True, rows=rows), lang, {})
    earlier = drawn["rows"] + drawn["history"]
    return {"title": say("guided-recall", lang), "rows": earlier} if earlier else None


def _comparison(comparison: Comparison, lang: str) -> ComparisonPicture:
    return {
        "title": comparison.title.say(lang),
        "outcomes": [_outcome(each, comparison.trick, lang) for each in comparison.outcomes],
        "notes": [note.say(lang) for note in comparison.notes],
    }


def _outcome(outcome: Outcome, first: int, lang: str) -> OutcomePicture:
    view = outcome.end
    holders = view.board.order_from(view.seat)
    return {
        "choice": outcome.choice.say(lang),
        "role": outcome.role.say(lang),
        "is_sound": outcome.is_sound,
        "score": say_value(outcome.score, lang),
        "average": say_value(outcome.average, lang),
        "told": " ".join(line.say(lang) for line in outcome.told),
        "names": [player(view.rules, holder, view.seat).say(lang) for holder in holders],
        "tricks": [
            {"number": say_value(number, lang), "plays": [_played(trick, holder, lang) for holder in holders]}
            for number, trick in enumerate(view.tricks[first:], first + 1)
        ],
    }


def _played(trick: Trick, holder: int, lang: str) -> PlayedPicture:
    return {
        "cards": " ".join(play.card.say(lang) for play in trick.plays if play.holder == holder),
        "leads": trick.plays[0].holder == holder,
        "takes": trick.taker == holder,
    }

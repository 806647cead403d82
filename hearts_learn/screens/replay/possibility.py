"""The label on a line of the coach's, which nobody played."""

from dataclasses import replace

from hearts_learn.coach.reasons.phrases import named
from hearts_learn.rules import Deal, Match
from hearts_learn.screens.parts.narrator import Narrator
from hearts_learn.screens.pictures.playing import LinePicture
from hearts_learn.text import Message, Sayable, say


def line_picture(match: Match, narrator: Narrator) -> LinePicture | None:
    guess, deal = match.guess, match.deals[0]
    if guess is None:
        return None
    notes = [Message("line-guesses")]
    if deal.board.unknown_rounds:
        notes.append(Message("line-unknown-tricks"))
    if deal.scores is not None:
        who = {"name": narrator.names[guess.seat], "you": guess.seat == narrator.seat}
        figures = {"score": deal.scores[guess.seat], "average": guess.points or 0, "compared": guess.points is not None}
        notes.append(Message("line-result", **who, **figures))
    action = _action(deal, guess.step)
    title = Message("line-title", action=action) if action else Message("line-label")
    return {"title": title.say(narrator.lang), "notes": [note.say(narrator.lang) for note in notes]}


def line_caption(match: Match | None, state: object, lang: str) -> list[str]:
    """At the decision, where the felt may still hold the trick before."""
    if not (match and match.guess and isinstance(state, Deal) and state.setup.guess):
        return []
    action = _action(match.deals[0], match.guess.step)
    return [say("line-next", lang, action=action)] if action and len(state.steps) == match.guess.step else []


def _action(deal: Deal, step: int) -> Sayable | None:
    if step >= len(deal.steps):
        return None
    seat, phase, action = deal.steps[step]
    return named(replace(deal.view(seat), phase=phase), action)

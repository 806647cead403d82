"""The label on a line of the coach's, which nobody played."""

from dataclasses import replace

from hearts_learn.coach.reasons.phrases import named
from hearts_learn.rules import Deal, Match
from hearts_learn.screens.parts.narrator import Narrator
from hearts_learn.screens.pictures.playing import LinePicture
from hearts_learn.text import Message


def line_picture(match: Match, narrator: Narrator) -> LinePicture | None:
    guess, deal = match.guess, match.deals[0]
    if guess is None:
        return None
    notes = [Message("line-guesses")]
    if deal.board.unknown_rounds:
        notes.append(Message("line-unknown-tricks"))
    if deal.scores is not None:
        who = {"name": narrator.names[guess.seat], "you": guess.seat == narrator.seat}
        notes.append(Message("line-result", score=deal.scores[guess.seat], average=guess.points, **who))
    return {"title": _title(deal, guess.step).say(narrator.lang), "notes": [note.say(narrator.lang) for note in notes]}


def _title(deal: Deal, step: int) -> Message:
    if step >= len(deal.steps):
        return Message("line-label")
    seat, phase, action = deal.steps[step]
    return Message("line-title", action=named(replace(deal.view(seat), phase=phase), action))

"""Entries, places and lines, by name."""

from hearts_learn.cards import Card, Cards
from hearts_learn.draw.hands import in_hand_order
from hearts_learn.rules.words import value_label
from hearts_learn.screens.parts.narrator import Narrator
from hearts_learn.study import Entry, Line, SeatDeal
from hearts_learn.text import Joined, Message, say


def entry_name(entry: Entry, narrator: Narrator) -> str:
    """As in "Q♠" or "Passed: Q♠ A♠ K♥"."""
    value, names, lang = entry.value, narrator.names, narrator.lang
    if isinstance(value, Card):
        return value.say(lang)
    what: object = value
    if value is None:
        what = Message("analysis-not-remembered")
    elif isinstance(value, Cards):
        what = (value if entry.kind == "pass" else in_hand_order(value)) or Message("study-wanted-nothing")
    elif isinstance(value, tuple):
        what = Joined(_name(int(seat), names) for seat in value) if value else Message("analysis-no-one")
    elif entry.kind == "leader":
        what = _name(int(value), names)
    elif entry.kind == "call":
        what = value_label("passing", value)
    elif entry.kind == "moon":
        what = Message(f"coach-action-{value}") if value == "add" else Message("analysis-subtracting")
    return say(f"analysis-move-{entry.kind}", lang, what=what, name=_name(entry.seat or 0, names))


def _name(holder: int, names: tuple[str, ...]) -> str:
    """An entry that waits may be from a larger table."""
    return names[holder] if holder < len(names) else "?"


def entry_told(before: SeatDeal, entry: Entry, narrator: Narrator) -> str:
    """For a screen reader."""
    if isinstance(entry.value, Card) and before.ask and before.ask.holder is not None:
        return narrator.about(before.ask.holder, "said-play", card=entry.value.name)
    return entry_name(entry, narrator)


def place_name(deal: SeatDeal, lang: str) -> str:
    board = deal.board
    if deal.ask is None or deal.ask.kind == "moon":
        return say("replay-phase-over", lang)
    if deal.ask.kind in ("play", "kitty", "discard") or board.unknown_rounds:
        return say("replay-phase-play", lang, number=board.unknown_rounds + len(board.tricks) + 1)
    return say("analysis-before-play", lang)


def line_name(line: Line, narrator: Narrator) -> str:
    if line.parent is None:
        return say("analysis-the-game", narrator.lang)
    first = "".join(entry_name(move.entry, narrator) for move in line.branch.moves[1:2]) or "…"
    start = line.deal.at(line.fork)
    is_play = start.ask is not None and start.ask.kind == "play"
    return say("analysis-line", narrator.lang, place=place_name(start, narrator.lang), move=first) if is_play else first


def line_source(line: Line, game: Line) -> str:
    """ "played", "tried" by the learner, or played on by the coach: on the game's own "known" cards, or "sampled"."""
    if not line.is_guessed:
        return "tried" if line.parent else "played"
    is_known = not game.deal.board.rounds_left and _hands(line.deal) == _hands(game.deal)
    return "known" if is_known else "sampled"


def _hands(deal: SeatDeal) -> list[tuple[int, str]]:
    return sorted((play.holder, str(play.card)) for trick in deal.tricks for play in trick.plays)

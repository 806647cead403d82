"""What a tap, or a line of typing, does to a study."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from hearts_learn.cards import Card, Cards, read_cards
from hearts_learn.errors import HeartsError
from hearts_learn.rules.legality import refusal
from hearts_learn.screens.analysis.cursor import BRANCH, CORRECT, INSERT, Cursor
from hearts_learn.study import Change, Entry, SeatDeal, with_line
from hearts_learn.study.entries import UNKNOWN
from hearts_learn.text import Message

# A key is a card, a choice such as "left" or "5", one of these, or TYPED and then a text.
DONE, NOTHING, TYPED = "done", "nothing", "="
SEVERAL_CARDS = ("hand", "pass", "received", "dummy", "charge", "kitty", "discard")
_AT_ONE_TAP = ("play", "bid", "leader", "moon")


class Edit(NamedTuple):
    cursor: Cursor
    dropped: tuple[Entry, ...] = ()


def read_key(cursor: Cursor, key: str) -> Cursor | str:
    """The answer that this key completes, or else the cursor with what is picked so far."""
    here, picked = cursor.here, cursor.picked
    if here.ask is None:
        raise refusal("deal_over").error()
    kind, size = here.ask.kind, here.ask.size
    if key.startswith(TYPED):
        return _with_typed(cursor, key.removeprefix(TYPED))
    if key in (DONE, NOTHING):
        return " ".join(picked) if key == DONE else ""
    is_choice = key in map(str, here.possible)
    if not (is_choice or kind == "play" or kind in SEVERAL_CARDS):
        raise HeartsError(Message("study-not-due", wanted=here.wanted))
    if kind in _AT_ONE_TAP or key in (UNKNOWN, "mix"):
        return key
    if kind == "call":
        picked, size = (*picked, key), here.rules.pass_size
    elif kind == "declined":
        picked = _without(picked, key) if key in picked else (*picked, key)
    elif kind == "charge" and here.rules.charging == "one":
        return key
    else:
        picked = _toggled(here, picked, Card(key))
    return " ".join(picked) if len(picked) == size else replace(cursor, picked=picked)


def _with_typed(cursor: Cursor, text: str) -> Cursor | str:
    """A part of an answer, such as one suit of a hand, joins the cards picked so far."""
    here, picked = cursor.here, cursor.picked
    size = here.ask.size if here.ask and here.ask.kind in SEVERAL_CARDS else None
    try:
        typed = Cards(text)
    except HeartsError:
        return text  # it may be a word, and is otherwise refused as an answer
    if not (size and typed) or len(typed) >= size or len(picked) == size:
        return text
    cards = read_cards(Cards(picked) + typed, here.rules.packs)
    if len(cards) >= size:
        return str(cards)
    for count, card in enumerate(cards, start=1):
        if cards[:count].count(card) > Cards(here.possible).count(card):
            _refuse(here, cards[:count])
    return replace(cursor, picked=tuple(map(str, cards)))


def _refuse(here: SeatDeal, cards: Cards) -> None:
    """The last of these cannot be in the answer. The deal raises the reason, once it is given a whole one."""
    assert here.ask
    others = Cards(here.possible).without(cards[:-1])
    here.act(cards + others[: (here.ask.size or 1) - len(cards)])


def _without(picked: tuple[str, ...], key: str) -> tuple[str, ...]:
    return tuple(each for each in picked if each != key)


def _toggled(here: SeatDeal, picked: tuple[str, ...], card: Card) -> tuple[str, ...]:
    """From two packs, a second tap picks the twin and a third puts both back."""
    assert here.ask
    possible, size = Cards(here.possible), here.ask.size
    is_full = len(picked) == size
    if card in picked and (is_full or picked.count(card) >= possible.count(card)):
        return _without(picked, card)
    if card not in possible:
        _refuse(here, Cards([card]))
    if is_full:
        raise HeartsError(Message("ui-too-many"))
    return (*picked, str(card))


def entered(cursor: Cursor, answer: str) -> Edit:
    study, number, step = cursor.study, cursor.number, cursor.step
    if cursor.mode == INSERT:
        return after_correction(study.insert(step, answer, number))
    if cursor.entry is None:
        change = study.act(answer, number)
        return Edit(Cursor.at(change.study, change.line), change.dropped)
    if cursor.mode == CORRECT:
        return after_correction(study.correct(step, answer, number))
    return Edit(tried(cursor, answer))


def after_correction(change: Change) -> Edit:
    """On to where the next entry is wanted, if any is."""
    line = change.study.lines[change.line]
    is_whole = line.deal.ask is None and not line.waiting
    return Edit(Cursor.at(change.study, change.line, change.step if is_whole else None), change.dropped)


def tried(cursor: Cursor, answer: str) -> Cursor:
    """In the line that goes this way, made if there is none. The coach plays on after a choice of the seat's own."""
    from hearts_learn.coach.guessing import played_on

    study, number, step = cursor.study, cursor.number, cursor.step
    change = study.branch(step, answer, number)
    if change.study is not study and cursor.here.is_own_turn and change.step == step + 1:
        with suppress(HeartsError):  # it then stops after the choice
            change = with_line(study, step, played_on(cursor.line.deal, step, answer), number)._replace(step=step + 1)
    after = Cursor.at(change.study, change.line, change.step)
    while after.entry and not after.entry.is_decision:  # such as the cards that come back from a pass
        after = after.moved("on")
    return after


def taken_back(cursor: Cursor) -> Cursor:
    """Without the last tap, for when a reload has left no history to undo."""
    if cursor.picked and cursor.mode == BRANCH:
        return replace(cursor, picked=cursor.picked[:-1])
    entry, change = cursor.line.deal.entries[-1], cursor.study.remove(cursor.step - 1, cursor.number)
    back = Cursor.at(change.study, change.line, change.step)
    is_picked = entry.kind in SEVERAL_CARDS and back.entry is None
    return replace(back, picked=tuple(map(str, entry.cards[:-1]))) if is_picked else back


def can_take_back(cursor: Cursor) -> bool:
    is_at_an_end = cursor.entry is None and cursor.step > cursor.line.fork and not cursor.line.waiting
    return is_at_an_end or (bool(cursor.picked) and cursor.mode == BRANCH)


def with_picks(cursor: Cursor, keys: Iterable[str]) -> Cursor:
    """With these picked, as far as they can be without completing an answer."""
    cursor = replace(cursor, picked=())
    for key in keys:
        with suppress(HeartsError):
            cursor = read if isinstance(read := read_key(cursor, key), Cursor) else cursor
    return cursor

"""The part of the board that takes entries: the felt, what is asked, and a key for each card."""

from collections import Counter
from collections.abc import Iterator, Mapping

from hearts_learn.cards import PACK, Card, Cards, suit_name
from hearts_learn.coach.reasons.phrases import who
from hearts_learn.draw.hands import SUITS_IN_HAND
from hearts_learn.errors import HeartsError
from hearts_learn.rules.passing import seats_on
from hearts_learn.screens.analysis.cursor import BRANCH, CORRECT, Cursor
from hearts_learn.screens.analysis.entering import DONE, NOTHING, SEVERAL_CARDS, TYPED
from hearts_learn.screens.analysis.wording import entry_name, entry_told
from hearts_learn.screens.parts import narration
from hearts_learn.screens.parts.cards import card_name, hand_picture
from hearts_learn.screens.parts.felt import felt_picture
from hearts_learn.screens.parts.fields import labels
from hearts_learn.screens.parts.narrator import Narrator
from hearts_learn.screens.parts.situation import question
from hearts_learn.screens.pictures.analysis import KeyPicture, KeysPicture, OptionPicture
from hearts_learn.screens.pictures.pieces import FeltPicture, RowPicture, TagPicture
from hearts_learn.study import SeatDeal, with_names
from hearts_learn.study.entries import UNKNOWN
from hearts_learn.text import Joined, Message, as_name, say, say_value

_MOST_PLACED = 4


def board_felt(here: SeatDeal, narrator: Narrator) -> FeltPicture:
    """A finished trick stays until the next is led to."""
    view = here.view()
    felt = felt_picture(view, narrator, finished=not view.trick)
    for seat in felt["seats"]:
        seat["backs"] = 0
        seat["points"] = seat["points"] if seat["has_points"] or not view.board.unknown_rounds else None
        seat["total"] = seat["total"] if any(view.board.totals) else None
        seat["turn"] = here.ask is not None and here.ask.seat is not None and here.ask.holder == seat["key"]
    return felt


def own_hand(cursor: Cursor, marks: Mapping[Card, TagPicture], lang: str) -> RowPicture:
    """With the cards that are being added to it, and without those that are being passed."""
    ask, cards = cursor.here.ask, cursor.here.view().hand
    if ask and ask.kind in ("hand", "received"):
        cards += cursor.picked
    elif ask and ask.kind == "pass":
        cards = cards.without(cursor.picked)
    hand = hand_picture(cards, lang)
    for picture in hand["cards"]:
        picture["mark"] = marks.get(Card(picture["card"]))
    return hand | {"room": cursor.study.rules.cards_each}


def pad_picture(cursor: Cursor, marks: Mapping[Card, TagPicture], lang: str) -> list[KeysPicture]:
    """Every card keeps its place throughout, so that no tap lands on another than was meant."""
    here, view = cursor.here, cursor.here.view()
    left = Counter(view.rules.pack) - Counter(view.board.played)
    possible = set(here.possible) if takes_cards(here) else set()
    following = set(cursor.entry.cards if cursor.entry and not cursor.picked else ())
    places = dict.fromkeys(view.dummy, "dummy") | dict.fromkeys(view.hand, "own")
    words = labels("analysis-key", "own dummy gone unseen absent impossible next", lang)
    pack = set(view.rules.pack)

    def key(card: Card) -> KeyPicture:
        place = places.get(card) or ("unseen" if left[card] else "gone" if card in pack else "absent")
        can, mark = card in possible or card in cursor.picked, marks.get(card)
        told = [card_name(card, lang), words[place], card in following and words["next"]]
        told += [not can and place != "gone" and words["impossible"], (mark and mark.get("label")) or ""]
        return {
            "card": str(card),
            "rank": card.label[:-1],
            "suit": card.label[-1],
            "name": ". ".join(part for part in told if part),
            "place": place,
            "can": can,
            "picked": cursor.picked.count(card),
            "is_next": card in following,
            "mark": mark,
        }

    return [{"label": suit_name(suit).say(lang), "keys": list(map(key, PACK.of_suit(suit)))} for suit in SUITS_IN_HAND]


def takes_cards(here: SeatDeal) -> bool:
    return here.ask is not None and (here.ask.kind == "play" or here.ask.kind in SEVERAL_CARDS)


def options(cursor: Cursor, narrator: Narrator) -> Iterator[OptionPicture]:
    """The answers that are not cards."""
    here, lang = cursor.here, narrator.lang
    if here.ask is None:
        return
    kind, entry = here.ask.kind, cursor.entry
    if not takes_cards(here):
        for each in here.possible:
            is_on = str(each) in cursor.picked or (entry is not None and entry.value == each)
            option: OptionPicture = {"key": str(each), "label": _option_name(here, each, narrator), "is_on": is_on}
            # The stock names mean nothing to someone who was at another table.
            is_placed = kind == "leader" and here.rules.holders <= _MOST_PLACED and each != here.seat
            yield option | {"hint": who(here.view(), int(each)).say(lang)} if is_placed else option
    if kind in ("declined", "charge"):
        is_done = bool(cursor.picked) and not (kind == "charge" and here.rules.charging == "one")
        label = say("analysis-done" if is_done else f"analysis-none-{kind}", lang)
        yield {"key": DONE if is_done else NOTHING, "label": label, "is_on": False}


def key_meant(cursor: Cursor, key: str, narrator: Narrator) -> str:
    """An option may be typed as its button has it. A player has to be, since no seat's number is ever shown."""
    if not key.startswith(TYPED) or not (ask := cursor.here.ask):
        return key
    typed = as_name(key.removeprefix(TYPED))
    named = [option["key"] for option in options(cursor, narrator) if as_name(option["label"]) == typed]
    if len(named) != 1 and ask.kind in ("leader", "declined"):
        raise HeartsError(Message("study-not-due", wanted=cursor.here.wanted))
    return named[0] if len(named) == 1 else key


def _option_name(here: SeatDeal, choice: object, narrator: Narrator) -> str:
    assert here.ask
    if here.ask.kind == "bid":
        return say_value(choice, narrator.lang) if choice else narrator("no-bid-button")
    if isinstance(choice, int):
        return narrator.names[choice]
    if here.ask.kind == "moon":
        return say(f"analysis-moon-{choice}", narrator.lang)
    way, players = narration.way_name(str(choice), here.view()), here.rules.players
    if choice == "mix" or here.ask.seat != here.seat:
        return way.say(narrator.lang)
    return narrator("call-way", way=way, name=narrator.names[(here.seat + seats_on(str(choice), players)) % players])


def other_answers(here: SeatDeal, lang: str) -> Iterator[OptionPicture]:
    """Those that are seldom needed."""
    kind = here.ask and here.ask.kind
    if kind == "pass" and here.board.may_decline:
        yield {"key": NOTHING, "label": say("analysis-declined", lang), "is_on": False}
    if kind == "pass" or (kind == "kitty" and not here.rules.kitty_exchange):
        yield {"key": UNKNOWN, "label": say(f"analysis-unknown-{kind}", lang), "is_on": False}


def prompt(cursor: Cursor, narrator: Narrator) -> str:
    here, entry, lang = cursor.here, cursor.entry, narrator.lang
    ask = here.ask
    if ask is None:
        scored = [say("analysis-scored", lang, score=here.scores[here.seat])] if here.scores else []
        return " ".join([say("analysis-over", lang), *_kitty_told(here, lang), *scored])
    holder = here.seat if ask.holder is None else ask.holder
    name = Message("position-dummy") if holder == here.rules.players else narrator.names[holder]
    about = {"name": name, "you": holder == here.seat}
    misfit = cursor.line.misfit if entry is None else None
    shown = entry or (misfit[0] if misfit else None)
    if shown is None:
        return say(f"analysis-ask-{ask.kind}", lang, **about, **_details(here, narrator))
    doing = "misfit" if misfit and cursor.mode == BRANCH else cursor.mode
    if ask.kind == "play":
        return say(f"analysis-{doing}-card", lang, card=shown.cards, **about)
    doing = "swap" if doing == CORRECT and ask.size and cursor.picked else doing
    return say(f"analysis-{doing}", lang, wanted=with_names(here.wanted, narrator.names))


def _kitty_told(here: SeatDeal, lang: str) -> Iterator[str]:
    """After an exchange, the cards that no one played are those put down, and not those that the kitty held."""
    view = here.view()
    if view.discards:
        yield say("analysis-kitty-put-down", lang, cards=view.discards.sorted())
    elif view.kitty:
        yield say("analysis-kitty-held", lang, cards=view.kitty.sorted())


def _details(here: SeatDeal, narrator: Narrator) -> dict[str, object]:
    assert here.ask
    board = here.board
    takers = [narrator.names[(here.seat + offset) % here.rules.players] for offset in board.pass_offsets]
    to = "mix" if board.is_mix else "one" if len(set(takers)) == 1 else "each"
    return {
        "size": here.ask.size or here.rules.pass_size,
        "leads": not board.trick,
        "midway": board.unknown_rounds > 0,
        "to": to,
        "takers": Joined(takers[:1] if to == "one" else takers),
    }


def posed(here: SeatDeal, lang: str) -> str:
    view = here.view()
    is_own_card = view.phase == "play" and view.holder == view.seat
    return (Message("analysis-question") if is_own_card else question(view)).say(lang)


def count_so_far(cursor: Cursor, lang: str) -> str | None:
    ask = cursor.here.ask
    size = ask and (cursor.study.rules.pass_size if ask.kind == "call" else ask.size)
    if not (ask and size and ask.kind != "play" and (cursor.picked or cursor.entry is None)):
        return None
    return say("analysis-picked", lang, count=len(cursor.picked), size=size)


def just_happened(cursor: Cursor, narrator: Narrator) -> list[str]:
    """For a screen reader: the entry before the cursor, and the end of a trick."""
    here = cursor.here
    if cursor.picked or here.before is None:
        return []
    has_ended = len(here.tricks) > len(here.before.tricks)
    ended = [narration.trick_result(here.view(), narrator)] if has_ended else []
    return [entry_told(here.before, here.entries[-1], narrator), *ended]


def waiting_told(cursor: Cursor, narrator: Narrator) -> str | None:
    """What became of the entries after a correction."""
    line, lang = cursor.line, narrator.lang
    if not line.waiting:
        return None
    cause = with_names(line.misfit[1].message, narrator.names).say(lang) if line.misfit else ""
    cards = Cards([entry.value for entry in line.waiting if isinstance(entry.value, Card)])
    others = [entry_name(entry, narrator) for entry in line.waiting if entry.kind != "play"]
    kept = say("analysis-waiting", lang, entries=Joined([*others, *filter(None, [cards])]))
    return f"{cause} {kept}".strip()

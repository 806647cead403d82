"""A view as `widgets/pieces/felt.js` draws it: the seats, a trick, and the state of play."""

from collections.abc import Iterator, Sequence

from hearts_learn.cards import DIAMONDS, HEARTS, QUEEN_OF_SPADES, SUIT_SYMBOLS, Card, Cards, suit_name
from hearts_learn.rules import Trick, View
from hearts_learn.rules.scoring import charge_effect, face_value
from hearts_learn.screens.parts.cards import card_pictures
from hearts_learn.screens.parts.narrator import Narrator
from hearts_learn.screens.pictures.pieces import CardPicture, FeltPicture, RowPicture, SeatPicture, TagPicture
from hearts_learn.text import Message, direction, say


def felt_picture(
    view: View,
    narrator: Narrator,
    *,
    finished: bool = False,
    show_winning: bool = True,
    show_scores: bool = True,
    show_broken: bool = True,
) -> FeltPicture:
    """The felt from the view's seat.

    With `finished`, it holds the trick that has just ended in place of the current one. Turn off whatever
    is shown that would give an answer away.
    """
    rules, board = view.rules, view.board
    lang, names = narrator.lang, narrator.names
    finished = finished and bool(view.tricks)
    trick = view.tricks[-1] if finished else view.trick
    played = trick_pictures(trick, lang, names, show_winning=show_winning)
    turn = None if finished else _holder_to_act(view)

    def seat(holder: int) -> SeatPicture:
        scores = show_scores and holder < rules.players
        points = points_in(view, view.piles[holder])
        return {
            "key": holder,
            "name": names[holder],
            "label": say("ui-seat-turn", lang, name=names[holder]) if holder == turn else names[holder],
            "turn": holder == turn,
            "takes": show_winning and holder == trick.taker,
            "team": rules.side(holder)[0] if rules.teams != "none" and holder < rules.players else None,
            "points": say("ui-points", lang, points=points) if scores else None,
            "has_points": points > 0,
            "total": say("ui-total", lang, total=view.totals[holder]) if scores else None,
            "backs": board.cards_held(holder) if holder not in (view.seat, rules.players) else 0,
            "tags": list(_seat_tags(view, holder, narrator, show_taken=show_scores)),
            "cards": [picture for picture, play in zip(played, trick.plays, strict=True) if play.holder == holder],
        }

    return {
        "label": say("ui-felt", lang),
        "dir": direction(lang),
        "clockwise": rules.clockwise,
        "trick": f"{board.dealer}/{len(view.tricks) - finished}",
        "next_trick": f"{board.dealer}/{len(view.tricks)}",
        "finished": finished,
        "seats": [seat(holder) for holder in board.order_from(view.seat)],
        "facts": list(_facts(view, trick, lang, show_broken)),
    }


def trick_pictures(trick: Trick, lang: str, names: Sequence[str], *, show_winning: bool = True) -> list[CardPicture]:
    """A trick's cards in the order played, each saying whose it is and how it stands."""
    pictures = card_pictures(trick.cards, lang)
    for picture, play in zip(pictures, trick.plays, strict=True):
        picture["cancelled"] = show_winning and play.card in trick.cancelled
        picture["winning"] = show_winning and play == trick.winning
        standing = "cancelled" if picture["cancelled"] else "winning" if picture["winning"] else "plain"
        picture["note"] = say("ui-played-by", lang, name=names[play.holder], standing=standing)
    return pictures


def trick_row(trick: Trick, narrator: Narrator, label: str | None = None) -> RowPicture:
    names = [narrator.names[play.holder] for play in trick.plays]
    return {"label": label, "cards": trick_pictures(trick, narrator.lang, narrator.names), "names": names}


def points_in(view: View, cards: Cards) -> int:
    return face_value(view.rules, view.charged, cards)


def are_hearts_broken(view: View) -> bool:
    """As a player would say it: from the moment that the card is on the felt, and not from the trick's end."""
    by_queen = view.rules.queen_breaks_hearts and QUEEN_OF_SPADES in view.trick
    return view.hearts_broken or by_queen or bool(view.trick.cards.of_suit(HEARTS))


def tag(text: str, tone: str | None = None, label: str | None = None) -> TagPicture:
    return {"text": text, "tone": tone, "label": label}


def _holder_to_act(view: View) -> int | None:
    return view.board.holder_to_play if view.phase == "play" else view.to_act


def _is_notable(view: View, card: Card) -> bool:
    rules = view.rules
    return card in (rules.bonus, rules.doubler) or (card in rules.points and card.suit != HEARTS)


def _seat_tags(view: View, holder: int, narrator: Narrator, *, show_taken: bool) -> Iterator[TagPicture]:
    rules, board, lang = view.rules, view.board, narrator.lang
    if holder == rules.players:
        if board.declarer is not None:
            is_reader = board.declarer == narrator.seat
            yield tag(say("ui-played-for", lang, name=narrator.names[board.declarer], you=is_reader), "quiet")
    else:
        if holder != view.seat and holder in rules.side(view.seat):
            yield tag(say("ui-partner", lang), "quiet")
        if board.bids and (bid := board.bids[holder]) is not None and board.declarer in (None, holder):
            yield tag(say("ui-bid", lang, bid=bid), "gold" if bid else "quiet")
        for card in (board.charges and board.charges[holder]) or ():
            if card not in board.played:
                text = say("ui-charged-tag", lang, card=card, effect=charge_effect(rules, card))
                yield tag(text, "gold", say("ui-charged", lang, card=card.name))
    for card in view.piles[holder].sorted() if show_taken else ():
        if _is_notable(view, card):
            tone = "red" if card.suit in (HEARTS, DIAMONDS) else None
            yield tag(card.say(lang), tone, say("ui-has-taken", lang, card=card.name))


def _facts(view: View, trick: Trick, lang: str, show_broken: bool) -> Iterator[TagPicture]:
    rules, board = view.rules, view.board

    def fact(name: str, tone: str | None = None, /, **values: object) -> TagPicture:
        return tag(Message(f"ui-{name}", **values).say(lang), tone)

    if show_broken and rules.hearts_lead == "when_broken":
        yield fact("hearts-broken", "red") if are_hearts_broken(view) else fact("hearts-unbroken")
    if trick.suit:
        yield fact("suit-led", "led", suit=suit_name(trick.suit), symbol=SUIT_SYMBOLS[trick.suit])
    elif view.phase == "play":
        yield fact("nothing-led", "unled")
    if trick.is_boosted:
        yield fact("boosted", "gold")
    if trick.carried:
        yield fact("carried", "gold", count=len(trick.carried), points=points_in(view, trick.carried))
    if board.kitty_is_waiting:
        yield fact("kitty", count=rules.kitty_size)
    if view.charged:
        yield fact("charges", "gold", cards=view.charged)
    if not rules.clockwise:
        yield fact("anticlockwise")

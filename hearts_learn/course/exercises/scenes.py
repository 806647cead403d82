"""Scenes and views made from what a teacher gives."""

from dataclasses import replace

from hearts_learn.cards import HEARTS, Card, Cards, read_cards
from hearts_learn.course.exercises.task import Row, Scene, bad_exercise, named_totals, words
from hearts_learn.rules import Board, Rules, View, read_seat


def _midway(rules: Rules, leader: int) -> Board:
    """Some trick after the first, at which nothing holds a card back."""
    nothing = (0,) * rules.players
    bids = nothing if rules.dummy == "auction" else ()
    return Board(rules, rules.players - 1, nothing, bids=bids, leader=leader, hearts_broken=True, unknown_rounds=1)


def loose_view(rules: Rules, cards: object) -> View:
    """For cards that are only looked at: each of them is legal."""
    return View(_midway(rules, 0), 0, "play", 0, read_cards(cards, rules.packs))


def trick_views(rules: Rules, cards: object, leader: object) -> list[View]:
    """The felt before a trick, and after each of its cards."""
    trick, boards = read_cards(cards, rules.packs), [_midway(rules, read_seat(rules, leader))]
    for card in trick:
        boards.append(boards[-1].play(card))
    if len(boards[-1].tricks) != 1 or boards[-1].trick:
        raise bad_exercise("trick", cards=trick, count=len(trick), holders=rules.holders)
    return [View(board, 0, "play", board.seat_to_play, Cards()) for board in boards]


def table_scene(view: View) -> Scene:
    """The felt and the hand to choose from. Earlier tricks are shown where known, so they need no summing up."""
    cards, is_dummy = view.cards_to_choose_from, view.holder != view.seat
    matters = bool(cards.of_suit(HEARTS)) and not (view.trick and view.hearts_broken)
    return Scene(
        view if view.phase == "play" else None,
        tells_broken=matters and view.board.unknown_rounds > 0,
        totals=named_totals(view.rules, view.totals, view.seat) if view.phase != "play" and any(view.totals) else (),
        hand=cards,
        hand_label=words("dummy-hand") if is_dummy else None,
    )


def question_scene(view: View) -> Scene:
    """The table, and whatever else this seat knows that an answer could depend on."""
    known = {
        "dummy-hand": view.dummy if view.holder == view.seat else Cards(),
        "gone": view.board.gone,
        "you-passed": view.passed,
        "in-kitty": view.discards or view.kitty,
    }
    return replace(table_scene(view), rows=tuple(Row(words(name), cards) for name, cards in known.items() if cards))


def scene_after(view: View, card: Card) -> Scene:
    """The same table, with this card played."""
    board, before = view.board.play(card), question_scene(view)
    after = replace(view, board=board, to_act=board.seat_to_play)
    return replace(before, view=after, finished=not board.trick, hand=before.hand.without(card))

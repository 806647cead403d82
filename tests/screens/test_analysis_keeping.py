"""Saving a study, finding it again, and sharing it."""

import json
import random
from urllib.parse import parse_qs

import pytest

import hearts_learn as hl
from hearts_learn.practice.links import query_for
from hearts_learn.records.links import study_in_link
from hearts_learn.screens.analysis.cursor import MOVES
from hearts_learn.store import Studies, this_learner
from hearts_learn.store.rows import KINDS
from hearts_learn.text import say
from tests.screens.analysing import page, played, plays, query, tap, taps_for, three_tricks, type_in, write
from tests.screens.driving import picture, send, upload
from tests.study.games import HAND, RULES, TRICKS


def link(board, kind):
    send(board, "share", kind=kind)
    return picture(board)["share"]["query"]


def titles(board):
    return [each["title"] for each in picture(board)["studies"]]


def test_a_reload_comes_back_to_the_same_place_with_the_title_and_notes():
    board = three_tricks()
    assert titles(board) == [HAND] and board.picture["address"]["steps"] == 0
    send(board, "go", line=0, step=10)
    write(board, "title", "<b>Friday</b>"), write(board, picture(board)["record"]["note"]["field"], "Too low?\nیا نه")
    send(board, "edit", how="correct")
    again = page(query(board))
    assert again.study == board.study and titles(again) == ["<b>Friday</b>"]
    assert picture(again)["board"] == picture(board)["board"]
    assert [picture(again)["record"]["note"][part] for part in ("label", "text")] == ["Note on 3♦", "Too low?\nیا نه"]


def test_a_new_board_is_a_step_that_back_takes_back_and_a_study_can_be_deleted():
    board = three_tricks()
    first = query(board)
    send(board, "new")
    assert (query(board), board.picture["address"]["steps"], plays(board)) == ("", 1, "")
    send(board, "visit", query=first, anchor="")
    assert plays(board) == " ".join(TRICKS)
    send(board, "delete", id=picture(board)["studies"][0]["id"])
    assert titles(board) == [] and plays(board) == "" and "not among" in page(first).picture["notice"]["text"]


def test_a_tab_that_fell_behind_catches_up_and_overwrites_nothing():
    one = three_tricks()
    other = page(query(one))
    tap(one, "5D")
    assert "another tab" in tap(other, "6D") and plays(other).endswith("7C 5D")
    write(one, "note-0-5", "Mine")
    write(other, "note-0-5", "Theirs")
    assert page(query(one)).study.lines[0].notes == {5: "Mine\nTheirs"}


def test_a_positions_link_has_nothing_later_and_a_deals_has_everything():
    board = three_tricks()
    write(board, "note-0-11", "Too low?")
    send(board, "go", line=0, step=10)
    position, deal = page(link(board, "position")), page(link(board, "deal"))
    assert position.view == deal.view == board.view and deal.study == board.study
    assert plays(position) == "2C AC 6C 5C AD 4D 9D" and position.study.lines[0].notes == {}
    assert len(titles(position)) == 1 and tap(position, "8D") is None and len(titles(position)) == 2
    assert query(position).startswith("study=")


def test_a_friends_deal_is_not_taken_for_ones_own_once_it_has_joined_the_list():
    own = three_tricks()
    friends = page(link(own, "deal"))
    write(friends, "title", "Ben's game")
    for board, may_be_anyones in ((own, False), (friends, True)):
        send(again := page(query(board)), "guest", kind="review")
        assert again.guest.may_be_anyones is may_be_anyones


def test_a_link_from_a_sampled_line_keeps_it_apart_from_the_game():
    board = three_tricks()
    send(board, "go", line=0, step=10)
    tap(board, "8D on on")
    study = study_in_link(parse_qs(link(board, "position"))["link"][0])
    assert len(study.deal.entries) == 10 and study.lines[1].is_guessed and study.lines[1].deal.view() == board.view


def test_a_question_shows_nothing_of_its_answer_until_it_has_one():
    board = three_tricks()
    assert link(board, "question") is None and "a choice" in picture(board)["share"]["help"]
    write(board, "note-0-11", "SECRET")
    send(board, "go", line=0, step=10)
    asked = page(link(board, "question"))
    for kind, data in (("go", {"line": 0, "step": 3}), ("keep", {}), ("guest", {"kind": "review"})):
        assert send(asked, kind, **data)
    tap(asked, "on end undo"), send(asked, "think")
    assert "follow" in tap(asked, "4S")
    shown = picture(page(query(asked)))
    assert shown["board"]["prompt"] == "What would you play?" and not shown["coach"] and not shown["thinking"]
    assert "SECRET" not in json.dumps(shown) and plays(asked) == "2C AC 6C 5C AD 4D 9D"
    assert not any(key["is_next"] or key["mark"] for suit in shown["board"]["suits"] for key in suit["keys"])
    assert tap(asked, "8D") is None and asked.study == board.study and len(titles(asked)) == 1
    send(again := page(query(asked)), "think")
    coach, grade = picture(again)["coach"], hl.advise(again.view).grade("8D")
    assert picture(again)["board"]["prompt"].lower().startswith(f"your answer, 8♦: {grade}.")
    assert (coach["title"], coach["in_game"]) == ("Trick 2: your answer is 8♦", "The choice in the game was 3♦.")


@pytest.mark.parametrize("bad", ["link=abc", "link=" + "a" * 1900, "study=none", "rules=chess", "pass=up", "dealer=9"])
def test_a_bad_link_says_so_and_leaves_an_empty_board(bad):
    board = page(bad)
    assert "could not be followed" in board.picture["notice"]["text"] and type_in(board, HAND) is None


def test_past_a_limit_the_text_stays_with_the_reason_and_a_file_goes_where_a_link_cannot():
    board = three_tricks()
    write(board, "title", "x" * 101), write(board, "note-0-5", "y" * 10_001)
    slips = picture(board)["slips"]
    assert "100 characters" in slips["title"]["problem"] and len(slips["note-0-5"]["text"]) == 10_001
    assert (board.study.title, board.study.lines[0].notes) == ("", {})
    write(board, "note-0-5", random.Random(1).randbytes(2000).hex())
    assert link(board, "deal") is None and "too long for a link" in picture(board)["share"]["help"]
    send(board, "download")
    other = page()
    assert upload(other, "upload", board.picture["file"]["text"]) is None and other.study == board.study
    assert "Review a game" in upload(other, "upload", hl.dumps(hl.Match.new(seed=1)))


def test_with_the_list_full_the_board_says_so_and_the_address_holds_the_game(monkeypatch):
    monkeypatch.setitem(KINDS, "studies", KINDS["studies"]._replace(most=1))
    Studies(this_learner()).save("Only", "")
    board = page()
    assert "not being saved" in type_in(board, HAND) and "not being saved" in picture(board)["status"]
    assert page(query(board)).study == board.study


@pytest.mark.slow
@pytest.mark.parametrize("name", ["classic", "turbo", "dummy exchange", "optional pass", "mixed kitty", "huse"])
def test_whatever_is_pressed_nothing_breaks_and_a_reload_shows_the_same(name):
    dice, board = random.Random(name), page(query_for(RULES[name]))
    tap(board, taps_for(played(RULES[name]))[:45])
    for _ in range(120):
        shown = picture(board)
        keys = [key["card"] for suit in shown["board"]["suits"] for key in suit["keys"] if key["can"]]
        keys += [each["key"] for each in (*shown["board"]["options"], *shown["board"]["other_answers"])]
        line = dice.randrange(len(board.study.lines))
        messages = [
            *[("press", {"batch": "b", "keys": [dice.choice(keys or ["2C"])]})] * 6,
            *[("press", {"batch": "b", "keys": [dice.choice(["undo", "undo", "QS", "=7", "done", *MOVES])]})] * 2,
            *[("edit", {"how": dice.choice([*shown["board"]["edits"][:3], "to-game", "drop-branch"])})] * 3,
            ("go", {"line": line, "step": dice.randint(0, len(board.study.lines[line].deal.entries))}),
            ("write", {"field": shown["record"]["note"]["field"], "text": "a note", "seen": 0}),
            ("share", {"kind": dice.choice(["position", "deal", "question"])}),
            ("think", {}),
        ]
        if dice.random() < 0.03:
            messages = [("set", {"name": "rules", "value": dice.choice([*hl.VARIANTS])})]
        kind, data = dice.choice(messages)
        assert send(board, kind, **data) != say("ui-fault"), (kind, data)
    again = page(query(board))
    assert again.study == board.study and again.view == board.view

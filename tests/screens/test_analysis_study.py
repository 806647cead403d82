"""The coach at the analysis board, its branches, and the ways to it and from it."""

import json
import re

import pytest

import hearts_learn as hl
from hearts_learn.practice.links import query_for
from hearts_learn.screens import plain_screen
from hearts_learn.screens.address import Address, PageQuery
from hearts_learn.screens.analysis.cursor import own_turns
from hearts_learn.screens.context import Context
from hearts_learn.store import this_learner
from hearts_learn.study import study_of
from tests.exercises.deals import RECORD
from tests.exercises.learner import solve
from tests.screens.analysing import page, played, plays, query, tap, taps_for, thought, three_tricks, type_in
from tests.screens.driving import graded, move, picture, send, upload
from tests.study.games import RULES, TRICKS


def hands(deal):
    return sorted((play.holder, play.card) for trick in deal.tricks for play in trick.plays)


def test_entry_never_waits_for_the_coach_who_then_speaks_of_the_turn():
    board = three_tricks()
    assert picture(board)["thinking"] and "remark" in picture(board)["coach"]["advice"]
    send(board, "go", line=0, step=14)
    send(board, "think")
    coach, advice = picture(board)["coach"], hl.advise(board.view)
    assert coach["title"] == "Trick 3: you chose 7♣" and coach["advice"]["plan"]["text"] == str(advice.plan)
    assert [(each["action"], each["is_chosen"]) for each in coach["choices"]] == [
        (option.action, option.action == "7C") for option in advice.options
    ]
    chances = {row["card"]: [cell["text"] for cell in row["cells"]] for row in coach["chances"]["first"]}
    assert chances["Q♠"] == ["100%", "0%", "0%"] and chances["Q♣"][2] == "0%"


def test_another_card_branches_on_a_sampled_deal_that_fits_the_game():
    board = three_tricks()
    send(board, "go", line=0, step=10)
    assert tap(board, "8D") is None and plays(board) == " ".join(TRICKS)
    line, shown = board.study.lines[1], picture(board)
    assert line.is_guessed and line.deal.scores and board.view.tricks[-1].cards[-1] == "8D"
    assert {(1, "KC"), (2, "8C"), (3, "9S"), (1, "QS")} <= set(hands(line.deal))
    sides = [(side["choice"], side["source"]) for side in shown["compared"]["sides"]]
    assert sides == [("3♦", "The game"), ("8♦", "On a sampled deal")] and shown["board"]["branch"] == sides[1][1]
    send(board, "edit", how="to-game")
    assert picture(board)["board"]["step"] == 10 and not picture(board)["compared"]
    tap(board, "8D")
    assert len(board.study.lines) == 2
    send(board, "edit", how="drop-branch")
    assert len(board.study.lines) == 1 and plays(board) == " ".join(TRICKS)


def test_in_a_finished_deal_a_branch_runs_on_the_real_cards():
    study = study_of(played())
    step = next(step for step in own_turns(study.lines[0])[6:] if len(study.deal.at(step).possible) > 1)
    board = hl.Analysis(study, step=step)
    tap(board, study.deal.at(step).possible.without(study.deal.entries[step].cards)[:1])
    assert hands(board.study.lines[1].deal) == hands(played().deal)
    assert picture(board)["board"]["branch"] == "The coach plays on"


@pytest.mark.slow
@pytest.mark.parametrize("name", ["classic", "turbo", "exchange", "dummy exchange", "huse", "mixed kitty"])
def test_each_kind_of_choice_is_advised_on_and_can_be_tried_another_way(name):
    study = study_of(played(RULES[name]))
    kinds = {study.deal.entries[step].kind: step for step in own_turns(study.lines[0])[:-6]}
    for step in kinds.values():
        board = plain(study, step)
        send(board, "think")
        for other in [each for each in picture(board)["coach"]["choices"] if not each["is_chosen"]][:1]:
            assert send(board, "try", step=step, action=other["action"]) is None
            assert picture(board)["board"]["mode"] == "branch"
            assert board.study.lines[1].deal.scores and board.study.deal == study.deal
            send(board, "think"), send(board, "think"), send(board, "think")
            assert all(side["grade"] for side in picture(board)["compared"]["sides"])


def plain(study, step):
    board = page()
    return type(board)(study, step=step, context=board._context)


def test_playing_on_is_labelled_as_a_guess_and_leaves_no_trace_in_progress():
    board = hl.Analysis(played(), step=48)
    start = board.view
    send(board, "guest", kind="table")
    table = board.guest
    assert table.match.view(0) == start and "guess" in picture(table)["guessed"] and not picture(table)["can"]["undo"]
    while table.match.deal.phase != "over":
        move(table)
    assert picture(table)["offers"] == [] and this_learner().deals() == this_learner().matches() == []
    assert send(table, "deal") is None and table.match.view(0) == start


@pytest.mark.long
def test_a_review_of_ones_own_study_counts_and_one_from_elsewhere_asks_first():
    board = page()
    upload(board, "upload", hl.dumps(study_of(played())))
    send(board := page(query(board)), "guest", kind="review")
    assert graded(board.guest)["joining"] == "join" and this_learner().reviews() == this_learner().mistakes() == []
    send(board, "leave"), send(board, "new"), tap(board, taps_for(played())), send(board, "guest", kind="review")
    assert graded(board.guest)["joining"] == "joined" and this_learner().mistakes()
    assert [row.counts for row in this_learner().reviews()] == [1]


def test_a_tables_board_knows_only_what_the_player_sees_and_waits_where_there_are_no_hints():
    table = hl.Table(seed=4, pace="instant")
    move(table), move(table)
    assert send(table, "analyse") is None and table.guest.view == table.match.view(0)
    seen = table.match.view(0)
    assert set(hl.dumps(table.guest.study).replace('"', " ").split()) & set(hl.Rules().pack) == {
        *seen.hand + seen.passed + seen.board.played
    }
    send(table, "leave")
    table.hints = False
    assert picture(table)["offers"] == [] and send(table, "analyse") and table.guest is None


def test_a_puzzle_and_an_exercise_can_be_analysed_only_once_answered():
    practice = hl.Practice("dump_the_queen")
    view = practice._round.view
    exercise = hl.exercises.choose_card("Follow.", hl.position("classic", "AS 2S 4H", "5S KS 6S"))
    for screen in (practice, exercise):
        assert send(screen, "analyse") and screen.guest is None
    send(practice, "answer", action=view.legal[0]), send(exercise, "answer", answer=["2S"])
    assert send(practice, "analyse") is send(exercise, "analyse") is None
    assert practice.guest.view == view and exercise.guest.view.hand == hl.Cards("4H 2S AS")


@pytest.mark.parametrize(
    "name", ["classic", *(pytest.param(name, marks=pytest.mark.slow) for name in ("turbo", "huse", "dummy exchange"))]
)
def test_a_reload_leaves_a_table_that_plays_on_at_the_same_card(name):
    board = page(query_for(RULES[name]))
    tap(board, taps_for(played(RULES[name]))[: RULES[name].cards_each])
    assert send(board, "guest", kind="table") is None
    start = board.guest.match
    for _ in range(3):
        move(board.guest)
    again = page(query(board.guest)).guest
    assert again.match == board.guest.match != start and again.picture["notice"] is None
    damaged = page(query(board.guest).replace("moves=", "moves=ZZ.")).guest
    assert damaged.match == start


def test_a_reload_keeps_a_puzzles_board_open_and_opens_none_that_is_unanswered():
    practice = page(name="Practice")
    round_ = practice._round
    assert page(f"open=analysis-{round_.puzzle.id}", name="Practice").guest is None
    send(practice, "answer", action=str(round_.advice.best)), send(practice, "analyse")
    assert page(query(practice.guest), name="Practice").guest.view == round_.view


@pytest.mark.parametrize("topic", ["dump_the_queen", "pass_top_spades"])
def test_back_from_a_reloaded_board_is_the_same_puzzle_as_it_was_answered(topic):
    practice = page(f"topic={topic}", name="Practice")
    send(practice, "hint"), send(practice, "answer", action=str(practice._round.advice.options[-1].action))
    answered, standing = picture(practice)["puzzle"], this_learner().standing()
    send(practice, "analyse")
    address = query(practice.guest)
    again = page(address, name="Practice")
    assert send(again, "leave") is None and picture(again)["puzzle"] == answered and "answer" not in query(again)
    assert send(again, "next") is None and picture(again)["puzzle"]["verdict"] is None
    send(again, "visit", query=address, anchor="")  # the browser's Back
    assert send(again, "leave") is None and picture(again)["puzzle"] == answered
    damaged = page(address.replace("answer=", "answer=ZZ"), name="Practice")
    assert send(damaged, "leave") is None and picture(damaged)["puzzle"]["verdict"] is None
    assert this_learner().standing() == standing
    this_learner().erase()
    anothers = page(address, name="Practice")
    assert anothers.guest is None and picture(anothers)["puzzle"]["verdict"] is None


@pytest.mark.parametrize("exchange", [False, True])
def test_a_finished_deal_says_what_lay_in_the_kitty_whoever_took_it(exchange):
    match = played(hl.variant("kitty").but(kitty_exchange=exchange))
    cards, taker = (match.deal.discards if exchange else match.deal.kitty), match.deal.board.kitty_taker
    for seat, lang in [(taker, "en"), ((taker + 1) % 4, "en"), ((taker + 1) % 4, "fa")]:
        board = hl.Analysis(study_of(match, seat), lang=lang)
        last = picture(board)["board"]["last"]
        send(board, "go", line=0, step=last)
        said = picture(board)["board"]["prompt"]
        assert set(re.findall(r"(?:10|[2-9JQKA])[♣♦♥♠]", said)) == {card.label for card in cards}
        assert lang == "fa" or ("Put down for the kitty" if exchange else "The kitty held") in said
        send(board, "go", line=0, step=last - 1)
        assert "kitty" not in picture(board)["board"]["prompt"]


def test_a_reload_keeps_an_exercises_board_open_and_back_closes_it():
    def lesson(text=""):
        made = hl.exercises.choose_card("Follow.", hl.position("classic", "AS 2S 4H", "5S KS 6S"), id="duck.1")
        context = Context(this_learner(), "en", Address(PageQuery(text, is_shown=True)))
        return plain_screen("Exercise")(made._attempt, context=context)

    assert lesson("duck-1.open=analysis").guest is None
    exercise = lesson()
    send(exercise, "answer", answer=["2S"]), send(exercise, "analyse")
    again = lesson(query(exercise.guest))
    assert again.guest.view == exercise.guest.view
    assert send(again, "visit", query="", anchor="") is None and again.guest is None


def test_a_review_opens_the_board_at_a_decision():
    review = hl.Review(played(), 2)
    assert send(review, "analyse", at=4) is None
    assert review.guest.view == review._job.decision(4).view and review.guest.study.deal.scores


def test_the_quick_way_in_leads_to_the_board_with_what_was_assumed():
    board = page()
    send(board, "guest", kind="quick")
    editor = board.guest
    send(editor, "type", place="hand", text="AS QS 4H 9X")
    assert picture(editor)["places"][0]["text"] == "AS QS 4H 9X" and "9X" in picture(editor)["problem"]
    send(editor, "type", place="hand", text="AS QS"), send(editor, "type", place="trick", text="2S KS 5S")
    send(editor, "analyse")
    again = page(query(editor)).guest.guest
    assert again.view == editor.view and "review" not in picture(again)["offers"]
    assert "no one" in json.dumps(thought(again)["coach"]["assumptions"])
    assert type_in(again, "QS") is None and "Tap the card that Cleo led" in picture(again)["board"]["prompt"]


def test_a_position_whose_first_tricks_are_not_known_can_be_branched_and_played_on():
    board = hl.Analysis(hl.position("classic", "AS QS", "2S KS 5S"))
    start = board.view
    assert [seat["points"] for seat in picture(board)["board"]["felt"]["seats"]] == [None] * 4
    assert "None, or not known" in str(picture(board)) and "not known" not in str(picture(hl.Analysis()))
    send(board, "guest", kind="table")
    while board.guest.match.deal.phase != "over":
        move(board.guest)
    assert send(board.guest, "deal") is None and board.guest.match.view(0).hand == start.hand
    send(board, "leave")
    assert send(board, "try", step=5, action="QS") is send(board, "try", step=5, action="AS") is None
    assert [side["choice"] for side in picture(board)["compared"]["sides"]] == ["Q♠", "A♠"]


@pytest.mark.slow
def test_a_guided_deal_can_be_analysed_from_its_end_and_no_sooner():
    exercise = hl.exercises.guided_deal(RECORD, stops={6: "Two hearts already."})
    assert picture(exercise)["analyse"] is None
    solve(exercise)
    assert send(exercise, "analyse") is None and exercise.guest.study.deal == study_of(hl.loads(RECORD)).deal

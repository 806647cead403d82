import json
from pathlib import Path

import pytest

import hearts_learn as hl
from hearts_learn.jupyter.widgets import Retry
from hearts_learn.practice.puzzles.puzzle import shipped
from hearts_learn.store import Mistake, this_learner
from tests.coach.test_review_and_compare import BLUNDER
from tests.screens.driving import picture, send, upload
from tests.store.test_store import FIXTURES

ONE_OF_EACH = {(puzzle.view.phase, puzzle.variant if puzzle.answers else ""): puzzle for puzzle in shipped()[::-3]}


def answer(practice, *, rightly):
    round_ = practice._round
    action = round_.advice.best if rightly else round_.advice.options[-1].action
    assert send(practice, "answer", action=str(action)) is None
    return picture(practice)["puzzle"]["verdict"]


def finished(review):
    while picture(review)["thinking"]:
        assert send(review, "think") is None
    return picture(review)


@pytest.mark.parametrize("puzzle", ONE_OF_EACH.values(), ids=[" ".join(kind) for kind in ONE_OF_EACH])
def test_a_puzzle_takes_hints_and_its_answer_and_replays_in_persian(puzzle):
    retry = Retry(puzzle, lang="fa")
    for _ in range(3):
        assert send(retry, "hint") is None
    assert len(set(picture(retry)["puzzle"]["hints"])) == 3
    verdict = answer(retry, rightly=True)
    assert verdict["tone"] == "right" and verdict["advice"]["reasons"] and verdict["lesson"]
    assert send(retry, "replay", best=False) is None and retry.guest.match.deal.phase == "over"


def test_a_puzzle_sends_no_hidden_card():
    practice = hl.Practice("dump the queen")
    hidden = set(hl.knowledge(practice._round.view).out) - set(practice._round.view.passed)
    assert hidden and not [card for card in hidden if f'"{card}"' in json.dumps(picture(practice))]


def test_answers_move_the_rating_and_hints_cut_the_credit():
    practice = hl.Practice("stay_under")
    assert answer(practice, rightly=True)["tone"] == "right" and practice.rating > 1000
    assert "not be understood" in send(practice, "answer", action="QS")
    send(practice, "next")
    before, verdict = practice.rating, answer(practice, rightly=False)
    assert practice.rating < before and verdict["advice"]["fault"] and "loses" in verdict["title"]
    assert list(this_learner().standing().due) == [practice._round.puzzle.id]
    send(practice, "next")
    send(practice, "hint")
    answer(practice, rightly=True)
    assert practice._round.credit == pytest.approx(2 / 3)


def test_a_reload_brings_the_same_puzzle_with_its_hints_used():
    practice = hl.Practice()
    send(practice, "link", fragment="omnibus")
    send(practice, "hint")
    assert picture(hl.Practice()) == picture(practice) and picture(practice)["run"]["variant"] == "omnibus"


def test_a_bad_topic_or_link_is_named_and_a_bad_imported_puzzle_is_passed_over():
    with pytest.raises(hl.RulesError, match="dead_suit"):
        hl.Practice("dead suite")
    this_learner().note_mistakes([Mistake(str(number), 1, "nonsense", "x", "y") for number in range(9)])
    practice = hl.Practice()
    assert "nothing has changed" in send(practice, "link", fragment="%ff") and practice._round.puzzle.rating


def test_a_review_shows_the_costliest_and_its_mistakes_join_the_practice():
    review = hl.Review(BLUNDER)
    assert picture(review)["count"] > picture(review)["done"] == 0
    drawn = finished(review)["review"]
    worst = drawn["costliest"][0]
    assert len(drawn["costliest"]) <= 3 and worst["grade"]["tone"] == "blunder" and "K♥" in worst["title"]
    assert max(bar["height"] for bar in drawn["graph"][0]["bars"]) == 1
    assert send(review, "retry", at=worst["at"]) is None
    assert answer(review.guest, rightly=True)["tone"] == "right"
    send(review, "leave")
    assert send(review, "replay", at=worst["at"]) is None and review.guest.view.hand == hl.Cards("6H KH JS")
    practice = hl.Practice()
    assert any(puzzle.view.hand == hl.Cards("6H KH JS") for puzzle in practice._own_puzzles())


def test_a_record_that_is_brought_in_joins_the_practice_only_when_asked():
    review = hl.Review()
    for data, cause in ((b"", "empty"), ("rules = “x”", "line 1"), (b"#" * (2**20 + 1), "1 MB")):
        assert cause in upload(review, "upload", data).lower().replace("mb", "MB") and review.match is None
    assert upload(review, "upload", hl.dumps(BLUNDER).encode("utf-16")) is None
    assert finished(review)["joining"] == "join" and not this_learner().mistakes()
    send(review, "join")
    assert this_learner().mistakes()


@pytest.mark.parametrize("lang", ["en", "fa"])
def test_progress_imports_shows_exports_and_erases(lang):
    progress, file = hl.Progress(lang=lang), Path(FIXTURES / "export-1.json").read_bytes()
    assert picture(progress)["next"][0]["href"] == "01-cards.ipynb" and not picture(progress)["code"]
    assert upload(progress, "import", b"{}") and progress.figures["stars"] == 0
    upload(progress, "import", file)
    drawn = picture(progress)
    assert drawn["rating"]["values"][0] == 1000 and drawn["concepts"][0]["lesson"] and drawn["name"] == "رؤیا"
    assert drawn["next"][0]["href"] == "play.ipynb"
    send(progress, "export")
    assert json.loads(progress.picture["file"]["text"]) == json.loads(file)
    assert send(progress, "review", id=drawn["matches"][0]["id"]) is None and progress.guest.match.winners
    send(progress, "leave")
    send(progress, "erase")
    assert progress.figures["stars"] == progress.figures["matches"] == 0

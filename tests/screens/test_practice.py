import json
from dataclasses import replace
from pathlib import Path

import pytest

import hearts_learn as hl
from hearts_learn.jupyter.widgets import Retry
from hearts_learn.practice.puzzles.puzzle import puzzle_at, shipped
from hearts_learn.store import Attempt, Mistake, this_learner
from tests.coach.test_review_and_compare import BLUNDER
from tests.screens.driving import graded, picture, send, upload
from tests.store.test_store import FIXTURES, MIGRATED

ONE_OF_EACH = {(puzzle.view.phase, puzzle.variant if puzzle.answers else ""): puzzle for puzzle in shipped()[::-3]}


def answer(practice, *, rightly):
    round_ = practice._round
    action = round_.advice.best if rightly else round_.advice.options[-1].action
    assert send(practice, "answer", action=str(action)) is None
    return picture(practice)["puzzle"]["verdict"]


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
    send(practice, "visit", query="", anchor="omnibus")
    send(practice, "hint")
    assert picture(hl.Practice()) == picture(practice) and picture(practice)["run"]["variant"] == "omnibus"


def test_a_bad_topic_or_link_is_named_and_a_bad_imported_puzzle_is_passed_over():
    with pytest.raises(hl.RulesError, match="dead_suit"):
        hl.Practice("dead suite")
    this_learner().note_mistakes([Mistake(str(number), 1, "nonsense", "x", "y") for number in range(9)])
    practice = hl.Practice()
    assert "could not be followed" in send(practice, "visit", query="", anchor="%ff") and practice._round.puzzle.rating


def test_a_review_shows_the_costliest_and_its_mistakes_join_the_practice():
    review = hl.Review(BLUNDER)
    assert picture(review)["count"] > picture(review)["done"] == 0
    drawn = graded(review)["review"]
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
    assert graded(review)["joining"] == "join" and not this_learner().mistakes()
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
    assert json.loads(progress.picture["file"]["text"]) == json.loads(file) | MIGRATED
    assert send(progress, "review", id=drawn["matches"][0]["id"]) is None and progress.guest.match.winners
    send(progress, "leave")
    send(progress, "erase")
    assert progress.figures["stars"] == progress.figures["matches"] == 0


def test_hints_outlast_a_change_of_topic_and_the_verdict_says_what_they_cost():
    practice = hl.Practice()
    send(practice, "focus", topic="stay_under", variant="")
    for _ in range(3):
        send(practice, "hint")
    before = picture(practice)
    assert "now counts as a miss" in before["run"]["hint_cost"]
    send(practice, "focus", topic="bids", variant="")
    assert not picture(practice)["puzzle"]["hints"]
    send(practice, "focus", topic="stay_under", variant="")
    assert picture(practice) == before
    assert answer(practice, rightly=True)["title"].startswith("Right, with 3 hints.")
    assert practice.rating < 1000 and "this counts as a miss" in picture(practice)["run"]["hint_cost"]


def test_the_missed_puzzles_that_are_offered_come_first():
    due = [puzzle for puzzle in shipped() if puzzle.answers][:4]
    for name in (*(puzzle.id for puzzle in due), "retired"):
        this_learner().note_attempt(Attempt(name, 1000, name, "stay_under", 0, None))
    (step,) = [step for step in picture(hl.Progress())["next"] if "missed" in step["label"]]
    assert "4" in step["label"]
    practice, met = hl.Practice(step["href"].partition("#")[2]), []
    for _ in due:
        met.append(practice._round.puzzle)
        answer(practice, rightly=True)
        send(practice, "next")
    assert set(met) == set(due) and practice._round.puzzle not in due


def names_on(scene):
    return [seat["name"] for seat in scene["felt"]["seats"]]


def test_a_review_and_its_retry_use_the_names_in_the_record():
    review = hl.Review(replace(BLUNDER, names=("Noor", "Omid", "Pia", "Quin")))
    worst = graded(review)["review"]["costliest"][0]
    assert names_on(worst["scene"]) == ["Noor", "Omid", "Pia", "Quin"]
    assert worst["scene"]["hand"]["label"] == "Noor’s hand"
    assert {name for trick in worst["scene"]["history"] for name in trick["names"]} == {"Noor", "Omid", "Pia", "Quin"}
    send(review, "retry", at=worst["at"])
    assert names_on(picture(review.guest)["puzzle"]["scene"]) == ["Noor", "Omid", "Pia", "Quin"]


def test_no_one_is_renamed_by_a_change_of_seat():
    review = hl.Review(BLUNDER)
    before = picture(review)["seats"]
    send(review, "seat", seat="1")
    assert picture(review)["seats"] == before and before[0]["label"] == "You"
    graded(review)
    send(review, "replay", at=0)
    assert names_on(picture(review.guest)) == ["Ben", "Cleo", "Dan", "You"]


@pytest.mark.parametrize(("deal", "cause"), [(0, "from 1"), (-1, "from 1"), ("two", "from 1"), (9, "no deal 9")])
def test_a_review_of_a_deal_that_the_match_lacks_is_refused(deal, cause):
    with pytest.raises(hl.HeartsError, match=cause):
        hl.Review(BLUNDER, deal=deal)


def test_a_pass_that_is_tried_again_dims_what_may_not_be_passed():
    hand = hl.Match.new(seed=1).view(0).hand
    match = hl.Match.new(hl.variant("classic").but(unpassable=hand[0]), 1)
    cards = picture(Retry(puzzle_at(match, match.deal, ("make_a_void",))))["puzzle"]["scene"]["hand"]["cards"]
    assert [card["card"] for card in cards if "why" in card] == [hand[0]]

"""From a deal at a table to what costs you most."""

import json

import pytest

import hearts_learn as hl
from hearts_learn.cli.main import main
from hearts_learn.practice.costs.findings import read_findings
from hearts_learn.practice.costs.totals import ENOUGH_DEALS
from hearts_learn.practice.report import report
from hearts_learn.store import Learner, PastDeal, PastMatch, exports, rows, this_learner
from hearts_learn.store.database import Scratch
from hearts_learn.study import study_of
from tests.practice.test_costs import found, rows_of
from tests.screens.driving import graded, move, picture, send, upload, wait
from tests.screens.finished import finished
from tests.screens.matches import played_until
from tests.store.test_store import imported

SHORT = hl.variant("classic").but(removed=" ".join(rank + suit for rank in "23456789" for suit in "CDHS"), max_deals=2)


@pytest.fixture(autouse=True)
def hasty_coach(monkeypatch):
    monkeypatch.setattr("hearts_learn.coach.decision.judge.__defaults__", (0, 0.05))


def finish(table):
    move(table)
    while table.match.deal.phase != "over":
        move(table)
    return table


def reviewed(screen, /, **data):
    assert send(screen, "review", **data) is None
    drawn = graded(screen.guest)
    send(screen, "leave")
    return drawn


def counted():
    return report(this_learner())["costs"]["deals_reviewed"]


def played_otherwise(table):
    """Takes back to the last card that was a choice, and plays another."""
    first = table.match
    while len(table.match.view(0).legal) < 2:
        send(table, "undo")
    played = first.deal.steps[len(table.match.deal.steps)].action
    assert send(table, "act", action=str(table.match.view(0).legal.without(played)[0])) is None
    wait(table)
    return table if table.match.deal.phase == "over" else finish(table)


@pytest.mark.long
def test_a_deal_counts_once_whichever_way_it_is_opened():
    table = finish(hl.Table(SHORT, seed=1, keep="mine"))
    assert "1 deal that is not reviewed" in picture(hl.Progress())["backlog"]["text"] and counted() == 0
    assert reviewed(table)["counted"]["text"] == "This deal counts in your progress." and counted() == 1
    finish(table)
    progress, page = hl.Progress(), hl.Review()
    (second, first), (match,) = picture(progress)["deals"], picture(progress)["matches"]
    assert (second["is_waiting"], first["is_waiting"], match["status"]) == (True, False, "1 deal not reviewed yet")
    assert picture(page)["deals"] == [second, first] and send(page, "past", id=second["id"]) is None
    assert graded(page)["review"]["graph"][0]["label"] == "Deal 2" and counted() == 2
    before = this_learner().reviews()
    reviewed(table), reviewed(progress, id=match["id"]), reviewed(progress, id=first["id"])
    send(page, "other"), upload(page, "upload", hl.dumps(table.match)), graded(page)
    graded(hl.Review(study_of(table.match, 0)))
    assert this_learner().reviews() == before and picture(progress)["backlog"] is None


def test_the_figures_are_those_of_the_review():
    table = finish(hl.Table(SHORT, seed=2))
    reviewed(table)
    review = hl.review(table.match, 0, effort=0.05, progress=False)
    by_kind = dict.fromkeys(("pass", "lead", "follow", "discard", "other"), 0)
    for each in review:
        trick = each.trick and table.match.deal.tricks[each.trick - 1]
        kind = "pass" if not trick else "lead" if trick[0] == each.action else "discard"
        by_kind["follow" if kind == "discard" and each.action.suit == trick[0].suit else kind] += each.loss
    assert review.slips and report(this_learner())["costs"]["by_decision"] == pytest.approx(by_kind, abs=0.006)
    slips = read_findings(this_learner().reviews()[0].findings).slips
    assert [(review[each.place], each.concept) for each in slips] == [(each, each.concept) for each in review.slips]


def test_after_an_undo_or_a_new_start_each_deal_is_kept_and_the_first_go_counts():
    table = finish(hl.Table(SHORT, seed=1))
    first = table.match
    send(table, "undo"), finish(table)
    assert table.match == first and len(this_learner().deals()) == 1
    played_otherwise(table)
    send(table, "restart"), finish(table)
    progress = hl.Progress()
    assert len(picture(progress)["deals"]) == 3 and not this_learner().matches()
    assert send(progress, "backlog", going=True) is None and graded(progress)["backlog"] is None and counted() == 2
    said = [reviewed(progress, id=each.id)["counted"]["text"] for each in this_learner().deals()]
    assert ["only once" in text for text in said] == [False, True, False]


def test_a_deal_that_was_taken_over_can_be_reviewed_but_does_not_count():
    begun = played_until(hl.Match.new(SHORT, 1), lambda match: match.deal.tricks)
    hl.Table(match=finished(SHORT)), setattr(hl.Table(SHORT), "match", finished(SHORT))
    assert not this_learner().deals()
    table = finish(hl.Table(match=begun))
    drawn = reviewed(table)["counted"]
    assert "from the start" in drawn["text"] and drawn["offer"] is None and counted() == 0
    assert "1 of 2" in reviewed(finish(table))["counted"]["text"] and picture(hl.Progress())["backlog"] is None


def test_going_back_into_a_past_match_does_not_disown_its_deal():
    match = finished(SHORT)
    this_learner().note_match(PastMatch("old", 1e9, hl.dumps(finished(SHORT, deals=2)), 0, "classic", 0, 1))
    table = hl.Table(match=list(match.states())[-5])
    assert finish(table).match == match and reviewed(table)["counted"]["link"] and counted() == 1


def test_another_seat_never_counts_and_a_record_only_on_the_learners_word():
    review = hl.Review(finish(hl.Table(SHORT, seed=1)).match, seat=1)
    assert graded(review)["counted"] is None and send(review, "count", counts=True) is None and counted() == 0
    review.match = finished(SHORT)
    assert graded(review)["counted"]["counts"] and counted() == 0
    for seat in (1, 2):
        review.seat = seat
        assert graded(review)["counted"]["counts"] and send(review, "count", counts=True) is None and counted() == 1
    send(review, "count", counts=False)
    assert counted() == 0 and "does not count" in picture(review)["counted"]["text"]


def test_a_game_from_one_seat_counts_as_last_corrected_unless_it_is_left_out(monkeypatch):
    with monkeypatch.context() as elsewhere:
        elsewhere.setattr(Learner, "note_deal", lambda *_: None)
        table = finish(hl.Table(SHORT, seed=1))
        slipped, corrected = study_of(table.match, 0), study_of(played_otherwise(table).match, 0)
    unfinished = played_until(hl.Match.new(SHORT, 5), lambda match: match.deal.tricks)
    assert graded(hl.Review(study_of(unfinished, 0)))["counted"] is None
    graded(hl.Review(slipped))
    (before,) = this_learner().reviews()
    graded(review := hl.Review(corrected))
    (after,) = this_learner().reviews()
    assert counted() == 1 and (after.at, after.hand) == (before.at, before.hand) and after.id != before.id
    send(review, "count", counts=False)
    assert graded(hl.Review(slipped))["counted"]["counts"] and counted() == 0


def test_older_matches_are_reviewed_too_and_what_is_no_game_is_reported():
    this_learner().note_match(PastMatch("old", 1e9, hl.dumps(finished(SHORT, deals=2)), 2, "classic", 0, 1))
    this_learner().note_deal(PastDeal("bad", 2e9, "[[deal]]", 0, "classic", 1, 0, 1))
    progress = hl.Progress()
    send(progress, "backlog", going=True), send(progress, "backlog", going=False)
    assert not picture(progress)["thinking"] and picture(progress)["backlog"]["count"] == 3
    notice = send(progress, "backlog", going=True)
    while picture(progress)["thinking"]:
        notice = send(progress, "think")
    assert notice == "1 saved deal could not be reviewed." and counted() == 2
    assert picture(progress)["matches"][0]["status"] == "Reviewed" and send(progress, "review", id="bad")


def test_a_deal_too_old_to_keep_its_review_is_not_asked_for(monkeypatch):
    monkeypatch.setitem(rows.KINDS, "reviews", rows.KINDS["reviews"]._replace(most=2))
    this_learner().note_deal(PastDeal("old", 1, "", 0, "classic", 1, 0, 1))
    this_learner().note_reviews(rows_of([found()] * 2))
    assert picture(hl.Progress())["backlog"] is None


@pytest.mark.parametrize("lang", ["en", "fa"])
def test_a_habit_leads_to_its_lesson_its_puzzles_and_an_example(lang):
    finish(hl.Table(SHORT, seed=1))
    made_up = rows_of([found(("pass", "figures", 1), ("lead", "keep_an_exit", 3))] * ENOUGH_DEALS)
    this_learner().note_reviews([made_up[0]._replace(id=this_learner().deals()[0].id), *made_up[1:]])
    progress = hl.Progress(lang=lang)
    (habit,) = picture(progress)["costs"]["habits"]
    assert [link["href"] for link in habit["links"]] == ["practice.ipynb#keep_an_exit", "11-the-endgame.ipynb"]
    assert send(progress, "example", **habit["example"]) is None
    assert graded(progress.guest)["review"]["chosen"]["at"] == 1


def test_the_chart_has_a_round_scale_and_a_running_average():
    this_learner().note_reviews(rows_of([found(small=loss) for loss in [11] + [1] * 10]))
    chart = picture(hl.Progress())["costs"]["chart"]
    assert chart["scale"] == ["15", "10", "5", "0"] and chart["heights"][:2] == [0.733, 0.067]
    assert chart["averages"] == [0.133, 0.067]


def test_the_command_and_an_export_say_the_same_as_the_page(capsys):
    assert picture(hl.Progress())["costs"]["chart"] is None and report(this_learner())["costs"]["loss"] is None
    this_learner().note_reviews(rows_of([found(("lead", "dead_suit", 3), took_queen=True)] * ENOUGH_DEALS))
    progress, other = hl.Progress(), Learner(Scratch())
    drawn = picture(progress)["costs"]
    assert main(["progress"]) == 0
    printed = capsys.readouterr().out
    assert all(text in printed for text in (*drawn["summary"], drawn["habits"][0]["evidence"], "Queens taken: 20"))
    assert main(["progress", "--json"]) == 0 and json.loads(capsys.readouterr().out) == json.loads(
        json.dumps(progress.figures)
    )
    assert [imported(other, exports.export(this_learner()).encode()) for _ in range(2)] == [ENOUGH_DEALS, 0]
    assert report(other) == progress.figures and progress.figures["costs"]["habits"] == ["dead_suit"]
    send(progress, "erase")
    assert counted() == 0

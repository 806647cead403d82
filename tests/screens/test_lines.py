"""The coach's lines, as a review and a puzzle offer them and a replay shows them."""

import pytest

import hearts_learn as hl
from hearts_learn.store import this_learner
from tests.screens.driving import graded, picture, send
from tests.screens.matches import first_where


def can_drop_the_queen(match):
    view = match.view(0)
    return len(view.tricks) < 4 and "QS" in view.legal and len(view.legal) > 1 and view.trick.suit not in (None, "S")


@pytest.fixture(scope="module")
def slip():
    """Seat 0 has just kept Q♠ when it could have thrown her."""
    match = first_where("classic", can_drop_the_queen, names=["", "Bo", "Cy", "Di"])
    return match.act(min(match.deal.legal))


@pytest.fixture(scope="module")
def line():
    return hl.advise(hl.position("classic", "AS QS 4H 9D", trick="2S KS 5S"), effort=0.1).line("AS")


def test_a_review_opens_both_lines_at_the_decision_on_the_same_guessed_cards(slip):
    review = hl.Review(slip)
    at = graded(review)["count"] - 1
    noted, shown = this_learner().mistakes(), []
    for best in (False, True):
        assert send(review, "line", at=at, best=best) is None
        replay, drawn = review.guest, picture(review.guest)
        assert replay.view == list(slip.states())[-2].view(0)
        assert drawn["line"]["title"].startswith("One possibility") and not drawn["tools"]["can_play_on"]
        assert drawn["caption"][-1].endswith(f"{replay.match.deal.steps[replay.step].action.label}.")
        labels = [(hand["label"], hand["guessed"]) for hand in drawn["hands"]]
        assert labels == [("Your hand", False), *((f"{name}’s hand (a guess)", True) for name in slip.names[1:])]
        assert f"Your score for the deal is {replay.match.deal.scores[0]} here" in drawn["line"]["notes"][-1]
        assert send(replay, "play") and replay.guest is None
        shown.append(replay.match.deal)
    own, coachs = shown
    assert own.setup == coachs.setup != slip.deal.setup
    assert own.steps[replay.step] == slip.deal.steps[-1] != coachs.steps[replay.step]
    assert this_learner().mistakes() == noted and not this_learner().matches()


def test_a_line_from_a_typed_position_says_what_it_leaves_out(line):
    replay = hl.Replay(line)
    assert picture(replay)["line"]["title"] == "One possibility, after A♠"
    assert "earlier tricks are not known" in picture(replay)["line"]["notes"][1]
    for step in range(picture(replay)["last"] + 1):
        replay.step = step
    assert picture(replay)["summary"]


def test_the_label_goes_wherever_the_line_does(line):
    replay = hl.Replay(hl.Match.new(seed=1))
    assert picture(replay)["line"] is None
    replay.match = line
    assert picture(replay)["line"] and picture(hl.Replay(line.deal, lang="fa"))["line"]
    drawn = [line._repr_html_(), line.deal._repr_html_(), replay.static_html(), hl.Replay(line, 0).static_html()]
    assert [html.count("One possibility") for html in drawn] == [1] * 4 and "one possibility" in repr(line)


@pytest.mark.parametrize(
    "show", [lambda line: hl.Table(match=line, keep="a"), hl.Review, hl.review, hl.Scoreboard, hl.Analysis]
)
def test_a_line_is_never_taken_for_a_game_that_was_played(show, line):
    with pytest.raises(hl.RulesError, match="the coach made up"):
        show(line)

"""Two screens on one learner's progress: the one that is behind catches up, and overwrites nothing."""

import hearts_learn as hl
from hearts_learn.store import this_learner
from tests.screens.driving import move, picture, send, write_down

CAUGHT_UP = "another tab"


def test_a_setting_changed_at_a_stale_table_keeps_the_newer_match():
    ahead, stale = hl.Table(keep="play"), hl.Table(keep="play")
    while len(ahead.match.deals) < 2:
        move(ahead)
    assert CAUGHT_UP in send(stale, "switch", name="hints", on=False)
    for table in (stale, hl.Table(keep="play")):
        assert (table.match, table.hints) == (ahead.match, False)


def test_a_card_played_or_a_trait_assigned_at_a_stale_table_only_catches_up():
    ahead, clicked, assigned = (hl.Table(seed=1, keep="play") for _ in range(3))
    move(ahead)
    assert CAUGHT_UP in send(clicked, "act", action=str(clicked.match.view(0).hand[:3]))
    assigned.pace = "fast"
    assert clicked.match == assigned.match == hl.Table(seed=1, keep="play").match == ahead.match


def test_a_tab_that_comes_back_into_view_catches_up_and_can_then_play():
    ahead, stale = hl.Table(seed=1, keep="play"), hl.Table(seed=1, keep="play")
    move(ahead)
    send(stale, "hello")
    move(stale)
    assert len(hl.Table(seed=1, keep="play").match.deal.steps) > len(ahead.match.deal.steps)


def test_a_stale_sheet_keeps_the_deal_written_elsewhere():
    ahead, stale = hl.Scoreboard(keep="sheet"), hl.Scoreboard(keep="sheet")
    write_down(ahead, count_0_0=13, card_1=1)
    assert CAUGHT_UP in send(stale, "name", seat=0, name="Roya")
    again = hl.Scoreboard(keep="sheet")
    assert again.totals == stale.totals == (13, 13, 0, 0) and picture(again)["sheet"]["columns"][1] == "Roya"


def test_a_stale_exercise_cannot_wipe_a_miss():
    ahead, stale = (hl.exercises.choose_card("Highest?", "2C 9C KC", "highest", id="mine") for _ in range(2))
    send(ahead, "answer", answer=["2C"])
    assert CAUGHT_UP in send(stale, "answer", answer=["KC"]) and not stale.solved
    send(stale, "answer", answer=["KC"])
    assert stale.stars == this_learner().stars()["mine"] == 2


def test_stale_practice_neither_wipes_a_hint_nor_answers_a_puzzle_twice():
    ahead, stale = hl.Practice("stay_under"), hl.Practice("stay_under")
    best = ahead._round.puzzle.answers[0]
    send(ahead, "hint")
    assert CAUGHT_UP in send(stale, "answer", action=best) and len(picture(stale)["puzzle"]["hints"]) == 1
    send(ahead, "answer", action=best)
    assert CAUGHT_UP in send(stale, "answer", action=best)
    assert this_learner().standing().tries == 1 and picture(stale)["puzzle"]["id"] != picture(ahead)["puzzle"]["id"]


def test_two_topics_in_two_tabs_do_not_disturb_each_other():
    first, second = hl.Practice("stay_under"), hl.Practice("bids")
    for practice in (first, second, first, second):
        assert send(practice, "hint") is None
    assert [len(picture(hl.Practice(topic))["puzzle"]["hints"]) for topic in ("stay_under", "bids")] == [2, 2]

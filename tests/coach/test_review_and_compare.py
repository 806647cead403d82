import json
import random

import pytest

import hearts_learn as hl
from hearts_learn.cli.main import main
from hearts_learn.coach.options import Option
from tests.coach.test_blunders import REPORTED
from tests.rules.strategies import random_match, random_rules, random_states

BLUNDER = hl.loads(REPORTED[3]["record"]).act("KH")


def test_a_blunder_is_graded_and_explained():
    last = hl.review(BLUNDER, seat=0, effort=0.2)[-1]
    assert (last.grade, last.best, last.trick, last.concept) == ("blunder", "6H", 11, "stay_under")
    assert "Better: 6♥" in last.say()


@pytest.mark.parametrize(
    ("loss", "error", "grade"),
    [(0, 0, "best"), (0.3, 0, "good"), (1, 0.1, "inaccuracy"), (2, 0.1, "mistake"), (9, 1, "blunder"), (9, 5, "good")],
)
def test_a_grade_goes_by_the_loss_unless_that_is_noise(loss, error, grade):
    assert Option("QS", 0, loss, error, hl.Cards(), None).grade == grade


def test_luck_is_kept_apart_and_only_for_a_finished_deal():
    done = hl.review(random_match(hl.variant("classic"), 2), effort=0.05)
    assert done.loss > 0 and done.luck == pytest.approx(done.deals[0].luck_of_cards + done.deals[0].luck_in_play)
    assert sum(done.counts.values()) == len(done) and "luck" in done._repr_html_()
    assert hl.review(BLUNDER, 0, effort=0.05).deals[0].luck is None
    assert "not had a choice" in str(hl.review(hl.Match.new(seed=1), 2))


@pytest.mark.parametrize("seed", range(25))
def test_a_bot_makes_a_legal_move_in_any_game(seed):
    for match in list(random_states(random_rules(random.Random(seed)), seed))[:-1]:
        view = match.view(match.deal.to_act)
        for name in ("random", "beginner", "steady"):
            action = hl.bot(name, seed)(view)
            assert action in view.legal if view.phase == "play" else match.act(action) != match


def test_a_comparison_finds_the_better_bot_and_no_gap_between_equals():
    assert hl.compare("steady", "random", deals=30, processes=1).interval[0] > 0
    assert hl.compare("steady", "steady", deals=4, processes=1).margin == 0


def test_a_function_of_ones_own_gives_the_same_result_in_several_processes():
    def mine(view):
        return random.choice(view.legal) if view.legal else view.hand[:3]

    assert hl.compare(mine, "steady", deals=4, processes=2) == hl.compare(mine, "steady", deals=4, processes=1)


def test_a_bot_that_breaks_a_rule_is_named():
    with pytest.raises(hl.HeartsError, match=r"In deal 1.*<lambda>"):
        hl.compare(lambda view: "QS", "steady", deals=2, processes=1)


def test_the_hint_command(capsys):
    assert main(["hint", "--hand", "♠AQ", "4h", "9d", "--trick", "2S KS 5S"]) == 0
    assert "Play Q♠ now" in capsys.readouterr().out
    assert main(["hint", "--hand", "AS QS 4H 9D", "--trick", "2S KS 5S", "--json", "--totals", "1", "2", "3", "4"]) == 0
    found = json.loads(capsys.readouterr().out)
    assert (found["best"], [option["action"] for option in found["options"]]) == ("QS", ["QS", "AS"])
    assert main(["hint", "--hand", "AS QX"]) == 2
    assert "QX" in capsys.readouterr().err


def test_the_review_command(capsys, tmp_path):
    (path := tmp_path / "game.toml").write_text(hl.dumps(BLUNDER))
    assert main(["review", str(path), "--seat", "0", "--effort", "0.1", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["decisions"][-1]["grade"] == "blunder"
    assert main(["review", str(path), "--seat", "۰", "--effort", "0.1", "--lang", "fa"]) == 0
    assert "اشتباه بزرگ" in capsys.readouterr().out
    assert main(["review", str(path), "--seat", "7"]) == 2


def test_the_hint_command_takes_the_deals_number(capsys, monkeypatch):
    views = []
    monkeypatch.setattr(
        "hearts_learn.coach.advice.advise",
        lambda view, *rest, usual=hl.advise, **more: views.append(view) or usual(view, *rest, **more),
    )
    command = ["hint", "--hand", "2D 3D", "--trick", "4D", "--set", "max_deals=4"]
    assert [main([*command, *deal]) for deal in ([], ["--deal", "۴"], ["--deal", "5"])] == [0, 0, 2]
    assert [view.board.deals_left for view in views] == [3, 0]
    assert "ends after deal 4" in capsys.readouterr().err

"""The counting drill: its answers against the cards, and its levels."""

import json
import re
from itertools import product

import pytest

import hearts_learn as hl
from hearts_learn.course.exercises.counting_drill import LEVELS, counting_round, level_after
from hearts_learn.course.news import COUNTING_DRILL
from hearts_learn.screens.parts.scene import scene_picture
from hearts_learn.store import this_learner
from tests.exercises.learner import answer, candidates, task_of
from tests.feedback.oracle import of_suit, plain
from tests.screens.driving import picture

OTHERS = (1, 2, 3)


class Seen:
    """Worked out from the scenes that a learner was shown, in plain strings."""

    def __init__(self, scenes):
        view = scenes[-1].view
        self.tricks = [
            [(play.holder, play.card[:2]) for play in at.view.tricks[-1].plays] for at in scenes if at.finished
        ]
        self.played, self.hand = [card for trick in self.tricks for _, card in trick], plain(view.hand)
        self.passed = plain(view.passed)
        self.out = [card for card in plain(view.rules.pack) if card not in self.played + self.hand]

    def shown_out(self, suit):
        return {seat for trick in self.tricks if trick[0][1][1] == suit for seat, card in trick if card[1] != suit} - {
            0
        }

    def can_hold(self, seat, card):
        """Whether some way of filling the three hands puts it there, tried by how many of each suit each gets."""
        fixed = {**dict.fromkeys((each for each in self.passed if each in self.out), 1)}
        if fixed.setdefault(card, seat) != seat or seat in self.shown_out(card[1]):
            return False
        loads = {tuple(list(fixed.values()).count(each) for each in OTHERS)}
        for suit in "CDHS":
            count = len([each for each in of_suit(self.out, suit) if each not in fixed])
            most = [range(1 if each in self.shown_out(suit) else count + 1) for each in OTHERS]
            shares = [share for share in product(*most) if sum(share) == count]
            loads = {tuple(map(sum, zip(load, share, strict=True))) for load in loads for share in shares}
            loads = {load for load in loads if max(load) <= len(self.hand)}
        return bool(loads)

    def right(self, question):
        suit = question.values["suit"].id[-1] if question.values else "S"
        out = of_suit(self.out, suit)
        if question.id == "drill-queen":
            holders = [seat for seat in OTHERS if "QS" in out and self.can_hold(seat, "QS")]
            return {"played" if "QS" in self.played else "unknown" if holders[1:] else str(holders[0])}
        if question.id == "drill-void":
            void = {seat for seat in OTHERS if not any(self.can_hold(seat, card) for card in out)}
            assert void == self.shown_out(suit), "a void that has not been shown"
            return {*map(str, void)} or {"nobody"}
        return {*out} if question.id == "drill-which" else {str(len(out))}

    def is_true(self, sentence):
        v = sentence.values
        suit = v["suit"].id[-1] if "suit" in v else None
        seat = int(v["name"].id[-1]) if "name" in v else None
        trick = self.tricks[v["trick"] - 1] if "trick" in v else []
        counts = [len(of_suit(cards, suit)) for cards in (self.played, self.hand, self.out)]
        return {
            "drill-counted": lambda: [v["played"], v["held"], v["count"]] == counts,
            "drill-still-out": lambda: list(v["cards"].items) == of_suit(self.out, v["cards"].items[0][1]),
            "drill-all-followed": lambda: not self.shown_out(suit),
            "drill-queen-passed": lambda: "QS" in self.passed and "QS" in self.out and seat == 1,
            "drill-queen-out": lambda: (
                [int(name.id[-1]) for name in v["names"].items]
                == [each for each in OTHERS if self.can_hold(each, "QS")]
            ),
            "exercise-was-played": lambda: v["card"] in dict(trick).values(),
            "exercise-is-yours": lambda: v["card"] in self.hand,
            "exercise-showed-out": lambda: (seat, v["card"]) in trick and trick[0][1][1] == suit != v["card"][1],
            "exercise-followed": lambda: (seat, v["card"]) in trick and seat not in self.shown_out(suit),
        }[sentence.id]()


def cards_drawn(scene):
    return set(re.findall(r'"card": "(\w\w)"', json.dumps(scene_picture(scene, "en", {}))))


def check_round(level, seed):
    """Returns the right answers."""
    task, scenes, rights = counting_round(level, seed), [], []
    while task.is_pause:
        scenes.append(task.scene)
        task = task.check(["next"]).then
    seen = Seen(scenes)
    assert len(seen.tricks) == LEVELS[level - 1].tricks
    for _ in LEVELS[level - 1].asks.split():
        right = seen.right(task.stage.question)
        rights.append((task.stage.question.id, *sorted(right)))
        assert task.control == "cards" or cards_drawn(task.scene) == {*seen.hand}, "the answer is on show"
        for given in [sorted(right), *candidates(task), [*right, *of_suit(seen.played, min(right)[-1])[:1]]]:
            verdict = task.check(given)
            assert verdict.is_good == ({*given} == right)
            assert verdict.reasons and all(map(seen.is_true, verdict.reasons)), verdict.reasons
            assert not re.search("[A-Za-z]{2}", " ".join(each.say("fa") for each in verdict.reasons))
            if not verdict.is_good:
                named = [each.values["trick"] for each in verdict.reasons if "trick" in each.values]
                assert {*named} <= {*verdict.then.scene.recalled}, "a miss is not shown its trick"
                assert {*verdict.then.scene.ringed} <= cards_drawn(verdict.then.scene)
        task = task.check(sorted(right)).then
        task = task.check(task.solution()).then
    assert task is None
    return rights


@pytest.mark.parametrize("level", range(1, len(LEVELS) + 1))
def test_each_answer_is_what_the_tricks_prove_and_a_miss_is_shown_them(level):
    check_round(level, seed=level)


@pytest.mark.slow
def test_over_many_rounds_every_kind_of_answer_comes_up():
    rights = {each for seed in range(120) for each in check_round(seed % len(LEVELS) + 1, seed + 100)}
    assert {"played", "unknown", "1"} < {each[1] for each in rights if each[0] == "drill-queen"}
    assert {("drill-void", each) for each in ("nobody", "1", "2", "3")} <= rights


def test_the_level_rises_for_no_miss_and_falls_for_two_or_half():
    tried = [(1, 1, 0), (1, 1, 1), (2, 2, 1), (3, 3, 1), (3, 3, 2), (7, 5, 1), (7, 5, 2), (8, 5, 0)]
    assert [level_after(*each) for each in tried] == [2, 1, 1, 3, 2, 7, 6, 8]


def play_round(drill, is_right):
    while "again" not in (task := task_of(drill)).options:
        wrong = [each for each in candidates(task) if not task.is_pause and each != task.solution()]
        answer(drill, *(task.solution() if is_right or task.is_pause else wrong[0]))
    return picture(drill)["stage"]["result"]


def test_the_level_and_the_place_are_remembered_on_every_page():
    this_learner().set_bookmark(COUNTING_DRILL, {"level": 2})
    drill = hl.exercises.counting_drill()
    assert play_round(drill, True) == "You got 2 of 2. Up to level 3!"
    elsewhere = hl.exercises.counting_drill(id="lesson10-drill")
    assert picture(elsewhere)["stage"] == picture(drill)["stage"]
    answer(elsewhere, "again")
    assert picture(elsewhere)["stage"]["heading"] == "Counting, level 3 of 8"
    assert play_round(elsewhere, False) == "You got 0 of 3. Back to level 2, for an easier one."
    assert "another tab" in answer(drill, "again")[1] and picture(drill)["stage"] == picture(elsewhere)["stage"]
    assert this_learner().stars() == {}


@pytest.mark.parametrize("state", [{"level": "9", "seed": []}, {"level": -4}, {"seed": 3, "steps": [["answer"], 7]}])
def test_an_imported_place_that_makes_no_sense_starts_at_the_first_level(state):
    this_learner().set_bookmark(COUNTING_DRILL, {"cards": hl.exercises.counting_drill().wording.setting, **state})
    assert picture(hl.exercises.counting_drill())["stage"]["heading"] == "Counting, level 1 of 8"

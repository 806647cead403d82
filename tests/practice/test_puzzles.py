from collections import Counter
from random import Random

import pytest

import hearts_learn as hl
from hearts_learn.coach.concepts import CONCEPTS
from hearts_learn.practice.puzzles.choosing import Focus, next_puzzle
from hearts_learn.practice.puzzles.puzzle import shipped
from hearts_learn.store.standing import Standing
from training.puzzle_bar import keeps_its_answer

# docs/progress.md says why these have too few.
SCARCE = {"the_call", "pass_middle_heart"}


def picks(rating=1000, skills=None, seen=None, due=None, focus=None):
    standing, dice = Standing([(0, rating)], skills or {}, seen or {}, due or {}), Random(0)
    return [next_puzzle(focus or Focus(), standing, [], 100, dice) for _ in range(200)]


def test_there_are_enough_of_every_concept_and_variant():
    concepts = Counter(concept for puzzle in shipped() for concept in puzzle.concepts)
    variants = Counter(puzzle.variant for puzzle in shipped())
    assert len({puzzle.id for puzzle in shipped()}) == len(shipped()) >= 400
    assert {name for name in CONCEPTS if concepts[name] < 5} == SCARCE
    assert [name for name in hl.VARIANTS if variants[name] < 5] == []


def test_each_is_a_real_choice_under_its_variants_rules():
    for puzzle in shipped():
        view = puzzle.view
        assert view.rules == hl.variant(puzzle.variant) and puzzle.rating
        assert all(view.read_action(answer) is not None for answer in puzzle.answers)
        assert (
            (puzzle.send or puzzle.keep) in view.hand
            if view.phase == "pass"
            else len(puzzle.answers) != len(view.legal)
        )


@pytest.mark.parametrize("step", [10, pytest.param(1, marks=pytest.mark.slow)], ids=["every tenth", "all"])
@pytest.mark.long
def test_with_another_seed_they_keep_their_answer(step):
    puzzles = shipped()[::step]
    changed = [puzzle.id for puzzle in puzzles if not keeps_its_answer(puzzle)]
    assert len(changed) <= 0.02 * len(puzzles), changed


def test_the_difficulty_follows_the_learner():
    weak, strong = (sum(puzzle.rating for puzzle in picks(rating)) / 200 for rating in (700, 1600))
    assert strong > weak + 250


def test_a_weak_concept_comes_up_more_often():
    def count(strength):
        return sum(puzzle.concepts[0] == "dump_the_queen" for puzzle in picks(skills={"dump_the_queen": (9, strength)}))

    assert count(0.1) > 3 * count(0.9)


def test_a_missed_puzzle_returns_only_when_it_is_due():
    missed = shipped()[0]
    assert missed not in picks(seen={missed.id: 0}, due={missed.id: 101})
    assert 60 < picks(seen={missed.id: 0}, due={missed.id: 99}).count(missed) < 140


def test_a_focus_is_kept_to_and_never_runs_out():
    focus = Focus("lesson-9", "omnibus")
    seen = {puzzle.id: 1 for puzzle in shipped()}
    for puzzle in (*picks(focus=focus), *picks(focus=focus, seen=seen)):
        assert puzzle.variant == "omnibus" and 9 in {CONCEPTS[concept].lesson for concept in puzzle.concepts}

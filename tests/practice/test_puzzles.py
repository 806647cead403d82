from collections import Counter
from random import Random

import pytest

import hearts_learn as hl
from hearts_learn.coach.concepts import CONCEPTS
from hearts_learn.practice.puzzles.choosing import Focus, next_puzzle, topics
from hearts_learn.practice.puzzles.puzzle import shipped
from hearts_learn.practice.puzzles.round import Round
from hearts_learn.store.standing import Standing
from training.puzzle_bar import keeps_its_answer
from training.puzzle_guesses import best_guess, guesses_that_win

# docs/progress.md says why these have too few.
SCARCE = {"the_call", "pass_middle_heart"}


def picks(rating=1000, skills=None, seen=None, due=None, focus=None):
    standing, dice = Standing([(0, rating)], skills or {}, seen or {}, due or {}), Random(0)
    return [next_puzzle(focus or Focus(), standing, [], 100, dice) for _ in range(200)]


def test_there_are_enough_of_every_concept_and_variant():
    concepts = Counter(concept for puzzle in shipped() for concept in puzzle.concepts)
    variants = Counter(puzzle.variant for puzzle in shipped())
    assert len({puzzle.id for puzzle in shipped()}) == len(shipped()) >= 1000
    assert {name for name in CONCEPTS if concepts[name] < 5} == SCARCE
    assert [name for name in hl.VARIANTS if variants[name] < 5] == []


def test_there_are_enough_hard_classic_ones_and_no_one_concept_has_a_third_of_them():
    hard = Counter(each.concepts[0] for each in shipped() if each.variant == "classic" and each.rating >= 1400)
    assert hard.total() >= 200 and max(hard.values()) < hard.total() / 3


def test_no_fixed_answer_wins_more_than_three_fifths_of_a_topic():
    wins = {puzzle.id: guesses_that_win(puzzle) for puzzle in shipped()}
    offered = [*map(Focus, ["", *topics()]), *(Focus("", name) for name in hl.VARIANTS)]
    met_first = [Focus(topic, "classic") for topic in topics()]
    lopsided = {}
    for focus in (*offered, *met_first):
        these = [wins[puzzle.id] for puzzle in shipped() if focus.has(puzzle)]
        if (focus in offered or len(these) >= 5) and best_guess(these)[1] > 0.6:
            lopsided[focus.key] = best_guess(these)
    assert not lopsided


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


@pytest.mark.parametrize("step", [20, pytest.param(1, marks=pytest.mark.slow)], ids=["every 20th", "all"])
@pytest.mark.long
def test_with_another_seed_they_keep_their_answer_and_a_learner_is_taught_a_concept(step):
    puzzles = shipped()[::step]
    changed = [
        puzzle.id for puzzle in puzzles if not keeps_its_answer(puzzle) or Round(puzzle).advice.concept not in CONCEPTS
    ]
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

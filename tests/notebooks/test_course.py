"""What the course teaches, and whether what it says is so."""

import pytest

import hearts_learn as hl
from hearts_learn.coach.concepts import CONCEPTS
from hearts_learn.course.exercises.coach_tasks import Coached
from hearts_learn.course.syllabus import lesson
from hearts_learn.rules.options import OPTIONS
from hearts_learn.screens.exercise import Exercise, FunctionCheck
from hearts_learn.screens.table import Table
from tests.exercises.learner import task_of
from tests.notebooks.course import ENGLISH, FOLDER, Notebook, each
from training.puzzle_bar import clear_answers, feature_of

LESSONS = {notebook.number: notebook for notebook in ENGLISH if notebook.number}

# The lesson that teaches each thing, and words with which it does.
VARIANTS = {
    6: "classic", 14: "kitty", 15: "windows", 16: "omnibus", 17: "partnership partnership-individual",
    18: "three-player five-player", 19: "turbo gong-zhu", 20: "booster-nines", 21: "cancellation",
    22: "spot spot-pictures", 23: "black-maria black-maria-four", 24: "dirty-nasty", 25: "huse dummy",
}  # fmt: skip
TAUGHT = {
    5: {"shooters_choice": "before you choose your reward"},
    7: {
        "pass_top_spades": "pass the top spades", "keep_spade_guards": "keep the guards",
        "keep_guarded_queen": "keep a guarded queen", "make_a_void": "makes a void",
        "judge_by_low_cards": "by its low cards", "pass_middle_heart": "pass a middle heart",
        "remember_your_pass": "remember your pass",
    },
    8: {
        "free_first_trick": "free first trick", "high_cards_early": "high cards early", "stay_under": "stay under",
        "duck_high": "highest loser", "win_high": "win high", "lead_low": "lead low",
        "discard_danger": "danger before points",
    },
    9: {
        "shed_top_spades": "shed the ace", "smoke_the_queen": "smoke her out", "avoid_spades": "avoid spades",
        "dump_the_queen": "dump her",
    },
    10: {"count_suits": "count suits", "note_voids": "note voids", "dead_suit": "dead suit"},
    11: {"keep_an_exit": "exit card", "keep_low_hearts": "low hearts", "strip_and_throw_in": "strip and throw in"},
    12: {
        "judge_a_moon": "judge a moon", "lose_early": "lose early", "spot_a_shooter": "spot a shooter",
        "keep_a_stopper": "keep a stopper",
    },
    13: {"aim_at_the_leader": "aim at the leader", "control_the_end": "when the match ends"},
    14: {
        "kitty": "kitty", "hand_size": "only 12 cards", "kitty_to": "winner of the first trick",
        "kitty_exchange": "exchange", "passing": "scatter", "pass_size": "one, two or four",
        "pass_optional": "decline", "mix_kitty": "kitty can be shuffled in",
    },
    15: {
        "opening": "dealer's left", "first_trick_points": "from the first trick", "hearts_lead": "at any time",
        "queen_breaks_hearts": "queen break hearts", "hearts_before_queen": "lead a heart instead",
        "forced_queen": "forced queen", "unpassable": "may not be passed",
    },
    16: {
        "bonus_card": "bonus card", "bonus": "10♦ instead", "bonus_points": "another amount", "moon": "always adds",
        "sun": "shooting the sun", "target": "target", "exact_target": "exactly", "tie": "playing on",
        "moon_points": "fixed value", "moon_needs_bonus": "needs the jack", "no_tricks_bonus": "no trick at all",
        "max_deals": "number of deals",
    },
    17: {"partner": "spare your partner", "teams": "own score"},
    18: {"players": "three players", "removed": "remove"},
    19: {
        "doubler": "10♣ doubles", "lone_doubler": "only scoring card", "charges": "charge what", "charging": "charging",
        "clockwise": "anticlockwise",
    },
    20: {"booster_nines": "boosted"},
    21: {"cancellation": "cancel", "packs": "two packs"},
    22: {"spot_values": "dearest heart", "penalties": "prices"},
    23: {"costly_spades": "three costly spades"},
    24: {"four_queens": "four queens", "the_call": "calls the pass"},
    25: {"dummy": "study the dummy", "bids": "highest bidder"},
}  # fmt: skip


def words_of(number):
    return " ".join(cell.source for cell in LESSONS[number].content.cells).replace("*", "")


def test_every_variant_option_and_concept_has_its_lesson():
    assert sorted(LESSONS) == list(range(1, 34))
    assert sorted(" ".join(VARIANTS.values()).split()) == sorted(hl.VARIANTS)
    assert {name for things in TAUGHT.values() for name in things} == {*OPTIONS, *CONCEPTS}
    for number, names in VARIANTS.items():
        assert [name for name in names.split() if f'"{name}"' not in words_of(number)] == []
    for number, things in TAUGHT.items():
        assert [name for name, words in things.items() if words not in words_of(number).lower()] == []
        assert [name for name in things if name in CONCEPTS and CONCEPTS[name].lesson != number] == []
    for number in range(7, 14):
        assert f"practice.ipynb#lesson-{number})" in words_of(number)


@each(LESSONS.values(), slow=lambda notebook: notebook.is_slow)
def test_progress_knows_a_lessons_exercises_and_a_variant_ends_at_its_table(notebook):
    shown = list(notebook.run().values())
    made = tuple(each.id for each in shown if isinstance(each, Exercise | FunctionCheck))
    assert lesson(notebook.number, "en").exercises == made
    if notebook.number in VARIANTS:
        tables = [each.match.rules for each in shown if isinstance(each, Table)]
        assert tables[0] == hl.variant(VARIANTS[notebook.number].split()[0])


@pytest.mark.slow
@each(LESSONS.values())
def test_an_exercise_that_the_coach_judges_meets_the_bar_for_a_puzzle(notebook):
    for exercise in notebook.run().values():
        if isinstance(exercise, Exercise) and isinstance(task := task_of(exercise), Coached):
            view = task._view
            if view.phase == "pass":
                assert feature_of(view, hl.advise(view)), exercise
            else:
                assert task.solution()[0] in clear_answers(view), exercise


@pytest.mark.parametrize(("lang", "word"), [("en", "guard"), ("fa", "محافظ")])
def test_lesson_6_explains_a_guard_before_its_coach_speaks_of_one(lang, word):
    cells = Notebook(FOLDER / lang / LESSONS[6].path.name).content.cells
    before = cells[: [cell.id for cell in cells].index("table")]
    assert any(f"**{word}**" in cell.source for cell in before)

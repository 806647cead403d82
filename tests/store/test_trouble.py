"""A store that is locked, full, read-only or too new."""

import sqlite3
from contextlib import closing, contextmanager

import pytest

import hearts_learn as hl
from hearts_learn.store import Database, Learner, database, exports, schema, this_learner
from tests.screens.driving import send
from tests.store.test_store import an_exercise, attempt


@contextmanager
def locked(begin):
    with closing(sqlite3.connect(Database().path, isolation_level=None)) as other:
        other.execute(begin)
        yield


@contextmanager
def hampered(pragma):
    def connect(path, patience=0, usual=schema.connect):
        db = usual(path, patience)
        return db.execute(pragma).connection if path else db

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(schema, "connect", connect)
        yield


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    monkeypatch.setattr(database, "_PATIENCE_SECONDS", 0)


@pytest.mark.parametrize(
    ("trouble", "setting", "cause"),
    [
        (locked, "BEGIN EXCLUSIVE", "has locked"),
        (locked, "BEGIN IMMEDIATE", "has locked"),
        (hampered, "PRAGMA query_only = ON", "not allowed"),
        (hampered, "PRAGMA max_page_count = 1", "disk is full"),
    ],
)
def test_a_lesson_goes_on_names_the_cause_and_saves_it_all_afterwards(trouble, setting, cause):
    learner = this_learner()
    learner.note_stars("old", 3)
    with trouble(setting):
        learner.set_bookmark("long", {"text": "x" * 50_000})
        learner.note_attempt(attempt(0))
        exercise = an_exercise()
        assert cause in send(exercise, "answer", answer=["KD"]) and exercise.solved
        assert ("cannot be shown" in str(learner.problem)) == ("old" not in learner.stars()) == ("EXCL" in setting)
        with pytest.raises(hl.HeartsError, match=f"Nothing was changed.*{cause}"):
            learner.erase()
    Learner(Database()).note_stars("in another tab", 1)
    assert "being saved again" in send(exercise, "restart") and learner.problem is None
    afresh = Learner(Database())
    assert afresh.stars() == {"old": 3, "mine": 3, "in another tab": 1} and afresh.standing().tries == 1
    assert afresh.bookmark("long")


def test_what_cannot_be_read_is_not_exported_as_nothing():
    this_learner().note_stars("old", 3)
    with locked("BEGIN EXCLUSIVE"), pytest.raises(hl.HeartsError, match=r"cannot be read.*locked"):
        exports.export(this_learner())
    assert '"old"' in exports.export(this_learner())


def test_a_store_from_a_later_version_is_left_alone(home):
    Learner(Database()).note_stars("old", 3)
    with closing(sqlite3.connect(home / database.FILE_NAME)) as db:
        db.execute(f"PRAGMA user_version = {schema.VERSION + 1}")
    before = {path: path.read_bytes() for path in home.iterdir()}
    exercise = an_exercise()
    assert "later version" in send(exercise, "answer", answer=["KD"]) and exercise.solved
    assert {path: path.read_bytes() for path in home.iterdir()} == before


def test_a_lesson_goes_on_when_the_folder_cannot_be_made(home):
    home.write_text("a file is in the way")
    assert "not being saved" in send(an_exercise(), "hint")

import csv
import errno
import io
import json

import pytest

from hearts_learn.cli.main import main
from hearts_learn.course.syllabus import lessons
from hearts_learn.store import Database, this_learner, visitors
from tests.store.test_store import FIXTURES

EXPORT = str(FIXTURES / "export-1.json")


def run(capsys, *words, status=0):
    assert main(["progress", *map(str, words)]) == status
    printed = capsys.readouterr()
    return printed.err if status else printed.out


def test_show_export_erase_and_import(capsys, tmp_path):
    for exercise in lessons("en")[0].exercises:
        this_learner().note_stars(exercise, 2)
    assert "**  The cards and the goal" in run(capsys)
    before, file = run(capsys, "--json"), tmp_path / "mine.json"
    run(capsys, "export", file)
    assert "already there" in run(capsys, "export", file, status=2)
    assert "--yes" in run(capsys, "erase", status=2)
    run(capsys, "erase", "--yes")
    assert json.loads(run(capsys, "--json"))["stars"] == 0
    run(capsys, "import", file)
    assert run(capsys, "--json") == before and "already here" in run(capsys, "import", file)


def test_one_bad_file_keeps_them_all_out(capsys, tmp_path):
    assert "“gone.json”" in run(capsys, "import", EXPORT, tmp_path / "gone.json", status=2)
    assert this_learner().stars() == {}


@pytest.mark.parametrize(
    ("name", "cell"), [("=1+1", "'=1+1"), ("\t@SUM(A1)", "'@SUM(A1)"), ("a;-2", "a;'-2"), ('رؤیا, "R"', 'رؤیا, "R"')]
)
def test_a_class_from_the_store_with_names_as_text(capsys, name, cell):
    visitors.visitor(Database(), visitors.new_token()).rename(name)
    (row,) = csv.DictReader(io.StringIO(run(capsys, "csv")))
    assert (row["name"], row["lesson_1"]) == (cell, "0")


def test_a_class_from_exports_leaves_the_teachers_own_progress_alone(capsys, tmp_path):
    run(capsys, "csv", EXPORT, EXPORT, "--output", tmp_path / "class.csv")
    found = list(csv.DictReader(io.StringIO((tmp_path / "class.csv").read_text(encoding="utf-8-sig"))))
    assert [(row["name"], row["puzzles_tried"], row["matches"]) for row in found] == [("رؤیا", "3", "1")] * 2
    assert this_learner().stars() == {}


@pytest.mark.parametrize(
    ("harm", "cause"),
    [
        (lambda data: data[:60] + (99).to_bytes(4) + data[64:], "later version"),
        (lambda data: data[:-4096] + b"\xff" * 4096, "progress repair"),
        (lambda data: b"", "progress repair"),
        (None, "cannot be opened"),
    ],
    ids=["later", "one bad page", "emptied", "unreadable"],
)
def test_reading_a_store_that_cannot_be_read_writes_nothing(capsys, home, tmp_path, harm, cause):
    home.mkdir()
    store = home / "progress.sqlite3"
    store.write_bytes(harm((FIXTURES / "store-1.sqlite3").read_bytes())) if harm else store.mkdir()
    before = harm and store.read_bytes()
    for words in (["show"], ["export"], ["export", tmp_path / "out"], ["csv"], ["csv", "--output", tmp_path / "out"]):
        assert main(["progress", *map(str, words)]) == 2
        printed = capsys.readouterr()
        assert cause in printed.err and not printed.out
    assert list(tmp_path.iterdir()) == [] and list(home.iterdir()) == [store]
    assert before == (harm and store.read_bytes())


def test_repair_makes_a_damaged_store_readable(capsys, home):
    run(capsys, "import", EXPORT)
    before, store = run(capsys, "csv"), home / "progress.sqlite3"
    assert "sound" in run(capsys, "repair")
    store.write_bytes(store.read_bytes()[:-4096] + bytes(4096))
    assert "carried over" in run(capsys, "repair") and run(capsys, "csv") == before


def test_an_export_that_fails_halfway_leaves_no_file(capsys, tmp_path, monkeypatch):
    def fill_the_disk(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("os.fsync", fill_the_disk)
    assert "No space" in run(capsys, "export", tmp_path / "mine.json", status=2) and list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("typed", "flags", "merges"), [("\n", [], False), ("Yes\n", [], True), ("", ["--yes"], True), (None, [], True)]
)
def test_anothers_file_is_merged_once_a_person_agrees_or_by_a_script(capsys, monkeypatch, typed, flags, merges):
    this_learner().rename("Ava")
    monkeypatch.setattr("sys.stdin", terminal := io.StringIO(typed))
    terminal.isatty = lambda: typed is not None
    assert main(["progress", "import", EXPORT, *flags]) == (0 if merges else 2)
    assert ("رؤیا" in capsys.readouterr().err) != bool(flags) and bool(this_learner().stars()) == merges

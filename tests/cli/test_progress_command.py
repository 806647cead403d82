import csv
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

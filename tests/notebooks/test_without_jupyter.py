import json
import subprocess
import sys

from hearts_learn.course.syllabus import lesson
from tests.notebooks.without_jupyter import ROOT, jupyters_packages


def test_a_lesson_is_solved_and_a_deal_is_played_where_jupyter_cannot_be_imported(tmp_path):
    assert {"ipywidgets", "anywidget", "IPython", "ipykernel"} <= set(jupyters_packages())
    command = [sys.executable, "-m", "tests.notebooks.without_jupyter", "fa", tmp_path]
    run = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8")
    assert run.returncode == 0, run.stderr
    assert json.loads(run.stdout) == {"stars": dict.fromkeys(lesson(6, "fa").exercises, 3), "done": True, "tricks": 13}

import os
import subprocess
import sys

import nbformat
import pytest

from tests.notebooks.course import FOLDER, NOTEBOOKS, Notebook, each

WITH_CODE = [notebook for notebook in NOTEBOOKS if notebook.cells("code")]


def nbval(path, home):
    plugins = ["-p", "nbval.plugin", "-p", "tests.notebooks.text_only", "-p", "no:cacheprovider"]
    return subprocess.run(
        [sys.executable, "-m", "pytest", "-q", *plugins, "--nbval", "--nbval-current-env", path],
        cwd=FOLDER.parent,
        env=os.environ | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "HEARTS_LEARN_HOME": str(home), "PYTHONUTF8": "1"},
        capture_output=True,
        encoding="utf-8",
    )


# test_generated.py runs the others without a kernel, and compares what they print.
@each(
    WITH_CODE,
    slow=lambda notebook: str(notebook) not in ("fa/02-tricks", "en/28-invent-a-variant", "en/gallery"),
    long=lambda notebook: notebook.lang == "en",
)
def test_a_notebook_runs_and_prints_what_was_saved(notebook, tmp_path):
    run = nbval(notebook.path, tmp_path)
    assert run.returncode == 0, run.stdout + run.stderr


@pytest.mark.long
def test_saved_text_that_has_gone_stale_is_noticed(tmp_path):
    content = Notebook(FOLDER / "en" / "02-tricks.ipynb").content
    del content.cells[4:]
    shown = next(output.data for cell in content.cells for output in cell.get("outputs", ()))
    shown["text/plain"] = "something else"
    nbformat.write(content, tmp_path / "stale.ipynb")
    assert "1 failed" in nbval(tmp_path / "stale.ipynb", tmp_path).stdout

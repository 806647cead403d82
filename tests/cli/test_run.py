"""run.py in a folder of its own, with a stand-in for uv that installs nothing."""

import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(os.name == "nt", reason="the stand-in for uv is a shell script")

RUN = Path(__file__).parents[2] / "run.py"
UV = """#!/bin/sh
echo "installing $*"
[ -e ../interrupt ] && touch .venv/half-written && kill -INT $PPID && exit 1
printf '#!/bin/sh\\necho "$PWD" "$@"; exit 7' > .venv/bin/hearts-learn
chmod +x .venv/bin/hearts-learn
"""


@pytest.fixture
def clone(tmp_path, monkeypatch):
    (tmp_path / "uv").write_text(UV)
    (tmp_path / "uv").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    folder = tmp_path / "my clone"
    folder.mkdir()
    shutil.copy(RUN, folder)
    (folder / "pyproject.toml").write_text("first")
    return folder


def heed_ctrl_c():
    """A job in a shell's background starts with it ignored."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def run(clone, *arguments):
    command = [sys.executable, clone / "run.py", *arguments]
    return subprocess.run(command, cwd=clone.parent, capture_output=True, preexec_fn=heed_ctrl_c, text=True)


def installs(clone, *arguments):
    return "installing" in run(clone, *arguments).stderr


def test_arguments_folder_output_and_exit_code_are_the_commands_own(clone):
    result = run(clone, "replay", "my game.toml")
    assert (result.returncode, result.stdout) == (7, f"{clone.parent.resolve()} replay my game.toml\n")


def test_it_installs_only_when_something_has_changed(clone):
    assert [installs(clone), installs(clone)] == [True, False]
    assert ".[test]" in run(clone, "test").stderr
    assert [installs(clone, "test"), installs(clone)] == [False, False]
    (clone / "pyproject.toml").write_text("second")
    assert installs(clone)
    assert installs(clone.rename(clone.with_name("moved")))


def test_another_python_gets_a_new_environment(clone):
    run(clone)
    (clone / ".venv/made-for-the-old-python").touch()
    script = "import runpy, sys; sys.version = '3.99.0'; runpy.run_path('run.py', run_name='__main__')"
    assert (
        "installing" in subprocess.run([sys.executable, "-c", script], cwd=clone, capture_output=True, text=True).stderr
    )
    assert not (clone / ".venv/made-for-the-old-python").exists()


def test_an_interrupted_install_starts_afresh(clone):
    (clone.parent / "interrupt").touch()
    stopped = run(clone)
    assert "Run this again" in stopped.stderr
    assert "Traceback" not in stopped.stderr
    (clone.parent / "interrupt").unlink()
    assert run(clone).returncode == 7
    assert not (clone / ".venv/half-written").exists()


def test_an_old_python_is_told_which_it_needs(clone):
    script = "import runpy, sys; sys.version_info = (3, 9); runpy.run_path('run.py', run_name='__main__')"
    result = subprocess.run([sys.executable, "-c", script], cwd=clone, capture_output=True, text=True)
    assert "needs Python 3.11 or later" in result.stderr
    assert not (clone / ".venv").exists()

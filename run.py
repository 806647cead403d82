"""Sets up .venv when it needs to, then runs the app or the tests.

python run.py               the app; any other arguments go to `hearts-learn`
python run.py lab           the same lessons in JupyterLab
python run.py test [--all]  the tests; any other arguments go to pytest
"""

import hashlib
import os
import shutil
import signal
import subprocess
import sys
import venv
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(f"hearts-learn needs Python 3.11 or later, and this is {sys.version.split()[0]}. See python.org/downloads")

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
SCRIPTS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(SCRIPTS / ("python.exe" if os.name == "nt" else "python"))
STAMP = VENV / "hearts-learn.stamp"


def succeeds(*command: str, quietly: bool = False) -> bool:
    # To standard error, so that `--json` output stays JSON.
    output = subprocess.DEVNULL if quietly else sys.stderr
    return subprocess.call(command, cwd=ROOT, stdout=output, stderr=output) == 0


def install(target: str) -> bool:
    uv = shutil.which("uv")
    if uv and succeeds(uv, "pip", "install", "--python", PYTHON, "--compile-bytecode", "-e", target):
        return True
    if not (succeeds(PYTHON, "-m", "pip", "-V", quietly=True) or succeeds(PYTHON, "-m", "ensurepip", quietly=True)):
        sys.exit("This Python has no pip. Install uv, or on Debian and Ubuntu the package python3-venv.")
    return succeeds(PYTHON, "-m", "pip", "install", "--disable-pip-version-check", "-e", target)


def set_up(target: str) -> None:
    # An environment holds its own path and its Python's, so it is made again if either has changed.
    made_for = repr((ROOT, sys.base_prefix, sys.version)).encode()
    place, recipe = (hashlib.sha256(it).hexdigest() for it in (made_for, (ROOT / "pyproject.toml").read_bytes()))
    stamp = STAMP.read_text() if STAMP.exists() else place
    is_sound = Path(PYTHON).exists() and stamp.startswith(place)
    if is_sound and stamp in (f"{place} {recipe} {target}", f"{place} {recipe} .[test]"):
        return
    print("Setting up hearts-learn in .venv. The first time takes a few minutes.", file=sys.stderr, flush=True)
    if not is_sound:
        venv.create(VENV, clear=True, symlinks=os.name != "nt")
    STAMP.write_text("unfinished")
    if not install(target):
        sys.exit("The set-up failed, for the reason above. Check your internet connection, and run this again.")
    STAMP.write_text(f"{place} {recipe} {target}")


def main(arguments: list[str]) -> int:
    is_test = arguments[:1] == ["test"]
    set_up(".[test]" if is_test else ".")
    command = [str(SCRIPTS / "hearts-learn"), *arguments]
    if is_test:
        os.chdir(ROOT)
        # The tests start dozens of servers and kernels, and each would compile the package again.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        command = [PYTHON, "-m", "pytest", "-n", "2", "--dist", "loadfile", "--no-loadscope-reorder", *arguments[1:]]
    if os.name != "nt":
        os.execv(command[0], command)
    # Windows cannot hand a process over. Ctrl-C reaches the child too, and we wait for it to tidy up.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit("Stopped. Run this again to finish setting up.")
    except OSError as error:
        sys.exit(f"hearts-learn could not start: {error}")

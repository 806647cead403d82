"""One environment outside the checkout, in which each test installs what it needs."""

import os
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

ROOT = Path(__file__).parents[2]


def uv(*arguments):
    subprocess.run([sys.executable, "-m", "uv", "--quiet", *map(str, arguments)], cwd=ROOT, check=True)


class Environment:
    def __init__(self, folder, python):
        self.folder, self._venv = folder, folder / "environment"
        self.scripts = self._venv / ("Scripts" if os.name == "nt" else "bin")
        uv("venv", "--python", python, self._venv)

    def install(self, *requirements):
        """Leaves just what a new environment would get. Packages that stay keep their bytecode, which saves most."""
        exactly = ("--exact", "--upgrade", "--reinstall-package", "hearts-learn")
        uv("pip", "install", "--python", self._venv, *exactly, *requirements)
        return [self.scripts / "hearts-learn"]


@contextmanager
def temporary_environment(python=sys.executable):
    """Not under pytest's own folder, where three runs' worth would be kept."""
    with TemporaryDirectory(prefix="hearts-install-") as folder, patch.dict(os.environ):
        # Or every server and kernel would compile all of Jupyter again.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        yield Environment(Path(folder), python)

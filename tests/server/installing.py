"""Clean environments, outside the checkout."""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]


def uv(*arguments):
    subprocess.run([sys.executable, "-m", "uv", "--quiet", *map(str, arguments)], cwd=ROOT, check=True)


def environment(folder, *requirements, python=sys.executable):
    """Returns the folder of its commands."""
    scripts = folder / "environment" / ("Scripts" if os.name == "nt" else "bin")
    uv("venv", "--python", python, scripts.parent)
    uv("pip", "install", "--python", scripts.parent, *requirements)
    return scripts

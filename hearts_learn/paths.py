"""Where the files that are not Python live: inside the package in a wheel, beside it in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_ROOT = _PACKAGE if (_PACKAGE / "widgets").is_dir() else _PACKAGE.parent

NOTEBOOKS = _ROOT / "notebooks"
WIDGETS = _ROOT / "widgets"

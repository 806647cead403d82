"""What the commands share: `--json`, `--lang`, and output that any terminal or pipe can take."""

import argparse
import codecs
import io
import json
import os
import sys
import unicodedata

from hearts_learn.text import LANGUAGES

_PLAIN = {"♠": "S", "♥": "H", "♦": "D", "♣": "C", "“": '"', "”": '"', "’": "'", "…": "...", "→": "->", "×": "x"}
_PLAIN |= dict.fromkeys("−–—·•─", "-")


def add_language(parser: argparse.ArgumentParser) -> None:
    """Add `--lang`. `main` makes it the current language before the command runs."""
    parser.add_argument("--lang", metavar="LANG", help=f"the language: {' or '.join(LANGUAGES)}")


def add_output_options(parser: argparse.ArgumentParser) -> None:
    """Add `--json` and `--lang`, for a command that prints results."""
    parser.add_argument("--json", action="store_true", help="print JSON, for other programs")
    add_language(parser)


def add_effort(parser: argparse.ArgumentParser) -> None:
    """Add `--effort` and `--seed`, for a command that asks the coach."""
    parser.add_argument("--effort", default=1, metavar="X", help="4 takes four times as long and halves the errors")
    parser.add_argument("--seed", default=0, metavar="N", help="for the coach's sampled deals (default: 0)")


def plain_action(action: object) -> int | str:
    """As a record holds it."""
    return action if isinstance(action, int) else str(action)


def print_json(data: object) -> None:
    is_unicode = codecs.lookup(sys.stdout.encoding or "utf-8").name == "utf-8"
    print(json.dumps(data, indent=2, ensure_ascii=not is_unicode))


def _plainly(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    chars = (char for char in error.object[error.start : error.end] if unicodedata.category(char) != "Cf")
    return "".join(_PLAIN.get(char, "?") for char in chars), error.end


def prepare_streams() -> None:
    """Files and pipes get UTF-8. A terminal that lacks ♠ gets S, and not an exception."""
    codecs.register_error("hearts-learn", _plainly)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            is_chosen = stream.isatty() or "PYTHONIOENCODING" in os.environ
            stream.reconfigure(encoding=stream.encoding if is_chosen else "utf-8", errors="hearts-learn")

"""The files in which each stage keeps its work, a line at a time, so that a stopped run goes on where it was."""

import json
from dataclasses import asdict, fields
from hashlib import sha256
from pathlib import Path

import hearts_learn.coach
from hearts_learn.practice.puzzles.puzzle import Puzzle

_COACH = Path(hearts_learn.coach.__file__).parent


def read(path):
    lines = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
    return {entry["id"]: entry for entry in map(json.loads, lines)}


def add(path, entry):
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("a", encoding="utf-8") as file:
        print(json.dumps(entry), file=file)


def as_puzzle(entry):
    known = {field.name: entry[field.name] for field in fields(Puzzle) if field.name in entry}
    return Puzzle(**known | {name: tuple(entry.get(name, ())) for name in ("concepts", "answers")})


def as_entry(puzzle):
    return {name: value for name, value in asdict(puzzle).items() if value}


def _stamp(*patterns):
    paths = sorted(path for pattern in patterns for path in _COACH.rglob(pattern))
    return sha256(b"".join(path.read_bytes() for path in paths)).hexdigest()[:8]


class Pool:
    """Answers hold until the weights change, and labels until anything in the coach does."""

    def __init__(self, folder):
        self.candidates = folder / "candidates.jsonl"
        self.verified = folder / f"verified-{_stamp('*.npz')}.jsonl"
        self.labelled = folder / f"labelled-{_stamp('*.npz', '*.py')}.jsonl"


def passed(path):
    """A puzzle that failed a stage has only its id there."""
    return [entry for entry in read(path).values() if "record" in entry]

"""Make the package's puzzles, in stages. Each keeps its work in the folder, and can be stopped and run again.

python -m training.puzzles find --minutes 10 [--aims hard bids]   adds candidates
python -m training.puzzles verify [--minutes 10]                  their answers and the shipped ones', by these weights
python -m training.puzzles label                                  their concepts and ratings, with this coach
python -m training.puzzles choose                                 labels what is left, and writes the package's files
python -m training.puzzles check                                  how many keep their answer with another seed
"""

import argparse
import json
import math
import time
from collections import Counter
from dataclasses import replace
from pathlib import Path

from hearts_learn.coach.concepts import CONCEPTS
from hearts_learn.practice.puzzles.puzzle import RETIRED, SHIPPED, shipped
from training import puzzle_pool as files
from training.puzzle_aims import AIMS
from training.puzzle_balance import HARD, chosen
from training.puzzle_bar import keeps_its_answer, verified
from training.puzzle_finding import find
from training.puzzle_labels import hasty_misses, labelled


def verify(pool, released, minutes, aims):
    """The released puzzles first. Then the kinds of candidate take turns, each with its newest first."""
    counts, turns = Counter(), {}
    candidates = [entry for entry in files.read(pool.candidates).values() if entry["kind"].split()[0] in aims][::-1]
    for entry in candidates:
        counts[entry["kind"]] += 1
        turns[entry["id"]] = counts[entry["kind"]]
    candidates.sort(key=lambda entry: turns[entry["id"]])

    def with_answer(entry):
        puzzle = verified(replace(files.as_puzzle(entry), concepts=(), rating=None))
        if entry := puzzle and files.as_entry(puzzle) | {"hasty": hasty_misses(puzzle)}:
            files.add(pool.labelled, labelled(entry) or {"id": entry["id"]})  # while the coach remembers its advice
        return entry

    _work_through([*released.values(), *candidates], with_answer, pool.verified, minutes)


def label(pool, minutes=math.inf):
    """With no verified pool, the shipped puzzles stand in for it."""
    entries = files.passed(pool.verified if pool.verified.exists() else SHIPPED)
    _work_through(entries, labelled, pool.labelled, minutes)


def _work_through(entries, work, path, minutes):
    done, end = set(files.read(path)), time.process_time() + 60 * minutes
    for entry in entries:
        if entry["id"] not in done and time.process_time() < end:
            files.add(path, work(entry) or {"id": entry["id"]})
            done.add(entry["id"])
    left = len({entry["id"] for entry in entries} - done)
    print(f"{path.name}: {len(files.passed(path))} of {len(done)} passed, and {left} are left")


def choose(pool, released):
    label(pool)
    entries = chosen(files.passed(pool.labelled), released)
    write(entries, files.read(RETIRED) | released, SHIPPED, RETIRED)
    hard = sum(entry["variant"] == "classic" and entry["rating"] >= HARD for entry in entries)
    print(f"{len(entries)} puzzles; {hard} Classic from {HARD}; {sum(e['id'] in released for e in entries)} released")
    print(dict(Counter(entry["variant"] for entry in entries)))
    main, all_ = (Counter(name for entry in entries for name in entry["concepts"][:most]) for most in (1, None))
    print("as the main concept / in the topic:", ", ".join(f"{name} {main[name]}/{all_[name]}" for name in CONCEPTS))


def write(entries, earlier, shipped_path, retired_path):
    """An earlier puzzle that is left out is retired. It loses its answer, which the coach may no longer share."""
    ids = {entry["id"] for entry in entries}
    in_order = sorted(entries, key=lambda entry: (entry["variant"], entry["rating"], entry["id"]))
    gone = [
        {name: entry[name] for name in ("id", "record", "variant", "concepts")}
        for _, entry in sorted(earlier.items())
        if entry["id"] not in ids
    ]
    for path, lines in ((shipped_path, map(files.as_entry, map(files.as_puzzle, in_order))), (retired_path, gone)):
        path.write_text("".join(json.dumps(line) + "\n" for line in lines), encoding="utf-8")


def check():
    changed = [puzzle.id for puzzle in shipped() if not keeps_its_answer(puzzle)]
    print(len(shipped()) - len(changed), "of", len(shipped()), "keep their answer", *changed)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("stage", choices=["find", "verify", "label", "choose", "check"])
    parser.add_argument("--minutes", type=float, help="of processor time; 10 for find, and otherwise no limit")
    parser.add_argument("--aims", nargs="+", choices=AIMS, default=list(AIMS), metavar="AIM", help=", ".join(AIMS))
    parser.add_argument("--folder", type=Path, default=Path("build/puzzles"))
    parser.add_argument("--released", type=Path, default=SHIPPED, help="the puzzles that learners may have met")
    args = parser.parse_args()
    if not args.released.is_file():
        parser.error(f"there is no file {args.released}")
    pool, released = files.Pool(args.folder), files.read(args.released)
    match args.stage:
        case "find":
            find(pool, args.aims, args.minutes or 10)
        case "verify":
            verify(pool, released, args.minutes or math.inf, args.aims)
        case "label":
            label(pool, args.minutes or math.inf)
        case "choose":
            choose(pool, released)
        case "check":
            check()


if __name__ == "__main__":
    main()

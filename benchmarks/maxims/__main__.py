"""The course's maxims against the coach: python -m benchmarks.maxims [passing] [play] [moons] [books]

It prints the tables of docs/maxims.md. The coach's answers are kept in build/maxims, so a stopped run goes on.
"""

import argparse
from pathlib import Path

from benchmarks.maxims.tables import TABLES


def main():
    parser = argparse.ArgumentParser("python -m benchmarks.maxims", usage=__doc__)
    parser.add_argument("tables", nargs="*", metavar="TABLE")
    parser.add_argument("--folder", type=Path, default=Path("build/maxims"))
    args = parser.parse_args()
    if unknown := [name for name in args.tables if name not in TABLES]:
        parser.error(f"there is no table called {unknown[0]}")
    for name in args.tables or TABLES:
        for at, row in enumerate(TABLES[name](args.folder)):
            print("|", " | ".join(map(str, row)), "|", flush=True)
            if not at:
                print("|---" * len(row) + "|")
        print()


if __name__ == "__main__":
    main()

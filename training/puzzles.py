"""Find puzzles in played deals, and write the package's puzzles.jsonl.

python -m training.puzzles find --minutes 20 [--only classic]    adds to build/puzzles/, and can be run again
python -m training.puzzles choose                                 picks from all that were found
python -m training.puzzles check                                  how many keep their answer with other seeds
"""

import argparse
import json
import random
import re
import time
from collections import Counter
from dataclasses import asdict, replace
from pathlib import Path

import hearts_learn as hl
from hearts_learn.coach.concepts import CONCEPTS
from hearts_learn.practice.puzzles.puzzle import SHIPPED, puzzle_at, shipped
from hearts_learn.rules import CLASSIC
from training.puzzle_bar import concepts_of, keeps_its_answer, qualified
from training.puzzle_deals import decisions

FOUND = Path("build/puzzles")
ENOUGH_OF_A_CONCEPT, ENOUGH_OF_A_VARIANT = 12, 10
GLANCE, PROMISING_LEAD = 0.12, 1.1


def found(folder):
    lines = [line for path in sorted(folder.glob("*.jsonl")) for line in path.read_text().splitlines()]
    return list({entry["id"]: entry for entry in map(json.loads, lines)}.values())


def shortened(puzzle):
    """Without the options that are the variant's own. The puzzles are made anew with every release."""
    options = re.search(r"(?ms)^\[options\].*?(?=^\[\[deal)", puzzle.record)[0]
    short = puzzle.record.replace(options, "")
    return replace(puzzle, record=short) if hl.loads(short).rules == puzzle.match.rules else puzzle


def rating(puzzle):
    """From how often weaker and stronger bots miss it."""
    view = puzzle.view

    def misses(players):
        actions = [player(view) for player in players]
        if puzzle.answers:
            return sum(str(action) not in puzzle.answers for action in actions) / len(actions)
        return sum(not puzzle.has_feature(hl.Cards(action)) for action in actions) / len(actions)

    by_chance, beginners = (misses([hl.bot(name, seed) for seed in range(20)]) for name in ("random", "beginner"))
    hasty = misses([lambda view, seed=seed: hl.advise(view, seed, effort=0.01).best for seed in range(3)])
    return round(600 + 300 * by_chance + 350 * beginners + 350 * misses([hl.bot("steady")]) + 400 * hasty, -1)


def find(folder, minutes, only, wanted):
    folder.mkdir(parents=True, exist_ok=True)
    earlier = found(folder)
    concepts = Counter(concept for entry in earlier for concept in entry["concepts"])
    variants = Counter(entry["variant"] for entry in earlier)
    end = time.monotonic() + 60 * minutes
    while time.monotonic() < end:
        seed = random.getrandbits(40)
        name = random.choice(only or list(hl.VARIANTS))
        for match in decisions(hl.variant(name), seed, wanted):
            glance = hl.advise(match.view(match.deal.to_act), effort=GLANCE)
            lead = glance.groups[-1 if glance.view.phase == "pass" else 1].loss if not glance.is_forced else 0
            if lead < PROMISING_LEAD and glance.view.phase != "pass":
                continue
            ideas = concepts_of(glance)
            is_needed = match.rules != CLASSIC and variants[name] < ENOUGH_OF_A_VARIANT
            if not ideas or not (is_needed or min(concepts[idea] for idea in ideas) < ENOUGH_OF_A_CONCEPT):
                continue
            if puzzle := qualified(shortened(puzzle_at(match, match.deal, ()))):
                puzzle = replace(puzzle, rating=int(rating(puzzle)))
                concepts.update(puzzle.concepts)
                variants[name] += 1
                with (folder / f"{name}.jsonl").open("a") as file:
                    print(json.dumps(asdict(puzzle)), file=file)
                break  # two puzzles from one deal would give each other away


def choose(folder):
    entries = sorted(found(folder), key=lambda entry: (entry["variant"], entry["rating"], entry["id"]))
    SHIPPED.write_text("".join(json.dumps({k: v for k, v in entry.items() if v}) + "\n" for entry in entries))
    concepts = Counter(concept for entry in entries for concept in entry["concepts"])
    print(len(entries), "puzzles;", dict(Counter(entry["variant"] for entry in entries)))
    print({concept: concepts[concept] for concept in CONCEPTS})


def check():
    puzzles = shipped()
    print(sum(map(keeps_its_answer, puzzles)), "of", len(puzzles), "keep their answer")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("action", choices=["find", "choose", "check"])
    parser.add_argument("--minutes", type=float, default=20)
    parser.add_argument("--only", nargs="+", choices=hl.VARIANTS, help="variants to play")
    parser.add_argument("--where", default="any", help="a kind of position from puzzle_deals.py, for a rare concept")
    parser.add_argument("--folder", type=Path, default=FOUND)
    args = parser.parse_args()
    if args.action == "find":
        find(args.folder, args.minutes, args.only, args.where)
    elif args.action == "choose":
        choose(args.folder)
    else:
        check()


if __name__ == "__main__":
    main()

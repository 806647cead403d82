"""`expert` against the `expert` of a git revision, two seats each on duplicate deals of Classic.

python -m benchmarks.revision REVISION [--pairs N] [--journal FILE]

A stopped run goes on from its journal. Delete that when the coach changes.
"""

import argparse
import contextlib
import json
import statistics
import subprocess
import sys
import tempfile
import time
import zipfile
from pathlib import Path

import hearts_learn as hl
from benchmarks.journal import gathered

PASSES = ("left", "right", "across", "hold")
# Only public names, which every release has. It follows the deal, and makes the moves that it is asked for.
RIVAL = """
import json, sys, time, hearts_learn as hl
for line in sys.stdin:
    passing, seed, actions = json.loads(line)
    match = hl.Match.new(hl.variant("classic").but(passing=passing), seed)
    for action in actions:
        match = match.act(action)
    view, start = match.view(match.deal.to_act), time.process_time()
    print(json.dumps([str(hl.bot("expert", seed)(view)), time.process_time() - start]), flush=True)
"""


@contextlib.contextmanager
def expert_of(revision):
    with tempfile.TemporaryDirectory() as folder:
        archive = Path(folder, "source.zip")
        subprocess.run(["git", "archive", "-o", archive, revision, "hearts_learn"], check=True)
        with zipfile.ZipFile(archive) as source:
            source.extractall(folder)
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        with subprocess.Popen([sys.executable, "-c", RIVAL], cwd=folder, **pipes) as rival:

            def ask(*deal):
                print(json.dumps(deal), file=rival.stdin, flush=True)
                return json.loads(rival.stdout.readline())

            yield ask


def pair(number, rival):
    """Points saved for each seat, and each side's moons and seconds, ours first."""
    passing, half = PASSES[number % len(PASSES)], {0, number % 3 + 1}
    result = {"margin": 0, "moons": [0, 0], "seconds": [0, 0]}
    for ours in (half, {0, 1, 2, 3} - half):
        match, actions = hl.Match.new(hl.variant("classic").but(passing=passing), number), []
        while (seat := match.deal.to_act) is not None:
            if seat in ours:
                view, start = match.view(seat), time.process_time()
                action, seconds = str(hl.bot("expert", number)(view)), time.process_time() - start
            else:
                action, seconds = rival(passing, number, actions)
            result["seconds"][seat not in ours] += seconds
            match, actions = match.act(action), [*actions, action]
        result["margin"] += sum(-score if at in ours else score for at, score in enumerate(match.deal.scores)) / 4
        for shooter in match.deal.scores.shooters:
            result["moons"][shooter not in ours] += 1
    return result


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("revision")
    parser.add_argument("--pairs", type=int, default=600)
    parser.add_argument("--journal", type=Path, default=Path("build/revision.jsonl"))
    args = parser.parse_args()
    with expert_of(args.revision) as rival:
        pairs = gathered(args.journal, args.pairs, lambda number: pair(number, rival))
    margins = [each["margin"] for each in pairs]
    error = statistics.stdev(margins) / len(pairs) ** 0.5
    moons, seconds = ([sum(each[name][side] for each in pairs) for side in (0, 1)] for name in ("moons", "seconds"))
    print(f"margin {statistics.fmean(margins):+.2f}, standard error {error:.2f}, over {len(pairs)} pairs")
    print(f"moons {moons[0]} to {moons[1]}; {seconds[0] / seconds[1]:.2f} times the CPU time of {args.revision}")


if __name__ == "__main__":
    main()

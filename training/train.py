"""Train the playout policy by self-play, and write it into the package's weights file.

    python -m training.train plain --rounds 2000     # Classic and its close relatives
    python -m training.train any --rounds 2000       # every other game
    python -m training.train plain --start FILE      # go on from saved weights, whose inputs may have been others

Each round plays deals with the current policy. At some of their decisions it plays every candidate out to the end
on the same cards, and the networks learn which cost least. A stopped run goes on from its checkpoint.
"""

import argparse
import contextlib
import pickle
import time
from collections import Counter
from math import ceil
from pathlib import Path

import numpy as np
from threadpoolctl import threadpool_limits

from hearts_learn.coach.playout.policy import WEIGHTS, Policy, saved_layers
from training.games import game_to_train
from training.self_play import Examples
from training.trainer import BATCH, Trainer

HIDDEN = {
    "plain": {"lead": (40, 24), "follow": (24, 16), "discard": (24, 16), "pass": (64, 32)},
    "any": {"lead": (96, 48), "follow": (64, 32), "discard": (80, 40), "pass": (64, 32)},
}
WARM_UP = 6  # rounds that only gather examples
REUSE = 3  # how often an example is learnt from
RATES = (2e-3, 1e-4)
TEMPERATURES = (0.8, 0.3)
HEAD_START = 0.75  # how far through these schedules a run from saved weights begins


class Run:
    def __init__(self, family, start=None):
        self.family, self.round, self.trainers = family, 0, {}
        self.rng = np.random.default_rng(0)
        self.head_start = HEAD_START if start else 0
        for choice in Examples(game_to_train(family, self.rng), self.rng).one_for_each_network():
            if choice.network not in self.trainers:
                self.trainers[choice.network] = Trainer(choice, HIDDEN[family][choice.kind], self.rng)
        if start:
            self._start_from(start)

    def _start_from(self, path):
        layers = saved_layers(path, self.family)
        with np.load(path) as saved:
            for name, trainer in self.trainers.items():
                inputs = saved[f"{self.family}.inputs.{trainer.kind}"].tolist()
                trainer.start_from(layers.get(name) or layers[trainer.kind], inputs)

    def policy(self):
        return Policy({name: trainer.network() for name, trainer in self.trainers.items()})

    def play_a_round(self, rounds):
        examples = Examples(game_to_train(self.family, self.rng), self.rng)
        progress = np.interp(self.round, [0, rounds], [self.head_start, 1])
        fresh = Counter()
        for choice, costs in examples.gather(self.policy(), temperature=np.interp(progress, [0, 1], [0.4, 0.15])):
            self.trainers[choice.network].remember(choice, costs)
            fresh[choice.network] += len(choice.rows)
        self.round += 1
        if self.round > WARM_UP:
            rate, temperature = np.interp(progress, [0.3, 1], RATES), np.interp(progress, [0, 0.7], TEMPERATURES)
            for name, examples_met in fresh.items():
                self.trainers[name].learn(ceil(REUSE * examples_met / BATCH), float(rate), float(temperature), self.rng)
        return examples.moon_rate


def replace_file(path, write):
    """All at once, so that a stopped run leaves the old file whole."""
    draft = path.with_suffix(".draft")
    with draft.open("wb") as file:
        write(file)
    draft.replace(path)


def save(path, arrays):
    """The file's other arrays stay."""
    with contextlib.suppress(FileNotFoundError), np.load(path) as saved:
        arrays = dict(saved) | arrays
    replace_file(path, lambda file: np.savez_compressed(file, **arrays))


def export(run, path):
    arrays = {}
    for name, trainer in run.trainers.items():
        arrays[f"{run.family}.inputs.{trainer.kind}"] = np.array(trainer.input_names)
        arrays |= {f"{run.family}.{name}.{depth}": layer for depth, layer in enumerate(trainer.network().layers)}
    save(path, arrays)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("family", choices=HIDDEN)
    parser.add_argument("--rounds", type=int, default=2000)
    parser.add_argument("--checkpoints", type=Path, default=Path("build/checkpoints"))
    parser.add_argument("--weights", type=Path, default=WEIGHTS)
    parser.add_argument("--start", type=Path)
    args = parser.parse_args()
    args.checkpoints.mkdir(parents=True, exist_ok=True)
    checkpoint = args.checkpoints / f"{args.family}.pickle"
    run = pickle.loads(checkpoint.read_bytes()) if checkpoint.exists() else Run(args.family, args.start)
    moon_rates = []
    while run.round < args.rounds:
        moon_rates.append(run.play_a_round(args.rounds))
        if run.round % 25 == 0 or run.round == args.rounds:
            replace_file(checkpoint, lambda file: pickle.dump(run, file))
            export(run, args.weights)
            examples = sum(trainer.seen for trainer in run.trainers.values())
            print(
                f"round {run.round}: {examples:,} examples, moons in {np.mean(moon_rates[-25:]):.1%} of deals, "
                f"{time.process_time():.0f} s",
                flush=True,
            )


if __name__ == "__main__":
    with threadpool_limits(1):
        main()

"""Train the playout policy by self-play, and write it into the package's weights file.

    python -m training.train plain --rounds 2000     # Classic and its close relatives
    python -m training.train any --rounds 2000       # every other game

Each round plays deals with the current policy. At some of their decisions it plays every candidate out to the end
on the same cards, and the networks learn which cost least. A stopped run goes on from its checkpoint.
"""

import argparse
import contextlib
import pickle
import time
from pathlib import Path

import numpy as np
from threadpoolctl import threadpool_limits

from hearts_learn.coach.playout.policy import KINDS, WEIGHTS, Policy
from training.games import game_to_train
from training.self_play import Examples
from training.trainer import BATCH, Trainer

HIDDEN = {
    "plain": {"lead": (40, 24), "follow": (16, 16), "discard": (24, 16), "pass": (64, 32)},
    "any": {"lead": (96, 48), "follow": (64, 32), "discard": (80, 40), "pass": (64, 32)},
}
WARM_UP = 12  # rounds that only gather examples
REUSE = 3  # how often an example is learnt from
RATES = (2e-3, 1e-4)
TEMPERATURES = (0.8, 0.3)


class Run:
    def __init__(self, family):
        self.family, self.round, self.trainers = family, 0, {}
        self.rng = np.random.default_rng(0)

    def policy(self):
        return Policy({kind: trainer.network() for kind, trainer in self.trainers.items()})

    def meet(self, choice):
        if choice.kind not in self.trainers:
            self.trainers[choice.kind] = Trainer(choice, HIDDEN[self.family][choice.kind], self.rng)

    def play_a_round(self, rounds):
        examples = Examples(game_to_train(self.family, self.rng), self.rng)
        if not self.trainers:
            for choice in examples.one_of_each_kind():
                self.meet(choice)
        progress = self.round / rounds
        fresh = dict.fromkeys(KINDS, 0)
        for choice, costs in examples.gather(self.policy(), temperature=np.interp(progress, [0, 1], [0.4, 0.15])):
            self.trainers[choice.kind].remember(choice, costs)
            fresh[choice.kind] += len(choice.rows)
        self.round += 1
        if self.round > WARM_UP:
            rate, temperature = np.interp(progress, [0.3, 1], RATES), np.interp(progress, [0, 0.7], TEMPERATURES)
            for kind, trainer in self.trainers.items():
                trainer.learn(round(REUSE * fresh[kind] / BATCH), float(rate), float(temperature), self.rng)
        return examples.moon_rate


def replace_file(path, write):
    """All at once, so that a stopped run leaves the old file whole."""
    draft = path.with_suffix(".draft")
    with draft.open("wb") as file:
        write(file)
    draft.replace(path)


def export(run, path):
    weights = {}
    with contextlib.suppress(FileNotFoundError), np.load(path) as saved:
        weights = {name: saved[name] for name in saved if not name.startswith(f"{run.family}.")}
    for kind, network in run.policy().networks.items():
        weights[f"{run.family}.inputs.{kind}"] = np.array(run.trainers[kind].input_names)
        weights |= {f"{run.family}.{kind}.{depth}": layer for depth, layer in enumerate(network.layers)}
    replace_file(path, lambda file: np.savez_compressed(file, **weights))


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("family", choices=HIDDEN)
    parser.add_argument("--rounds", type=int, default=2000)
    parser.add_argument("--checkpoints", type=Path, default=Path("build/checkpoints"))
    parser.add_argument("--weights", type=Path, default=WEIGHTS)
    args = parser.parse_args()
    args.checkpoints.mkdir(parents=True, exist_ok=True)
    checkpoint = args.checkpoints / f"{args.family}.pickle"
    run = pickle.loads(checkpoint.read_bytes()) if checkpoint.exists() else Run(args.family)
    moon_rates = []
    while run.round < args.rounds:
        moon_rates.append(run.play_a_round(args.rounds))
        if run.round % 50 == 0 or run.round == args.rounds:
            replace_file(checkpoint, lambda file: pickle.dump(run, file))
            export(run, args.weights)
            examples = sum(trainer.seen for trainer in run.trainers.values())
            print(
                f"round {run.round}: {examples:,} examples, moons in {np.mean(moon_rates[-50:]):.1%} of deals, "
                f"{time.process_time():.0f} s",
                flush=True,
            )


if __name__ == "__main__":
    with threadpool_limits(1):
        main()

"""Train a network that reads hands, on what the policy in the weights file does.

    python -m training.reading plain pass --rounds 800
    python -m training.reading plain play --rounds 800
    python -m training.reading any pass --rounds 800

It is shown the pass or the play, and learns to tell the true hands from decoys that would fit as well.
"""

import argparse
from pathlib import Path

import numpy as np
from threadpoolctl import threadpool_limits

from hearts_learn.coach.hidden.hand_traits import TRAITS, bits_of, hand_traits
from hearts_learn.coach.hidden.pass_reading import pass_inputs
from hearts_learn.coach.hidden.play_reading import play_inputs
from hearts_learn.coach.playout.dealing import at_first_lead, hand_over, shuffled_deals, usual_passes
from hearts_learn.coach.playout.masks import BIT, HOLDINGS, count
from hearts_learn.coach.playout.policy import WEIGHTS, Network, Policy, saved_layers
from hearts_learn.rules.passing import directions_at, seats_on
from training.games import game_to_train
from training.layers import Layers
from training.train import save

HIDDEN = {"pass": 64, "play": 96}
DEALS, BATCH = 1536, 256
DECOYS = 7
RATES = (4e-3, 1e-4)
# In points. People choose less alike than the policy does, so each choice is one of these, from steady to careless.
WAVERING = (0.1, 0.2, 0.4, 1.0)


class Wavering(Policy):
    def __init__(self, networks, rng):
        super().__init__(networks)
        self.rng = rng

    def scores(self, choice):
        luck = -np.log(self.rng.standard_exponential(choice.places.shape, np.float32) + 1e-9)  # Gumbel's
        return super().scores(choice) + luck * self.rng.choice(np.float32(WAVERING), len(choice.rows))


def pass_examples(policy, game, rng):
    """Seat 0's inputs, and the other seats' hands as (seats, deals, ways), of which the first way is the true one."""
    rules = game.rules
    offset = seats_on(rng.choice(directions_at(rules.players)), rules.players)
    hands, kitty = shuffled_deals(game, DEALS, rng)
    passes = usual_passes(policy, game, hands, (offset,) * rules.pass_size)
    hand_over(hands, passes, (offset,) * rules.pass_size)
    given, [hands] = np.bitwise_or.reduce(passes), hands
    hidden = (np.bitwise_or.reduce(hands[1:]) | kitty[0]) & ~given[0]
    ways = redealt(hands[1 : rules.players], hidden, rng)
    return pass_inputs(game, offset, hands[0], given[0], given[-offset]), ways


def play_examples(policy, game, rng):
    """Likewise for two pairs of seats, part of the way through deals without a pass."""
    deals = at_first_lead(game, *shuffled_deals(game, DEALS, rng), dealer=0)
    studied, places, seats, inputs, ways = rng.integers([1, 15, 30], [15, 30, 45]), [], [], [], []
    while len(places) < studied[-1]:
        places.append(policy.next_cards(deals))
        seats.append(deals.mover)
        deals.play(places[-1])
        if len(places) in studied:
            known, rows = play_inputs(np.array(places), np.array(seats)), slice(DEALS // 2)
            for pair in rng.permutation(4).reshape(2, 2):
                hands, voids = deals.hands[0, pair, rows], np.bitwise_or.reduce(deals.voids[pair, rows])
                inputs.append(known[pair, rows])
                ways.append(redealt(hands, (hands[0] | hands[1]) & ~(voids * np.uint64(HOLDINGS - 1)), rng))
                rows = slice(DEALS // 2, None)
    order = rng.permutation(len(ways) * DEALS // 2)
    return np.concatenate(inputs, axis=1)[:, order], np.concatenate(ways, axis=1)[:, order]


def redealt(hands, hidden, rng):
    """The hands, and decoys in which the hidden cards are dealt again."""
    keys = rng.integers(1 << 24, size=(len(hidden), DECOYS, len(BIT)), dtype=np.int32) << 6 | np.arange(64, dtype="i4")
    keys |= np.int32(1 << 30) * (bits_of(hidden) == 0)[:, None]
    ordered, dealt, before, ways = np.sort(keys), 0, np.uint64(0), []
    for hand in hands:
        dealt = dealt + count(hand & hidden)
        so_far = keys < np.take_along_axis(ordered, dealt[:, None, None], axis=2)
        so_far = np.packbits(so_far, axis=2, bitorder="little").view(np.uint64)[..., 0]
        ways.append(np.column_stack([hand, so_far & ~before | (hand & ~hidden)[:, None]]))
        before = so_far
    return np.array(ways)


def learn(layers, known, ways, rate):
    """Returns how much more likely than by chance the true hands were found, in nats."""
    values = layers.forward(known.reshape(-1, known.shape[-1]).T)
    traits = hand_traits(ways).astype(np.float32)
    log_odds = np.einsum("sdwt,sdt->dw", traits, values[-1].T.reshape(*known.shape[:2], -1).copy())
    chances = np.exp(np.maximum(log_odds - log_odds.max(axis=1, keepdims=True), -30))
    chances /= chances.sum(axis=1, keepdims=True)
    gain = np.log(chances[:, 0] * (1 + DECOYS)).mean()
    chances[:, 0] -= 1
    error = np.einsum("sdwt,dw->sdt", traits, chances / BATCH)
    layers.learn(values, error.reshape(-1, TRAITS).T, rate)
    return gain


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("family", choices=["plain", "any"])
    parser.add_argument("what", choices=HIDDEN)
    parser.add_argument("--rounds", type=int, default=800)
    parser.add_argument("--weights", type=Path, default=WEIGHTS)
    args = parser.parse_args()
    if (args.family, args.what) == ("any", "play"):
        parser.error("the play is read only in the plain family")
    rng, layers, gains = np.random.default_rng(0), None, []
    policy = Wavering({name: Network(each) for name, each in saved_layers(args.weights, args.family).items()}, rng)
    for done in range(args.rounds):
        while (game := game_to_train(args.family, rng)).rules.packs > 1:
            pass
        known, ways = (pass_examples if args.what == "pass" else play_examples)(policy, game, rng)
        layers = layers or Layers([known.shape[-1], HIDDEN[args.what], TRAITS], rng)
        rate = float(np.interp(done / args.rounds, [0.2, 1], RATES))
        for start in range(0, known.shape[1], BATCH):
            gains.append(learn(layers, known[:, start : start + BATCH], ways[:, start : start + BATCH], rate))
        if (done + 1) % 100 == 0:
            print(f"round {done + 1}: {np.mean(gains):.3f} nats better than chance", flush=True)
            gains.clear()
    name = f"{args.family}.{args.what}-reading"
    save(args.weights, {f"{name}.{depth}": layer.astype(np.float16) for depth, layer in enumerate(layers.weights)})


if __name__ == "__main__":
    with threadpool_limits(1):
        main()

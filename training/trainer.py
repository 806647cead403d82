"""One network in training to make a choice: its buffer of examples, and what it learns from them."""

import numpy as np

from hearts_learn.coach.playout.masks import NO_CARD
from hearts_learn.coach.playout.policy import Network
from training.layers import Layers

BUFFER = 150_000
BATCH = 1024
AVERAGED = 400  # steps; the costs are so noisy that the weights' running mean plays much better than the weights


class Trainer:
    """Learns scores whose softmax, at a temperature in points, has the least expected cost."""

    def __init__(self, choice, hidden, rng):
        self.kind, self.input_names = choice.kind, list(choice.inputs)
        sizes = [len(self.input_names), *hidden, len(choice.places)]
        self.layers = Layers(sizes, rng)
        self.constant = self.input_names.index("one")
        self.mean = self.spread = self.averages = None
        self.inherited = 0  # the first layer's units that came from a saved network
        self.features = np.zeros((BUFFER, sizes[0]), np.int8)
        self.costs = np.zeros((BUFFER, sizes[-1]), np.float16)  # infinite where there is no candidate
        self.seen = 0

    def start_from(self, layers, input_names):
        """Play as a saved network does, which may have had other inputs and narrower layers."""
        known = [name for name in input_names if name in self.input_names]
        columns = [self.input_names.index(name) for name in known]
        first, *later = self.layers.weights
        first[len(layers[0]) :] *= 0.2
        first[: len(layers[0])] = 0
        first[: len(layers[0]), columns] = layers[0][:, [input_names.index(name) for name in known]]
        for ours, saved in zip(later, layers[1:], strict=True):
            ours[: len(saved)] = 0
            ours[: len(saved), : saved.shape[1]] = saved
        self.inherited = len(layers[0])

    def remember(self, choice, costs):
        is_card = (choice.places & NO_CARD != NO_CARD).T
        costs = costs.T - (costs.T * is_card).sum(axis=1, keepdims=True) / is_card.sum(axis=1, keepdims=True)
        rows = (self.seen + np.arange(len(costs))) % BUFFER
        self.features[rows] = np.stack(list(choice.inputs.values()), axis=1)
        self.costs[rows] = np.where(is_card, costs, np.inf)
        self.seen += len(costs)

    def network(self):
        """With the features' standardisation folded into the first layer."""
        first, *later = (layer.copy() for layer in self.averages or self.layers.weights)
        if self.mean is not None:
            first /= self.spread
            first[:, self.constant] -= first @ self.mean
        return Network([first, *later])

    def learn(self, batches, rate, temperature, rng):
        stored = min(self.seen, BUFFER)
        if self.mean is None:
            self.mean = self.features[:stored].mean(axis=0, dtype=np.float32)
            self.spread = np.maximum(self.features[:stored].std(axis=0, dtype=np.float32), 0.5)
            self.mean[self.constant], self.spread[self.constant] = 0, 1
            inherited = self.layers.weights[0][: self.inherited]
            inherited[:, self.constant] += inherited @ self.mean
            inherited *= self.spread
            self.averages = [layer.copy() for layer in self.layers.weights]
        for _ in range(batches):
            rows = rng.integers(stored, size=BATCH)
            values = self.layers.forward(((self.features.take(rows, axis=0) - self.mean) / self.spread).T)
            self.layers.learn(values, self._error(values[-1], rows, temperature), rate)
            for average, layer in zip(self.averages, self.layers.weights, strict=True):
                average += (layer - average) / min(AVERAGED, 1 + self.layers.steps)

    def _error(self, scores, rows, temperature):
        costs = self.costs.take(rows, axis=0).astype(np.float32).T.copy()
        is_card = np.isfinite(costs)
        logits = np.where(is_card, scores / temperature, -1e4)
        chances = np.exp(np.maximum(logits - logits.max(axis=0), -30))
        chances /= chances.sum(axis=0)
        # A score should be minus the cost, up to a constant. The first term is the gradient of the expected cost less
        # the entropy; the second keeps the scores of cards that are never chosen honest.
        excess = np.where(is_card, costs + scores, 0)
        error = chances * (excess - (chances * excess).sum(axis=0))
        error += 0.02 * is_card * (excess - excess.sum(axis=0) / is_card.sum(axis=0))
        return (error / BATCH).astype(np.float32)

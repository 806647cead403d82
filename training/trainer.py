"""One network in training: a buffer of examples, gradients worked out by hand, and Adam."""

from itertools import pairwise

import numpy as np

from hearts_learn.coach.playout.masks import NO_CARD
from hearts_learn.coach.playout.policy import Network

BUFFER = 300_000
BATCH = 1024
LONGEST_GRADIENT = 1.0


class Trainer:
    """Learns scores whose softmax, at a temperature in points, has the least expected cost."""

    def __init__(self, choice, hidden, rng):
        self.input_names = list(choice.inputs)
        sizes = [len(self.input_names), *hidden, len(choice.places)]
        self.layers = [
            (rng.standard_normal((outputs, inputs)) * (2 / inputs) ** 0.5).astype(np.float32)
            for inputs, outputs in pairwise(sizes)
        ]
        self.layers[-1] *= 0.05
        self.constant = self.input_names.index("one")
        self.mean = self.spread = None
        self.moments = [[np.zeros_like(layer), np.zeros_like(layer)] for layer in self.layers]
        self.steps = 0
        self.features = np.zeros((BUFFER, sizes[0]), np.int8)
        self.costs = np.zeros((BUFFER, sizes[-1]), np.float16)  # infinite where there is no candidate
        self.seen = 0

    def remember(self, choice, costs):
        is_card = (choice.places & NO_CARD != NO_CARD).T
        costs = costs.T - (costs.T * is_card).sum(axis=1, keepdims=True) / is_card.sum(axis=1, keepdims=True)
        rows = (self.seen + np.arange(len(costs))) % BUFFER
        self.features[rows] = np.stack(list(choice.inputs.values()), axis=1)
        self.costs[rows] = np.where(is_card, costs, np.inf)
        self.seen += len(costs)

    def network(self):
        """With the features' standardisation folded into the first layer."""
        first = self.layers[0].copy()
        if self.mean is not None:
            first /= self.spread
            first[:, self.constant] -= first @ self.mean
        return Network([first, *(layer.copy() for layer in self.layers[1:])])

    def learn(self, batches, rate, temperature, rng):
        stored = min(self.seen, BUFFER)
        if self.mean is None:
            self.mean = self.features[:stored].mean(axis=0, dtype=np.float32)
            self.spread = np.maximum(self.features[:stored].std(axis=0, dtype=np.float32), 0.5)
            self.mean[self.constant], self.spread[self.constant] = 0, 1
        for _ in range(batches):
            rows = rng.integers(stored, size=BATCH)
            self._update(self._gradients(rows, temperature), rate)

    def _gradients(self, rows, temperature):
        inputs = [((self.features.take(rows, axis=0) - self.mean) / self.spread).T]
        for layer in self.layers[:-1]:
            inputs.append(np.maximum(layer @ inputs[-1], 0))
        costs = self.costs.take(rows, axis=0).astype(np.float32).T.copy()
        is_card = np.isfinite(costs)
        scores = self.layers[-1] @ inputs[-1]
        logits = np.where(is_card, scores / temperature, -1e4)
        chances = np.exp(np.maximum(logits - logits.max(axis=0), -30))
        chances /= chances.sum(axis=0)
        # A score should be minus the cost, up to a constant. The first term is the gradient of the expected cost less
        # the entropy; the second keeps the scores of cards that are never chosen honest.
        excess = np.where(is_card, costs + scores, 0)
        error = chances * (excess - (chances * excess).sum(axis=0))
        error += 0.02 * is_card * (excess - excess.sum(axis=0) / is_card.sum(axis=0))
        error = (error / BATCH).astype(np.float32)
        gradients = []
        for depth in reversed(range(len(self.layers))):
            gradients.append(error @ inputs[depth].T)
            if depth:
                error = (self.layers[depth].T @ error) * (inputs[depth] > 0)
        return gradients[::-1]

    def _update(self, gradients, rate):
        self.steps += 1
        length = sum(float(np.square(gradient).sum()) for gradient in gradients) ** 0.5
        for layer, gradient, (mean, square) in zip(self.layers, gradients, self.moments, strict=True):
            gradient *= min(1, LONGEST_GRADIENT / (length + 1e-9))
            mean += 0.1 * (gradient - mean)
            square += 0.005 * (gradient * gradient + 1e-16 - square)
            layer -= rate * (mean / np.sqrt(square / (1 - 0.995**self.steps)) + 0.01 * layer)

"""The layers of a network in training: gradients worked out by hand, and Adam."""

from itertools import pairwise

import numpy as np

LONGEST_GRADIENT = 1.0


class Layers:
    def __init__(self, sizes, rng):
        self.weights = [
            (rng.standard_normal((outputs, inputs)) * (2 / inputs) ** 0.5).astype(np.float32)
            for inputs, outputs in pairwise(sizes)
        ]
        self.weights[-1] *= 0.05
        self.moments = [[np.zeros_like(layer), np.zeros_like(layer)] for layer in self.weights]
        self.steps = 0

    def forward(self, inputs):
        """The inputs, each hidden layer's values and the outputs, all with a column for each example."""
        values = [inputs]
        for layer in self.weights[:-1]:
            values.append(np.maximum(layer @ values[-1], 0))
        return [*values, self.weights[-1] @ values[-1]]

    def learn(self, values, error, rate):
        """`error` is the gradient at the outputs."""
        gradients = []
        for depth in reversed(range(len(self.weights))):
            gradients.insert(0, error @ values[depth].T)
            if depth:
                error = (self.weights[depth].T @ error) * (values[depth] > 0)
        self.steps += 1
        length = sum(float(np.square(gradient).sum()) for gradient in gradients) ** 0.5
        for layer, gradient, (mean, square) in zip(self.weights, gradients, self.moments, strict=True):
            gradient *= min(1, LONGEST_GRADIENT / (length + 1e-9))
            mean += 0.1 * (gradient - mean)
            square += 0.005 * (gradient * gradient + 1e-16 - square)
            layer -= rate * (mean / np.sqrt(square / (1 - 0.995**self.steps)) + 0.01 * layer)

"""Backpropagation and Adam, for the players' small networks."""

from itertools import pairwise

import numpy as np

from core.players.tichu.networks import Network
from core.players.tichu.planning import Array


def untrained(rng: np.random.Generator, *widths: int) -> Network:
    layers = [rng.normal(0, (1 / ins) ** 0.5, (ins + 1, outs)) for ins, outs in pairwise(widths)]
    layers[-1] *= 0.1
    return Network([layer.astype(np.float32) for layer in layers])


def gradients(network: Network, activations: list[Array], slope: Array) -> list[Array]:
    """The loss's gradient for each layer, given `slope`, its gradient for the output."""
    found: list[Array] = []
    for layer, rows in zip(network.layers[::-1], activations[-2::-1], strict=True):
        found.insert(0, np.vstack([rows.T @ slope, slope.sum(axis=0)]))
        if rows is not activations[0]:
            slope = slope @ layer[:-1].T
            slope *= rows > 0
    return found


class Adam:
    """Updates a network in place. The learning rate warms up over the first 50 steps."""

    def __init__(self, network: Network) -> None:
        self.network, self.steps = network, 0
        self.means = [np.zeros_like(layer) for layer in network.layers]
        self.squares = [np.zeros_like(layer) for layer in network.layers]

    def step(self, activations: list[Array], slope: Array, rate: float) -> None:
        self.steps += 1
        rate *= (1 - 0.999**self.steps) ** 0.5 / (1 - 0.9**self.steps) * min(1, self.steps / 50)
        slopes = gradients(self.network, activations, slope.astype(np.float32))
        parts = zip(self.network.layers, slopes, self.means, self.squares, strict=True)
        for layer, gradient, mean, square in parts:
            gradient += 1e-12  # Keeps an idle weight's averages from becoming slow denormals.
            mean += 0.1 * (gradient - mean)
            square += 0.001 * (gradient**2 - square)
            layer -= rate * mean / (np.sqrt(square) + 1e-7)

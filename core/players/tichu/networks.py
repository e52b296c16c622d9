"""The small networks that self-play has trained, one set for each variant."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from threadpoolctl import threadpool_limits

from core.players.tichu.planning import Array

WEIGHTS = Path(__file__).with_name("weights")
_KEYS = ("instinct", "judge", "reader", "shape")
"""What the files of weights call the policy, value, belief and shape networks."""

# These matrices are too small to share out: more threads only take cores from other tables.
threadpool_limits(1, "blas")


class Network(NamedTuple):
    """A perceptron. The last row of each layer is its bias."""

    layers: Sequence[Array]

    def activations(self, rows: Array) -> list[Array]:
        found = [rows]
        for layer in self.layers:
            rows = rows @ layer[:-1]
            rows += layer[-1]
            found.append(rows if layer is self.layers[-1] else np.maximum(rows, 0, out=rows))
        return found

    def __call__(self, rows: Array) -> Array:
        return self.activations(rows)[-1]


class Networks(NamedTuple):
    policy: Network
    """For an action: its logit, and the log-odds of then going out first."""
    value: Network
    """For a position with all cards up: the lead that the seat in turn can expect, in 100s."""
    belief: Network
    """For an unseen card and a seat: the logit that the seat holds it, given what it has done."""
    shape: Network
    """For a sampled hand's plan: the log of how much likelier it is than the belief makes it."""

    def save(self, path: Path) -> None:
        layers = {
            f"{name}{depth}": layer.astype(np.float16)
            for name, network in zip(_KEYS, self, strict=True)
            for depth, layer in enumerate(network.layers)
        }
        np.savez_compressed(path, allow_pickle=False, **layers)


def load(path: Path) -> Networks:
    with np.load(path) as stored:
        return Networks._make(
            Network([stored[key].astype(np.float32) for key in stored if key.startswith(name)])
            for name in _KEYS
        )


@cache
def trained(variant: str) -> Networks:
    return load(WEIGHTS / f"{variant}.npz")

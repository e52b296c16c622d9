"""The trainer, on a few hands."""

from random import Random

import numpy as np
import pytest
from click.testing import CliRunner

from core.games.tichu.variants import CLASSIC
from core.players.tichu.features import Positions
from core.players.tichu.networks import Network, load, trained
from core.players.tichu.training import __main__ as training
from core.players.tichu.training import ppo, value
from core.players.tichu.training.belief import examples_from, fit
from core.players.tichu.training.optimizer import gradients, untrained
from core.players.tichu.training.rounds import dealt, rollout_of


def train(name, folder):
    arguments = [name, "--iterations", "1", "--folder", str(folder)]
    return CliRunner(catch_exceptions=False).invoke(training.main, arguments)


@pytest.mark.long
def test_training_changes_the_networks_and_saves_them_in_the_shipped_shapes(tmp_path, monkeypatch):
    monkeypatch.setattr(training, "HANDS", 12)
    monkeypatch.setattr(value, "KEPT", 300)
    monkeypatch.setattr(training.gc, "collect", lambda: None)
    assert [train(name, tmp_path).exit_code for name in ("classic", "tientsin")] == [0, 0]
    first, second = load(tmp_path / "classic.npz"), load(tmp_path / "tientsin.npz")
    for before, after, shipped in zip(first, second, trained("classic"), strict=True):
        assert [layer.shape for layer in after.layers] == [layer.shape for layer in shipped.layers]
        assert all(np.isfinite(layer).all() for layer in after.layers)
        assert not np.array_equal(before.layers[-1], after.layers[-1])


def test_a_variant_needs_the_classic_weights(tmp_path):
    assert "train classic first" in train("seigneur", tmp_path).stderr


def test_backpropagation_agrees_with_finite_differences():
    rng = np.random.default_rng(0)
    network = Network([layer.astype(float) for layer in untrained(rng, 3, 4, 2).layers])
    rows, slope = rng.normal(size=(5, 3)), rng.normal(size=(5, 2))
    found = gradients(network, network.activations(rows), slope)
    for layer, gradient in zip(network.layers, found, strict=True):
        for index in np.ndindex(layer.shape):
            before = network(rows)
            layer[index] += 1e-7
            change = ((network(rows) - before) * slope).sum() / 1e-7
            assert change == pytest.approx(gradient[index], abs=1e-4)


def test_the_belief_network_learns_to_beat_a_uniform_guess():
    rng = np.random.default_rng(0)
    examples = [*examples_from(trained("classic"), dealt(CLASSIC, 4, 4, Random(0)), rng)]
    network = untrained(rng, examples[0].features.shape[1], 96, 48, 1)
    assert fit(network, examples * 20, rng) > 0.01


def test_the_value_network_learns_who_will_win_a_deal(monkeypatch):
    monkeypatch.setattr(value, "KEPT", 300)
    monkeypatch.setattr(value, "EPOCHS", 40)
    monkeypatch.setattr(value, "BATCH", 64)
    monkeypatch.setattr(ppo, "GAE_LAMBDA", 1)
    rng, shipped = np.random.default_rng(0), trained("classic")
    network = untrained(rng, len(shipped.value.layers[0]) - 1, 16, 1)
    rollouts = [*map(rollout_of, dealt(CLASSIC, 4, 8, Random(0)))]
    rows, leaders = Positions(rollouts).cards_up(), [each.tricks.turn for each in rollouts]
    value.ValueTrainer(shipped._replace(value=network), rng).learn(rollouts, 0.02)
    leads = [rollout.lead(seat) for rollout, seat in zip(rollouts, leaders, strict=True)]
    assert np.corrcoef(network(rows)[:, 0], leads)[0, 1] > 0.8

from click.testing import CliRunner

from core.players.kuhhandel import tuning
from core.players.kuhhandel.levels import Weights


def test_tuning_prints_new_weights_as_code(monkeypatch):
    monkeypatch.setattr(tuning, "TABLES", [(3, 3)])
    printed = CliRunner(catch_exceptions=False).invoke(tuning.main, "--generations 1 --games 1")
    tuned = eval(printed.stdout.partition("TUNED =")[2])
    assert tuned != Weights()
    assert 0 < tuned.one < tuned.two < tuned.three < 1

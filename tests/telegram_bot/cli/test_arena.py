import json

import pytest
from click.testing import CliRunner

from core.players.arena import Match
from core.records import read_records
from telegram_bot.cli import main


def arena(*words):
    runner = CliRunner(env={"LC_ALL": "C"}, catch_exceptions=False)
    return runner.invoke(main, ["arena", "--jobs", "1", *map(str, words)])


def test_it_plays_whole_mirrored_sets_with_the_options_given_and_saves_them(tmp_path):
    words = "kuhhandel baseline random --seats 4 -o short -o Bidding=Sealed --games 5 --json --save"
    result = arena(*words.split(), tmp_path / "games.jsonl")
    stats, records = json.loads(result.stdout), list(read_records(tmp_path / "games.jsonl"))
    assert stats["games"] == len(records) == 8
    assert records[0].options == {"short": True, "bidding": "sealed"}
    wins = sum(r.players[r.replay().view(None).winners[0]] == "baseline" for r in records)
    assert (stats["standings"][0]["wins"]["value"], result.exit_code) == (wins / 8, 0)


def test_a_players_fault_is_shown_and_fails_the_command(tmp_path):
    (path := tmp_path / "[b].py").write_text("def play(view, rng):\n    return {}['bid']")
    result = arena("tichu", path, "random", "--games", 2, "--rounds", 1)
    assert f"KeyError: 'bid' ({path}:2)" in result.stdout
    assert result.exit_code == 1


def test_an_interrupt_prints_the_figures_so_far(monkeypatch):
    mirrored = Match.mirrored

    def interrupted(match, seed):
        if seed == 2:
            raise KeyboardInterrupt
        return mirrored(match, seed)

    monkeypatch.setattr(Match, "mirrored", interrupted)
    result = arena("kuhhandel", "baseline", "baseline")
    assert "Games: 6," in result.stdout and result.exit_code == 1


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("kuhhandel --seats 6", "3–5 players"),
        ("kuhhandel expert", "easy, normal, hard"),
        ("kuhhandel -o colour=red", "no option “colour”"),
        ("tichu -o target=lots", "cannot be “lots”"),
        ("tichu gone.py", "gone.py cannot be loaded"),
    ],
)
def test_a_mistake_is_refused_with_what_would_work(words, cause):
    result = arena(*words.split())
    assert cause in result.stderr and result.exit_code == 2

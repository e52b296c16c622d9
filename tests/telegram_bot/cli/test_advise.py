import pytest
from click.testing import CliRunner
from msgspec import json
from msgspec.structs import replace

from core.games import GAMES, Move
from core.players import decide
from telegram_bot.cli import main
from tests.contract.playing import random_game, up_to


def advise(*records, options=()):
    text = b"\n".join(map(json.encode, records))
    return CliRunner(catch_exceptions=False).invoke(main, ["advise", *options, "-"], input=text)


@pytest.mark.parametrize("name", GAMES)
def test_by_default_it_gives_the_hint_of_the_lowest_seat_that_is_awaited(name, caplog):
    record = random_game(name, 4, moves=2)
    game = record.replay()
    assert len(game.asked) == 3
    result = advise(record)
    assert result.stdout == f"{decide(name, 'hard', game.view(min(game.asked))).move}\n"
    assert game.apply(Move.parse(result.stdout)).seat is not None
    assert result.exit_code == 0
    assert not caplog.records, "the player failed, and the simplest move was given"


def test_the_level_and_the_seed_decide_the_move():
    whole = random_game("kuhhandel", 3, {"bidding": "sealed"}, moves=30)
    records = [up_to(whole, moves) for moves in range(1, 30)]
    first, again, other = (
        advise(*records, options=["--level", "easy", "--seed", seed]).stdout for seed in "112"
    )
    assert first == again != other
    views = [game.view(min(game.asked)) for game in (record.replay() for record in records)]
    assert first.splitlines() == [str(decide("kuhhandel", "easy", v, 1).move) for v in views]


def test_a_game_that_waits_for_no_seat_gets_a_dash():
    record = random_game("tichu", 4, {"target": 100})
    window = record.moves.index("* collect")
    result = advise(up_to(record, 0), up_to(record, window), record)
    assert (result.stdout, result.exit_code) == ("-\n-\n-\n", 0)


def test_a_refused_record_gets_a_dash_and_its_cause_goes_to_standard_error():
    record = random_game("kuhhandel", 3, moves=1)
    result = advise(replace(record, moves=("moo",)), {}, record, options=["--level", "EASY"])
    assert (result.stdout, result.exit_code) == ("-\n-\n0 auction\n", 1)
    assert [line.split(": ")[0] for line in result.stderr.splitlines()] == ["stdin:1", "stdin:2"]

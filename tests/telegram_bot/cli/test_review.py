import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from click.testing import CliRunner
from msgspec import to_builtins

from core.players import Reason
from core.players.review import Verdict, positions
from telegram_bot.cli import main
from tests.contract.playing import random_game, up_to

TICHU = up_to(random_game("tichu", 4, seed=1), 70)
DECISIONS = list(positions("tichu", TICHU.steps(), TICHU.moves))


def run(*arguments, records=(TICHU,), encoding="utf-8"):
    text = "\n".join(json.dumps(to_builtins(record)) for record in records)
    line = ["review", "--language", "en", *map(str, arguments), "-"]
    return CliRunner().invoke(main, line, text.encode(encoding), catch_exceptions=False)


def decisions(*arguments):
    return json.loads(run("--json", *arguments).stdout)["decisions"]


class Threads(ThreadPoolExecutor):
    end = ThreadPoolExecutor.shutdown


@pytest.fixture
def quick(monkeypatch):
    """The later the move, the more it costs."""

    def review(p):
        reason = Reason("tichu-why-call-fails", 1, 0.6, 0.1)
        return Verdict(p.move, p.round, p.seat, p.played, None, 20 + p.move, 1, reason=reason)

    monkeypatch.setattr("telegram_bot.cli.review.review", review)
    monkeypatch.setattr("telegram_bot.cli.review.Workers", Threads)


def test_a_real_review_of_one_move():
    first = DECISIONS[0]
    (found,) = decisions("--move", first.move)
    assert (found["move"], found["seat"], found["played"]) == (first.move, first.seat, first.played)
    assert found["loss"] >= 0 and found.keys() >= {"best", "error", "flagged"}


def test_a_seat_or_a_move_is_that_part_of_the_whole_review(quick):
    whole = decisions()
    assert [each["move"] for each in whole] == [position.move for position in DECISIONS]
    assert sum(each["flagged"] for each in whole) == 4 * 3 < len(whole)
    assert decisions("--seat", 2) == [each for each in whole if each["seat"] == 2]
    for each in whole[0], whole[-1]:
        assert decisions("--move", each["move"]) == [each]
    assert decisions("--move", 0) == decisions("--move", 9999) == []


def test_people_are_shown_the_flagged_decisions(quick):
    printed = run("--encoding", "utf-16-le", encoding="utf-16-le").stdout
    assert printed.count("points lost a round") == 4 and printed.count("→ Wait") == 4 * 3


def test_a_player_who_made_no_mistake_is_told_how_much_was_judged(quick, monkeypatch):
    def flawless(p):
        return Verdict(p.move, p.round, p.seat, p.played, p.played, 0, 0)

    monkeypatch.setattr("telegram_bot.cli.review.review", flawless)
    own = sum(position.seat == 2 for position in DECISIONS)
    assert f"{TICHU.players[2]}: No clear mistake in {own} decisions." in run().stdout
    assert run("--move", DECISIONS[0].move).stdout.count("0 ± 0 points") == 1


def test_the_reason_is_printed_and_is_in_the_json(quick):
    said = f"{TICHU.players[1]}’s Tichu fails 6 times in 10, against 1."
    assert run().stdout.count(said) == 4 * 3
    assert {each["why"] for each in decisions()} == {said}


def test_each_record_gets_a_line_and_a_refusal_names_its_cause(quick):
    result = run("--json", records=[random_game("kuhhandel", 3, moves=5), TICHU])
    refused, reviewed = map(json.loads, result.stdout.splitlines())
    assert result.exit_code == 1 and "no review of this game" in refused["reason"]
    assert refused["decisions"] == [] != reviewed["decisions"]
    assert "no seat 4; the seats are 0–3" in run("--seat", 4).stderr

"""Brettspielwelt's logs, whole and damaged."""

import re
from functools import cache
from random import Random

import pytest
from msgspec.structs import replace

from core.games import Move, new_game
from core.records import read_entries
from core.text import Translator, explain
from tests.contract.playing import random_game
from tests.core.games.tichu.brettspielwelt import logged_rounds
from tests.shared import shared_path, shared_records


@cache
def played(seed=0):
    record = random_game("tichu", 4, seed=seed)
    return record, list(logged_rounds(record))


def opening():
    return played()[1][:3]


def read(*parts, encoding="utf-8"):
    """Of a file that holds one game: the record, its finished rounds, and the remarks."""
    (entry,) = read_entries("".join(parts).encode(encoding))
    assert bool(entry.refusal) == (not entry.record.moves)
    game = entry.record.replay()
    assert game.settled == game.moves
    return entry.record, len(game.sheet), [worded(remark) for remark in entry.remarks]


def worded(remark):
    korean, english = (
        tr(
            remark.message,
            cause=remark.cause and explain(remark.cause, tr, "tichu"),
            **remark.details,
        )
        for tr in (Translator("ko", "ABCD"), Translator("en", "ABCD"))
    )
    assert korean != english
    return english


def line_of(part, text):
    return text[: text.index(part)].count("\n") + 1


@pytest.mark.parametrize(
    ("number", "remarks"),
    [
        (1, []),
        (2, ["Round 10 (line 803) is unfinished, and was left out"]),
        (3, ["Cy2 replaced Cy in round 13; the seat keeps its first name"]),
        (4, []),
    ],
)
def test_peoples_logs_give_the_moves_of_their_records(number, remarks):
    log = shared_path(f"games/brettspielwelt/game-{number}.tch").read_text("utf-8")
    expected, game = shared_records("tichu-people")[number - 1], new_game("tichu", 4)
    record, _, found = read(log)
    assert record.moves == tuple(str(game.apply(Move.parse(move))) for move in expected["moves"])
    assert (list(record.players), found) == (expected["players"], remarks)


@pytest.mark.parametrize("seed", range(4))
def test_a_game_that_is_logged_and_read_again_scores_the_same(seed):
    original, rounds = played(seed)
    record, count, remarks = read(*rounds)
    assert (count, remarks) == (len(rounds), [])
    assert record.replay().view(None).scores == original.replay().view(None).scores


@pytest.mark.parametrize(
    ("change", "encoding"),
    [
        (lambda text: text.replace("\n", "\r\n"), "utf-8-sig"),
        (lambda text: text.replace("\n", "\n\n\t").replace(" ", "  "), "utf-16"),
        (lambda text: text.replace(" \n", "\n").strip(), "utf-8"),
        (str.upper, "utf-8"),
        (lambda text: re.sub(r"(Tichu: .*\n)", r"\1\1", text), "utf-8"),
        (lambda text: text.replace("Ergebnis", "(0)Ann passt.\nErgebnis"), "utf-8"),
        (lambda text: re.sub(r"Drache an.*\n", "", text), "utf-8"),
    ],
    ids=["windows", "spaces", "trimmed", "capitals", "double calls", "late pass", "no gifts"],
)
def test_an_untidy_log_reads_as_a_clean_one(change, encoding):
    text = "".join(played()[1])
    record, _, remarks = read(change(text), encoding=encoding)
    assert (record.replay().totals, remarks) == (played()[0].replay().totals, [])


@pytest.mark.parametrize("name", ["Jürgen", "Dr", "Ma Hu", "a-b", "(1)x", "passt."])
def test_a_name_may_be_latin_1_or_look_like_the_log_itself(name):
    record, count, remarks = read("".join(opening()).replace("Cy", name), encoding="latin-1")
    assert (record.players, count, remarks) == (("Ann", "Bo", name, "Di"), 3, [])


def test_a_log_cut_short_anywhere_keeps_its_whole_rounds():
    first, second, _ = opening()
    last_play = second.rindex("\n(")
    for cut in range(5, last_play, 97):
        _, count, remarks = read(first, second[:cut])
        assert count == 1 and len(remarks) == 1
        assert f"line {first.count(chr(10)) + 1}" in remarks[0] and "left out" in remarks[0]


def test_a_log_with_no_whole_round_is_refused():
    (entry,) = read_entries(opening()[0][:700].encode())
    assert entry.refusal.reason == "log-nothing-whole"


def test_an_abandoned_round_is_left_out_and_the_game_goes_on():
    first, second, third = opening()
    _, count, (remark,) = read(first, second[: second.index("(0)Ann gibt")], third)
    assert count == 2 and remark.startswith("Round 2 (")


def test_a_round_that_breaks_the_rules_ends_the_game_there():
    first, second, third = opening()
    second = re.sub(r"(\(0\)Ann gibt: Bo: (\w+) - Cy: )\w+", r"\1\2", second)
    _, count, (remark,) = read(first, second, third)
    line = line_of("(0)Ann gibt", second) + first.count("\n")
    assert count == 1
    assert remark.startswith(f"Round 2 and all after it were left out. Line {line}: ")


def test_a_score_that_differs_from_the_rules_is_given_both_ways():
    first, second, _ = opening()
    ours, theirs = re.search(r"Ergebnis: (\S+) - (\S+)", second).groups()
    record, _, remarks = read(first, re.sub("Ergebnis.*", "Ergebnis: 7 - -7", second))
    assert record == read(first, second)[0]
    assert remarks == [
        f"Round 2 scores 7 : -7 in the log, but {ours} : {theirs} by the rules, which are followed"
    ]


def test_a_player_who_is_replaced_keeps_their_seat_and_is_named():
    first, second, third = opening()
    record, count, remarks = read(first, second.replace("Bo", "Max"), third.replace("Bo", "Max"))
    assert (record.players[1], count) == ("Bo", 3)
    assert remarks == ["Max replaced Bo in round 2; the seat keeps its first name"]


def test_text_around_and_inside_a_log_is_left_out_and_named():
    first = opening()[0].replace("Ergebnis", "gg wp\nErgebnis")
    _, count, remarks = read("Friday's game\n", first, "saved by Ann")
    assert count == 1
    assert [re.search("“(.*)”", remark)[1] for remark in remarks] == [
        "Friday's game",
        "gg wp",
        "saved by Ann",
    ]


def test_logs_joined_into_one_file_are_separate_games():
    others = logged_rounds(replace(played(1)[0], players=("Ed", "Flo", "Gus", "Hal")))
    entries = read_entries("".join([*played()[1], *opening(), *others]).encode())
    rounds = [len(entry.record.replay().sheet) for entry in entries]
    assert rounds == [len(played()[1]), 3, len(played(1)[1])]


def test_whatever_is_done_to_a_log_what_is_read_of_it_replays():
    rng, counts = Random(0), set()
    for _ in range(40):
        lines = "".join(opening()[:2]).splitlines(keepends=True)
        at, other = rng.randrange(1, len(lines)), rng.choice(lines)
        lines[at] = rng.choice(["", other, other + lines[at], lines[at][: rng.randrange(12)]])
        counts.add(read(*lines)[1])
    assert counts == {0, 1, 2}

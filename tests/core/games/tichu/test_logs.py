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

PLAYERS = ("Ann", "Bo", "Cy", "Di")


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
    for cut in range(20, last_play, 97):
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


def games(*parts):
    """Each game's players, finished rounds and kinds of remark."""
    return [
        (each.record.players, len(each.record.replay().sheet), [r.message for r in each.remarks])
        for each in read_entries("".join(parts).encode())
    ]


def renamed(text, *names):
    new = dict(zip(PLAYERS, names, strict=True))
    return re.sub(r"\b(Ann|Bo|Cy|Di)\b", lambda old: new[old[0]], text)


def illegal(text):
    return re.sub(r"(\(0\)Ann gibt: Bo: (\w+) - Cy: )\w+", r"\1\2", text)


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("nameless-seat", [("Ann Jürg Cy Di", (30, 70), 0)]),
        ("seats-change", [("Bo Di Ann Cy", (55, 45), 0)]),
        ("next-game-lost", [("Ann Bo Cy Di", (165, 35), 1), ("Ann Bo Cy Di", (225, -25), 0)]),
        ("games-merged", [("Ann Bo Cy Di", (165, 35), 0), ("Ann Bo Cy Di", (225, -25), 0)]),
        ("padded-name", [("Ann Bo Cy Di", (165, 35), 0)]),
    ],
)
def test_peoples_troubled_logs(name, expected):
    entries = read_entries(shared_path(f"games/troubled/{name}.tch").read_bytes())
    assert expected == [
        (" ".join(each.record.players), each.record.replay().totals, len(each.remarks))
        for each in entries
    ]


@pytest.mark.parametrize("written", ["", " ", "Bo\u00a0", "\u3000Bo ", "Bo\u200b", "BO"])
def test_a_name_that_is_missing_or_padded_on_any_line_changes_nothing(written):
    rng, text = Random(0), "".join(opening())
    changed = re.sub(r"\bBo\b", lambda _: rng.choice(["Bo", written, written]), text)
    record, _, remarks = read(changed)
    assert (record.moves, remarks) == (read(text)[0].moves, [])
    assert record.players[1].strip("\u200b").title() == "Bo"


def test_a_seat_takes_the_first_name_that_it_ever_has_or_else_its_number():
    first, second, _ = opening()
    nameless = renamed(first, "", "", "Cy", "")
    assert games(nameless, second) == [(PLAYERS, 2, [])]
    assert games(nameless) == [(("(0)", "(1)", "Cy", "(3)"), 1, [])]


@pytest.mark.parametrize("before", ["Startkarten", "(0)Ann gibt"])
@pytest.mark.parametrize("seated", [("Bo", "Di", "Ann", "Cy"), ("Bo", "Ann", "Cy", "Di")])
def test_seats_that_change_after_the_deal_are_named_for_who_played_them(seated, before):
    text = "".join(opening())
    at = text.index(before)
    assert games(text[:at], renamed(text[at:], *seated)) == [(seated, 3, [])]


def test_a_deal_that_nobody_played_names_no_seat():
    first, seated = opening()[0], ("Bo", "Di", "Ann", "Cy")
    found = games(first[: first.index("(0)Ann gibt")], renamed(first, *seated))
    assert found == [(seated, 1, ["log-round-unfinished"])]


def test_a_refused_round_ends_its_own_game_only():
    first, second, *rest = played()[1]
    refused, next_game = (PLAYERS, 1, ["log-round-refused"]), (PLAYERS, 1, [])
    assert games(first, illegal(second), *rest, first) == [refused, next_game]
    assert games(first, illegal(second), "--END GAME--\n", first) == [refused, next_game]
    others = [renamed(first, "Ed", "Flo", "Cy", "Di"), renamed(first, "Ed", "Flo", "Gus", "Hal")]
    assert games(first, illegal(second), *others) == [refused]


@pytest.mark.parametrize(
    "separator", ["--END GAME--", "=====", "# Game 2: Friday", "Spielende", "==> b.tch <=="]
)
def test_a_separator_ends_a_game_that_was_abandoned(separator):
    first, second, _ = opening()
    parts = [separator, first, separator, first + second[:400], separator, first, separator]
    whole, cut = (PLAYERS, 1, []), (PLAYERS, 1, ["log-round-unfinished"])
    assert games("\n".join(parts)) == [whole, cut, whole]


def test_a_remark_between_rounds_or_a_rule_within_one_ends_no_game():
    first, second, _ = opening()
    found = games(first.replace("Ergebnis", "-----\nErgebnis"), "good game so far\n", second)
    assert found == [(PLAYERS, 2, ["log-line-dropped", "log-text-dropped"])]


def test_the_same_people_in_other_teams_play_another_game():
    first, rematch = opening()[0], ("Bo", "Ann", "Cy", "Di")
    assert games(first, renamed(first, *rematch)) == [(PLAYERS, 1, []), (rematch, 1, [])]


def test_logs_may_be_joined_without_a_line_break():
    first, second, _ = opening()
    assert games(first.strip(), second) == [(PLAYERS, 2, [])]


def test_notes_of_one_kind_are_cut_short_and_hide_no_other():
    first, second, _ = opening()
    *_, remarks = read(first.replace("Ergebnis", "x\n" * 25 + "Ergebnis"), illegal(second))
    assert len(remarks) == 12 and remarks[-2].startswith("Round 2 and all after it")
    assert remarks[-1] == "Further notes of these kinds, not shown: 15"


def test_a_round_past_the_stated_length_is_refused_for_that():
    first, second, _ = opening()
    _, count, remarks = read(first, second.replace("(0)Ann gibt", "x\n" * 1000 + "(0)Ann gibt"))
    assert count == 1 and remarks[0].endswith("the round has more than 1,000 lines")


def test_whatever_is_done_to_a_log_what_is_read_of_it_replays():
    rng, counts = Random(0), set()
    for _ in range(40):
        lines = "".join(opening()[:2]).splitlines(keepends=True)
        at, other = rng.randrange(1, len(lines)), rng.choice(lines)
        lines[at] = rng.choice(["", other, other + lines[at], lines[at][: rng.randrange(12)]])
        counts.add(read(*lines)[1])
    assert counts == {0, 1, 2}

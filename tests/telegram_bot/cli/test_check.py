import json
import subprocess
import sys

import msgspec
import pytest
from click.testing import CliRunner

from telegram_bot.cli import main
from tests.contract.playing import random_game
from tests.shared import shared_path, shared_records

GOOD = msgspec.to_builtins(random_game("kuhhandel", 3, moves=1)) | {"name": "Friday"}
ILLEGAL = GOOD | {"moves": [*GOOD["moves"], "0 auction", "1 bid 15"]}


def check(*arguments, records=(), language="C"):
    text = "\n".join(each if isinstance(each, str) else json.dumps(each) for each in records)
    runner = CliRunner(env={"LC_ALL": language}, catch_exceptions=False)
    return runner.invoke(main, ["check", *map(str, arguments)], input=text)


def lines_of(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


@pytest.mark.parametrize(
    "name", ["kuhhandel-cases", "kuhhandel-peer", "tichu-cases", "tichu-people"]
)
def test_it_agrees_with_every_outside_record(name):
    expected = [record["expect"] for record in shared_records(name)]
    result = check("--json", shared_path(f"games/{name}.jsonl"))
    pairs = zip(lines_of(result), expected, strict=True)
    assert [{key: found[key] for key in expect} for found, expect in pairs] == expected
    assert result.exit_code == (not all(expect["ok"] for expect in expected))


def test_each_record_gets_one_line_in_order_whatever_became_of_the_others():
    broken = ["{oops", GOOD | {"game": "chess"}, GOOD | {"players": ["Ann"]}, ILLEGAL]
    result = check("--json", "-", records=[*broken, GOOD])
    *refused, accepted = lines_of(result)
    assert [(each["ok"], each["move"], each["line"]) for each in refused] == [
        (False, None, 1),
        (False, None, 2),
        (False, None, 3),
        (False, 2, 4),
    ]
    for each, cause in zip(refused, ["oops", "chess", "3–5", "10"], strict=True):
        assert cause in each["reason"]
    assert accepted == {"ok": True, "over": False, "scores": [0, 0, 0], "winners": [], "line": 5}
    assert result.exit_code == 1


def test_for_people_it_names_the_place_the_move_and_the_cause():
    accepted, refused = check("-", records=[GOOD, ILLEGAL]).stdout.splitlines()
    assert accepted.startswith("stdin:1: Friday: ✓") and accepted.endswith("Ann 0, Bo 0, Cy 0")
    assert refused.startswith("stdin:2: Friday: ✗ move 2, “1 bid 15”: ")


def test_it_speaks_the_terminals_language():
    assert check("-", language="ko_KR.UTF-8").stdout == "stdin:1: ✗ 입력이 비어 있어요\n"
    assert check("-", "--language", "en", language="ko").stdout == "stdin:1: ✗ The input is empty\n"


def saved(folder, name, encoding):
    text = json.dumps(GOOD | {"players": [name, "Bo", "Cy"]}, ensure_ascii=False)
    (path := folder / "game.json").write_bytes(text.encode(encoding))
    return path


@pytest.mark.parametrize(("name", "encoding"), [("François", "cp1252"), ("똠방", "cp949")])
@pytest.mark.parametrize(("language", "words"), [("en", "Not Unicode"), ("ko", "유니코드가 아니")])
def test_a_file_that_was_not_unicode_gets_a_note(tmp_path, name, encoding, language, words):
    path = saved(tmp_path, name, encoding)
    assert f"{name} 0" in check(path).stdout
    result = check("--json", path, language=language)
    assert [each["ok"] for each in lines_of(result)] == [True]
    assert words in result.stderr and encoding in result.stderr
    assert check(saved(tmp_path, name, "utf-16")).stderr == ""


def test_an_encoding_that_is_named_is_used_with_no_note(tmp_path):
    result = check("--encoding", "Shift-JIS", saved(tmp_path, "さくら", "shift_jis"))
    assert "さくら 0" in result.stdout and result.stderr == ""


@pytest.mark.parametrize(
    ("encoding", "cause"),
    [("utf-8", "not valid utf-8"), ("klingon", "“klingon” is not a known"), ("hex", "not a known")],
)
def test_a_wrong_or_unknown_encoding_is_refused(tmp_path, encoding, cause):
    result = check("--json", "--encoding", encoding, saved(tmp_path, "똠방", "cp949"))
    (refused,) = lines_of(result)
    assert cause in refused["reason"] and result.exit_code == 1


def test_a_record_cannot_steer_the_terminal_through_a_message():
    output = check("-", records=['{"a": \x1b]0;title\x07}']).stdout
    assert "title" in output and "\x1b" not in output and "\x07" not in output


def test_a_missing_file_and_a_folder_are_named(tmp_path):
    missing, folder = check(tmp_path / "gone.json"), check(tmp_path)
    assert "gone.json' does not exist" in missing.stderr and "is a directory" in folder.stderr
    assert missing.exit_code == folder.exit_code == 2


def test_a_reader_who_stops_reading_gets_no_traceback(tmp_path):
    (path := tmp_path / "many.jsonl").write_text(f"{json.dumps(GOOD)}\n" * 3000)
    command = [sys.executable, "-m", "telegram_bot", "check", "--json", path]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert json.loads(process.stdout.readline())["ok"]
        process.stdout.close()
        assert process.stderr.read() == b""

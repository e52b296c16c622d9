"""Files as people and their editors write them."""

import json
from random import Random

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.games import Unreadable
from core.records import MOST_BYTES, Record, read_entries, read_records
from core.records.encodings import decode
from core.records.reading import MOST_BROKEN
from core.records.splitting import MOST_CHARACTERS, MOST_DEPTH
from core.text import LANGUAGES, Translator, explain
from tests.contract.playing import random_game

FIELDS = {
    "format": 1,
    "name": "Friday",
    "game": "kuhhandel",
    "options": {"short": True, "bidding": "sealed"},
    "players": ["Ann", "Jörg", "민수"],
    "moves": ["0 auction", "1 bid 30"],
}
RECORD = Record(**FIELDS | {name: tuple(FIELDS[name]) for name in ("players", "moves")})
LINE = json.dumps(FIELDS, ensure_ascii=False)
INDENTED = json.dumps(FIELDS, indent=2)


def line(**changes):
    return json.dumps(FIELDS | changes, ensure_ascii=False)


def read(data):
    """For each entry its line, and its record or the name of its refusal, which has words."""
    entries = list(read_entries(data if isinstance(data, bytes) else data.encode()))
    for refusal in filter(None, (entry.refusal for entry in entries)):
        assert len({explain(refusal, Translator(language)) for language in LANGUAGES}) == 2
    return [(each.line, each.refusal.reason if each.refusal else each.record) for each in entries]


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
def test_any_unicode_and_any_line_ending_reads_the_same(encoding, ending):
    assert read(ending.join([LINE, LINE, ""]).encode(encoding)) == [(1, RECORD), (2, RECORD)]


NAMES = {
    "utf-8": "Dédé Zoë Åsa ★彡xXÅñÑXx彡★ 🐮🐷 Дима李 encoding:cp1252é",
    "cp949": "똠방 김민수 철수 보 ㅋㅋ",
    "cp1252": "Jürg José Weiß Søren François",
}


@pytest.mark.parametrize("earlier", [0, 5])
@pytest.mark.parametrize("encoding", NAMES)
@pytest.mark.parametrize("game", ["kuhhandel", "tichu"])
def test_a_name_survives_wherever_it_first_appears(game, encoding, earlier):
    text = msgspec.json.encode(random_game(game, 4, moves=earlier * 10)).decode()
    for name in NAMES[encoding].split():
        guesses, data = [], (text * earlier + text.replace("Ann", name)).encode(encoding)
        *_, last = read_entries(data, None, guesses.append)
        assert (last.record.players[0], guesses) == (name, [encoding] * (encoding != "utf-8"))


@settings(derandomize=True)
@given(
    st.text(st.characters(codec="utf-8", min_codepoint=1), min_size=1),
    st.sampled_from(["utf-8", "utf-16"]),
)
def test_valid_unicode_is_never_guessed_at(name, encoding):
    assert decode(f"{{}} {name}".encode(encoding)) == (f"{{}} {name}", None)


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_utf_16_with_no_byte_order_mark_has_to_be_named(encoding):
    assert read(LINE.encode(encoding)) == read("{}".encode(encoding)) == [(1, "file-not-text")]
    assert next(read_entries(LINE.encode(encoding), encoding)).record == RECORD


def test_windows_1252_that_passes_for_korean_has_to_be_named():
    guesses, data = [], line(players=["Größe’s"]).encode("cp1252")
    assert next(read_entries(data, None, guesses.append)).record and guesses == ["cp949"]
    assert next(read_entries(data, "cp1252")).record.players == ("Größe’s",)


def test_a_damaged_byte_is_never_passed_over_and_naming_the_encoding_finds_it():
    guesses, data = [], f"{LINE}\n{LINE}".encode() + b"\xff"
    assert list(read_entries(data, None, guesses.append)) and guesses == ["cp1252"]
    (entry,) = read_entries(data, "utf-8")
    assert (entry.refusal.reason, entry.refusal.details["line"]) == ("file-encoding-wrong", "2")


def test_a_script_is_told_of_a_guess_and_can_name_the_encoding(tmp_path, caplog):
    (path := tmp_path / "game.json").write_bytes(line(players=["Łucja"]).encode("cp1250"))
    assert next(read_records(path, "cp1250")).players == ("Łucja",) and not caplog.text
    next(read_records(path))
    assert "read as cp" in caplog.text


def test_a_file_that_is_no_text_is_refused():
    assert read(Random(0).randbytes(5000)) == [(1, "file-not-text")]


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        (f"\n \n{LINE}  \n\n\t{LINE}", [3, 5]),
        (f"\ufeff{LINE}\n\ufeff{LINE}\n", [1, 2]),
        (f"{INDENTED}\n{INDENTED}", [1, 19]),
        (f"[{LINE},{LINE}]", [1, 1]),
        (f"[\n{LINE},\n{LINE},\n]\n[{LINE}]", [2, 3, 5]),
        (json.dumps([FIELDS, FIELDS], indent="\t"), [2, 20]),
        (LINE + LINE, [1, 1]),
    ],
    ids=["blanks", "joined files", "indented", "array", "two arrays", "indented array", "run on"],
)
def test_any_layout_reads_the_same(text, lines):
    assert read(text) == [(number, RECORD) for number in lines]


def test_spaces_letter_case_and_unknown_keys_change_nothing():
    sloppy = {
        "Format": "1",
        "NAME": " Friday ",
        " Game": "KuhHandel ",
        "Options": {"SHORT": "True", "Bidding ": " Sealed", "target": None},
        "Players": ["Ann ", " Jörg", "민수"],
        "Moves": ["0  auction ", "\t1 bid\u00a030"],
        "notes": [{"by": "Ann"}],
    }
    assert read(json.dumps(sloppy)) == [(1, RECORD)]


def test_only_the_game_the_players_and_the_moves_are_needed():
    text = '{"game": "tichu", "players": [], "moves": [], "options": null}'
    assert read(text) == [(1, Record(game="tichu", players=()))]


def test_a_name_holds_nothing_that_a_terminal_or_a_database_would_choke_on():
    ((_, record),) = read(json.dumps(FIELDS | {"players": ["a\0b\x1b[2J\ud800\nc"]}))
    assert record.players == ("a\ufffdb\ufffd[2J\ufffd c",)


def nested(depth):
    return line(notes="@").replace('"@"', "[" * (depth - 1) + "]" * (depth - 1))


BROKEN = {
    "record-cut-short": [LINE[:-1], LINE[:-2], LINE[:-5], LINE[:-13], "{"],
    "record-not-json": [LINE.replace('"', "'"), LINE.replace("],", "]"), "hello there", "{,}"],
    "record-not-object": ["[1, 2]", "[]", "null", "12 monkeys", '"a game"'],
    "record-field-missing": ["{}", line(moves=None), line(game=None)],
    "record-field-wrong": [
        line(moves="0 auction"),
        line(options=[]),
        line(game=3),
        line(players=3),
    ],
    "record-item-wrong": [line(moves=["0 auction", 5]), line(players=[None])],
    "record-format": [line(format=2), line(format=True), line(format=[1])],
    "record-number-too-long": [LINE.replace("1", "1" * 5000, 1)],
    "record-too-deep": [nested(MOST_DEPTH + 1), "[" * 100_000, '{"a":' * 100_000],
    "record-too-long": [line(name="x" * MOST_CHARACTERS)],
}


@pytest.mark.parametrize(
    ("reason", "text"),
    [
        pytest.param(reason, text, id=f"{reason}-{number}")
        for reason, texts in BROKEN.items()
        for number, text in enumerate(texts)
    ],
)
def test_a_broken_record_names_its_line_and_cause_and_stops_no_other(reason, text):
    expected = [(1, RECORD), (2, reason), (3, reason), (4, RECORD)]
    assert read("\n".join([LINE, text, text, LINE])) == expected


def test_a_record_may_be_nested_as_deep_as_is_stated():
    assert read(nested(MOST_DEPTH)) == [(1, RECORD)]


def test_a_mistake_in_an_indented_record_is_pointed_at_and_costs_one_entry():
    text = "\n".join([LINE, INDENTED.replace('"Ann",', '"Ann"'), INDENTED])
    _, broken, whole = read_entries(text.encode())
    assert (broken.refusal.details["line"], broken.refusal.details["column"]) == ("12", "5")
    assert (whole.line, whole.record) == (20, RECORD)


@pytest.mark.parametrize("indent", [None, 2])
def test_a_broken_element_of_an_array_stops_no_other(indent):
    text = json.dumps([FIELDS, FIELDS | {"name": "@"}, 7, FIELDS], indent=indent)
    found = [content for _, content in read(text.replace(" 7,", "").replace('"@"', "oops"))]
    assert found == [RECORD, "record-not-json", RECORD]
    assert [content for _, content in read(text)][2:] == ["record-not-object", RECORD]


def test_an_array_that_is_never_closed_is_reported():
    assert read(f"[{LINE},\n") == [(1, RECORD), (1, "record-array-open")]


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"", "file-empty"),
        (b"\xef\xbb\xbf \r\n", "file-empty"),
        ("\r\n".encode("utf-16"), "file-empty"),
        (b"%PDF-1.7\n\x00\xff\n" * 50, "file-not-text"),
        (b"Dear Ann,\n", "file-unknown"),
    ],
)
def test_a_file_with_no_records_is_refused_once(data, reason):
    assert read(data) == [(1, reason)]


def test_a_file_past_the_stated_size_is_refused_unread():
    assert read(LINE.encode().ljust(MOST_BYTES + 1)) == [(1, "file-too-large")]


def test_a_file_of_nothing_but_broken_records_is_given_up_on():
    *broken, last = read("{,\n" * (MOST_BROKEN * 3))
    assert (len(broken), last) == (MOST_BROKEN, (MOST_BROKEN + 1, "record-too-many-broken"))


def test_records_that_are_left_open_are_not_read_again_and_again():
    *tried, (_, last) = read(('{"a":[' + "1," * 50 + "\n") * 300)
    assert len(tried) < 20 and last == "record-too-damaged"


def test_damage_to_one_line_never_reaches_the_next():
    rng = Random(0)
    for _ in range(500):
        at, length = rng.randrange(len(LINE)), rng.choice([0, 1, 5, 1000])
        damaged = LINE[:at] + rng.choice(["", *'{}[]",:\\']) + LINE[at + length :]
        assert read(f"{LINE}\n{damaged}\n{LINE}\n")[-1] == (3, RECORD), damaged


def test_a_script_gets_the_records_up_to_a_broken_one(tmp_path):
    (path := tmp_path / "games.jsonl").write_text(f"{LINE}\n{{}}", encoding="utf-8")
    records = read_records(path)
    assert next(records) == RECORD
    with pytest.raises(Unreadable, match="line 2"):
        next(records)

from pathlib import Path
from typing import get_args

import click
import pytest

from core.text import Translator
from telegram_bot.cli.config import SETTINGS, env_file_is_exposed, load_config, save_token

EN = Translator("en")
ENV = '# 한판\nHANPAN_TOKEN=123:abc\n\nexport HANPAN_PORT = "8080"  # not 80\nOTHER=${it s\n'
WRONG = {
    "access": ["everyone", "public"],
    "max_tables": ["0", "many"],
    "token": ["123:abc def", "<token>", "토큰"],
    "api_url": ["127.0.0.1:8081", "http://", "http://127.0.0.1:port"],
    "database_url": ["hanpan.db", "mysql://127.0.0.1/x", "sqlite://", "sqlite://:memory:"],
    "host": ["http://127.0.0.1", "127.0.0.1:8000"],
    "port": ["eighty", "-1", "65536", "80.5"],
    "public_url": ["example.org", "https://example.org/a b", "https://example.org/?x"],
    "time_scale": ["0", "-1", "nan", "inf", "0,5"],
    "send_rate": ["0", "fast"],
    "updates": ["yes"],
    "groups": ["Friday", "-100 -200", "-1,@name", ","],
    "metrics_host": ["a host"],
    "metrics_port": ["on"],
}


@pytest.mark.parametrize("name", SETTINGS)
def test_a_wrong_setting_names_itself_and_its_form(settings, name):
    form = get_args(SETTINGS[name])[-1]
    for value in WRONG[name]:
        settings(**{name: value})
        with pytest.raises(click.ClickException) as refusal:
            load_config(EN)
        assert refusal.value.message == f"HANPAN_{name.upper()} should be {EN(form)}."


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp949"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_the_file_is_read_however_it_was_saved(settings, encoding, newline):
    Path(".env").write_text(ENV, encoding, newline=newline)
    assert (load_config(EN).token, load_config(EN).port) == ("123:abc", 8080)


def test_numbers_are_read_as_people_type_them(settings):
    settings(port="08080", time_scale=".5", send_rate="1e2")
    config = load_config(EN)
    assert (config.port, config.time_scale, config.send_rate) == (8080, 0.5, 100)


def test_groups_are_ids_with_commas(settings):
    settings(groups="-1001234, −5 ,")
    assert load_config(EN).groups == {-1001234, -5}


def test_the_environment_wins_unless_it_is_empty(settings):
    Path(".env").write_text(ENV, "utf-8")
    settings(port=9000, token="")
    assert (load_config(EN).token, load_config(EN).port) == ("123:abc", 9000)


@pytest.mark.parametrize(
    "line",
    ["set HANPAN_TOKEN=1:a", "$env:HANPAN_TOKEN='1:a'", "HANPAN_TOKEN: 1:a", 'HANPAN_HOST="a'],
)
def test_a_line_that_is_no_setting_is_named(settings, line):
    Path(".env").write_text(f"# Mine\n\n{line}\n")
    with pytest.raises(click.ClickException, match=r"Line 3 of \.env"):
        load_config(EN)


def test_a_misspelt_setting_is_pointed_out(settings, capsys):
    settings(toekn="123:abc")
    load_config(EN)
    assert capsys.readouterr().err == "HANPAN_TOEKN is no setting; the nearest is HANPAN_TOKEN.\n"


def test_notepads_extension_is_noticed(settings):
    Path(".env.txt").write_text(ENV, "utf-8")
    with pytest.raises(click.ClickException, match=r"rename \.env\.txt"):
        load_config(EN).require_token(EN)


def test_a_webhook_needs_a_public_address(settings):
    settings(updates="Webhook")
    with pytest.raises(click.ClickException, match="needs HANPAN_PUBLIC_URL"):
        load_config(EN)


def test_the_viewers_address_is_the_public_one_or_else_its_own(settings):
    settings(host="[::1]", port=81)
    assert load_config(EN).viewer_url == "http://[::1]:81"
    settings(public_url="https://example.org/hanpan/")
    assert load_config(EN).viewer_url == "https://example.org/hanpan"


def test_a_saved_token_gives_way_to_the_file_and_the_environment(settings):
    save_token("1:saved", EN)
    assert load_config(EN).token == "1:saved"
    Path(".env").write_text("HANPAN_TOKEN=1:file")
    assert load_config(EN).token == "1:file"
    settings(token="1:environment")
    assert load_config(EN).token == "1:environment"


@pytest.mark.parametrize(
    ("line", "mode", "exposed"),
    [
        ("HANPAN_TOKEN=1:a", 0o644, True),
        ("HANPAN_TOKEN=1:a", 0o600, False),
        ("HANPAN_DATABASE_URL=postgres://ann:hunter2@host/hanpan", 0o640, True),
        ("HANPAN_DATABASE_URL=sqlite:///hanpan.db", 0o644, False),
    ],
)
def test_a_file_whose_secrets_others_can_read_is_noticed(settings, line, mode, exposed):
    Path(".env").write_text(line)
    Path(".env").chmod(mode)
    assert env_file_is_exposed(EN) == exposed

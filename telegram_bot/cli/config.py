"""The `HANPAN_*` settings, from the environment or a `.env` file in the working folder."""

import math
import os
import re
import socket
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from difflib import get_close_matches
from io import StringIO
from pathlib import Path
from urllib.parse import urlsplit

import click
from dotenv.parser import parse_stream
from platformdirs import user_data_path

from core.clock import Clock
from core.records.encodings import decode
from core.storage.engines import sqlite_url
from telegram_bot.delivery.rate_limits import OVERALL_RATE


def data_folder() -> Path:
    return user_data_path("hanpan", appauthor=False)


def _token(text: str) -> str:
    if not re.fullmatch(r"[\w:-]+", text, re.ASCII):
        raise ValueError
    return text


def _web_address(text: str) -> str:
    url = urlsplit(text)
    if url.scheme not in ("http", "https") or not url.hostname or re.search(r"[\s?#<>\"]", text):
        raise ValueError
    url.port  # noqa: B018 - raises if it is no port
    return text.rstrip("/")


def _database(text: str) -> str:
    if not re.fullmatch(r"(sqlite|postgres|postgresql)://[^?].*", text) or ":memory:" in text:
        raise ValueError
    return text


def _host(text: str) -> str:
    if not re.fullmatch(r"[\w.-]+|\[?[\w%.]*:[\w%.]*:[\w%.:]*\]?", text):
        raise ValueError
    return text.strip("[]")


def _updates(text: str) -> str:
    if text.lower() not in ("polling", "webhook"):
        raise ValueError
    return text.lower()


def _port(text: str) -> int:
    if not 0 <= int(text) <= 65535:
        raise ValueError
    return int(text)


def _positive(text: str) -> float:
    if not 0 < float(text) < math.inf:
        raise ValueError
    return float(text)


FORMS: dict[str, tuple[Callable[[str], object], str]] = {
    "token": (_token, "the token from @BotFather, like 123456:ABC-def"),
    "api_url": (_web_address, "an address like http://127.0.0.1:8081"),
    "database_url": (_database, "like sqlite:///path/to/file.db or postgres://user:pw@host/name"),
    "host": (_host, "an address of this computer, like 127.0.0.1 or 0.0.0.0"),
    "port": (_port, "a number from 0 to 65535"),
    "public_url": (_web_address, "an address like https://example.org/hanpan"),
    "time_scale": (_positive, "a number above 0, like 1 or 0.01"),
    "send_rate": (_positive, "a number of calls a second, above 0"),
    "updates": (_updates, "polling or webhook"),
    "metrics_host": (_host, "an address of this computer, like 127.0.0.1"),
    "metrics_port": (_port, "a number from 0 to 65535"),
}
"""How each setting is read, and the form that it should have."""


@dataclass(frozen=True)
class Config:
    token: str = field(default="", repr=False)
    api_url: str = "https://api.telegram.org"
    database_url: str = field(default="", repr=False)
    host: str = "127.0.0.1"
    port: int = 8000
    public_url: str = ""
    time_scale: float = 1
    send_rate: float = OVERALL_RATE
    updates: str = "polling"
    metrics_host: str = "127.0.0.1"
    metrics_port: int = 0

    @property
    def clock(self) -> Clock:
        return Clock(self.time_scale)

    @property
    def database(self) -> str:
        """Its address. The folder of the default one is made."""
        if self.database_url:
            return self.database_url
        with suppress(OSError):  # Opening the database will tell.
            data_folder().mkdir(parents=True, exist_ok=True)
        return sqlite_url(data_folder() / "hanpan.db")

    @property
    def viewer_url(self) -> str:
        """The viewer's address as players reach it."""
        host = _own_address() if self.host in ("0.0.0.0", "::") else self.host
        return self.public_url or f"http://{f'[{host}]' if ':' in host else host}:{self.port}"

    def require_token(self) -> str:
        if not self.token:
            advice = "get a token from @BotFather, or try `hanpan demo`"
            if Path(".env.txt").exists():
                advice = "rename .env.txt to .env"
            raise click.ClickException(f"HANPAN_TOKEN is not set: {advice}.")
        return self.token


def load_config() -> Config:
    """The environment wins over the file. An empty setting is one that is not set."""
    given = {
        setting.upper().removeprefix("HANPAN_").lower(): text.strip()
        for setting, text in [*_file_settings(), *os.environ.items()]
        if setting.upper().startswith("HANPAN_") and text.strip()
    }
    values = {}
    for name, text in given.items():
        setting = f"HANPAN_{name.upper()}"
        if name in FORMS:
            read, form = FORMS[name]
            try:
                values[name] = read(text)
            except ValueError:
                # The value is not repeated: it may be a secret in the wrong place.
                raise click.ClickException(f"{setting} should be {form}.") from None
        elif not name.startswith("test_"):
            nearest = get_close_matches(name, FORMS, 1, cutoff=0)[0].upper()
            click.echo(f"{setting} is no setting; the nearest is HANPAN_{nearest}.", err=True)
    config = Config(**values)  # type: ignore[arg-type]
    if config.updates == "webhook" and not config.public_url:
        raise click.ClickException(
            "HANPAN_UPDATES=webhook needs HANPAN_PUBLIC_URL, like https://example.org/hanpan."
        )
    return config


def _file_settings() -> list[tuple[str, str]]:
    try:
        # A folder of this name is somebody's virtual environment.
        text = "" if Path(".env").is_dir() else decode(Path(".env").read_bytes())
    except FileNotFoundError:
        return []
    except OSError as error:
        raise click.ClickException(f".env cannot be read: {error.strerror}.") from None
    found = []
    for binding in parse_stream(StringIO(text)):
        source = binding.original.string
        if binding.key and binding.value is not None and binding.key.isidentifier():
            found.append((binding.key, binding.value))
        elif (binding.key or binding.error) and "HANPAN_" in source.upper():
            line = binding.original.line + source[: -len(source.lstrip())].count("\n")
            raise click.ClickException(f"Line {line} of .env should be like HANPAN_PORT=8000.")
    return found


def _own_address() -> str:
    """This computer as others on its network know it."""
    name = socket.gethostname()
    with suppress(OSError):
        return next((a for a in socket.gethostbyname_ex(name)[2] if not a.startswith("127.")), name)
    return name

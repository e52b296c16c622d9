"""The `HANPAN_*` settings, from the environment or a `.env` file in the working folder."""

import math
import os
import re
import socket
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import urlsplit

import click
from dotenv import dotenv_values
from platformdirs import user_data_path

from core.clock import Clock
from telegram_bot.delivery.budget import OVERALL_RATE


def data_folder() -> Path:
    return user_data_path("hanpan", appauthor=False, ensure_exists=True)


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
    if not re.fullmatch(r"(sqlite|postgres|postgresql)://.+", text):
        raise ValueError
    return text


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
    "host": (str, "an address of this computer, like 127.0.0.1"),
    "port": (_port, "a number from 0 to 65535"),
    "public_url": (_web_address, "an address like https://example.org/hanpan"),
    "time_scale": (_positive, "a number above 0, like 1 or 0.01"),
    "send_rate": (_positive, "a number of calls a second, above 0"),
}
"""How each setting is read, and the form that it should have."""


@dataclass(frozen=True)
class Settings:
    token: str = field(default="", repr=False)
    api_url: str = "https://api.telegram.org"
    database_url: str = field(default="", repr=False)
    host: str = "127.0.0.1"
    port: int = 8000
    public_url: str = ""
    time_scale: float = 1
    send_rate: float = OVERALL_RATE

    @property
    def clock(self) -> Clock:
        return Clock(self.time_scale)

    @property
    def database(self) -> str:
        return self.database_url or f"sqlite://{(data_folder() / 'hanpan.db').as_posix()}"

    @property
    def viewer_url(self) -> str:
        """The viewer's address as players reach it."""
        host = _own_address() if self.host in ("0.0.0.0", "::") else self.host
        return self.public_url or f"http://{f'[{host}]' if ':' in host else host}:{self.port}"

    def require_token(self) -> str:
        if not self.token:
            raise click.ClickException(
                "HANPAN_TOKEN is not set: get a token from @BotFather, or try `hanpan demo`."
            )
        return self.token


def load_settings() -> Settings:
    try:
        given = {**dotenv_values(".env", encoding="utf-8-sig"), **os.environ}
    except (OSError, UnicodeError) as error:
        raise click.ClickException(
            f".env cannot be read; save it as UTF-8 text ({error})."
        ) from None
    values = {}
    for name, (read, form) in FORMS.items():
        if text := (given.get(setting := f"HANPAN_{name.upper()}") or "").strip():
            try:
                values[name] = read(text)
            except ValueError:
                # The value is not repeated: it may be a secret in the wrong place.
                raise click.ClickException(f"{setting} should be {form}.") from None
    return Settings(**values)  # type: ignore[arg-type]


def _own_address() -> str:
    """This computer as others on its network know it."""
    name = socket.gethostname()
    with suppress(OSError):
        return next((a for a in socket.gethostbyname_ex(name)[2] if not a.startswith("127.")), name)
    return name

"""The `HANPAN_*` settings, from the environment or a `.env` file in the working folder."""

import os
import re
import socket
import sys
from contextlib import suppress
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from io import StringIO
from pathlib import Path
from typing import Annotated, Literal, get_args, get_type_hints
from urllib.parse import urlsplit

import click
from dotenv.parser import parse_stream
from msgspec import Meta, ValidationError, convert
from platformdirs import user_data_path

from core.clock import Clock
from core.games import Unreadable
from core.records.encodings import decode
from core.storage.engines import sqlite_url
from core.tables.people.access import MOST_OPEN_TABLES
from core.text import Translator
from telegram_bot.cli.terminal import say
from telegram_bot.delivery import OVERALL_RATE


def data_folder() -> Path:
    return user_data_path("hanpan", appauthor=False)


def token_file() -> Path:
    """Where `hanpan run` keeps the token that it asked for."""
    return data_folder() / "token"


def save_token(token: str, tr: Translator) -> None:
    file = token_file()
    try:
        file.parent.mkdir(0o700, parents=True, exist_ok=True)
        file.unlink(missing_ok=True)  # A file that is already there would keep its mode.
        file.touch(0o600)
        file.write_text(f"{token}\n", encoding="ascii")
    except OSError as error:
        message = tr("host-unwritable", file=str(file), cause=str(error.strerror))
        raise click.ClickException(message) from None


def _saved_token() -> str:
    with suppress(OSError, UnicodeError):
        return token_file().read_text(encoding="ascii").strip()
    return ""


def _web_address(text: str) -> str:
    url = urlsplit(text)
    url.port  # noqa: B018 - raises if it is no port
    return text.rstrip("/") if url.hostname else ""


def _chat_ids(text: str) -> frozenset[int]:
    return frozenset(int(word) for word in text.replace("−", "-").split(",") if word.strip())


_TOKEN = Meta(pattern=r"(?a)^[\w:-]+$")
_WEB_ADDRESS = Meta(pattern=r'(?i)^https?://[^\s?#<>"]+$')
_DATABASE = Meta(pattern=r"^(?!.*:memory:)(sqlite|postgres|postgresql)://[^?].*$")
_HOST = Meta(pattern=r"^([\w.-]+|[\w%.]*:[\w%.]*:[\w%.:]*)$")
_POSITIVE = Meta(gt=0, le=sys.float_info.max)

# Each kind of setting: its type, its limits, how it is parsed, and the message that describes it.
Token = Annotated[str, _TOKEN, str, "host-form-token"]
ApiUrl = Annotated[str, _WEB_ADDRESS, _web_address, "host-form-api-url"]
PublicUrl = Annotated[str, _WEB_ADDRESS, _web_address, "host-form-public-url"]
DatabaseUrl = Annotated[str, _DATABASE, str, "host-form-database"]
Host = Annotated[str, _HOST, lambda host: host.strip("[]"), "host-form-host"]
Port = Annotated[int, Meta(ge=0, le=65535), int, "host-form-port"]
Scale = Annotated[float, _POSITIVE, float, "host-form-scale"]
Rate = Annotated[float, _POSITIVE, float, "host-form-rate"]
Updates = Annotated[Literal["polling", "webhook"], Meta(), str.lower, "host-form-updates"]
Access = Annotated[Literal["owner", "anyone"], Meta(), str.lower, "host-form-access"]
Count = Annotated[int, Meta(ge=1), int, "host-form-count"]
ChatIds = Annotated[frozenset[int], Meta(min_length=1), _chat_ids, "host-form-chats"]


@dataclass(frozen=True)
class Config:
    token: Token = field(default="", repr=False)
    api_url: ApiUrl = "https://api.telegram.org"
    database_url: DatabaseUrl = field(default="", repr=False)
    host: Host = "127.0.0.1"
    port: Port = 8000
    public_url: PublicUrl = ""
    time_scale: Scale = 1
    send_rate: Rate = OVERALL_RATE
    updates: Updates = "polling"
    access: Access = "owner"
    max_tables: Count = MOST_OPEN_TABLES
    groups: ChatIds = frozenset()
    metrics_host: Host = "127.0.0.1"
    metrics_port: Port = 0

    @property
    def clock(self) -> Clock:
        return Clock(self.time_scale)

    @property
    def database(self) -> str:
        """The database's URL. Creates the folder of the default file."""
        if self.database_url:
            return self.database_url
        with suppress(OSError):  # Opening the database reports it.
            data_folder().mkdir(parents=True, exist_ok=True)
        return sqlite_url(data_folder() / "hanpan.db")

    @property
    def viewer_url(self) -> str:
        """The viewer's address as players reach it."""
        host = _own_address() if self.host in ("0.0.0.0", "::") else self.host
        return self.public_url or f"http://{f'[{host}]' if ':' in host else host}:{self.port}"

    @property
    def suits_mini_app(self) -> bool:
        """Telegram opens one only at an HTTPS address."""
        return urlsplit(self.public_url).scheme == "https"

    @property
    def local_url(self) -> str:
        """The viewer's address on this computer."""
        host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(self.host, self.host)
        return replace(self, host=host, public_url="").viewer_url

    @property
    def token_is_saved(self) -> bool:
        return self.token == _saved_token()

    def refused_token(self, tr: Translator) -> str:
        """What to tell the host when Telegram refuses the token."""
        return tr("host-saved-token-refused" if self.token_is_saved else "host-set-token-refused")

    def require_token(self, tr: Translator) -> str:
        if not self.token:
            misnamed = Path(".env.txt").exists()
            raise click.ClickException(
                tr("host-env-misnamed" if misnamed else "host-token-missing")
            )
        return self.token


SETTINGS = get_type_hints(Config, include_extras=True)


def load_config(tr: Translator) -> Config:
    """The environment wins over the file, and that over a saved token. Empty means not set."""
    given = {
        setting.upper().removeprefix("HANPAN_").lower(): text.strip()
        for setting, text in [
            ("HANPAN_TOKEN", _saved_token()),
            *_file_settings(tr),
            *os.environ.items(),
        ]
        if setting.upper().startswith("HANPAN_") and text.strip()
    }
    values = {}
    for name, text in given.items():
        setting = f"HANPAN_{name.upper()}"
        if name in SETTINGS:
            *_, parse, form = get_args(SETTINGS[name])
            try:
                values[name] = convert(parse(text), SETTINGS[name])
            except (ValueError, ValidationError):
                # The value is not repeated: it may be a secret in the wrong place.
                message = tr("host-setting-wrong", setting=setting, form=tr(form))
                raise click.ClickException(message) from None
        elif not name.startswith("test_"):
            nearest = get_close_matches(name, SETTINGS, 1, cutoff=0)[0].upper()
            say(tr("host-setting-unknown", setting=setting, nearest=f"HANPAN_{nearest}"), err=True)
    config = Config(**values)
    if config.updates == "webhook" and not config.public_url:
        raise click.ClickException(tr("host-webhook-no-url"))
    return config


def env_file_is_exposed(tr: Translator) -> bool:
    """Whether `.env` holds a token or a password, and others than its owner may read it."""
    has_secret = any(
        (name.upper() == "HANPAN_TOKEN" and text)
        or (name.upper() == "HANPAN_DATABASE_URL" and re.search(r"://.*:.*@|password=", text))
        for name, text in _file_settings(tr, quiet=True)
    )
    # On Windows the mode says nothing, and a user's folders are private.
    return has_secret and os.name == "posix" and bool(Path(".env").stat().st_mode & 0o044)


def _file_settings(tr: Translator, *, quiet: bool = False) -> list[tuple[str, str]]:
    # A folder of this name is somebody's virtual environment.
    if not Path(".env").exists() or Path(".env").is_dir():
        return []
    try:
        text, guess = decode(Path(".env").read_bytes())
    except OSError as error:
        raise click.ClickException(tr("host-env-unreadable", cause=str(error.strerror))) from None
    except Unreadable:
        raise click.ClickException(tr("host-env-not-text")) from None
    if guess and not quiet:
        say(tr("host-env-guessed", encoding=guess), err=True)
    found = []
    for binding in parse_stream(StringIO(text, newline=None)):
        source = binding.original.string
        if binding.key and binding.value is not None and binding.key.isidentifier():
            found.append((binding.key, binding.value))
        elif (binding.key or binding.error) and "HANPAN_" in source.upper():
            line = binding.original.line + source[: -len(source.lstrip())].count("\n")
            raise click.ClickException(tr("host-env-line", line=line))
    return found


def _own_address() -> str:
    """This computer's address on the local network."""
    name = socket.gethostname()
    with suppress(OSError):
        return next((a for a in socket.gethostbyname_ex(name)[2] if not a.startswith("127.")), name)
    return name

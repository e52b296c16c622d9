"""Telegram's signed `initData`, which alone says who is asking."""

import hmac
from collections.abc import Iterable, Mapping
from functools import lru_cache
from urllib.parse import parse_qsl, urlencode

from msgspec import Struct, json

LIFE = 24 * 3600
_CLOCK_ERROR = 600
"""How far ahead of this computer's clock Telegram's may be."""


class _User(Struct):
    id: int


def _hash(fields: Iterable[tuple[str, str]], token: str) -> str:
    secret = hmac.digest(b"WebAppData", token.encode(), "sha256")
    text = "\n".join(f"{name}={value}" for name, value in sorted(fields))
    return hmac.digest(secret, text.encode(), "sha256").hex()


def sign(fields: Mapping[str, str], token: str) -> str:
    """What Telegram does, for the sandbox."""
    return urlencode({**fields, "hash": _hash(fields.items(), token)})


def verified(init_data: str, token: str) -> dict[str, str] | None:
    """The fields, if they were signed for this bot, however long ago."""
    pairs = parse_qsl(init_data, keep_blank_values=True)
    fields = [pair for pair in pairs if pair[0] != "hash"]
    given = " ".join(value for name, value in pairs if name == "hash")
    signed = hmac.compare_digest(given.encode(), _hash(fields, token).encode())
    return dict(fields) if signed else None


@lru_cache(maxsize=2048)
def _signed(init_data: str, token: str) -> tuple[int, int]:
    """For whom, and when. It raises for a forgery, so that only real ones are kept."""
    fields = verified(init_data, token) or {}
    return json.decode(fields["user"], type=_User).id, int(fields["auth_date"])


def account_of(init_data: str, token: str, now: float) -> int | None:
    """Whom it was signed for, unless it is forged or has expired."""
    try:
        account, signed_at = _signed(init_data, token)
    except (KeyError, ValueError):
        return None
    return account if -_CLOCK_ERROR <= now - signed_at <= LIFE else None

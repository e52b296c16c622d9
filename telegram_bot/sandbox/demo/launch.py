"""The address at which Telegram would open a Mini App for somebody."""

from urllib.parse import quote, urlencode, urlsplit

from msgspec import json

from telegram_bot.mini_app.init_data import sign
from telegram_bot.sandbox.people import Person

_LIGHT = {"bg_color": "#ffffff", "text_color": "#15202b"}
_DARK = {"bg_color": "#1b2530", "text_color": "#eef3f8"}


def init_data_of(person: Person) -> str:
    sandbox, user = person.sandbox, json.encode(person.as_json()).decode()
    return sign({"auth_date": str(int(sandbox.clock.wall())), "user": user}, sandbox.token)


def launch_url(person: Person, url: str, *, dark: bool = False) -> str:
    """Without the host: a browser may know the demo by another name than the bot does."""
    parameters = {
        "tgWebAppData": init_data_of(person),
        "tgWebAppVersion": "9.0",
        "tgWebAppPlatform": "web",
        "tgWebAppThemeParams": json.encode(_DARK if dark else _LIGHT).decode(),
    }
    return f"{urlsplit(url).path}#{urlencode(parameters, quote_via=quote)}"

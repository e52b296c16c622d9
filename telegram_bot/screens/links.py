"""Addresses: the bot's private chat, and the viewer's pages."""

from dataclasses import dataclass
from ipaddress import ip_address
from typing import Literal
from urllib.parse import urlsplit

from core.games import has_package

Reach = Literal["computer", "network", "world"]
HOME = "home"
"""In the place of a table's key, the Mini App's home screen."""


def reach_of(url: str) -> Reach:
    """Who can open an address: this computer, the same network, or anyone."""
    host = urlsplit(url).hostname or "localhost"
    try:
        address = ip_address(host)
    except ValueError:
        if host.rpartition(".")[2] == "localhost":
            return "computer"
        return "network" if "." not in host or host.endswith((".local", ".lan")) else "world"
    return "computer" if address.is_loopback else "world" if address.is_global else "network"


@dataclass
class Links:
    """The whole bot shares one. After changing it, call `Delivery.redraw`."""

    bot: str
    """The bot's username."""
    viewer: str
    mini_app: bool = False
    """This process serves the Mini App."""
    stamp: str = ""
    """Of the last restore. A button that does not carry it is refused."""

    def private_chat(self, payload: str = "play") -> str:
        return f"https://t.me/{self.bot}?start={payload}"

    @property
    def add_to_group(self) -> str:
        return f"https://t.me/{self.bot}?startgroup=play"

    def command(self, name: str) -> str:
        """In privacy mode, only this form is sure to reach the bot from a group."""
        return f"/{name}@{self.bot}"

    def table(self, key: str, move: int | None = None, seat: int | str = "all") -> str:
        replay = "" if move is None else f"/replay?move={move}&seat={seat}"
        return f"{self.viewer}/t/{key}{replay}"

    def has_app(self, game: str) -> bool:
        return self.mini_app and has_package("telegram_bot.mini_app", game)

    def play(self, key: str) -> str:
        return f"{self.viewer}/play/{key}"

    def evening(self, key: str) -> str:
        return f"{self.viewer}/e/{key}"

    def group(self, key: str) -> str:
        return f"{self.viewer}/g/{key}"

    def television(self, key: str) -> str:
        return f"{self.viewer}/tv/{key}"

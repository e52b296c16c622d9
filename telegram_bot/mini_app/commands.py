"""What the app's menus offer is done by the chat's own handlers, so both clients mean the same."""

from dataclasses import dataclass

from msgspec import Struct

from core.games import Refusal
from core.tables.public.views import Person, TableView
from telegram_bot.handlers.context import Services, UpdateContext
from telegram_bot.handlers.receipts import Receipt
from telegram_bot.handlers.routes import BUTTONS
from telegram_bot.screens.links import HOME
from telegram_bot.screens.parts import Screen


class Command(Struct):
    line: str


class Outcome(Struct):
    said: str
    go: str
    """Where the player now belongs, if elsewhere: a table's key, or the home screen."""


class _NoReceipt(Receipt):
    """Telegram sends an update again after a crash. Nobody does that for the app."""

    def __init__(self) -> None:
        self.written = True


@dataclass
class _AppContext(UpdateContext):
    """As a confirmed tap in the private chat, whose answer goes to the app."""

    said: str = ""
    shown: int | None = None

    @property
    def tapped(self) -> bool:
        return True

    def answer(self, text: str = "", *, alert: bool = False, url: str = "") -> None:
        self.said = text or self.said

    def reply(self, screen: Screen, *, notify: bool = False) -> None:
        self.said = screen.text.striptags()

    async def bring_down(self, table: int) -> None:
        self.shown = table


async def run(services: Services, person: Person, line: str, table: TableView | None) -> Outcome:
    """The caller has checked that its menu offers this line."""
    assert person.account is not None
    tables, words = services.tables, [*line.split(), *([f"#{table.id}"] if table else [])]
    ctx = _AppContext(
        services, person.account, _NoReceipt(), person.language, person, line=words, confirmed=True
    )
    before = await tables.people.open_tables(person.id)
    try:
        await BUTTONS[words[0]](ctx)
        for effect in ctx.effects:
            await effect()
    except Refusal as refusal:
        # Whoever taps Rematch second wants to go there too.
        again = int(str(refusal.details["table"])) if refusal.reason == "rematch-open" else None
        if again not in await tables.people.open_tables(person.id):
            raise
        ctx.shown = again
    opened = [new for new in await tables.people.open_tables(person.id) if new not in before]
    if shown := max(opened, default=ctx.shown):
        return Outcome("", (await tables.look(shown, person.id)).key)
    left = table and (await tables.look(table.id, person.id)).me is None
    return Outcome(ctx.said, HOME if left else "")

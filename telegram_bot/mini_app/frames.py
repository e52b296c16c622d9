"""What the app shows, drawn from a seat's view with the viewer's templates."""

from collections.abc import Sequence
from hashlib import blake2b
from typing import NamedTuple

from msgspec import Raw, Struct, json
from msgspec.structs import replace

from core.games import Seat, View, package_of
from core.tables.public import guidance
from core.tables.public.menu import menu_of
from core.tables.public.views import Stage, TableView
from core.text import Translator
from core.text.moments import Moment, seconds_for
from telegram_bot.mini_app import controls_of, sections_of
from telegram_bot.mini_app.parts import Parts, macros
from telegram_bot.mini_app.reactions import SIGNS
from telegram_bot.screens import lobby
from telegram_bot.screens.menus import standing_of
from viewer.pages import TEMPLATES, render
from viewer.table_page import TablePage
from viewer.visitor import Visitor

TEMPLATES.globals |= {"controls_of": controls_of, "SIGNS": SIGNS, "guidance": guidance}
TEMPLATES.globals |= {"menu_of": menu_of, "lobby_words": lobby, "standing_of": standing_of}


class Frame(Struct, frozen=True):
    """The table at one moment. The home screen is a frame with no game."""

    game: str
    """The folder of its script."""
    seat: int | None
    language: str
    html: str
    data: object = None
    """For the game's script. `None` while no game is being played."""
    turn: str = ""
    """The prompt that the player is awaited for, if any."""
    warned: bool = False
    """The clock is about to run out."""
    pause: float = 0
    """Seconds for which the next frame waits."""
    urgent: bool = False
    """The player has only a moment for a move out of turn, so earlier frames must hurry."""
    moments: Sequence[Moment] = ()
    """What is announced of the last move."""


class Encoded(NamedTuple):
    frame: Raw
    tag: str
    """Changes only when something that the seat is shown does."""


def tag_of(content: bytes) -> str:
    return blake2b(content, digest_size=8).hexdigest()


def encoded(frame: Frame) -> Encoded:
    content = json.encode(frame)
    return Encoded(Raw(content), tag_of(content))


def _language(table: TableView) -> str:
    """That of the seat whose view it is."""
    assert table.me is not None
    person = table.seats[table.me].person
    assert person
    return person.language


def translator(table: TableView) -> Translator:
    return table.translator(_language(table))


def page_of(table: TableView, prefix: str) -> TablePage:
    return TablePage(Visitor(_language(table), True, prefix), table)


def draw(template: str, page: TablePage, **more: object) -> str:
    return render(f"mini_app/{template}", page.visitor, page, **more)


class Frames:
    """Draws one table's frames, and remembers each seat's last."""

    def __init__(self, prefix: str) -> None:
        self._prefix, self._parts = prefix, Parts()
        self._last: dict[Seat | None, tuple[TableView, Encoded]] = {}

    def of(self, table: TableView) -> Encoded:
        last = self._last.get(table.me)
        if not last or last[0] != table:
            last = self._last[table.me] = table, encoded(self._draw(table))
        return last[1]

    def _draw(self, table: TableView) -> Frame:
        controls, page = controls_of(table.game), page_of(table, self._prefix)
        game = package_of("telegram_bot.mini_app", table.game) or ""
        if table.stage in (Stage.LOBBY, Stage.CLOSED):
            return Frame(game, table.me, page.t.language, draw("lobby.html", page))
        # A game's last move has a frame of its own, before that of the scores.
        view, moments = (None, page.moments(0)) if table.result else (table.view, page.moments())
        return Frame(
            game,
            table.me,
            page.t.language,
            draw("frame.html", page, **self._markup(page, view) if view else {}),
            data=view and controls.script_data(view, page.t),
            turn=str(view.question) if view and view.question and table.on_me else "",
            warned=table.warned,
            pause=seconds_for(moments),
            urgent=bool(view and view.can_interrupt and not view.asked),
            moments=moments,
        )

    def _markup(self, page: TablePage, view: View) -> dict[str, object]:
        """What `frame.html` is given while a game is played."""
        table, part, html = page.table, self._parts.draw, macros("mini_app/parts.html")
        tools = table.settings.hints, bool(view.question), controls_of(table.game).panels(table)[0]
        return {
            "game": sections_of(page, self._parts),
            "tools": part("tools", html.tools, page.t, *tools),
            "reactions": part("reactions", html.reactions, page.t),
        }


def as_it_was(table: TableView, view: View) -> TableView:
    """The table at an earlier move. It asks the player nothing that has been answered since."""
    still_open = table.view and table.view.question
    asked = {s: prompt for s, prompt in view.asked.items() if s != table.me or prompt == still_open}
    return replace(
        table,
        view=replace(view, asked=asked),
        stage=Stage.PLAYING,
        pause=None,
        result=None,
        deadline=None,
        warned=False,
        on_me=table.on_me and table.me in asked,
    )

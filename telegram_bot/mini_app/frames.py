"""What the app shows, drawn from a seat's view with the viewer's templates."""

from functools import partial
from hashlib import blake2b
from typing import Any

from msgspec import Raw, Struct, json
from msgspec.structs import replace

from core.games import View
from core.tables.public.views import Stage, TableView
from core.text import Translator, narrator_of
from telegram_bot.mini_app import controls_of
from telegram_bot.mini_app.fragments import Fragments
from telegram_bot.mini_app.reactions import SIGNS
from viewer import geometry
from viewer.pages import render
from viewer.visitor import Visitor


class Frame(Struct, frozen=True):
    """The table at one moment."""

    game: str
    seat: int | None
    language: str
    html: str
    data: object
    """For the game's script. `None` while no game is being played."""
    turn: str
    """The prompt that the player is awaited for, if any."""
    warned: bool
    """The clock is about to run out."""
    pause: float
    """Seconds for which the next frame waits."""
    urgent: bool
    """The player has only a moment for a move out of turn, so earlier frames must hurry."""


class Encoded(Struct, frozen=True):
    frame: Raw
    tag: str
    """Changes only when something that the seat is shown does."""


def translator(table: TableView) -> Translator:
    """In the language of the seat whose view it is."""
    assert table.me is not None
    person = table.seats[table.me].person
    assert person
    return table.translator(person.language)


def draw(template: str, table: TableView, tr: Translator, prefix: str, **more: Any) -> str:
    return render(
        f"mini_app/{template}",
        Visitor(tr.language, True, prefix),
        table,
        t=tr,
        tell=partial(narrator_of(table.game).tell, tr=tr),
        listed=lambda seats: ", ".join(map(tr.who, seats)),
        me=table.me,
        controls=controls_of(table.game),
        signs=SIGNS,
        arc=geometry.arc,
        others=geometry.others,
        **more,
    )


class Frames:
    """Draws one seat's frames, and remembers the last."""

    def __init__(self, prefix: str) -> None:
        self._prefix, self._fragments = prefix, Fragments()
        self._last: tuple[TableView, Encoded] | None = None

    def of(self, table: TableView) -> Encoded:
        if not self._last or self._last[0] != table:
            encoded = json.encode(self._draw(table))
            self._last = table, Encoded(Raw(encoded), blake2b(encoded, digest_size=8).hexdigest())
        return self._last[1]

    def _draw(self, table: TableView) -> Frame:
        controls, tr = controls_of(table.game), translator(table)
        view = None if table.result else table.view
        self._fragments.depend_on(table.me, table.seats, table.settings)
        variables = controls.variables(view) if view else {}
        return Frame(
            table.game,
            table.me,
            tr.language,
            draw("frame.html", table, tr, self._prefix, fragment=self._fragments, **variables),
            data=view and controls.script_data(view, tr),
            turn=str(view.question) if view and view.question and table.on_me else "",
            warned=table.warned,
            pause=controls.pause(view) if view else 0,
            urgent=bool(view and view.can_interrupt and not view.asked),
        )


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

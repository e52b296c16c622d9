"""Advice for a person who is asked. Each hint is worked out once, however often it is asked for."""

import asyncio
from functools import partial

from cachetools import LRUCache

from core.games import Refusal, View
from core.players import Hint, hint, require_computers
from core.players.pool import WORKER_FAULTS, Run
from core.tables.actions.practice import step_of
from core.tables.model.table import Table
from core.tables.public.views import Stage
from core.tables.saving.repository import TableRepository

_AFTER_MOVES = 1


class Hints:
    def __init__(self, tables: TableRepository, run: Run) -> None:
        self._tables, self._run = tables, run
        self._hints = LRUCache[tuple[int, int, int], asyncio.Future[Hint]](1000)

    async def hint(self, table: int, person: int) -> Hint:
        game, view = await self._tables.read(table, partial(_view_to_hint, person=person))
        if step := await self._tables.read(table, step_of):
            return Hint(step.move)
        if (key := (table, person, view.moves)) not in self._hints:
            work = self._run(partial(hint, game, view), (person,), _AFTER_MOVES)
            self._hints[key] = asyncio.ensure_future(work)
        try:
            return await asyncio.shield(self._hints[key])
        except WORKER_FAULTS as error:
            self._hints.pop(key, None)
            raise Refusal("hint-failed") from error


def _view_to_hint(table: Table, person: int) -> tuple[str, View]:
    require_computers(table.name)
    seat = table.seated(person)
    table.stage.require(Stage.PLAYING, Stage.PAUSED)
    if not table.settings.hints:
        raise Refusal("hints-off")
    if not (table.game and seat in table.game.asked):
        raise Refusal("hint-not-asked")
    return table.name, table.game.view(seat)

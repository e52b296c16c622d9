"""Games played elsewhere, stored as tables that have no group."""

import time
from hashlib import sha256

from msgspec import json

from core.games import Move, complete, new_game, rules_of
from core.records import Record
from core.storage.models import PersonRow, TableRow, new_key
from core.storage.transactions import BrokenConstraint, transact
from core.tables.model.stored_state import SeatState
from core.tables.model.table import Table
from core.tables.public.settings import Pace, Settings
from core.tables.public.views import Stage
from core.tables.saving.rows import insert_table


async def store_record(record: Record) -> str:
    """Store a record that replays, once however often it is given. Returns its viewer key."""
    options = complete(rules_of(record.game).options, record.options)
    table = Table(0, new_key(), record.game, Settings(options, Pace.UNTIMED), stage=Stage.PLAYING)
    table.title = _storable(record.name)
    table.seats = [SeatState() for _ in record.players]
    table.game = new_game(record.game, len(record.players), options)
    for move in record.moves:
        table.apply(Move.parse(move))
    for seat in record.conceded or ():
        table.amend(seat, conceded=True)
    table.stop(Stage.FINISHED if table.game.over or record.conceded else Stage.ENDED)

    names = [_storable(name) for name in record.players]
    facts = [record.game, options, names, table.moves, *(record.conceded or ())]
    origin = sha256(json.encode(facts)).hexdigest()
    if stored := await TableRow.get_or_none(origin=origin):
        return stored.key

    async def write() -> None:
        for seat, name in enumerate(names):
            table.amend(seat, person=(await PersonRow.create(name=name)).id)
        await insert_table(table, time.time(), origin)

    try:
        await transact(write)
    except BrokenConstraint:  # Another import of the same game came first.
        return (await TableRow.get(origin=origin)).key
    return table.key


def _storable(text: str) -> str:
    # PostgreSQL stores no NUL, and UTF-8 no lone surrogate.
    return text[:200].replace("\0", "").encode(errors="replace").decode()

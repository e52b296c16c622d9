"""How soon taps are answered after an hour down, with many slow tables to redraw and with none.

    python -m tests.benchmarks.restart [--tables 10000]

`hanpan run` is a process of its own, on SQLite, in real time. One tap is waiting when it starts.
More follow while it redraws. Runs alternate, and each figure is their median.
"""

import asyncio
import json
import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import click

from core.clock import Clock
from telegram_bot.sandbox import Chat
from telegram_bot.sandbox.chats import BOT
from tests.harness import open_world
from tests.harness.process import Command
from tests.harness.transports import on_loopback
from tests.harness.world import BaseWorld
from tests.telegram_bot.delivery.calls import writes
from tests.telegram_bot.handlers.party import auction

DOWNTIME, LATER_TAPS, SEATS = 3600, 10, 3


async def store(file, *, with_table):
    async with open_world(database=f"sqlite://{file}") as world:
        if with_table:
            await auction(world, "slow")


def copy_table(database, number):
    """Copy table 1, with a group and people of its own. Each chat's id is made from a row's."""

    def person(old):
        return old + SEATS * number

    def copy(name, where, changes):
        for row in database.execute(f"SELECT * FROM {name} WHERE {where}").fetchall():
            new = dict(row) | {"id": None} | changes(row)
            marks = ", ".join("?" * len(new))
            database.execute(f"INSERT INTO {name} VALUES ({marks})", [*new.values()])

    def panels(text):
        return [
            each | ({"person": person(each["person"])} if "person" in each else {"chat": -own})
            for each in json.loads(text)
        ]

    own = number + 1
    copy("person", f"id <= {SEATS}", lambda row: {"account": person(row["id"])})
    copy("player_group", "id = 1", lambda _: {"key": f"g{own}"})
    copy("chat", "id = 1", lambda _: {"chat": -own, "group_id": own})
    copy("game_table", "id = 1", lambda row: {
        "key": f"t{own}",
        "group_id": own,
        "floor": json.dumps(json.loads(row["floor"]) | {"host": person(1)}),
    })  # fmt: skip
    of_table, moved = "table_id = 1", {"table_id": own}
    copy("seat", of_table, lambda row: moved | {"person_id": person(row["person_id"])})
    copy("move", of_table, lambda _: moved)
    copy("room", of_table, lambda row: moved | {"panels": json.dumps(panels(row["panels"]))})


def prepare(file, tables):
    asyncio.run(store(file, with_table=bool(tables)))
    with closing(sqlite3.connect(file)) as database, database:
        database.row_factory = sqlite3.Row
        for number in range(1, tables):
            copy_table(database, number)
        database.execute("DELETE FROM receipt")
        beat = time.time() - DOWNTIME
        database.execute("UPDATE uptime SET downtime = downtime + ? - beat, beat = ?", [beat] * 2)


def add_chats(sandbox, file):
    """The chats of the stored tables, each with the message that is to be edited."""
    with closing(sqlite3.connect(file)) as database:
        accounts = dict(database.execute("SELECT id, account FROM person"))
        for (panels,) in database.execute("SELECT panels FROM room"):
            for shown in json.loads(panels):
                number = shown.get("chat") or accounts[shown["person"]]
                chat = Chat(number, "group" if number < 0 else "private", "", [])
                chat.bot_status, chat.last_message_id = "member", shown["message"] - 1
                chat.add(BOT, time.time(), "-")
                sandbox.chats[number] = chat
    sandbox.ids = iter(range(6_000_000_000, 7_000_000_000))


async def measure(stored):
    """Seconds from the start to the first answer, seconds for a later one, and the redraws."""
    with TemporaryDirectory() as folder:
        file, world = shutil.copy(stored, folder), BaseWorld(Clock(), None)
        add_chats(world.sandbox, file)
        tapper = world.person("Tapper")
        message = tapper.private.add(BOT, time.time(), "-")
        async with on_loopback(world.faults) as url:
            settings = {"token": world.sandbox.token, "api_url": url, "port": 0}
            taps = [tapper.press(message, "c:tables")]
            async with Command("run", folder, database_url=f"sqlite://{file}", **settings):
                for _ in range(LATER_TAPS):
                    await world.answer(taps[-1])
                    await world.wait(1.1)
                    taps.append(tapper.press(message, "c:tables"))
                await world.answer(taps[-1])
        assert not world.sandbox.refusals, world.sandbox.refusals
        first, *later = (tap.answered - tap.date for tap in taps)
        return first, median(later), sum(call.chat_id != tapper.id for call in writes(world))


@click.command()
@click.option("--tables", default=10_000)
@click.option("--runs", default=3)
def main(tables, runs):
    with TemporaryDirectory() as folder:
        files = {count: Path(folder) / f"{count}.db" for count in (0, tables)}
        for count, file in files.items():
            prepare(file, count)
        results = [[asyncio.run(measure(file)) for file in files.values()] for _ in range(runs)]
    empty, full = ([*map(median, zip(*each, strict=True))] for each in zip(*results, strict=True))
    for place, what in enumerate(("the first tap, from the start", "a later tap")):
        a, b = full[place], empty[place]
        click.echo(f"{what}: {a:.3f} s with the tables, {b:.3f} s without, {a / b:.2f} times")
    click.echo(f"{full[2]:.0f} screens were redrawn meanwhile")


if __name__ == "__main__":
    main()

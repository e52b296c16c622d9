"""A backup is taken during play, the games go on, and then they are taken back to it."""

from pathlib import Path

from core.storage.engines import sqlite_file
from core.text import LANGUAGES, Translator
from telegram_bot.restoring import restore_bot
from tests.simulation.thumb import TAP_TIMEOUT

SHORTEST_FUTURE, LONGEST_FUTURE = 5, 40
"""Seconds of play that a restore takes back."""
TABLES_TRIED = 3
REFUSALS = tuple(
    Translator(language)(key)
    for language in LANGUAGES
    for key in ("closed-by-restore", "too-fast", "overtaken", "button-repeated")
)
_WHO_IS_WHERE = (
    "SELECT id, replace(stage, 'paused', 'playing') FROM game_table",
    "SELECT table_id, number, person_id, sitter ->> 'left', sitter ->> 'conceded' FROM seat",
    "SELECT id, account, reachable FROM person",
    "SELECT * FROM member",
    "SELECT * FROM chat",
)
"""Scenarios cannot follow a table that vanishes, so no change to these is ever taken back."""


class Restore:
    def __init__(self, sim):
        self._sim, self._oracle = sim, sim.oracle
        self._file = Path(sqlite_file(sim.world.database_url)).with_name("backup.db")
        self._backed_up, self._lost_buttons = None, []

    async def play_the_future(self):
        """Some players open a confirmation in it."""
        sim, seated = self._sim, self._seated()
        players = sim.rng.sample(seated, min(len(seated), TABLES_TRIED))
        self._keep_a_backup()
        for person, table in players:
            person.say(f"/concede #{table}")
        for _ in range(sim.rng.randint(SHORTEST_FUTURE, LONGEST_FUTURE)):
            await sim.clock.sleep(1)
            self._keep_a_backup()
        self._lost_buttons = [
            (person, message, button.callback_data)
            for person, _ in players
            for message in person.private.messages[-3:]
            for button in message.keyboard.buttons[:2]
            if button.callback_data
        ]

    async def go_back(self):
        """The bot must be stopped."""
        world = self._sim.world
        self._keep_a_backup()
        await restore_bot(self._file, world.database_url, world.clock, replace=True)

    async def tap_lost_buttons(self):
        """Nobody has asked the oracle for their moves, so it reports any that is made."""
        for person, message, data in self._lost_buttons:
            query = person.press(message, data)
            if await self._sim.monitor.answered(query, TAP_TIMEOUT):
                self._oracle.counts["taps on buttons from a lost future"] += 1
                if "#" in data and not query.text.startswith(REFUSALS):
                    self._oracle.report("restored", f"{data} was answered with {query.text!r}")

    def _seated(self):
        query = (
            "SELECT account, table_id FROM seat JOIN person ON person.id=person_id"
            " JOIN game_table t ON t.id=table_id WHERE reachable AND stage IN ('playing', 'paused')"
        )
        users = self._sim.sandbox.users
        return [(users[account], table) for account, table in self._oracle.rows(query) if account]

    def _keep_a_backup(self):
        if (now := [*map(self._oracle.rows, _WHO_IS_WHERE)]) != self._backed_up:
            self._backed_up = now
            self._file.unlink(missing_ok=True)
            self._oracle.rows("VACUUM INTO ?", str(self._file))

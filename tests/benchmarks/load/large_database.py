"""Fills a database with many tables, by copying the last release's sample tables."""

from core.storage.backups import restore
from core.storage.database import open_database
from core.storage.engines import sqlite_file
from telegram_bot.models import APPS
from tests.promises import RELEASES

COUNTING = "WITH RECURSIVE n(i) AS (SELECT {} UNION ALL SELECT i + 1 FROM n WHERE i < {}) "
FIRST = 1000
"""The copies' ids start here, above the samples'."""
# Telegram lets one bot carry a few dozen live games, so the open tables are of the other kinds.
OPEN = "stage IN ('lobby', 'paused') OR stage = 'playing' AND pace != 'live'"
COPIES = (
    "INSERT INTO person (id, account, name, app_language, chosen_language, reachable, habits)"
    " SELECT 3 * i + k, 3 * i + k, 'Someone', 'en', '', TRUE, '{{}}'"
    " FROM n, (SELECT 0 AS k UNION SELECT 1 UNION SELECT 2) AS seats",
    "INSERT INTO player_group (id, key, title, language) SELECT i, 'g' || i, 'Club', 'en' FROM n",
    "INSERT INTO chat (chat, group_id) SELECT -i, i FROM n",
    "INSERT INTO game_table"
    " (id, key, game, title, group_id, stage, pace, revision, due, settings, floor, result,"
    " opened_at) SELECT i, 't' || i, game, title, i, stage, pace, revision, due + i, settings,"
    " floor, result, opened_at FROM n, game_table WHERE id = {sample}",
    "INSERT INTO seat (table_id, number, person_id, sitter)"
    " SELECT i, number, person_id, sitter FROM n CROSS JOIN seat WHERE table_id = {sample}",
    "INSERT INTO move (table_id, number, text)"
    " SELECT i, number, text FROM n CROSS JOIN move WHERE table_id = {sample}",
    "INSERT INTO room (table_id, shown, done, panels)"
    " SELECT i, shown, done, panels FROM n, room WHERE table_id = {sample}",
)
NOTHING_DUE = (
    "DELETE FROM receipt",
    "DELETE FROM uptime",
    "UPDATE game_table SET due = due + 1e9",
    "UPDATE room SET shown = (SELECT revision FROM game_table WHERE id = table_id)",
)


async def fill(url, open_tables, finished_tables):
    """Gives how many moves are stored."""
    await restore(RELEASES[-1] / "hanpan.db.gz", url, APPS)
    async with open_database(url, APPS) as context:
        run, first = context.db().execute_query_dict, FIRST
        for statement in NOTHING_DUE:
            await run(statement)
        for kind, wanted in ("stage = 'finished'", finished_tables), (OPEN, open_tables):
            shown = "id IN (SELECT table_id FROM room)"
            samples = await run(
                f"SELECT id FROM game_table WHERE ({kind}) AND id < 1000 AND {shown}"
            )
            for number, sample in enumerate(samples):
                last = first + len(range(number, wanted, len(samples))) - 1
                for statement in COPIES:
                    await run(COUNTING.format(first, last) + statement.format(sample=sample["id"]))
                first = last + 1
        if not sqlite_file(url):
            for table in "person", "player_group", "game_table":
                await run(f"SELECT setval('{table}_id_seq', (SELECT max(id) FROM {table}))")
            await run("ANALYZE")
        return (await run("SELECT count(*) AS moves FROM move"))[0]["moves"]

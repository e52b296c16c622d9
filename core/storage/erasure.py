"""Making sure that what was erased is gone from the disk too."""

from tortoise.connection import get_connection


async def scrub() -> None:
    """SQLite's log keeps old pages until it is emptied. PostgreSQL's go at its next vacuum."""
    connection = get_connection("default")
    if connection.capabilities.dialect == "sqlite":
        await connection.execute_query("PRAGMA wal_checkpoint(TRUNCATE)")

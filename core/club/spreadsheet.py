"""A group's finished games as CSV, with a row for each player of each."""

import csv
import re
from collections.abc import Iterator
from datetime import UTC, datetime
from io import StringIO

from core.club.fixtures import Fixture, fixtures_with
from core.club.ledger import BATCH, Ledger
from core.club.outcomes import Outcome
from core.tables.public.seats import named, players

COLUMNS = (
    "number", "season", "opened_utc", "game", "rated", "seat", "side", "player", "computer",
    "place", "score", "won", "conceded",
)  # fmt: skip

_MONTHS = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
_NOT_LEFT_AS_TEXT = re.compile(
    rf"[\d!-/:-@\uff01-\uff20$€£¥₩−]|(true|false)$|({_MONTHS})[a-z]*\W*\d", re.IGNORECASE
)


def as_text(name: str) -> str:
    """An apostrophe keeps a spreadsheet from reading a name as a formula, a number or a date.

    >>> [as_text(name) for name in ("=1+1", "007", "May 5", "May", "민수")]
    ["'=1+1", "'007", "'May 5", 'May', '민수']
    """
    bare = name.replace("\u2068", "").replace("\u2069", "")
    return f"'{bare}" if _NOT_LEFT_AS_TEXT.match(bare) else bare


async def results_csv(group: int, ledger: Ledger, language: str) -> bytes:
    file = StringIO()
    writer = csv.writer(file)
    writer.writerow(COLUMNS)
    outcomes = list(ledger.outcomes)
    for start in range(0, len(outcomes), BATCH):
        batch = outcomes[start : start + BATCH]
        fixtures = await fixtures_with(group, [outcome.table for outcome in batch])
        for number, outcome in enumerate(batch, start + 1):
            season = sum(season.since < number for season in ledger.seasons)
            rows = _rows(fixtures[outcome.table], outcome, language)
            writer.writerows([number, season, *row] for row in rows)
    # Without the byte-order mark, Excel reads the file in the computer's own code page.
    return file.getvalue().encode("utf-8-sig")


def _rows(fixture: Fixture, outcome: Outcome, language: str) -> Iterator[list[object]]:
    """Whoever made the lesser part of a seat's moves is listed with no result."""
    result, opened = outcome.result, datetime.fromtimestamp(fixture.opened_at, UTC)
    game = [f"{opened:%Y-%m-%d %H:%M}", fixture.game, int(outcome.rated)]
    for player in players(named(fixture.seats, language)):
        seat, person = player.seat, player.person and player.person.id
        side = next(side for side, team in enumerate(result.teams) if seat in team)
        won, conceded = int(seat in result.winners), int(seat in result.conceded)
        own = [result.places[side] + 1, result.scores[seat], won, conceded]
        who = [seat + 1, side + 1, as_text(player.name), int(not person)]
        yield [*game, *who, *(own if outcome.people[seat] == person else [""] * len(own))]

"""Tables put straight into the database, at any point of any record."""

import asyncio

from core.games import Move, complete, new_game, rules_of
from core.history.review_queue import Reviewer
from core.players import Reason
from core.players.review import Verdict
from core.storage.models import GroupRow, PersonRow, new_key
from core.storage.transactions import transact
from core.tables.model.stored_state import Deadline, DeadlineKind, SeatState
from core.tables.model.table import Table
from core.tables.public.settings import Settings
from core.tables.public.views import Stage
from core.tables.saving.rows import Snapshot, insert_table, update_table
from tests.contract.playing import setups

SETUPS = list({(s.game, s.seats): s for s in reversed(setups()) if not 6 < s.seats < 12}.values())
"""One set-up for each size of table. Those left out are drawn as twelve are."""
NOW = 1_800_000_000
AWKWARD = (
    "<img src=x onerror=alert(1)>",
    "WWWWWWWWWWWWWWWWWWWWWWWW",
    "\"'&</svg></script>",
    "\u202eمحمد",
    "김수한무거북이와두루미삼천갑자동방삭",
    "\u3164\u200b",
    "🎲🎲🎲",
    "Ann",
    "ann",
    "a\r\ndata: b",
    "{{ 7*7 }}",
    "{ $name }",
)


async def a_group(title="Friday night"):
    return await GroupRow.create(title=title)


async def people(*names):
    """Their ids; `None` stays a computer player."""
    return [name and (await PersonRow.create(name=name)).id for name in names]


async def staged(record, moves=None, *, stage=None, seated=None, group=None, **settings):
    """A stored table, after the record's first `moves` moves or all of them."""
    options = complete(rules_of(record.game).options, record.options)
    table = Table(0, new_key(), record.game, Settings(options, **settings), stage=Stage.PLAYING)
    table.seats = [SeatState(person) for person in seated or await people(*record.players)]
    if group:
        table.group, table.title = group.id, group.title
    if stage not in (Stage.LOBBY, Stage.CLOSED):
        table.game = new_game(record.game, len(record.players), options)
        _make(table, record.moves[:moves])
    reach(table, stage or table.stage)
    await transact(lambda: insert_table(table, NOW))
    return table


def reach(table, stage):
    table.stage = stage
    if stage is Stage.ENDED:
        table.stop(stage)


async def change(table, how, now=0):
    """Do something to a table and store it, as its queue would."""
    before = Snapshot.of(table)
    how(table)
    await transact(lambda: update_table(table, before, now))


async def play(table, *moves, now=0):
    await change(table, lambda table: _make(table, moves), now)


async def set_clock(table, at):
    deadline = Deadline(
        DeadlineKind.TIME_OUT, next(iter(table.game.asked)), len(table.moves), 0, at
    )
    await change(table, lambda table: table.state.deadlines.append(deadline))


def _make(table, moves):
    for move in moves:
        table.apply(Move.parse(move))
    if table.game.over:
        table.stop(Stage.FINISHED)


def moment(record, condition):
    """How many moves had been made when the public view first met the condition."""
    return next(game.moves for game in record.steps() if condition(game.view(None)))


class Judge:
    """Stands for the review's worker. The loss is the move's number, and any other move better."""

    def __init__(self, seconds=0, faults=()):
        self.seconds, self.faults, self.seen = seconds, list(faults), []

    async def __call__(self, job):
        await asyncio.sleep(self.seconds)
        if self.faults:
            raise self.faults.pop(0)
        (position,) = job.args
        self.seen.append(position)
        others = (str(move) for move in position.view.choices() if str(move) != position.played)
        _, move, round_, seat, played, _ = position
        reason = Reason("tichu-why-sweep", seat, 0.6, 0.1)
        return Verdict(move, round_, seat, played, next(others, None), move, 1, reason=reason)


async def reviewed(table):
    reviewer = Reviewer(Judge())
    await reviewer.ask(table.id)
    await reviewer.finish(table.id, lambda *_: None)
    return table


async def replay_of(table_id):
    return await Reviewer(Judge()).replay(table_id)

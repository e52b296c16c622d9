"""An evening through the bot, with latecomers, leavers and a crash. Its games are cut short."""

import asyncio
from collections import Counter
from contextlib import suppress
from itertools import count
from random import Random

from core.games import Refusal
from core.storage.models import TableRow
from tests.harness import open_world
from tests.harness.evening import Party
from tests.simulation.disk import Disk

GAMES = 4
STEADY = 3
"""With `steady`, nobody comes or goes before so many games have been played."""


async def simulate_evening(size, words, seed, *, steady, moves):
    """Checks all that an evening promises, and gives some counts. Each table makes `moves`."""
    rng = Random(seed)
    async with open_world(seed=seed) as world:
        party = await Party.gather(world, size, f"{words} untimed easy", absent=1)
        late, crash_in = party.people[-1], rng.randrange(GAMES)
        change_in = STEADY if steady else rng.randint(1, 2)
        for game in range(GAMES):
            if game == change_in:
                await party.tap(rng.choice(party.people[1:-1]), "Leave", party.board)
            if game == min(change_in + 1, GAMES - 1):
                await party.tap(late, "Join", party.board)
            party.host.say("/begin", party.group)
            if game == crash_in:
                await _crash(world, rng.randrange(20, 40 + 10 * size))
            await world.settle()
            tables = (await party.view()).unfinished
            for _ in range(moves):
                for table in tables:
                    with suppress(Refusal):  # A computer moved first.
                        await party.move(table.id, rng)
                await world.wait(rng.uniform(0.5, 2))
            await party.finish()
        await party.say(party.host, "/end yes")
        return await _check(party, steady)


async def _crash(world, after):
    """Kill the bot at a database call: it stores nothing more, and is not stopped in order."""
    disk, dead, steps = await Disk(world).attach(world), asyncio.Event(), count()

    def step():
        if next(steps) == after:
            disk.gone = True
            dead.set()

    disk.before_each_step = step
    await dead.wait()
    running, world.bot = world._database.task, None
    running.cancel()
    await asyncio.wait([running])
    await world.wait(5)
    await world.start()


async def _check(party, steady):
    evening, world = await party.view(), party.world
    stored = await world.ask(lambda: TableRow.all().values_list("id", "stage"))
    listed = [(table.id, "finished") for each in evening.sets for table in each.tables]
    assert len(evening.sets) == GAMES and sorted(stored) == listed

    missed, turns, partners = Counter(), Counter(), Counter()
    always = set(evening.people)
    for each in evening.sets:
        playing = [s.person.id for table in each.tables for s in table.seats if s.person]
        everybody = [*playing, *each.sitting_out]
        assert len(everybody) == len(set(everybody)), "somebody is in two places"
        assert all(missed[out] <= missed[person] for out in each.sitting_out for person in playing)
        missed.update(set(evening.people) - set(playing))
        turns.update(each.sitting_out)
        always &= set(everybody)
        for table in each.tables if each.number <= STEADY else ():
            sides = ([table.seats[seat].person for seat in side] for side in table.result.teams)
            partners.update(frozenset(side) for side in sides if len(side) == 2 and all(side))
    spread = max(turns[p] for p in always) - min(turns[p] for p in always)
    repeats = sum(times - 1 for times in partners.values())
    assert spread <= 1
    assert not (steady and len(party.people) > 8 and repeats)

    calls = [call for call in world.sandbox.calls if call.chat_id == party.group.id]
    writes = [call.time for call in calls if call.method in ("sendMessage", "editMessageText")]
    busiest = max(sum(start <= at < start + 60 for at in writes) for start in writes)
    assert not [call for call in calls if call.refusal and call.refusal.code == 429]
    assert busiest <= 20 and evening.leaders and "the evening!" in party.boards[-1].text
    return {"tables": len(listed), "spread": spread, "repeats": repeats, "busiest minute": busiest}

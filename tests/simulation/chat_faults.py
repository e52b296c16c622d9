"""What goes wrong in one chat. Each takes a table's scenario, and one of its players."""

import asyncio
import math


async def block(table, person):
    blocked_until, clock = table.sim.oracle.blocked_until, table.sim.clock
    if table.sim.seconds_since_fault(person.private) > 0:
        blocked_until[person.id] = math.inf
        try:
            await _remove_bot(table, person, person.private)
        finally:
            await table.sim.updates_consumed()
            blocked_until[person.id] = clock.now()


async def kick_the_bot(table, person):
    await _remove_bot(table, person, table.group)


async def _remove_bot(table, person, chat):
    sim, clock = table.sim, table.sim.clock
    if chat.bot_status == "member" and sim.seconds_since_fault(chat) > 0:
        with sim.fault_in(chat):
            sim.allow_unanswered(chat, began := clock.now())
            person.kick_bot(chat)
            try:
                await clock.sleep(sim.rng.choice([0.05, 1, 30, 200]))
            finally:
                person.add_bot(chat)
                sim.allow_unanswered(chat, began, clock.now())


async def long_429(table, person):
    """Shorter than a turn, longer than one, or longer than a clock is held."""
    sim = table.sim
    chat = table.group if table.group and sim.rng.random() < 0.2 else person.private
    if sim.seconds_since_fault(chat) > 0:
        seconds = sim.rng.choice([20, 240, 240, 900])
        with sim.fault_in(chat):
            sim.monitor.bar(chat, seconds)
            await asyncio.sleep(seconds)


async def mute(table, person):
    sim, group = table.sim, table.group
    if sim.seconds_since_fault(group) > 0:
        seconds = sim.rng.choice([1, 30, 200])
        with sim.fault_in(group):
            group.muted = True
            try:
                await sim.clock.sleep(seconds)
            finally:
                group.muted = False
            # Nothing tells the bot, whose waits double: its next try may be as far off again.
            await sim.clock.sleep(seconds)


async def hide_members(table, person):
    """From now on `getChatMember` fails, or works again."""
    table.group.hides_members ^= True


async def unparsable_update(table, person):
    person.say_unparsable()


async def delete_the_board(table, person):
    if table.board and not table.board.deleted:
        table.sim.deleted.add(table.board)
        person.delete(table.board)


async def upgrade(table, person):
    if table.group.type == "group" and table.sim.seconds_since_fault(table.group) > 0:
        with table.sim.fault_in(table.group):
            person.upgrade(table.group)


ANYWHERE = {block: 3, long_429: 5, unparsable_update: 1}
IN_A_GROUP = {kick_the_bot: 2, mute: 3, hide_members: 2, delete_the_board: 3, upgrade: 1}

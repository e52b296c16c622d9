"""Checks that each message of a table shows the table as it is stored."""

import re
from itertools import product

from msgspec.structs import replace

from core.tables.public.settings import Pace
from core.tables.saving.play_time import stored_downtime
from core.tables.saving.rows import last_restore, load_table
from telegram_bot.sandbox.keyboards import BOT_NAME
from telegram_bot.sandbox.markup import read_text
from telegram_bot.screens.controls import stamped
from telegram_bot.screens.links import Links
from telegram_bot.screens.table import display
from tests.simulation.call_monitor import unstamped

_CLOCK = re.compile(r"\d\d-\d\d \d\d:\d\d UTC")
_NOTE = re.compile(r"\n\n⚠️ .*“.*\Z")
"""Why some typed text was refused."""


async def audit_screens(sim, table_id, group, language):
    """Report the stale screens. Gives `False` if the table moved on while it was read."""
    world, replica = sim.world, sim.oracle.replica(table_id)
    table, downtime = await world.ask(lambda: _load(table_id))
    if table.revision != replica.refresh().revision:
        return False
    forgotten = any(state.person and not account for account, state in replica.seat_states)
    # A result that was sent before /forget keeps the name.
    shows = _has_buttons if forgotten and not table.stage.is_open else _shows
    # A result keeps the address that it was sent with, even once /renew has withdrawn its key.
    addresses = sim.oracle.addresses[-1 if table.stage.is_open else replica.addresses_before :]
    keys = [table.key] if table.stage.is_open else replica.keys
    readers = [(group, None, "")] if group else []
    for account, seat_state in replica.seat_states:
        if account and not seat_state.left:
            readers.append((sim.sandbox.chats[account], seat_state.person, group and group.title))
    for chat, person, title in readers:
        view = table.view(person, downtime)
        message = sim.monitor.live_messages.get((chat, table_id))
        wanted = [
            display(replace(view, key=key), language, Links(BOT_NAME, address), title or "").screen
            for address, key in product(addresses, keys)
        ]
        sim.oracle.counts["screens audited"] += 1
        if not (message and any(shows(message, screen, table) for screen in wanted)):
            seen = message and (message, message.deleted, message.chat_id)
            sim.oracle.report("stale", f"table {table_id} in {chat}: {seen} for {wanted}")
    return True


async def _load(number):
    table = await load_table(number)
    table.stamp = await last_restore()
    return table, await stored_downtime()


def _shows(message, screen, table):
    texts = [_NOTE.sub("", message.text), read_text(str(screen.text), "HTML")[0]]
    slow = table.settings.pace is Pace.SLOW
    # A day's clock is not worth an edit for each minute that the bot was down.
    shown, wanted = (_CLOCK.sub("", text) if slow else text for text in texts)
    return shown == wanted and _has_buttons(message, screen, table)


def _has_buttons(message, screen, table):
    buttons = [(b.text, b.callback_data, b.url) for b in message.keyboard.buttons]
    if table.stage.is_open:
        screen = stamped(screen, table.stamp)
    else:
        buttons = [(label, unstamped(data), url) for label, data, url in buttons]
    # A result may stay behind in the history of a group that has become a supergroup since.
    return (
        not message.deleted
        and (message.chat_id == message.chat.id or not table.stage.is_open)
        and buttons == [(b.label, b.data, b.url) for row in screen.rows for b in row]
    )

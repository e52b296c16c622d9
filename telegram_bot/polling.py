"""Fetching updates. One is confirmed to Telegram only after it has been dealt with."""

import asyncio
import logging
from collections.abc import Sequence
from typing import Any, cast

from telegram import Bot, Update
from telegram.error import Conflict, EndPointNotFound, InvalidToken, RetryAfter, TelegramError

from core.clock import Clock
from telegram_bot.delivery import Delivery
from telegram_bot.handlers.dispatcher import UPDATE_KINDS, Dispatcher
from telegram_bot.handlers.receipts import is_request
from telegram_bot.updates import parse_update

log = logging.getLogger(__name__)

_LONG_POLL, _SHORT_POLL = 25, 2
_READ_TIMEOUT = 10
_LONGEST_BACK_OFF = 15
_HELD_POLL = 0.5
"""While an update is unconfirmed, Telegram answers at once. It is then asked this often."""


def trouble(error: TelegramError) -> str:
    if isinstance(error, Conflict):
        return (
            "Another program is taking this bot's updates (409). "
            "Stop the other copy or its webhook, or give this one a token of its own."
        )
    return f"Telegram cannot be reached ({error}). The clocks are stopped until it can."


async def poll(bot: Bot, dispatcher: Dispatcher, delivery: Delivery, clock: Clock) -> None:
    """Runs until it is cancelled, or the token is revoked."""
    offset, after, failures, last, unhooked = None, None, 0, "", False
    unstored: list[Update] = []
    taken: set[int] = set()  # Those that Telegram will give again, since they are unconfirmed.
    while True:
        try:
            unhooked = unhooked or await bot.delete_webhook()
            wait = 0 if failures else _SHORT_POLL if unstored else _LONG_POLL
            batch = await _fetch(bot, offset, wait)
        except InvalidToken:
            raise
        except RetryAfter as error:
            failures, delivery.online = failures + 1, False
            await delivery.wait_out(error)
        except TelegramError as error:
            if trouble(error) != last:
                log.error("%s", last := trouble(error))
            failures += 1
            # One failure is a hiccup. More, and the players' taps are not reaching us.
            delivery.online = failures < 2
            await asyncio.sleep(max(clock.span(min(failures - 0.5, _LONGEST_BACK_OFF)), 0.2))
        else:
            failures, last, delivery.online = 0, "", True
            new = {each["update_id"]: each for each in batch if each["update_id"] not in taken}
            updates = [update for fields in new.values() if (update := parse_update(fields, bot))]
            unstored = await _receive(dispatcher, [*unstored, *updates])
            after = max(new) + 1 if new else after
            offset = min(await dispatcher.unfinished(_HELD_POLL), default=after)
            taken = {number for number in (*taken, *new) if offset and number >= offset}


async def _fetch(bot: Bot, offset: int | None, wait: int) -> list[dict[str, Any]]:
    """For one update that it cannot read, `Bot.get_updates` would log the whole batch and raise."""
    asked = {"offset": offset, "timeout": wait, "allowed_updates": UPDATE_KINDS}
    try:
        # The library sends this as `getUpdates`. Spelt so here, it would warn to use its own.
        batch = await bot.do_api_request("get_Updates", asked, read_timeout=wait + _READ_TIMEOUT)
    except EndPointNotFound:  # The library cannot tell that from a revoked token.
        raise InvalidToken from None
    return cast("list[dict[str, Any]]", batch)


async def _receive(dispatcher: Dispatcher, updates: Sequence[Update]) -> list[Update]:
    """Returns what to offer again, because the database was away.

    People were told to try again, but nobody repeats the news of a chat.
    """
    outcomes = await asyncio.gather(*map(dispatcher.receive, updates))
    return [u for u, stored in zip(updates, outcomes, strict=True) if not (stored or is_request(u))]

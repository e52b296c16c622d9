"""One table's message in one chat, kept current: a group's board, or a player's hand."""

import asyncio
import logging
import math
from dataclasses import dataclass
from functools import partial
from hashlib import blake2b
from typing import NamedTuple, Protocol

from msgspec import Struct
from telegram import Bot
from telegram.error import BadRequest, ChatMigrated, Forbidden

from core.clock import Clock
from telegram_bot.delivery import wire
from telegram_bot.delivery.bell import Bell
from telegram_bot.delivery.post import PATIENCE, Call
from telegram_bot.screens.parts import Screen, paragraphs
from telegram_bot.screens.table import Display, Occasion

log = logging.getLogger(__name__)

LATE = 2
"""A screen that takes longer than this to arrive has kept its reader waiting."""

_GONE = ("message to edit not found", "message can't be edited", "message_id_invalid")
_SHUT = ("topic_closed", "topic_deleted", "thread not found", "chat not found", "not enough rights")
_NEWS_AT_ONCE = 3


class Shown(Struct, omit_defaults=True):
    """What is in the chat now. It is stored, so that a restart sends only the difference."""

    person: int | None = None
    """`None` for the board."""
    chat: int = 0
    """Where the board is. A person's chat is their account, which only they may store."""
    message: int = 0
    digest: str = ""
    news: int | None = None
    """How many of the game's milestones have been told here."""
    rung: Occasion = Occasion()
    sunk: bool = False
    """Something has been said below the message, so it must move down."""
    shut: bool = False
    """The group does not let the bot write there."""
    litter: list[int] = []
    """Old messages to delete."""


class Wanted(NamedTuple):
    chat: int
    topic: int | None
    display: Display | None
    """`None` for someone who has left the table."""


class Host(Protocol):
    """The room that a panel is in."""

    async def wanted(self, shown: Shown) -> Wanted | None:
        """What should be showing; `None` while the chat cannot be reached."""

    def submit(self, panel: "Panel") -> None: ...

    def save(self, *, at_once: bool = False) -> None: ...

    async def blocked(self, chat: int) -> None: ...

    async def migrated(self, old: int, new: int) -> None: ...


@dataclass
class _Debt:
    """Changes that the reader has not been shown."""

    since: float = math.inf
    due: float = math.inf

    def add(self, since: float, due: float) -> None:
        self.since, self.due = min(self.since, since), min(self.due, due)


class Panel:
    def __init__(self, host: Host, bot: Bot, clock: Clock, shown: Shown) -> None:
        self._host, self._bot, self._clock, self.shown = host, bot, clock, shown
        self.bell = Bell(clock)
        self.asked: tuple[str, float] = ("", 0)
        """The question that is showing, and since when."""
        self.busy = False
        self._wanted: Wanted | None = None
        self._new, self._planned = _Debt(), _Debt()
        self._alarm: asyncio.TimerHandle | None = None
        self._late_until = -math.inf
        self._editing = False

    @property
    def current(self) -> bool:
        return not (self.busy or self._alarm)

    @property
    def due(self) -> float:
        tidying = self._clock.now() + self._clock.span(PATIENCE)
        return min(self._new.due, self._planned.due, tidying)

    def touch(self, *, urgent: bool = False) -> None:
        """What should be showing may have changed."""
        now = self._clock.now()
        self._new.add(now, now if urgent else now + self._clock.span(PATIENCE))
        self.busy = True
        self._host.submit(self)

    def sink(self) -> None:
        self.shown.sunk, self.shown.shut = True, False
        self.touch(urgent=True)

    def is_late(self, since: float) -> bool:
        behind = self._clock.now() - min(self._new.since, self._planned.since)
        late = self._clock.span(LATE)
        return behind > late or self._late_until > since + late / 2

    async def plan(self) -> Call | None:
        while self._new.since < math.inf:
            new, self._new = self._new, _Debt()
            try:
                self._wanted = await self._host.wanted(self.shown)
            except Exception:
                self._new.add(new.since, new.due)
                raise
            self._planned.add(new.since, new.due)
        if self._alarm:
            self._alarm.cancel()
            self._alarm = None
        call = self._next_call(self._wanted) if self._wanted and not self.shown.shut else None
        if not call:
            self._planned, self.busy = _Debt(), False
            self._host.save()
        return call

    def _next_call(self, wanted: Wanted) -> Call | None:
        shown, display = self.shown, wanted.display
        if shown.person is None and shown.chat != wanted.chat:
            # The group has become a supergroup, and left its old messages behind.
            shown.chat, shown.message, shown.litter = wanted.chat, 0, []
        if not display:
            self._discard()
        elif call := self._show(wanted, display):
            return call
        shown.litter = [message for message in shown.litter if message != shown.message]
        return Call(partial(self._tidy, wanted.chat), counts=False) if shown.litter else None

    def _show(self, wanted: Wanted, display: Display) -> Call | None:
        shown = self.shown
        if shown.news is None:
            shown.news = display.told
        ring = self._rings_now(display.occasion)
        differs = _digest(display.screen) != shown.digest
        # Someone who is waiting to play gets their screen first, and the news after it.
        hurried = self._planned.due <= self._planned.since
        if shown.news < display.told and not (hurried and differs and shown.message and not ring):
            return Call(partial(self._announce, wanted, display))
        if ring or shown.sunk or not shown.message:
            return Call(partial(self._post, wanted, display, ring=ring))
        if differs:
            return Call(partial(self._edit, wanted, display))
        self._arrived(display)
        return None

    def _rings_now(self, occasion: Occasion) -> bool:
        at, now = self.bell.due(occasion, self.shown.rung), self._clock.now()
        if at is None:
            self.shown.rung = occasion if occasion.name else self.shown.rung
        elif at > now + 0.001:
            wake = partial(self.touch, urgent=True)
            self._alarm = asyncio.get_running_loop().call_later(at - now, wake)
        return at is not None and not self._alarm

    async def _announce(self, wanted: Wanted, display: Display) -> None:
        self._editing = False
        news = Screen(paragraphs(*display.news[-_NEWS_AT_ONCE:]))
        await wire.send(self._bot, wanted.chat, wanted.topic, news, ring=self.shown.person is None)
        self.shown.news, self.shown.sunk = display.told, True
        self._host.save(at_once=True)

    async def _post(self, wanted: Wanted, display: Display, *, ring: bool) -> None:
        self._editing = False
        message = await wire.send(self._bot, wanted.chat, wanted.topic, display.screen, ring=ring)
        self._discard()
        self.shown.message, self.shown.sunk = message, False
        if ring:
            self.shown.rung, self.bell.rung_at = display.occasion, self._clock.now()
        self._arrived(display)
        self._host.save(at_once=True)

    async def _edit(self, wanted: Wanted, display: Display) -> None:
        # An edit that times out may have been made, so the old digest no longer holds.
        self._editing, self.shown.digest = True, ""
        await wire.edit(self._bot, wanted.chat, self.shown.message, display.screen)
        self._arrived(display)

    async def _tidy(self, chat: int) -> None:
        batch = self.shown.litter[:100]
        try:
            await self._bot.delete_messages(chat, batch)
        except (BadRequest, Forbidden) as error:
            # Too old, most likely. Its buttons are harmless.
            log.info("Old messages could not be deleted: %s", error)
        self.shown.litter = [message for message in self.shown.litter if message not in batch]

    def _discard(self) -> None:
        if self.shown.message:
            self.shown.litter.append(self.shown.message)
        self.shown.message = 0

    def _arrived(self, display: Display) -> None:
        now = self._clock.now()
        if now - self._planned.since > self._clock.span(LATE):
            self._late_until = now
        if display.occasion.name != self.asked[0]:
            self.asked = display.occasion.name, now
        self.shown.digest, self._planned = _digest(display.screen), _Debt()

    async def refused(self, error: Exception) -> None:
        wanted, why = self._wanted, str(error).lower()
        self._wanted, self._new = None, self._new if isinstance(error, _OF_THE_CHAT) else _Debt()
        if not (wanted and isinstance(error, _OF_THE_CHAT)):
            return
        if isinstance(error, ChatMigrated):
            await self._host.migrated(wanted.chat, error.new_chat_id)
        elif "not modified" in why and wanted.display:
            self._arrived(wanted.display)
            self._wanted = wanted
        elif self._editing and any(sign in why for sign in _GONE):
            self.shown.message, self._wanted = 0, wanted
        elif not (isinstance(error, Forbidden) or any(sign in why for sign in _SHUT)):
            log.error("Telegram refused a screen: %s", error)
        elif self.shown.person is None:
            self.shown.shut = True
        else:
            await self._host.blocked(wanted.chat)


_OF_THE_CHAT = (BadRequest, Forbidden, ChatMigrated)


def _digest(screen: Screen) -> str:
    content = repr((str(screen.text), [list(row) for row in screen.rows if row]))
    return blake2b(content.encode(errors="replace"), digest_size=8).hexdigest()

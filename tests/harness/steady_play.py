"""A table of people who play as the `normal` computer would, through their private chats."""

import asyncio
from contextlib import suppress
from importlib import import_module
from random import Random

from core.games import Refusal
from core.players import decide
from core.storage.models import PersonRow
from core.tables.public.views import Stage
from telegram_bot.screens import screens_of
from telegram_bot.screens.protocol import CallbackData
from telegram_bot.screens.table import display, screen_context
from tests.harness.player import as_screen

NEXT_TAP = 0.7
"""Seconds from a screen to its next tap, for someone who has already decided."""


class SteadyTable:
    """Each person takes `thought` seconds from seeing a question. With 0, every tap is instant.

    A `hasty` one takes the first button that makes a move, wherever there is one.
    """

    def __init__(self, world, thought, seed=0, *, hasty=False):
        self._hasty = hasty
        self.world, self._thought, self._rng = world, thought, Random(seed)
        self._tables = world.bot.services.tables
        self.prompt_lags = []
        """Seconds from each question's being asked to its buttons' being in the chat."""
        self._asked_at = {}
        self._tables.listeners.append(self._note_the_time)

    async def begin(self, command, people, seats=4):
        """Computers take the other seats. Someone alone plays with no group."""
        world = self.world
        host, *guests = self.players = world.people(*(f"P{n}" for n in range(people)))
        if guests:
            where = await world.open_table(command, host, *guests, begin=False)
        else:
            host.say(command, where := host.private)
            await world.settle()
        self.id = (await world.table()).id
        for _ in range(seats - len((await self.look()).seats)):
            host.say("/addbot", where)
            await world.settle()
        self.began = world.clock.now()
        if (await self.look()).stage is Stage.LOBBY:
            await world.answer(host.press(where.messages[-1], f"c:begin #{self.id}"))
        return self

    async def look(self, person=None):
        return await self.world.ask(lambda: self._tables.look(self.id, person))

    async def play(self, seconds=None):
        """To the end of the game, or for so long."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await asyncio.gather(*map(self._play_as, self.players))

    def _note_the_time(self, change):
        table = self._tables._repository._loaded.get(change.table)
        if game := table and table.game:
            for seat, prompt in game.asked.items():
                self._asked_at.setdefault((change.table, seat, prompt), self.world.clock.now())

    async def _play_as(self, player):
        world = self.world
        person = (await world.ask(lambda: PersonRow.get(account=player.id))).id
        question = move = None
        while (table := await self.look(person)).stage.is_open:
            seen, view = _content(player), table.view
            if table.on_me and self._shows(player, table):
                if view.question != question:
                    question, move = view.question, None
                    asked_at = self._asked_at.get((self.id, table.me, question), 0)
                    self.prompt_lags.append(world.clock.now() - max(asked_at, self.began))
                    await world.wait(self._thought)
                    continue
                if not (move and _still_possible(move, view)):
                    move = decide(table.game, "normal", view, self._rng.getrandbits(32)).move
                await self._tap(player, table, move)
            await world.until(lambda old=seen: _content(player) != old, within=600)
            if (await self.look(person)).view.question == question:
                await world.wait(min(NEXT_TAP, self._thought))

    def _shows(self, player, table):
        """The chat has the buttons of the table as it is now."""
        rows = display(table, "en", self.world.bot.services.links).screen.rows
        shown = player.screen.keyboard.buttons
        return [b.data for row in rows for b in row] == [b.callback_data for b in shown]

    async def _tap(self, player, table, move):
        buttons = import_module(f"tests.telegram_bot.screens.{table.game}.find_button")
        button = buttons.next_step(move, table.view, table.draft, as_screen(player.screen))
        data = (self._hasty and _first_move(player, table)) or button.data
        await self.world.press(player, player.screen, data)


def _content(player):
    return player.screen.id, player.screen.text, player.screen.keyboard


def _first_move(player, table):
    ctx = screen_context(table, table.translator("en"))
    for data in (button.callback_data for button in player.screen.keyboard.buttons):
        with suppress(Refusal):
            if data[:2] == "m:" and screens_of(table.game).tap(ctx, CallbackData.parse(data)).move:
                return data
    return None


def _still_possible(move, view):
    """A call leaves its question open, and an open auction's price can pass a bid."""
    if move.verb in ("tichu", "grand"):
        return move in view.choices()
    return move.verb != "bid" or int(move.words[0]) > view.auction.price

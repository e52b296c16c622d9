"""A game that a test plays a few moves at a time, between the faults that it causes."""

from contextlib import suppress

from core.players import decide
from core.records import Record
from telegram_bot.screens.protocol import CallbackData
from tests.harness.player import as_screen
from tests.operations.processes import TIMEOUT
from tests.telegram_bot.screens.kuhhandel.find_button import next_step

NAMES = ("Ann", "Bo", "Cy")


class OngoingGame:
    """Three people at an untimed game of Kuhhandel, whatever it deals them."""

    def __init__(self, world):
        self.world, self.players = world, world.people(*NAMES)

    async def begin(self):
        self.group = await self.world.open_table("/kuhhandel untimed sealed", *self.players)
        self.table = await self.world.table()
        return self

    async def moves(self):
        return await self.world.moves(self.table)

    async def next_tap(self):
        """Who would tap what, once their screen has caught up with the game."""
        moves, options = tuple(await self.moves()), {"bidding": "sealed"}
        game = Record(game="kuhhandel", options=options, players=NAMES, moves=moves).replay()
        view, player = game.view(min(game.asked)), self.players[min(game.asked)]
        move = decide("kuhhandel", "easy", view).move

        def button():
            with suppress(AssertionError, KeyError):
                data = next_step(move, view, None, as_screen(player.screen)).data
                return view.is_open(CallbackData.parse(data).prompt) and data

        await self.world.until(button, TIMEOUT)
        return player, player.screen, button()

    async def play_on(self, moves):
        """Make at least so many more moves. Gives all that are stored."""
        goal = len(await self.moves()) + moves
        while len(before := await self.moves()) < goal:
            player, screen, data = await self.next_tap()
            shown = screen.text, screen.keyboard
            await self.world.press(player, screen, data)
            if await self.moves() == before:
                await self.world.until(
                    lambda p=player, old=shown: (p.screen.text, p.screen.keyboard) != old, TIMEOUT
                )
        return before

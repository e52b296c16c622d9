"""A record played by people, move by move, through the buttons of their private chats."""

from contextlib import suppress
from importlib import import_module

from msgspec import convert
from msgspec.structs import replace

from core.games import Move, new_game, rules_of
from core.records import Record
from core.storage.models import MoveRow
from telegram_bot.screens.protocol import CallbackData
from tests.harness.player import as_screen, transcript

THINKING_TIME = 4
"""Seconds from being asked to the first tap."""
MOST_TAPS = 40
LONGEST_CLOCK = 120


def as_played(record):
    """The record in the order that a table plays it: a table makes a forced move at once.

    A log may have a call or a bomb before a forced pass. The pass then comes first.
    """
    logged, played = (new_game(record.game, len(record.players), record.options) for _ in range(2))
    moves = []
    for move in map(Move.parse, record.moves):
        if logged.automatic() != logged.apply(move):
            moves.append(played.apply(move))
        while forced := played.automatic():
            moves.append(played.apply(forced))
    return replace(record, moves=tuple(map(str, moves)))


def command_for(record, pace):
    """The command that opens a table with the record's options."""
    words = [f"/{record.game}", pace]
    for option in rules_of(record.game).options:
        value = record.options.get(option.name, option.default)
        if value is True:
            words.append(option.name)
        elif value is not False and (option.name in record.options or isinstance(value, str)):
            words.append(str(value))
    return " ".join(words)


class Match:
    def __init__(self, world, record, languages=("en",), players=None):
        self.world = world
        self.record = as_played(convert(record, Record) if isinstance(record, dict) else record)
        self.game = new_game(self.record.game, len(self.record.players), self.record.options)
        """The game as it should be at the table."""
        self.players = players or [
            world.person(name, languages[seat % len(languages)])
            for seat, name in enumerate(self.record.players)
        ]
        self.taps = []
        """For each decision so far, the move and how many taps it took."""
        self._buttons = import_module(f"tests.telegram_bot.screens.{self.record.game}.find_button")
        self._asked_at = {}

    async def begin(self, pace="live", where=None):
        """Open the table, seat everyone and deal the record's cards."""
        self.world.dealers.append(self.deal)
        command = command_for(self.record, pace)
        self.group = await self.world.open_table(command, *self.players, where=where)
        self.table = await self.world.table()
        self.began = self.world.clock.now()
        return self

    async def play(self, until=None):
        """Make the record's moves, up to the one with this number."""
        for text in self.record.moves[self.game.moves : until]:
            move = Move.parse(text)
            for question in self.game.asked.items():
                self._asked_at.setdefault(question, self.world.clock.now())
            if move.seat is None or self.game.automatic():
                await self._await_table()
            else:
                await self._decide(move)
            self.game.apply(move)
        self.ended = self.world.clock.now()

    async def skip(self, until):
        """Store the record's moves up to this number behind the bot's back, which is quicker."""
        rows = []
        while self.game.moves < until or not self.game.asked or self.game.automatic():
            text = self.record.moves[self.game.moves]
            rows.append(MoveRow(table_id=self.table.id, number=self.game.moves, text=text))
            self.game.apply(Move.parse(text))
        stored = len(await self.world.moves(self.table))
        await self.world.ask(lambda: MoveRow.bulk_create(rows[stored - rows[0].number :]))
        await self.world.ask(
            lambda: self.world.bot.services.tables._repository.reload([self.table.id])
        )

    def deal(self, game):
        """The record's next move, if it is one of chance."""
        coming = self.record.moves[game.moves : game.moves + 1]
        return Move.parse(coming[0]) if coming and coming[0].startswith("*") else None

    async def _stored(self):
        number, table = self.game.moves, self.table.id
        return await self.world.ask(lambda: MoveRow.exists(table_id=table, number=number))

    async def _await_table(self):
        """The dealer's moves and the forced ones are made by the table."""
        for _ in range(LONGEST_CLOCK):
            if await self._stored():
                return
            await self.world.wait(1)
        raise AssertionError(f"the table never made its move:\n{transcript(self.group)}")

    async def _decide(self, move):
        world, player, view = self.world, self.players[move.seat], self.game.view(move.seat)
        asked_at = self._asked_at.get((move.seat, view.question), 0)
        await world.wait(max(asked_at + THINKING_TIME - world.clock.now(), 0))
        for taps in range(1, MOST_TAPS):
            await world.until(lambda: self._button(move, view))
            message, data = player.screen, self._button(move, view).data
            shown = message.text, message.keyboard
            answer = await world.press(player, message, data)
            if await self._stored():
                self.taps.append((move, taps))
                return
            await world.until(lambda old=shown: (player.screen.text, player.screen.keyboard) != old)
        raise AssertionError(f"{move} was not made ({answer!r}):\n{transcript(player.private)}")

    def _button(self, move, view):
        """The button to tap, once the player's screen has caught up with the game."""
        with suppress(AssertionError, KeyError):
            button = self._buttons.next_step(
                move, view, None, as_screen(self.players[move.seat].screen)
            )
            if view.is_open(CallbackData.parse(button.data).prompt):
                return button
        return None

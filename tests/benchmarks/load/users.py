"""Simulated users, who tap as fast as their screens allow."""

from telegram_bot.sandbox.chats import BOT
from tests.harness import Match, open_world
from tests.harness.match import command_for

TIMEOUT = 60


async def record_taps(record, most):
    """Each `(seat, data)` of the record's first taps, at table 1. It makes the loop virtual."""
    async with open_world() as world:
        match = await Match(world, record).begin("untimed")
        earlier = len(world.sandbox.queries)
        for number, _ in enumerate(record.moves, 1):
            # A button on a screen that is behind might never be shown in another run.
            await world.settle()
            await match.play(number)
            if len(world.sandbox.queries) - earlier >= most:
                break
        queries = list(world.sandbox.queries.values())[earlier:][:most]
        return [(match.players.index(query.user), query.data) for query in queries]


class TableUsers:
    """The people of one table."""

    def __init__(self, world, record):
        self._world, self._record = world, record
        self.players = world.people(*record.players)
        self.group = self.players[0].create_group("Friday", *self.players[1:])

    async def begin(self):
        host, *guests = self.players
        host.say(command_for(self._record, "untimed"), self.group)
        lobby, data = await self._shown(self.group, lambda data: data.startswith("c:join #"))
        self.table = data.rpartition("#")[2]
        taps = [(guest, "c:join #{}") for guest in guests]
        for person, data in [*taps, (host, "c:set #{} draw false"), (host, "c:begin #{}")]:
            await self.answered(person.press(lobby, data.format(self.table)))

    async def play(self, taps):
        for seat, at_first_table in taps:
            player, wanted = self.players[seat], at_first_table.replace(":1:", f":{self.table}:", 1)
            await self.answered(player.press(*await self._shown(player.private, wanted.__eq__)))

    async def answered(self, query):
        await self._world.until(lambda: query.answered, TIMEOUT)

    async def _shown(self, chat, fits):
        def find():
            for message in reversed(chat.messages[-3:]):
                for button in message.keyboard.buttons if message.author is BOT else ():
                    if button.callback_data and fits(button.callback_data):
                        return message, button.callback_data
            return None

        await self._world.until(find, TIMEOUT)
        return find()

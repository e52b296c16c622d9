"""Friends at an evening, and short ways to say what they do."""

from core.games import rules_of
from core.storage.models import EveningRow
from core.tables.service import Actor
from tests.harness.player import from_bot

NAMES = """Ann Bo Cy Di Eli Fay Gus Hal Ivy Jo Kit Lou Max Nia Oz Pia Quin Ray Sam Tia Uma Val Wes
    Zoe Late""".split()  # noqa: SIM905


class Party:
    def __init__(self, world, people):
        self.world, self.people, self.host = world, people, people[0]
        self.group = self.host.create_group("Saturday", *people[1:])

    @classmethod
    async def gather(cls, world, size, words="tichu untimed", absent=0):
        """`size` people are on the list, and `absent` more are in the group."""
        party = cls(world, world.people(*NAMES[: size + absent]))
        await party.say(party.host, f"/evening {words}")
        for person in party.people[1:size]:
            person.say("/join", party.group)
        await world.settle()
        return party

    @property
    def boards(self):
        """The group's messages that link to the evening's page."""
        return [m for m in from_bot(self.group) if "/e/" in f"{m.text}{m.entities}"]

    @property
    def board(self):
        (board,) = self.boards
        return board

    async def say(self, person, text):
        """In the group. Gives the bot's newest message there."""
        person.say(text, self.group)
        await self.world.settle()
        return from_bot(self.group)[-1].text

    async def tap(self, person, label, where=None):
        query = person.tap(label, where or self.group)
        await self.world.settle()
        return query and query.text

    async def view(self):
        async def look():
            row = await EveningRow.all().order_by("-id").first()
            return await self.world.bot.services.evenings.look(row.id)

        return await self.world.ask(look)

    async def table(self, table, person=None):
        return await self.world.ask(lambda: self.world.bot.services.tables.look(table, person))

    def at(self, seat):
        """Whoever has this seat, if a person does."""
        return seat.person and self.world.sandbox.users[seat.person.account]

    async def move(self, table, rng):
        """Somebody who is awaited there makes a move, if anybody is."""

        async def make():
            tables = self.world.bot.services.tables
            public = await tables.look(table)
            if person := next(filter(None, (public.seats[s].person for s in public.awaited)), None):
                view = (await tables.look(table, person.id)).view
                prompt, move = view.question, rng.choice(view.choices())
                await tables.submit(table, Actor(person.id), prompt, move)

        await self.world.ask(make)

    async def finish(self, *tables):
        """At these tables, or else at all, every side but the first concedes."""
        for table in tables or (await self.view()).unfinished:
            view = await self.table(table.id)
            for side in rules_of(view.game).teams(view.settings.options, len(view.seats))[1:]:
                for person in filter(None, (self.at(view.seats[seat]) for seat in side)):
                    person.say("/concede yes")
        await self.world.settle()

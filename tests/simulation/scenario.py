"""One table from lobby to end, with all that its people and its chats do to it."""

import asyncio
from contextlib import suppress

from core.tables.actions.time_limits import DAY
from core.tables.public.settings import Pace
from core.tables.public.views import Stage
from tests.simulation import chat_faults, players_acts, seat_acts
from tests.simulation.context import Stuck
from tests.simulation.random_user import RandomUser
from tests.simulation.screen_audit import audit_screens

POLL_INTERVAL = 20
SETTLED_AFTER = 40
"""Seconds without a change, after which every screen must be current."""
RECOVERED_AFTER = 100
"""Seconds after a fault by which every retry has been made."""
STALLED_AFTER = 900
"""Seconds with no move and no fault: longer than any idle user or clock explains."""
DISRUPTED_EVERY = 60
ANYWHERE = players_acts.ANYWHERE | chat_faults.ANYWHERE
IN_A_GROUP = ANYWHERE | players_acts.IN_A_GROUP | chat_faults.IN_A_GROUP | seat_acts.IN_A_GROUP


class TableScenario:
    def __init__(self, sim, plan, people, where):
        self.sim, self.plan, self.people, self.where = sim, plan, people, where
        self.group, self.language = getattr(where, "chat", where), people[0].language
        self.id, self.users = None, {}
        self._playing, self._abandoned = [], False

    @property
    def replica(self):
        return self.sim.oracle.replica(self.id)

    @property
    def key(self):
        return self.sim.oracle.rows("SELECT key FROM game_table WHERE id=?", self.id)[0][0]

    @property
    def board(self):
        return self.sim.monitor.live_messages.get((self.group, self.id))

    @property
    def seated(self):
        return [person for person in self.users if self.replica.seat_state(person)]

    def say(self, person, command, *words):
        person.say(" ".join([f"/{command}@hanpan_bot #{self.id}", *map(str, words)]), self.where)

    def new_member(self, **traits):
        member = self.sim.new_person(self.language, **traits)
        member.join(self.group)
        return member

    async def new_player(self):
        """A member who plays as soon as they have a seat."""
        self._add_user(person := self.new_member())
        await self.sim.start_private_chat(person)
        return person

    def abandon(self):
        self._abandoned = True
        for task in self._playing:
            task.cancel()

    async def play(self):
        """Gives the outcome."""
        try:
            await self.sim.open_table(self.plan, self.people, self.where, self._before_start)
            async with asyncio.TaskGroup() as self._tasks:
                for person in self.people:
                    self._add_user(person)
                disruptions = self._tasks.create_task(self._disrupt())
                outcome = await self._follow()
                for task in (disruptions, *self._playing):
                    task.cancel()
            self.replica.check_nothing_was_rewritten()
            await self._afterwards()
        except Stuck:
            return "stalled"
        return outcome

    async def _before_start(self, table):
        self.id = table
        if self.replica.stage is Stage.LOBBY:
            await self._disrupt_lobby()

    async def _disrupt_lobby(self):
        if self.sim.rng.random() < 0.4:
            await self.act(self.sim.rng.choice(seat_acts.IN_A_LOBBY), self.people[0])

    async def _afterwards(self):
        if not self.replica.stage.is_open and self.seated and self.sim.rng.random() < 0.15:
            await self.act(seat_acts.rematch_twice, self.seated[0])

    async def act(self, act, person):
        self.sim.oracle.counts[f"act: {act.__name__.replace('_', ' ')}"] += 1
        await act(self, person)

    def _add_user(self, person):
        self.users[person] = user = RandomUser(self.sim, person, self.id)
        self._playing.append(self._tasks.create_task(user.play()))

    async def _disrupt(self):
        rng, acts = self.sim.rng, IN_A_GROUP if self.group else ANYWHERE
        while True:
            await self.sim.clock.sleep(rng.expovariate(1 / DISRUPTED_EVERY))
            await self.sim.updates_consumed()
            if self._abandoned or not self.replica.stage.is_open:
                return
            if self.sim.seconds_since_fault() < 0 and rng.random() < 0.7:
                continue  # So that a long fault does not get most of the acts.
            (act,) = rng.choices(list(acts), list(acts.values()))
            with suppress(Stuck):
                await self.act(act, rng.choice(self.seated))

    async def _follow(self):
        """Audit the screens whenever the table has been quiet for a while. Gives the outcome."""
        revision = moves = audited = None
        clock = self.sim.clock
        stalled = STALLED_AFTER + clock.span(3 * DAY) * (self.plan.pace == Pace.SLOW)
        while True:
            await asyncio.sleep(POLL_INTERVAL)
            replica = self.replica
            now = replica.revision, replica.stamp, self.sim.oracle.addresses[-1]
            if now != revision:
                revision, changed_at = now, clock.now()
            if len(replica.moves) != moves:
                moves, waited = len(replica.moves), 0
            chats = [self.group, *(person.private for person in self.users)]
            if self.sim.seconds_since_fault(*chats) < RECOVERED_AFTER:
                continue
            waited += POLL_INTERVAL
            if clock.now() - changed_at < SETTLED_AFTER:
                continue
            if audited != revision and await self._audit():
                audited = revision
            if audited == revision and (outcome := self._outcome(replica)):
                return outcome
            if waited > stalled:
                screens = [user.screen for user in self.users.values()]
                facts = replica.stage, replica.game.asked, replica.seat_states, replica.moves[-2:]
                self.sim.oracle.report("stalled", f"table {self.id}: {facts} {screens}")
                return "stalled"

    async def _audit(self):
        if self.board in self.sim.deleted:
            # The bot is not told of a deletion, and has had nothing to change since.
            with self.sim.fault_in(self.group):
                self.say(self.people[0], "status")
            return False
        return await audit_screens(self.sim, self.id, self.group, self.language)

    def _outcome(self, replica):
        if replica.stage is Stage.FINISHED:
            return "finished" if replica.game.over else "conceded"
        if replica.stage is Stage.ENDED:
            return "ended, spoilt" if replica.spoilt else "ended early"
        return "paused, deserted" if self._abandoned and replica.stage is Stage.PAUSED else None

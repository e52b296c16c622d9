"""One table from lobby to end, with its users' disruptions: idling, leaving, blocking the bot."""

import asyncio
import math
from contextlib import contextmanager

from core.tables.deadlines import DAY
from core.tables.settings import Pace
from core.tables.views import Pause, Stage
from tests.simulation.random_user import RandomUser
from tests.simulation.screen_audit import audit_screens

POLL_INTERVAL = 20
SETTLED_AFTER = 40
"""Seconds without a change, after which every screen must be current."""
RECOVERED_AFTER = 100
"""Seconds after a fault by which every retry has been made."""
STALLED_AFTER = 1500
"""Seconds without a move: longer than any idle user, block or clock explains."""


class TableScenario:
    def __init__(self, sim, plan, people, where):
        self.sim, self.plan, self.people, self.where = sim, plan, people, where
        self.group = getattr(where, "chat", where)
        self._rng, self._clock, self._language = sim.rng, sim.clock, people[0].language
        self._users, self._abandoned = {}, False

    @property
    def replica(self):
        return self.sim.oracle.replica(self.table)

    async def play(self):
        """Gives the outcome."""
        self.table = await self.sim.open_table(self.plan, self.people, self.where)
        async with asyncio.TaskGroup() as self._tasks:
            for person in self.people:
                self._seat(person)
            disruptions = self._tasks.create_task(self._disrupt())
            outcome = await self._follow()
            for task in (disruptions, *(task for _, task in self._users.values())):
                task.cancel()
        self.replica.check_nothing_was_rewritten()
        return outcome

    def _seat(self, person):
        user = RandomUser(self.sim, person, self.table)
        self._users[person] = user, self._tasks.create_task(user.play())

    async def _follow(self):
        """Audit the screens whenever the table has been quiet for a while. Gives the outcome."""
        revision = moves = audited = None
        stalled = STALLED_AFTER + self._clock.span(3 * DAY) * (self.plan.pace == Pace.SLOW)
        while True:
            await asyncio.sleep(POLL_INTERVAL)
            replica, now = self.replica, self._clock.now()
            if replica.revision != revision:
                revision, changed_at = replica.revision, now
            if len(replica.moves) != moves:
                moves, moved_at = len(replica.moves), now
            chats = [self.group or self.people[0].private, *(p.private for p in self._users)]
            if (
                now - changed_at < SETTLED_AFTER
                or self.sim.seconds_since_fault(*chats) < RECOVERED_AFTER
            ):
                continue
            if audited != revision and await self._audit():
                audited = revision
            if audited == revision and (outcome := self._outcome(replica)):
                return outcome
            if now - moved_at > stalled:
                screens = [user.screen for user, _ in self._users.values()]
                facts = replica.stage, replica.game.asked, replica.seat_states, replica.moves[-2:]
                self.sim.oracle.report("stalled", f"table {self.table}: {facts} {screens}")
                return "stalled"

    async def _audit(self):
        board = self.sim.monitor.live_messages.get((self.group, self.table))
        if board in self.sim.deleted:
            # The bot is not told of a deletion, and has had nothing to change since.
            with self._fault_in(self.group):
                self._say(self.people[0], "status")
            return False
        return await audit_screens(self.sim, self.table, self.group, self._language)

    def _outcome(self, replica):
        if not replica.stage.is_open:
            return "finished" if replica.game.over else "ended early"
        nobody_there = not any(seat_state.present for _, seat_state in replica.seat_states)
        if self._abandoned and replica.state.pause is Pause.DESERTED and nobody_there:
            return "paused, deserted"
        return None

    async def _disrupt(self):
        acts = {
            self._go_idle: 10,
            self._block: 3,
            self._pause: 2,
            self._stand_in: 3,
            self._leave: 2,
        }
        acts |= {self._status: 1, self._change_pace: 1, self._abandon: 0.1, self._end: 0.05}
        if self.group:
            acts |= {self._kick: 2, self._delete_board: 3, self._upgrade: 1, self._try_to_peek: 3}
        while not self._abandoned:
            await self._clock.sleep(self._rng.expovariate(1 / 240))
            seated = [person for person in self._users if self.replica.seat_state(person)]
            if self.replica.stage.is_open:
                (act,) = self._rng.choices(list(acts), list(acts.values()))
                self.sim.oracle.counts[f"disruption: {act.__name__[1:].replace('_', ' ')}"] += 1
                await act(self._rng.choice(seated))

    @contextmanager
    def _fault_in(self, chat):
        self.sim.fault_ended_at[chat] = math.inf
        try:
            yield
        finally:
            self.sim.fault_ended_at[chat] = self._clock.now()

    def _say(self, person, command, *words):
        person.say(" ".join([f"/{command}@hanpan_bot #{self.table}", *words]), self.where)

    async def _go_idle(self, person):
        longest = 2.5 * DAY if self.plan.pace == Pace.SLOW and self._rng.random() < 0.3 else 400
        idle = self._clock.span(self._rng.uniform(0.1, 1) * longest)
        self._users[person][0].away_until = self._clock.now() + idle

    async def _block(self, person):
        await self._remove_bot(person, person.private)

    async def _kick(self, person):
        await self._remove_bot(person, self.group)

    async def _remove_bot(self, person, chat):
        if chat.bot_status == "member" and self.sim.seconds_since_fault(chat) > 0:
            with self._fault_in(chat):
                self.sim.allow_unanswered(chat, began := self._clock.now())
                person.kick_bot(chat)
                try:
                    await self._clock.sleep(self._rng.choice([0.05, 1, 30, 200]))
                finally:
                    person.add_bot(chat)
                    self.sim.allow_unanswered(chat, began, self._clock.now())

    async def _pause(self, person):
        self._say(person, "pause")

    async def _status(self, person):
        self._say(person, "status")

    async def _stand_in(self, person):
        """Everyone votes the computer into an awaited seat."""
        self._say(person, "nudge")
        for seat in list(self.replica.game.asked)[:1]:
            for voter, (user, _) in self._users.items():
                if user.screen and self.replica.seat_state(voter):
                    voter.press(user.screen, f"c:skip #{self.table} {seat}")

    async def _leave(self, person):
        """A newcomer, or the same person, takes a seat that the computer is playing."""
        if not self.group or sum(bool(self.replica.seat_state(p)) for p in self._users) < 2:
            return
        self._say(person, "leave", "yes")
        await self.sim.updates_consumed()
        await self._clock.sleep(self._rng.uniform(0, 60))
        free = [
            seat
            for seat, (_, seat_state) in enumerate(self.replica.seat_states)
            if not seat_state.present
        ]
        if self._rng.random() < 0.7:
            self._seat(person := self.sim.new_person(self._language))
            await self.sim.start_private_chat(person)
        self._say(person, "join", str(self._rng.choice(free or [0])))

    async def _change_pace(self, person):
        if self.plan.pace != Pace.SLOW and (screen := self._users[person][0].screen):
            pace = self._rng.choice([Pace.LIVE, Pace.UNTIMED])
            person.press(screen, f"c:set #{self.table} pace {pace}")

    async def _abandon(self, person):
        await self.sim.updates_consumed()
        if self.replica.settings.pace is Pace.LIVE and self.replica.stage is Stage.PLAYING:
            self._abandoned = True
            for _, task in self._users.values():
                task.cancel()

    async def _end(self, person):
        for voter in self._users:
            self._say(voter, "end", "yes")

    async def _delete_board(self, person):
        board = self.sim.monitor.live_messages.get((self.group, self.table))
        if board and not board.deleted:
            self.sim.deleted.add(board)
            person.delete(board)

    async def _upgrade(self, person):
        if self.group.type == "group" and self.sim.seconds_since_fault(self.group) > 0:
            with self._fault_in(self.group):
                person.upgrade(self.group)

    async def _try_to_peek(self, person):
        """A bystander taps a player's button, and both ask to see their hand."""
        if board := self.sim.monitor.live_messages.get((self.group, self.table)):
            bystander, screen = self.sim.new_person(self._language), self._users[person][0].screen
            for button in screen.keyboard.buttons[:1] if screen else ():
                bystander.press(board, button.callback_data)
            for asker in (person, bystander):
                asker.press(board, f"c:peek #{self.table}")

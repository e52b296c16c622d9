"""One table from its lobby to its end, and all that its people do besides playing."""

import asyncio
import math
from contextlib import contextmanager

from core.tables.deadlines import DAY
from core.tables.settings import Pace
from core.tables.views import Pause, Stage
from tests.simulation.audit import audit
from tests.simulation.thumb import Thumb

GLANCE = 20
SETTLED = 40
"""Seconds without a change, after which every screen must be current."""
RECOVERED = 100
"""Seconds after a fault by which every retry has been made."""
STALLED = 1500
"""Seconds without a move that no nap, block or clock explains."""


class Party:
    def __init__(self, club, plan, people, where):
        self.club, self.plan, self.people, self.where = club, plan, people, where
        self.group = getattr(where, "chat", where)
        self._rng, self._clock, self._language = club.rng, club.clock, people[0].language
        self._thumbs, self._deserted = {}, False

    @property
    def book(self):
        return self.club.ledger.book(self.table)

    async def play(self):
        """Gives the outcome."""
        self.table = await self.club.open_table(self.plan, self.people, self.where)
        async with asyncio.TaskGroup() as self._tasks:
            for person in self.people:
                self._seat(person)
            mischief = self._tasks.create_task(self._make_mischief())
            outcome = await self._follow()
            for task in (mischief, *(task for _, task in self._thumbs.values())):
                task.cancel()
        self.book.check_nothing_was_rewritten()
        return outcome

    def _seat(self, person):
        thumb = Thumb(self.club, person, self.table)
        self._thumbs[person] = thumb, self._tasks.create_task(thumb.play())

    async def _follow(self):
        """Audit the table whenever it has been still for a while, until it is still for good."""
        revision = moves = audited = None
        stalled = STALLED + self._clock.span(3 * DAY) * (self.plan.pace == Pace.SLOW)
        while True:
            await asyncio.sleep(GLANCE)
            book, now = self.book, self._clock.now()
            if book.revision != revision:
                revision, changed_at = book.revision, now
            if len(book.moves) != moves:
                moves, moved_at = len(book.moves), now
            chats = [self.group or self.people[0].private, *(p.private for p in self._thumbs)]
            if now - changed_at < SETTLED or self.club.calm_for(*chats) < RECOVERED:
                continue
            if audited != revision and await self._audit():
                audited = revision
            if audited == revision and (outcome := self._outcome(book)):
                return outcome
            if now - moved_at > stalled:
                screens = [thumb.screen for thumb, _ in self._thumbs.values()]
                state = f"{book.stage} {book.game.asked} {book.sitters} {book.moves[-2:]} {screens}"
                self.club.ledger.report("stalled", f"table {self.table}: {state}")
                return "stalled"

    async def _audit(self):
        board = self.club.watch.panels.get((self.group, self.table))
        if board in self.club.deleted:
            # The bot is not told of a deletion, and has had nothing to change since.
            with self._trouble(self.group):
                self._say(self.people[0], "status")
            return False
        return await audit(self.club, self.table, self.group, self._language)

    def _outcome(self, book):
        if not book.stage.is_open:
            return "finished" if book.game.over else "ended early"
        nobody_there = not any(sitter.present for _, sitter in book.sitters)
        if self._deserted and book.floor.pause is Pause.DESERTED and nobody_there:
            return "paused, deserted"
        return None

    async def _make_mischief(self):
        acts = {self._nap: 10, self._block: 3, self._pause: 2, self._stand_in: 3, self._leave: 2}
        acts |= {self._status: 1, self._change_pace: 1, self._desert: 0.1, self._end: 0.05}
        if self.group:
            acts |= {self._kick: 2, self._delete_board: 3, self._upgrade: 1, self._pry: 3}
        while not self._deserted:
            await self._clock.sleep(self._rng.expovariate(1 / 240))
            seated = [person for person in self._thumbs if self.book.sitter(person)]
            if self.book.stage.is_open:
                (act,) = self._rng.choices(list(acts), list(acts.values()))
                self.club.ledger.counts[f"mischief: {act.__name__[1:].replace('_', ' ')}"] += 1
                await act(self._rng.choice(seated))

    @contextmanager
    def _trouble(self, chat):
        self.club.troubled_until[chat] = math.inf
        try:
            yield
        finally:
            self.club.troubled_until[chat] = self._clock.now()

    def _say(self, person, command, *words):
        person.say(" ".join([f"/{command}@hanpan_bot #{self.table}", *words]), self.where)

    async def _nap(self, person):
        longest = 2.5 * DAY if self.plan.pace == Pace.SLOW and self._rng.random() < 0.3 else 400
        nap = self._clock.span(self._rng.uniform(0.1, 1) * longest)
        self._thumbs[person][0].away_until = self._clock.now() + nap

    async def _block(self, person):
        await self._shut_out(person, person.private)

    async def _kick(self, person):
        await self._shut_out(person, self.group)

    async def _shut_out(self, person, chat):
        if chat.bot_status == "member" and self.club.calm_for(chat) > 0:
            with self._trouble(chat):
                self.club.excuse(chat, began := self._clock.now())
                person.kick_bot(chat)
                try:
                    await self._clock.sleep(self._rng.choice([0.05, 1, 30, 200]))
                finally:
                    person.add_bot(chat)
                    self.club.excuse(chat, began, self._clock.now())

    async def _pause(self, person):
        self._say(person, "pause")

    async def _status(self, person):
        self._say(person, "status")

    async def _stand_in(self, person):
        """Everyone votes the computer into an awaited seat."""
        self._say(person, "nudge")
        for seat in list(self.book.game.asked)[:1]:
            for voter, (thumb, _) in self._thumbs.items():
                if thumb.screen and self.book.sitter(voter):
                    voter.press(thumb.screen, f"c:skip #{self.table} {seat}")

    async def _leave(self, person):
        """A newcomer, or the same person, takes a seat that the computer is playing."""
        if not self.group or sum(bool(self.book.sitter(p)) for p in self._thumbs) < 2:
            return
        self._say(person, "leave", "yes")
        await self.club.heard()
        await self._clock.sleep(self._rng.uniform(0, 60))
        free = [seat for seat, (_, sitter) in enumerate(self.book.sitters) if not sitter.present]
        if self._rng.random() < 0.7:
            self._seat(person := self.club.newcomer(self._language))
            await self.club.introduce(person)
        self._say(person, "join", str(self._rng.choice(free or [0])))

    async def _change_pace(self, person):
        if self.plan.pace != Pace.SLOW and (screen := self._thumbs[person][0].screen):
            pace = self._rng.choice([Pace.LIVE, Pace.UNTIMED])
            person.press(screen, f"c:set #{self.table} pace {pace}")

    async def _desert(self, person):
        await self.club.heard()
        if self.book.settings.pace is Pace.LIVE and self.book.stage is Stage.PLAYING:
            self._deserted = True
            for _, task in self._thumbs.values():
                task.cancel()

    async def _end(self, person):
        for voter in self._thumbs:
            self._say(voter, "end", "yes")

    async def _delete_board(self, person):
        board = self.club.watch.panels.get((self.group, self.table))
        if board and not board.deleted:
            self.club.deleted.add(board)
            person.delete(board)

    async def _upgrade(self, person):
        if self.group.type == "group" and self.club.calm_for(self.group) > 0:
            with self._trouble(self.group):
                person.upgrade(self.group)

    async def _pry(self, person):
        """A bystander taps a player's button, and both ask to see their hand."""
        if board := self.club.watch.panels.get((self.group, self.table)):
            bystander, screen = self.club.newcomer(self._language), self._thumbs[person][0].screen
            for button in screen.keyboard.buttons[:1] if screen else ():
                bystander.press(board, button.callback_data)
            for asker in (person, bystander):
                asker.press(board, f"c:peek #{self.table}")

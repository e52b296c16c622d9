"""Measures how long each screen lags behind its table, with many live tables and no faults."""

import asyncio
import math
from collections import Counter, defaultdict
from contextvars import ContextVar
from dataclasses import dataclass, field
from importlib import import_module
from typing import NamedTuple

from core.players import decide
from core.tables.public.views import Stage
from telegram_bot.screens.table import display
from tests.harness.player import as_screen
from tests.simulation.random_user import RandomUser
from tests.simulation.runner import open_simulation

THINKING_TIME, NEXT_TAP = 4, 0.7
"""Seconds to the first tap of a decision, and from each screen to its next tap."""
LIMITS = {"tapper": 2, "next player": 2, "other hand": 6, "board": 6}
"""The aim for each kind of screen: its lag in seconds, at the 95th percentile."""

_actor = ContextVar("actor", default=None)


@dataclass
class LagReport:
    lags: dict = field(default_factory=lambda: defaultdict(list))
    messages: Counter = field(default_factory=Counter)
    moves: Counter = field(default_factory=Counter)
    """Like `messages`, by kind of table. The dealer's moves are not counted."""
    findings: list = field(default_factory=list)
    """The failed checks. A 429 counts as one."""

    def lag(self, reader, share=0.95):
        lags = sorted(self.lags[reader])
        return lags[math.ceil(share * len(lags)) - 1]

    @property
    def within_limits(self):
        return not self.findings and all(self.lag(who) <= most for who, most in LIMITS.items())


class SteadyUser(RandomUser):
    """Plays as the easy computer would, and never passes in advance."""

    _question = _move = None
    tapped_at = 0

    async def _think(self):
        replica = self.replica
        midway = self._question == replica.game.asked.get(replica.seats[self.person.id])
        await self._clock.sleep(NEXT_TAP if midway else THINKING_TIME)

    def _choose(self):
        name, view = self.replica.name, self._screen_context().view
        if view.question != self._question:
            self._move = decide(name, "easy", view, self._rng.getrandbits(32)).move
        buttons = import_module(f"tests.telegram_bot.screens.{name}.find_button")
        self._question, self.tapped_at = view.question, self._clock.now()
        try:
            return buttons.next_step(self._move, view, None, as_screen(self.screen)).data
        except (AssertionError, KeyError):
            self._move = view.choices()[0] if self._is_current(view) else self._move
            return None

    def _is_current(self, view):
        return any(
            f":{view.question.kind}{view.question.since}:" in d for d in self._move_buttons()
        )


class _PendingScreen(NamedTuple):
    content: object
    since: float
    reader: str


class LagRecorder:
    """Times each change of a screen, from its tap until the chat shows it or a newer one."""

    def __init__(self, sim):
        self._sim, self._services = sim, sim.world.bot.services
        self.users, self.tables = {}, {}
        self.report, self.window = LagReport(), (math.inf, math.inf)
        self._pending, self._showing, self._asked = defaultdict(list), {}, {}
        self._moves = Counter()
        self._repository = self._services.tables._repository
        change = self._repository.change

        async def noting_the_actor(*request, actor=None):
            _actor.set(actor)
            return await change(*request, actor=actor)

        self._repository.change = noting_the_actor
        self._services.tables.listeners.append(self._changed)
        sim.monitor.listeners.append(self._written)

    def stop(self):
        for pending in self._pending.values():
            self._record_lags(pending, len(pending), math.inf)
        self.report.findings = self._sim.oracle.findings
        return self.report

    def _in_window(self, time):
        return self.window[0] <= time < self.window[1]

    def _changed(self, change):
        table, now = self._repository._loaded.get(change.table), self._sim.clock.now()
        if change.table not in self.tables or table.stage is not Stage.PLAYING:
            return
        (kind, group), actor = self.tables[table.id], _actor.get()
        moves, self._moves[table.id] = table.moves[self._moves[table.id] :], len(table.moves)
        self.report.moves[kind] += self._in_window(now) * sum(move[0] != "*" for move in moves)
        since = self.users[table.people[actor].account].tapped_at if actor else now
        for person in (None, *change.people) if change.public else change.urgent:
            chat = self._sim.sandbox.chats[table.people[person].account] if person else group
            view, title = table.view(person), group.title if person else ""
            screen, notification, *_ = display(view, "en", self._services.links, title)
            newly_asked = view.on_me and notification.name != self._asked.get(chat)
            self._asked[chat] = notification.name
            reader = "next player" if newly_asked else "other hand" if person else "board"
            data = [button.data or None for row in screen.rows for button in row]
            pending = _PendingScreen((str(screen.text), data), since, reader)
            self._expect(
                chat, pending._replace(reader="tapper") if person and person == actor else pending
            )

    def _expect(self, chat, change):
        pending = self._pending[chat]
        if change.content == self._showing.get(chat):
            self._record_lags(pending, len(pending), self._sim.clock.now())
        elif not pending or change.content != pending[-1].content:
            pending.append(change)

    def _written(self, table, chat, call):
        if table not in self.tables:
            return
        self.report.messages[self.tables[table][0]] += self._in_window(call.time)
        if rows := call.params.get("reply_markup", {}).get("inline_keyboard"):
            data = [button.get("callback_data") for row in rows for button in row]
            self._showing[chat] = content = call.params["text"], data
            pending = self._pending[chat]
            shown = max(
                (n + 1 for n, each in enumerate(pending) if each.content == content), default=0
            )
            self._record_lags(pending, shown, call.time)

    def _record_lags(self, pending, number, time):
        for change in pending[:number]:
            if self._in_window(change.since):
                self.report.lags[change.reader].append(time - change.since)
        del pending[:number]


async def measure_latency(plans, *, seed=0, opening=90, measured=300, **conditions):
    """The tables open over `opening` seconds, so that they are at different points of a game."""
    async with open_simulation(seed, **conditions) as (sim, _), asyncio.TaskGroup() as tasks:
        recorder, playing = LagRecorder(sim), []

        async def run_table(plan, delay):
            await asyncio.sleep(delay)
            people = [sim.new_person("en") for _ in range(plan.people)]
            group = people[0].create_group("Friday", *people[1:])
            table = await sim.open_table(plan, people, group)
            recorder.tables[table] = plan.kind, group
            for person in people:
                recorder.users[person.id] = user = SteadyUser(sim, person, table)
                playing.append(tasks.create_task(user.play()))

        delays = (opening * number / len(plans) for number in range(len(plans)))
        await asyncio.gather(*map(run_table, plans, delays))
        recorder.window = sim.clock.now(), sim.clock.now() + measured
        # Play goes on a little longer, so that the last screens wait in the same traffic.
        await asyncio.sleep(measured + 20)
        for task in playing:
            task.cancel()
        return recorder.stop()

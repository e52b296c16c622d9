"""A simulated user, who taps at random among the buttons in their private chat."""

import asyncio
from contextlib import suppress

from core.games import Refusal
from core.tables.public.views import Stage
from telegram_bot.screens import screens_of
from telegram_bot.screens.protocol import CallbackData, TapResult
from tests.simulation.oracle import MoveRequest

TAP_TIMEOUT = 16
"""Seconds until a Telegram app stops waiting for a tap's answer."""
SKIPPED_BUTTONS = {"sure", "tichu", "grand", "pick"}
"""Random Tichu calls lose points, so no game would end; random taps never leave the picker."""


class RandomUser:
    def __init__(self, sim, person, table):
        self.sim, self.person, self.table = sim, person, table
        self._rng, self._clock = sim.rng, sim.clock
        self._change = sim.monitor.change(person.private, table)
        self._old_taps, self._refused = [], False
        self.away_until = 0

    @property
    def replica(self):
        return self.sim.oracle.replica(self.table)

    @property
    def screen(self):
        return self.sim.monitor.live_messages.get((self.person.private, self.table))

    async def play(self):
        while self.replica.stage.is_open:
            self._change.clear()
            if not self._has_something_to_do():
                await self._sometimes_act_out_of_turn()
                await self._change.wait()
                continue
            await self._think()
            await asyncio.sleep(max(self.away_until - self._clock.now(), 0))
            self._change.clear()
            if self._has_something_to_do() and (data := self._choose()):
                await self._tap(data)
            # A screen that a fault has frozen is not worth tapping at every few seconds.
            frozen = self.sim.seconds_since_fault(self.person.private) < 0
            patience = 60 if frozen else self._clock.span(5)
            await self._clock.wait(self._change, self._clock.now() + patience)

    async def _sometimes_act_out_of_turn(self):
        """Take a gift back, throw a bomb, or set a move in advance."""
        if not (self.sim.with_presets and self._rng.random() < 0.1):
            return
        choices = [data for data in self._move_buttons() if "#" not in data]
        choices = [d for d in choices if CallbackData.parse(d).words[0] not in SKIPPED_BUTTONS]
        if choices and self.away_until <= self._clock.now():
            await self._clock.sleep(1)
            await self._tap(self._rng.choice(choices))

    async def _think(self):
        await self._clock.sleep(self._rng.triangular(0.3, 12, 1))

    def _move_buttons(self):
        """The data of the buttons that count as moves."""
        buttons = self.screen.keyboard.buttons if self.screen else ()
        return [button.callback_data for button in buttons if button.callback_data[:2] == "m:"]

    def _has_something_to_do(self):
        replica, choices = self.replica, self._move_buttons()
        if not (
            choices and replica.game and replica.stage.is_open and replica.seat_state(self.person)
        ):
            return False
        return "#" in choices[0] or replica.seats[self.person.id] in replica.game.asked

    def _choose(self):
        """Mostly a button that makes a move. Otherwise one that may lead to one."""
        choices = self._move_buttons()
        if "#" in choices[0]:
            return choices[0]
        # A payment that falls short would be sent again and again.
        if self._refused and (back := [data for data in choices if data.endswith(":back")]):
            return back[0]
        self._rng.shuffle(choices)
        passes = [data for data in choices if ":pass" in data and self._rng.random() < 0.3]
        ctx, exploring, steps = self._screen_context(), self._rng.random() < 0.1, []
        for data in [*passes, *choices]:
            meaning = CallbackData.parse(data)
            if meaning.words[0] in SKIPPED_BUTTONS or not (
                reaction := self._reaction(ctx, meaning)
            ):
                continue
            if self._allowed(reaction) and (exploring or reaction.move):
                if not reaction.move or meaning.words[0] != "send" or self._complete(data):
                    return data
            elif reaction.draft:
                steps.append(data)
        return next((data for data in steps if ":take" in data), steps[0] if steps else None)

    def _allowed(self, reaction):
        return self.sim.with_presets or not (reaction.presets or reaction.preferences)

    def _complete(self, data):
        """The button that sends a draft is coloured once there is enough in it."""
        styles = {button.callback_data: button.style for button in self.screen.keyboard.buttons}
        return styles[data] or self._rng.random() < 0.2

    def _screen_context(self):
        replica = self.replica
        return replica.ctx(replica.seats[self.person.id], replica.seat_state(self.person).draft)

    def _reaction(self, ctx, meaning):
        if ctx.view.is_open(meaning.prompt):
            with suppress(Refusal):
                return screens_of(self.replica.name).tap(ctx, meaning)
        return None

    async def _tap(self, data):
        rng, taps = self._rng, [(self.screen, data)]
        if rng.random() < self.sim.mistap_rate:
            self.sim.oracle.counts["doubled and stale taps"] += 1
            taps.append(rng.choice([taps[0], rng.choice(self._old_taps or taps)]))
        self._old_taps = [*self._old_taps[-20:], taps[0]]
        await asyncio.gather(*(self.press(*tap) for tap in taps))

    async def press(self, message, data):
        """Tap, and check that a move which the bot acknowledged is stored."""
        replica, request, reaction = self.replica, None, None
        if "#" not in data and replica.stage in (Stage.PLAYING, Stage.PAUSED):
            request, reaction = (
                self._register(replica, data) if replica.seat_state(self.person) else (None,) * 2
            )
        query = self.person.press(message, data)
        answered = await self.sim.monitor.answered(query, TAP_TIMEOUT)
        if not answered:
            await self.sim.updates_consumed()
        self._refused = bool(reaction) and query.text != reaction.toast
        if answered and request and reaction.move and query.text == reaction.toast:
            self.sim.oracle.counts["moves acknowledged"] += 1
            replica.refresh()
            if not request.made:
                self.sim.oracle.report("lost", f"{data} was acknowledged, and is not stored")

    def _register(self, replica, data):
        ctx, meaning = self._screen_context(), CallbackData.parse(data)
        reaction, seat = self._reaction(ctx, meaning) or TapResult(), ctx.view.seat
        if reaction.presets or reaction.preferences:
            self.sim.oracle.with_presets.add(self.person.id)
        # An earlier tap may still change the draft, so `send` may make any move.
        if meaning.words[0] == "send":
            return replica.request(data, MoveRequest(seat, meaning.prompt, None)), reaction
        return reaction.move and replica.request(
            data, MoveRequest(seat, meaning.prompt, reaction.move)
        ), reaction

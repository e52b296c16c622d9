"""A simulated user, who chooses at random among the buttons in their private chat."""

import asyncio

from telegram_bot.screens.protocol import CallbackData
from tests.simulation.app_visit import AppVisit
from tests.simulation.thumb import REACTION, Thumb

SKIPPED_BUTTONS = {"sure", "tichu", "grand", "pick"}
"""Random Tichu calls lose points, so no game would end; random taps never leave the picker."""
HESITATIONS = 5, 40, 40, 100
"""The most seconds for which a thumb hovers over a button, until that changes under it."""


class RandomUser:
    def __init__(self, sim, person, table):
        self.sim, self.person, self.table = sim, person, table
        self._rng, self._clock = sim.rng, sim.clock
        self._change = sim.monitor.change(person.private, table)
        self._thumb, self._old_taps = Thumb(sim, person, table), []
        self._tapped_on = None
        """The keyboard of their last tap. They expect that to change, and aim at it no more."""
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
            if self._is_clumsy() and await self._hesitate():
                continue
            if not self._has_something_to_do():
                await self._sometimes_act_out_of_turn()
                await self._change.wait()
                continue
            if self.sim.app_rate and self._rng.random() < self.sim.app_rate and self._is_here():
                await AppVisit(self.sim, self.person, self.table).run()
                await self._clock.sleep(5)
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

    def _is_clumsy(self):
        return bool(self.sim.clumsiness) and self._rng.random() < self.sim.clumsiness

    def _is_here(self):
        return self.away_until <= self._clock.now()

    async def _hesitate(self):
        """Aim at a button, here or on the board, and act up to a second after it has gone.

        Gives `False` if there was nothing to aim at.
        """
        monitor, rng, thumb = self.sim.monitor, self._rng, self._thumb
        shown = [
            message
            for (chat, table), message in monitor.live_messages.items()
            if table == self.table and self.person in chat.members and not message.deleted
        ]
        aims = [
            (message, data)
            for message in shown
            if message.keyboard is not self._tapped_on
            for data in self._move_buttons(message)
            if thumb.reaction(data) and CallbackData.parse(data).words[0] not in SKIPPED_BUTTONS
        ]
        if not (aims and self._is_here()):
            return False
        aim = thumb.aim(*rng.choice(aims))
        change = monitor.change(aim.message.chat, self.table)
        until = self._clock.now() + self._clock.span(rng.choice(HESITATIONS))
        while self._clock.now() < until and thumb.still_sees(aim):
            change.clear()
            await self._clock.wait(change, until)
        if not thumb.still_sees(aim):
            self.sim.oracle.counts["acts aimed at a button that had gone"] += 1
            await self._clock.sleep(rng.uniform(0, REACTION))
        await self._act(aim)
        return True

    async def _act(self, aim):
        self._tapped_on = self.screen and self.screen.keyboard
        if aim.text and self._rng.random() < self.sim.typing_rate:
            await self._thumb.type(aim)
        else:
            await self._thumb.land(aim, twice=self._is_clumsy())

    async def _sometimes_act_out_of_turn(self):
        """Take a gift back, throw a bomb, or set a move in advance."""
        if not (self.sim.with_presets and self._rng.random() < 0.1):
            return
        choices = [data for data in self._move_buttons() if "#" not in data]
        choices = [d for d in choices if CallbackData.parse(d).words[0] not in SKIPPED_BUTTONS]
        if choices and self._is_here():
            screen, data = self.screen, self._rng.choice(choices)
            await self._clock.sleep(1)
            self._tapped_on = self.screen.keyboard
            await self._thumb.press(screen, data)

    async def _think(self):
        await self._clock.sleep(self._rng.triangular(0.3, 12, 1))

    def _move_buttons(self, message=None):
        """The data of the buttons that count as moves, by default in the private chat."""
        message = message or self.screen
        buttons = message.keyboard.buttons if message else ()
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
        if self._thumb.refused and (back := [data for data in choices if ":back" in data]):
            return back[0]
        self._rng.shuffle(choices)
        passes = [data for data in choices if ":pass" in data and self._rng.random() < 0.3]
        exploring, steps = self._rng.random() < 0.1, []
        for data in [*passes, *choices]:
            meaning = CallbackData.parse(data)
            if meaning.words[0] in SKIPPED_BUTTONS or not (reaction := self._thumb.reaction(data)):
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

    async def _tap(self, data):
        rng, taps = self._rng, [(self.screen, data)]
        if rng.random() < self.sim.mistap_rate:
            self.sim.oracle.counts["doubled and stale taps"] += 1
            taps.append(rng.choice([taps[0], rng.choice(self._old_taps or taps)]))
        self._old_taps = [*self._old_taps[-20:], taps[0]]
        if len(taps) == 1 and self.sim.clumsiness:
            await self._act(self._thumb.aim(*taps[0]))
        else:
            self._tapped_on = self.screen.keyboard
            await asyncio.gather(*(self._thumb.press(*tap, alone=len(taps) == 1) for tap in taps))

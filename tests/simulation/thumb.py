"""A person at a table, who taps at random among the buttons that their private chat shows."""

import asyncio
from contextlib import suppress

from core.games import Refusal
from core.tables.views import Stage
from telegram_bot.screens import screens_of
from telegram_bot.screens.protocol import CallbackData, TapResult
from tests.simulation.ledger import Claim

SPINS_FOR = 16
"""Seconds until an app gives a tap up."""
NEVER = {"sure", "tichu", "grand", "pick"}
"""Calls, with which a random game would not end, and a picker that random taps would not leave."""


class Thumb:
    def __init__(self, club, person, table):
        self.club, self.person, self.table = club, person, table
        self._rng, self._clock = club.rng, club.clock
        self._change = club.watch.change(person.private, table)
        self._old_taps, self._refused = [], False
        self.away_until = 0

    @property
    def book(self):
        return self.club.ledger.book(self.table)

    @property
    def screen(self):
        return self.club.watch.panels.get((self.person.private, self.table))

    async def play(self):
        while self.book.stage.is_open:
            self._change.clear()
            if not self._has_something_to_do():
                await self._change.wait()
                continue
            await self._think()
            await asyncio.sleep(max(self.away_until - self._clock.now(), 0))
            self._change.clear()
            if self._has_something_to_do() and (data := self._choose()):
                await self._tap(data)
            await self._clock.wait(self._change, self._clock.now() + self._clock.span(5))

    async def _think(self):
        await self._clock.sleep(self._rng.triangular(0.3, 12, 1))

    def _offers(self):
        """The data of the buttons that count as moves."""
        buttons = self.screen.keyboard.buttons if self.screen else ()
        return [button.callback_data for button in buttons if button.callback_data[:2] == "m:"]

    def _has_something_to_do(self):
        book, offers = self.book, self._offers()
        if not (offers and book.game and book.stage.is_open and book.sitter(self.person)):
            return False
        return "#" in offers[0] or book.seats[self.person.id] in book.game.asked

    def _choose(self):
        """Mostly a button that makes a move. Otherwise one that may lead to one."""
        offers = self._offers()
        if "#" in offers[0]:
            return offers[0]
        # A payment that falls short would be sent again and again.
        if self._refused and (back := [data for data in offers if data.endswith(":back")]):
            return back[0]
        self._rng.shuffle(offers)
        passes = [data for data in offers if ":pass" in data and self._rng.random() < 0.3]
        ctx, wandering, steps = self._screen_context(), self._rng.random() < 0.1, []
        for data in [*passes, *offers]:
            meaning = CallbackData.parse(data)
            if meaning.words[0] in NEVER or not (reaction := self._reaction(ctx, meaning)):
                continue
            if self._allowed(reaction) and (wandering or reaction.move):
                if not reaction.move or meaning.words[0] != "send" or self._complete(data):
                    return data
            elif reaction.draft:
                steps.append(data)
        return next((data for data in steps if ":take" in data), steps[0] if steps else None)

    def _allowed(self, reaction):
        return self.club.with_orders or not (reaction.orders or reaction.habits)

    def _complete(self, data):
        """The button that sends a draft is coloured once there is enough in it."""
        styles = {button.callback_data: button.style for button in self.screen.keyboard.buttons}
        return styles[data] or self._rng.random() < 0.2

    def _screen_context(self):
        book = self.book
        return book.ctx(book.seats[self.person.id], book.sitter(self.person).draft)

    def _reaction(self, ctx, meaning):
        if ctx.view.is_open(meaning.prompt):
            with suppress(Refusal):
                return screens_of(self.book.name).tap(ctx, meaning)
        return None

    async def _tap(self, data):
        rng, taps = self._rng, [(self.screen, data)]
        if rng.random() < self.club.fumbling:
            self.club.ledger.counts["doubled and stale taps"] += 1
            taps.append(rng.choice([taps[0], rng.choice(self._old_taps or taps)]))
        self._old_taps = [*self._old_taps[-20:], taps[0]]
        await asyncio.gather(*(self.press(*tap) for tap in taps))

    async def press(self, message, data):
        """Tap, and hold the bot to its answer."""
        book, claim, reaction = self.book, None, None
        if "#" not in data and book.stage in (Stage.PLAYING, Stage.PAUSED):
            claim, reaction = self._declare(book, data) if book.sitter(self.person) else (None,) * 2
        query = self.person.press(message, data)
        answered = await self.club.watch.answered(query, SPINS_FOR)
        self._refused = bool(reaction) and query.text != reaction.toast
        if answered and claim and reaction.move and query.text == reaction.toast:
            self.club.ledger.counts["moves acknowledged"] += 1
            book.refresh()
            if not claim.made:
                self.club.ledger.report("lost", f"{data} was acknowledged, and is not stored")

    def _declare(self, book, data):
        ctx, meaning = self._screen_context(), CallbackData.parse(data)
        reaction, seat = self._reaction(ctx, meaning) or TapResult(), ctx.view.seat
        if reaction.orders or reaction.habits:
            self.club.ledger.with_orders.add(self.person.id)
        # An earlier tap may still be on its way to the draft.
        if meaning.words[0] == "send":
            return book.claim(data, Claim(seat, meaning.prompt, None)), reaction
        return reaction.move and book.claim(
            data, Claim(seat, meaning.prompt, reaction.move)
        ), reaction

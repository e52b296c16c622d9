"""How a person's decision reaches the bot from a chat: by a tap, a double tap or text, maybe late.

What they meant is registered with the oracle, and what the thumb really hit is not.
"""

import asyncio
from contextlib import suppress
from typing import NamedTuple

from core.games import Refusal
from core.tables.public.views import Stage
from telegram_bot.delivery.places import SETTLING
from telegram_bot.sandbox.chats import Message
from telegram_bot.screens import screens_of
from telegram_bot.screens.protocol import CallbackData, TapResult
from tests.harness.player import button_at, place_of
from tests.harness.world import HELD_BACK
from tests.simulation.oracle import MoveRequest, Slip

TAP_TIMEOUT = 16
"""Seconds until a Telegram app stops waiting for a tap's answer."""
SECOND_TAP = 0.1, 0.6
"""The least and the most seconds between the halves of a double tap."""
REACTION = 1
"""The most seconds for which a thumb is aimed at what has gone."""
ON_ITS_WAY = 0.25
"""An update that takes longer than this to reach the bot is late."""


class Aim(NamedTuple):
    """A button that somebody has decided on, and where they saw it."""

    message: Message
    data: str
    label: str
    place: tuple[int, float]
    at_the_end: bool
    """It was the chat's last message, so a newer one would take its place."""
    reaction: TapResult
    text: str
    """What they could type instead, if anything."""


class Thumb:
    def __init__(self, sim, person, table):
        self._sim, self._person, self._table = sim, person, table
        self._counts, self._rng = sim.oracle.counts, sim.rng
        self.refused = False
        """The last tap did not do what it should have."""

    def aim(self, message, data):
        button = next(b for b in message.keyboard.buttons if b.callback_data == data)
        place = place_of(message, button, self._rng.uniform(0.05, 0.95))
        reaction = self.reaction(data) or TapResult()
        at_the_end = message.id == message.chat.last_message_id
        text = self._text_for(button, reaction) if message.chat is self._person.private else ""
        return Aim(message, data, button.text, place, at_the_end, reaction, text)

    def still_sees(self, aim):
        """The place has the same label, for the same question."""
        button = button_at(
            self._sim.monitor.live_messages[aim.message.chat, self._table], aim.place
        )
        question = aim.data.rpartition(":")[0] + ":"
        return bool(
            button and button.text == aim.label and button.callback_data.startswith(question)
        )

    def reaction(self, data):
        """What a game's button does now; `None` if it is refused."""
        if "#" in data:
            return None
        meaning = CallbackData.parse(data)
        ctx = self._context(meaning.table)
        if ctx and ctx.view.is_open(meaning.prompt):
            with suppress(Refusal):
                return screens_of(self._replica(meaning.table).name).tap(ctx, meaning)
        return None

    async def press(self, message, data, *, alone=True):
        """Tap just this button. Unless it is `alone`, another tap may change the draft first."""
        reaction = self.reaction(data) or TapResult()
        request = self._mean(data, reaction, alone=alone)
        await self._answered(self._person.press(message, data), reaction, request)

    async def land(self, aim, *, twice=False):
        """Tap the place, whatever has come to be there."""
        request, before = self._mean(aim.data, aim.reaction), self._seat()
        queries, same_button = [self._touch(aim)], False
        if twice:
            self._counts["double taps"] += 1
            await self._sim.clock.sleep(self._rng.uniform(*SECOND_TAP))
            same_button = self.still_sees(aim)
            queries.append(self._touch(aim))
        first, *_ = queries = [query for query in queries if query] or [None]
        if not first:
            return
        hit = first.data == aim.data
        await asyncio.gather(*(self._wait_for(query) for query in queries))
        await self._answered(first, aim.reaction, request if hit else None)
        self._counts["slips held back"] += sum(
            query.data != aim.data and query.text in HELD_BACK for query in queries
        )
        prompt = self._sim.clock.span(2 * ON_ITS_WAY)
        in_time = all(query.answered and query.answered < query.date + prompt for query in queries)
        self._check_seat(aim, before, queries, in_time=in_time, same_button=same_button)

    async def type(self, aim):
        self._counts["typed answers"] += 1
        self._mean(aim.data, aim.reaction, "text")
        self._person.say(aim.text)
        await self._sim.updates_consumed()

    def _replica(self, table=None):
        return self._sim.oracle.replica(table or self._table)

    def _seat(self):
        return self._replica().seat_state(self._person)

    def _context(self, table):
        replica = self._replica(table)
        seat = replica.stage in (Stage.PLAYING, Stage.PAUSED) and replica.seat_state(self._person)
        return replica.ctx(replica.seats[self._person.id], seat.draft) if seat else None

    def _text_for(self, button, reaction):
        """The button's label, if that is a way to say its move."""
        with suppress(Refusal):
            if reaction.move:
                ctx, screens = self._context(self._table), screens_of(self._replica().name)
                readings = [self.reaction(b.data) for b in screens.typed(ctx, button.text)]
                same = [each and each.move for each in readings] == [reaction.move]
                return button.text if same and not reaction.preferences else ""
        return ""

    def _mean(self, data, reaction, by="a tap", *, alone=True):
        if reaction.presets or reaction.preferences:
            self._sim.oracle.with_presets.add(self._person.id)
        if "#" in data or not (ctx := self._context(self._table)):
            return None
        meaning = CallbackData.parse(data)
        any_draft = meaning.words[0] in ("send", "yes") and not alone
        if not (reaction.move or any_draft):
            return None
        move = None if any_draft else reaction.move
        request = MoveRequest(ctx.view.seat, meaning.prompt, move, by)
        return self._replica().request((data, move, by), request)

    def _touch(self, aim):
        chat = aim.message.chat
        message = self._sim.monitor.live_messages[chat, self._table]
        # A message that has stood at the end for longer has been noticed, and is reached past.
        unnoticed = self._sim.clock.now() - self._sim.clock.span(REACTION)
        if aim.at_the_end and chat.messages and chat.messages[-1].date >= unnoticed:
            message = chat.messages[-1]
        button = button_at(message, aim.place)
        data = button.callback_data if button else ""
        if data != aim.data:
            self._counts["slips"] += 1
        # A menu's buttons are the business of other acts.
        if not data.startswith(("m:", "c:turn")):
            return None
        if data != aim.data and (reaction := self.reaction(data)) and reaction.move:
            self._counts["slips onto a move"] += 1
            self._note_slip(message, CallbackData.parse(data), reaction.move)
        return self._person.press(message, data)

    def _note_slip(self, message, meaning, move):
        clock = self._sim.clock
        settled = (message.edited or message.date) + clock.span(SETTLING)
        late_from = max(settled, clock.now() + clock.span(ON_ITS_WAY))
        self._replica(meaning.table).slips.append(Slip(meaning.prompt, move, late_from))

    async def _wait_for(self, query):
        if query.answered is None and not await self._sim.monitor.answered(query, TAP_TIMEOUT):
            await self._sim.updates_consumed()

    async def _answered(self, query, reaction, request):
        """Check that a move which the bot acknowledged is stored."""
        await self._wait_for(query)
        self.refused = query.text != reaction.toast
        if query.answered is not None and request and reaction.move and not self.refused:
            self._counts["moves acknowledged"] += 1
            self._replica()
            if not request.made:
                self._sim.oracle.report("lost", f"{query.data} was acknowledged, and is not stored")

    def _was_taken(self, query):
        """Nothing has stood in the way of a tap that makes no move."""
        replica, calm = self._replica(), self._sim.seconds_since_fault(self._person.private) > 2
        if "#" in query.data or query.text in HELD_BACK or replica.stage is not Stage.PLAYING:
            return False
        view = replica.view(replica.seats[self._person.id])
        return calm and view.is_open(CallbackData.parse(query.data).prompt)

    def _check_seat(self, aim, before, queries, *, in_time, same_button):
        """The taps have set no other preset, and a second one has not undone the first."""
        if not (before and (seat := self._seat())):
            return
        meant, taps = aim.reaction, [query.data for query in queries]
        allowed = {*before.presets.items(), *meant.presets.items(), *meant.preferences.items()}
        others = seat.presets.items() - allowed
        if not in_time:
            slipped = {*taps} != {aim.data}
            self._counts["presets set by a slip that reached the bot late"] += bool(
                others and slipped
            )
            return
        if others:
            self._sim.oracle.report("unmeant", f"{taps}, aimed at {aim.data}, set {others}")
        if taps[0] != aim.data or len(taps) < 2 or meant.move or not self._was_taken(queries[0]):
            return
        # "Other amount…" starts at the least bid, so a rival's bid changes its data alone.
        if same_button and ":amounts " in taps[1]:
            meant = self.reaction(taps[1]) or meant
        same_question = seat.draft and meant.draft and seat.draft.prompt == meant.draft.prompt
        undone = not seat.presets.items() >= {**meant.presets, **meant.preferences}.items()
        if undone or (same_question and seat.draft.words != meant.draft.words):
            self._sim.oracle.report("unmeant", f"{taps} left {seat}, and not {meant}")

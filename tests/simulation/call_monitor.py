"""Checks each Bot API call as it arrives. It replaces the sandbox's log, to save memory."""

import asyncio
import re
from collections import defaultdict

_TABLE = re.compile(r"(?: #|\Am:)([0-9]+)")
_WRITES = ("sendMessage", "editMessageText")
_EXPECTED = (
    "blocked by the user",
    "was kicked",
    "upgraded to a supergroup",
    "not modified",
    "to edit not found",
    "query is too old",
    "can't be deleted",
    "CHAT_ADMIN_REQUIRED",
    "not enough rights to send",
    "have no write access",
)
"""Refusals that a bot cannot always see coming."""


def unstamped(data):
    return data.partition(" ~")[0]


class CallMonitor:
    def __init__(self, sandbox, oracle):
        self._sandbox, self._oracle = sandbox, oracle
        self.live_messages = {}
        """For a chat and a table, the newest message that shows the table there."""
        self._changes = defaultdict(asyncio.Event)
        self._answers, self._barred_until = {}, {}
        self.listeners = []
        sandbox.calls = self

    def change(self, chat, table):
        """The event that is set whenever the table's message in this chat is written."""
        return self._changes[chat, table]

    def bar(self, chat, seconds):
        """Have Telegram answer 429 for this long, through no fault of the bot's."""
        self._sandbox.rate_limiter.bar(chat.id, seconds)
        self._barred_until[chat.id] = self._sandbox.clock.now() + seconds

    async def answered(self, query, within):
        self._answers[query.id] = answer = asyncio.Event()
        await self._sandbox.clock.wait(answer, query.date + within)
        del self._answers[query.id]
        return query.answered is not None

    def append(self, call):
        self._oracle.counts["calls"] += 1
        if call.refusal:
            if call.refusal.code == 429 and call.time <= self._barred_until.get(call.chat_id, 0):
                self._oracle.counts["calls that met a long 429"] += 1
            elif not any(reason in call.refusal.description for reason in _EXPECTED):
                self._oracle.report("refused", f"{call.method}: {call.refusal.description}")
        elif call.method in _WRITES:
            chat = self._sandbox.chats[call.chat_id]
            self._read(chat, chat.find(call.params.get("message_id", chat.last_message_id)), call)
        elif call.method == "answerCallbackQuery":
            query = self._sandbox.queries[call.params["callback_query_id"]]
            if query.text and (table := _TABLE.search(query.data)):
                self._check_secrets(int(table[1]), query.user.id, query.text)
            if query.id in self._answers:
                self._answers[query.id].set()

    def _read(self, chat, message, call):
        if not (named := _TABLE.search(message.text.partition("\n")[0])):
            return
        table = int(named[1])
        self._check_secrets(table, chat.id, message.text)
        self._oracle.replica(table).time_out_checks.note_buttons(chat.id, message.keyboard.buttons)
        markers = (f"c:menu #{table}", f"c:rematch #{table}", f"c:join #{table}")
        if any(unstamped(button.callback_data) in markers for button in message.keyboard.buttons):
            # A player's first screen is an edit of their lobby.
            if call.method == "sendMessage" or (chat, table) not in self.live_messages:
                self.live_messages[chat, table] = message
            self._changes[chat, table].set()
        for listener in self.listeners:
            listener(table, chat, call)

    def _check_secrets(self, table, reader, text):
        replica = self._oracle.replica(table)
        for line in text.splitlines():
            if holders := replica.secrets.get(line):
                self._oracle.counts["secret lines checked"] += 1
                if not replica.seat_checks.may_read(reader, holders):
                    self._oracle.report("secret", f"{reader} read {line!r} of table {table}")
